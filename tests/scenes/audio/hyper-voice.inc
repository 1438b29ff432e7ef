# Colour mode, with the headphones on and Hyper Voice playing signed bytes, times 256.
out system_mode 0x80
out sound_output 0x08
out hyper_voice_control 0x88
out hyper_voice_routing 0x10  # left next
