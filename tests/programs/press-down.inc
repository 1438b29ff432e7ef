keys x3
wait frames 20
keys
wait frames 10
