# Colour mode, which sound DMA needs, with the voice at full level on both headphones.
out system_mode 0x80
out sound_output 0x08
out voice_level 0x0f
out voice_sample 0
out sound_control 0x22
