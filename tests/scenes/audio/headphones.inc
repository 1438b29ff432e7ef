# The headphones are on, and all four waves are squares of 0 and 15, at 0x0100.
out sound_output 0x08
out wave_base 0x04
fill 0x0100 64 00 00 00 00 00 00 00 00 ff ff ff ff ff ff ff ff
