# Every scene starts on the title.
load ../build/game.wsc
symbols ../build/game.map
strict
wait until serial "title\n" within 10 frames
