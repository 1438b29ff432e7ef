# Plays 0x35 on the left and 0xc7 on the right, and listens.
out hyper_voice_sample 0x35
out hyper_voice_sample 0xc7
include listen.inc
