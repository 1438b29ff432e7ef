wait frames 10
keys x3
wait frames 5
keys
