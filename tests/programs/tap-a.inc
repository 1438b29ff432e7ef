wait frames 10
keys a
wait frames 5
keys
