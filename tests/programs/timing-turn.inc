keys x2
wait frames 7
keys
