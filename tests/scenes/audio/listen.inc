# Lets the last commands take effect, then listens for three frames.
wait frames 1
listen
wait frames 3
