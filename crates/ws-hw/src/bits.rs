//! The bits of the ports and of the display's tables, by name.

#[cfg(doc)]
use crate::port;

bitflags::bitflags! {
    /// The flags of a map word. Bits 0-8 are its tile and bits 9-12 its palette.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct CellFlags: u16 {
        /// Adds 512 to the tile, in the colour modes.
        const SECOND_BANK = 1 << 13;
        /// Mirrors the tile along the line.
        const FLIP_X = 1 << 14;
        /// Mirrors the tile across the lines.
        const FLIP_Y = 1 << 15;
    }

    /// The flags of a sprite's word. Bits 0-8 are its tile and bits 9-11 its palette, from 8.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct SpriteFlags: u16 {
        /// With the sprite window on, it shows outside the window, not inside.
        const OUTSIDE_WINDOW = 1 << 12;
        /// It is in front of screen 2.
        const PRIORITY = 1 << 13;
        /// Mirrors the tile along the line.
        const FLIP_X = 1 << 14;
        /// Mirrors the tile across the lines.
        const FLIP_Y = 1 << 15;
    }
}

crate::port_table::port_flags! {
    /// [`port::DISPLAY_CONTROL`]: which layers and windows are on.
    pub struct DisplayControl: u8 {
        /// The back screen.
        const SCREEN_1 = 1 << 0;
        /// The front screen.
        const SCREEN_2 = 1 << 1;
        /// The sprites.
        const SPRITES = 1 << 2;
        /// Each sprite shows on one side of the sprite window only.
        const SPRITE_WINDOW = 1 << 3;
        /// Screen 2 shows outside its window, not inside.
        const SCREEN_2_OUTSIDE = 1 << 4;
        /// Screen 2 shows on one side of its window only.
        const SCREEN_2_WINDOW = 1 << 5;
    }

    /// [`port::PANEL_CONTROL`]: the LCD's switches.
    pub struct PanelControl: u8 {
        /// The panel shows the picture.
        const ON = 1 << 0;
    }

    /// [`port::ICONS`]: the icons beside the picture.
    pub struct Icons: u8 {
        /// The star.
        const SLEEP = 1 << 0;
        /// Hold the console upright.
        const VERTICAL = 1 << 1;
        /// Hold the console level.
        const HORIZONTAL = 1 << 2;
        /// The small dot.
        const SMALL_DOT = 1 << 3;
        /// The medium dot.
        const MEDIUM_DOT = 1 << 4;
        /// The large dot.
        const LARGE_DOT = 1 << 5;
    }

    /// [`port::SYSTEM_ICONS`]: the icons that the hardware lights.
    pub struct SystemIcons: u8 {
        /// Blanks the panel, and lets the program write the speaker's and the cartridge's bit.
        const OVERRIDE = 1 << 0;
        /// The headphones.
        const HEADPHONES = 1 << 1;
        /// The volume's large wave.
        const VOLUME_B = 1 << 2;
        /// The volume's small wave.
        const VOLUME_A = 1 << 3;
        /// The speaker.
        const SPEAKER = 1 << 4;
        /// The cartridge.
        const CARTRIDGE = 1 << 5;
    }

    /// [`port::DMA_CONTROL`]: starts the general DMA.
    pub struct DmaControl: u8 {
        /// Both addresses count down.
        const DOWNWARDS = 1 << 6;
        /// Copies now. It reads as 0.
        const START = 1 << 7;
    }

    /// [`port::SYSTEM_MODE`]: colour, tile format and cartridge speeds.
    pub struct SystemMode: u8 {
        /// Stored, with no effect here.
        const FAST_CARTRIDGE_CLOCK = 1 << 0;
        /// SRAM takes two cycles an access.
        const SRAM_WAIT = 1 << 1;
        /// The cartridge's ports take two cycles an access.
        const CARTRIDGE_PORT_WAIT = 1 << 3;
        /// Tiles of 4 bits hold two pixels a byte, not four planes.
        const PACKED = 1 << 5;
        /// Tiles have 4 bits a pixel, in colour mode.
        const FOUR_BITS = 1 << 6;
        /// Colour mode: colour palettes, all of RAM, and DMA.
        const COLOR = 1 << 7;
    }

    /// [`port::NOISE_CONTROL`]: the noise shift register.
    pub struct NoiseControl: u8 {
        /// Clears it. Reads as 0.
        const CLEAR = 1 << 3;
        /// It shifts at each step of channel 4.
        const RUNS = 1 << 4;
    }

    /// [`port::SOUND_CONTROL`]: which channels play, and how.
    pub struct SoundControl: u8 {
        /// Channel 1 plays.
        const CHANNEL_1 = 1 << 0;
        /// Channel 2 plays.
        const CHANNEL_2 = 1 << 1;
        /// Channel 3 plays.
        const CHANNEL_3 = 1 << 2;
        /// Channel 4 plays.
        const CHANNEL_4 = 1 << 3;
        /// Channel 2 plays [`port::VOICE_SAMPLE`].
        const VOICE = 1 << 5;
        /// Channel 3's pitch sweeps.
        const SWEEP = 1 << 6;
        /// Channel 4 plays noise.
        const NOISE = 1 << 7;
    }

    /// [`port::SOUND_DMA_CONTROL`]: how samples are fetched. With no rate given, it is 4,000 bytes a second.
    pub struct SoundDmaControl: u8 {
        /// 6,000 bytes a second.
        const AT_6_KHZ = 0b01;
        /// 12,000 bytes a second.
        const AT_12_KHZ = 0b10;
        /// 24,000 bytes a second.
        const AT_24_KHZ = 0b11;
        /// The target gets zeros, and the source stands still.
        const HOLD = 1 << 2;
        /// It starts again when the length runs out.
        const REPEAT = 1 << 3;
        /// The target is Hyper Voice, not [`port::VOICE_SAMPLE`].
        const HYPER_VOICE = 1 << 4;
        /// The source address counts down.
        const DOWNWARDS = 1 << 6;
        /// It runs. Clears when the length runs out.
        const RUNNING = 1 << 7;
    }

    /// [`port::HYPER_VOICE_CONTROL`]: how a byte becomes a 16-bit sample. Bits 4 to 6 slow its updates.
    pub struct HyperVoiceControl: u8 {
        /// Halves the level.
        const HALF = 1 << 0;
        /// Quarters it.
        const QUARTER = 1 << 1;
        /// Bytes are signed.
        const SIGNED = 1 << 3;
        /// It plays.
        const ON = 1 << 7;
    }

    /// [`port::HYPER_VOICE_ROUTING`]: which side gets a sample. With none given, DMA feeds them in turn.
    pub struct HyperVoiceRouting: u8 {
        /// The next sample is the left one. Reads as 0.
        const LEFT_NEXT = 1 << 4;
        /// DMA feeds both sides.
        const DMA_TO_BOTH = 0b11 << 5;
    }

    /// [`port::SOUND_OUTPUT`]: where the sound goes.
    pub struct SoundOutput: u8 {
        /// The speaker is on.
        const SPEAKER = 1 << 0;
        /// Halves what the speaker gets. It wraps at 8 bits.
        const SPEAKER_HALF = 1 << 1;
        /// Quarters it. With both, it never wraps.
        const SPEAKER_QUARTER = 1 << 2;
        /// The headphones are on.
        const HEADPHONES = 1 << 3;
        /// Headphones are plugged in, which silences the speaker. Read-only.
        const PLUGGED_IN = 1 << 7;
    }

    /// [`port::VOICE_LEVEL`]: how loud channel 2's sample is on each side.
    pub struct VoiceLevel: u8 {
        /// The right side gets all of it.
        const RIGHT_FULL = 1 << 0;
        /// The right side gets half of it.
        const RIGHT_HALF = 1 << 1;
        /// The left side gets all of it.
        const LEFT_FULL = 1 << 2;
        /// The left side gets half of it.
        const LEFT_HALF = 1 << 3;
    }

    /// [`port::SOUND_TEST`]: the factory's switches.
    pub struct SoundTest: u8 {
        /// The channels' sums stand still.
        const HOLD_SUMS = 1 << 0;
        /// The sweep counts cycles, not units of 8192.
        const FAST_SWEEP = 1 << 1;
        /// Either bit stops the noise register.
        const HOLD_NOISE = 0b11 << 2;
        /// Stored, with no effect.
        const UNUSED = 1 << 4;
        /// The sums are a fixed pattern.
        const FORCE_SUMS = 1 << 5;
        /// Each channel plays the sample 2.
        const FORCE_SAMPLE_2 = 1 << 6;
        /// Each channel plays the sample 4.
        const FORCE_SAMPLE_4 = 1 << 7;
    }

    /// [`port::SYSTEM_CONTROL`]: the model, and the speed of the ROM.
    pub struct SystemControl: u8 {
        /// The boot ROM is out of the address space, for good.
        const BOOT_ROM_LOCKED = 1 << 0;
        /// This is a Color. Read-only.
        const COLOR_MODEL = 1 << 1;
        /// The ROM's bus has 16 bits.
        const WIDE_ROM = 1 << 2;
        /// The ROM takes two cycles an access.
        const ROM_WAIT = 1 << 3;
        /// The cartridge passed the boot check. Read-only.
        const CARTRIDGE_OK = 1 << 7;
    }

    /// [`port::TIMER_CONTROL`]: starts the timers.
    pub struct TimerControl: u8 {
        /// The line timer counts.
        const LINE_RUNS = 1 << 0;
        /// It reloads when it runs out.
        const LINE_REPEATS = 1 << 1;
        /// The frame timer counts.
        const FRAME_RUNS = 1 << 2;
        /// It reloads when it runs out.
        const FRAME_REPEATS = 1 << 3;
    }

    /// The interrupt sources, lowest priority first.
    pub struct Interrupts: u8 {
        /// A level: the serial port can take a byte.
        const SERIAL_READY = 1 << 0;
        /// A key of the chosen rows went down.
        const KEY = 1 << 1;
        /// A level: the cartridge asks.
        const CARTRIDGE = 1 << 2;
        /// A level: a byte is waiting.
        const SERIAL_RECEIVED = 1 << 3;
        /// The line in [`port::LINE_MATCH`] began.
        const LINE_MATCH = 1 << 4;
        /// The frame timer ran out.
        const FRAME_TIMER = 1 << 5;
        /// Line 144 began.
        const VBLANK = 1 << 6;
        /// The line timer ran out.
        const LINE_TIMER = 1 << 7;
    }

    /// [`port::SERIAL_STATUS`]: the serial port's switches and state.
    pub struct SerialStatus: u8 {
        /// A byte is waiting. Read-only.
        const RECEIVED = 1 << 0;
        /// A byte came while one was waiting. Read-only.
        const OVERRUN = 1 << 1;
        /// The port can take a byte to send. Read-only.
        const READY = 1 << 2;
        /// Clears the overrun. Write-only.
        const CLEAR_OVERRUN = 1 << 5;
        /// 38,400 baud, not 9,600.
        const FAST = 1 << 6;
        /// The port is on.
        const ON = 1 << 7;
    }

    /// [`port::KEYPAD`]: which keys the low nibble shows. Several rows are merged.
    pub struct KeyRows: u8 {
        /// Y1 to Y4.
        const Y = 1 << 4;
        /// X1 to X4.
        const X = 1 << 5;
        /// Nothing, Start, A and B.
        const BUTTONS = 1 << 6;
    }
}
