keys a
wait frames 20
keys
wait frames 10
