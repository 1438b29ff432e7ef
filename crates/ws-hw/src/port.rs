//! The I/O ports, by name. A register of several bytes is named by its first, lowest one.

pub use crate::port_table::{Bits, Register};

// Each is `NAME = port`, then any `[ports in a value; values]` and any `: Flags`.
crate::port_table::registers! {
    /// Which layers and windows are on.
    DISPLAY_CONTROL = 0x00: DisplayControl,
    /// The colour behind all layers: a slot of [`SHADES`] in bits 0-2, or in the colour modes a
    /// palette in the high nibble and an index in the low.
    BACKDROP = 0x01,
    /// The current line. Read-only.
    LINE = 0x02,
    /// The line that raises the line-match interrupt.
    LINE_MATCH = 0x03,
    /// The sprite table's address, in units of 512 bytes.
    SPRITE_BASE = 0x04,
    /// The first entry of the sprite table that is drawn.
    SPRITE_FIRST = 0x05,
    /// How many entries are drawn.
    SPRITE_COUNT = 0x06,
    /// The maps' addresses in units of 2 KiB: screen 1 in the low nibble, screen 2 in the high.
    MAP_BASE = 0x07,
    /// Four ports: left, top, right and bottom, all included.
    SCREEN_2_WINDOW = 0x08 [1; 4],
    /// Four ports: left, top, right and bottom, all included.
    SPRITE_WINDOW = 0x0C [1; 4],
    /// Screen 1's scroll along a line.
    SCREEN_1_X = 0x10,
    /// Screen 1's scroll across the lines.
    SCREEN_1_Y = 0x11,
    /// Screen 2's scroll along a line.
    SCREEN_2_X = 0x12,
    /// Screen 2's scroll across the lines.
    SCREEN_2_Y = 0x13,
    /// The LCD's switches.
    PANEL_CONTROL = 0x14: PanelControl,
    /// The icons that a program lights.
    ICONS = 0x15: Icons,
    /// The number of the frame's last line.
    LAST_LINE = 0x16,
    /// The line of the panel's sync pulse. It has no effect here, and a SwanCrystal lacks it.
    BACK_PORCH = 0x17,
    /// Sets the number of the next line. Write-only.
    NEXT_LINE = 0x18,
    /// The icons that the hardware lights for 128 frames, after the Sound button or a plug.
    SYSTEM_ICONS = 0x1A: SystemIcons,
    /// Four ports: eight 4-bit shades, 0 white and 15 black.
    SHADES = 0x1C [1; 4],
    /// Sixteen words: each nibble names a slot of [`SHADES`].
    MONO_PALETTES = 0x20 [2; 16],
    /// Three ports: the general DMA's source address. Both DMAs need a colour mode.
    DMA_SOURCE = 0x40 [3; 1],
    /// A word: the general DMA's destination in RAM.
    DMA_DESTINATION = 0x44 [2; 1],
    /// A word: the general DMA's length in bytes.
    DMA_LENGTH = 0x46 [2; 1],
    /// Starts the general DMA.
    DMA_CONTROL = 0x48: DmaControl,
    /// Three ports: the sound DMA's source address.
    SOUND_DMA_SOURCE = 0x4A [3; 1],
    /// Three ports: the sound DMA's length in bytes.
    SOUND_DMA_LENGTH = 0x4E [3; 1],
    /// The sound DMA's rate, direction and target. With no rate given, it is 4,000 bytes a second.
    SOUND_DMA_CONTROL = 0x52: SoundDmaControl,
    /// Colour and tile format. Color model only.
    SYSTEM_MODE = 0x60: SystemMode,
    /// Bit 0 asks for power-off, and bit 7 is set on a SwanCrystal. Color model only.
    POWER = 0x62,
    /// Two words: Hyper Voice's left and right outputs. Write-only. Hyper Voice needs a Color, and
    /// headphones.
    HYPER_VOICE_OUTPUT = 0x64 [2; 2],
    /// An 8-bit sample for the left and the right in turn. Write-only.
    HYPER_VOICE_SAMPLE = 0x69,
    /// Hyper Voice's level, scaling and switch. Bits 4-6 slow its updates.
    HYPER_VOICE_CONTROL = 0x6A: HyperVoiceControl,
    /// Which side the samples of sound DMA go to. With none given, it feeds them in turn.
    HYPER_VOICE_ROUTING = 0x6B: HyperVoiceRouting,
    /// Eight ports: how the boot ROM has set the panel up. SwanCrystal only, and read-only.
    PANEL_SETUP = 0x70 [1; 8],
    /// Four words, one a channel: the tone is 96000 / (2048 - pitch) Hz.
    PITCH = 0x80 [2; 4],
    /// Four ports, one a channel: left in the high nibble, right in the low.
    VOLUME = 0x88 [1; 4],
    /// Channel 2's volume port, which holds the sample in voice mode.
    VOICE_SAMPLE = 0x89,
    /// What each sweep step adds to channel 3's pitch, signed.
    SWEEP_AMOUNT = 0x8C,
    /// A sweep step comes every (this + 1) x 8192 cycles.
    SWEEP_INTERVAL = 0x8D,
    /// The noise generator. Its tap is in bits 0-2.
    NOISE_CONTROL = 0x8E: NoiseControl,
    /// The address of the four waves, in units of 64 bytes.
    WAVE_BASE = 0x8F,
    /// Which channels play, and how.
    SOUND_CONTROL = 0x90: SoundControl,
    /// Speaker and headphones.
    SOUND_OUTPUT = 0x91: SoundOutput,
    /// A word: the noise shift register. Read-only.
    NOISE_REGISTER = 0x92 [2; 1],
    /// The voice's level on each side.
    VOICE_LEVEL = 0x94: VoiceLevel,
    /// Factory test bits.
    SOUND_TEST = 0x95: SoundTest,
    /// Three words: the channels' sum on the right, on the left, and of both. Read-only.
    SOUND_SUMS = 0x96 [2; 3],
    /// The speaker's level, 0 to 3. Color model only.
    MASTER_VOLUME = 0x9E,
    /// The model, and the speed of the ROM.
    SYSTEM_CONTROL = 0xA0: SystemControl,
    /// Starts the timers.
    TIMER_CONTROL = 0xA2: TimerControl,
    /// Factory test bits, with no effect here.
    SYSTEM_TEST = 0xA3,
    /// Two words: the line timer's and the frame timer's period.
    TIMER_RELOADS = 0xA4 [2; 2],
    /// Two words: the line timer's and the frame timer's counter. Read-only.
    TIMER_COUNTERS = 0xA8 [2; 2],
    /// The vector of interrupt 0. Reads as the vector of the highest one pending.
    INTERRUPT_BASE = 0xB0,
    /// The byte to send, or the byte received.
    SERIAL_DATA = 0xB1,
    /// Which interrupts can become pending.
    INTERRUPT_ENABLE = 0xB2: Interrupts,
    /// The serial port's switches and state.
    SERIAL_STATUS = 0xB3: SerialStatus,
    /// Which interrupts are pending. Read-only.
    INTERRUPT_PENDING = 0xB4: Interrupts,
    /// Write which rows to scan, then read their keys in the low nibble.
    KEYPAD = 0xB5: KeyRows,
    /// Each bit written clears that pending interrupt.
    INTERRUPT_ACKNOWLEDGE = 0xB6: Interrupts,
    /// Bit 4 lets a low battery raise NMI.
    NMI_CONTROL = 0xB7,
    /// A word: what to store in the internal EEPROM, or what was fetched.
    EEPROM_DATA = 0xBA [2; 1],
    /// A word: the command for the internal EEPROM.
    EEPROM_COMMAND = 0xBC [2; 1],
    /// Write one of bits 4 (read), 5 (write), 6 (command alone) and 7 (protect). It reads as bit 0
    /// (read finished), bit 1 (ready) and bit 7 (protected).
    EEPROM_CONTROL = 0xBE,
    /// Chooses the ROM that 40000 to FFFFF show.
    LINEAR_BANK = 0xC0,
    /// Chooses the SRAM that 10000 to 1FFFF show.
    SRAM_BANK = 0xC1,
    /// Chooses the ROM that 20000 to 2FFFF show.
    ROM_BANK_0 = 0xC2,
    /// Chooses the ROM that 30000 to 3FFFF show.
    ROM_BANK_1 = 0xC3,
    /// A word: what to store in the cartridge's EEPROM, or what was fetched.
    CARTRIDGE_EEPROM_DATA = 0xC4 [2; 1],
    /// A word: the command for the cartridge's EEPROM.
    CARTRIDGE_EEPROM_COMMAND = 0xC6 [2; 1],
    /// As [`EEPROM_CONTROL`], but writing bit 7 aborts.
    CARTRIDGE_EEPROM_CONTROL = 0xC8,
    /// The cartridge's real-time clock: a command in bits 0-3, bit 4 to start it and while it is
    /// busy, and bit 7 when a byte is ready.
    CLOCK_CONTROL = 0xCA,
    /// The next byte for the clock, or the last one from it.
    CLOCK_DATA = 0xCB,
    /// Which of mapper 2003's four spare pins are outputs.
    PIN_DIRECTIONS = 0xCC,
    /// The levels of mapper 2003's spare pins.
    PIN_LEVELS = 0xCD,
    /// Bit 0 puts the ROM or the flash in the place of the SRAM.
    FLASH_WINDOW = 0xCE,
    /// Mapper 2003's other name for [`LINEAR_BANK`].
    LINEAR_BANK_ALIAS = 0xCF,
    /// A word: [`SRAM_BANK`] with ten bits.
    WIDE_SRAM_BANK = 0xD0 [2; 1],
    /// A word: [`ROM_BANK_0`] with ten bits.
    WIDE_ROM_BANK_0 = 0xD2 [2; 1],
    /// A word: [`ROM_BANK_1`] with ten bits.
    WIDE_ROM_BANK_1 = 0xD4 [2; 1],
    /// Bit 7 runs the KARNAK mapper's decoder, and its timer: that raises the cartridge's interrupt
    /// every (bits 0-6 + 1) x 16 cycles.
    KARNAK_TIMER = 0xD6,
    /// Each write decodes four bits of ADPCM: the high nibble and the low in turn.
    KARNAK_CODE = 0xD8,
    /// The decoded sample, unsigned. Read-only.
    KARNAK_SAMPLE = 0xD9,
}
