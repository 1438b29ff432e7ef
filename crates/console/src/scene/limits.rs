//! What one scene may ask for, so that a slip of the finger cannot take hours or gigabytes.

const MIB: usize = 1 << 20;

pub const SCRIPT_BYTES: u64 = 4 * MIB as u64;
pub const PNG_BYTES: u64 = 4 * MIB as u64;
pub const WAV_BYTES: u64 = 8 * MIB as u64;
/// Of sound since the last `listen`, for a check.
pub const SOUND_SECONDS: usize = 60;

/// The most of something, and what it is called. Loops and includes count as they expand.
#[derive(Clone, Copy)]
pub struct Limit(pub u64, pub &'static str);

/// Each turn of a loop counts as one too.
pub const COMMANDS: Limit = Limit(1_000_000, "commands");
pub const TEXT: Limit = Limit(64 * MIB as u64, "bytes of expanded text");
pub const DEPTH: Limit = Limit(32, "loops and includes within each other");
pub const INCLUDES: Limit = Limit(10_000, "includes");
pub const FILES_LOADED: Limit = Limit(256, "files loaded");
pub const SYMBOL_FILES: Limit = Limit(16, "files of symbols");
/// By `poke`, `fill` and `noise` together.
pub const BYTES_WRITTEN: Limit = Limit(16 * MIB as u64, "bytes written");
/// The time that general DMA may take, which is enough to copy [`BYTES_WRITTEN`].
pub const DMA_CYCLES: Limit = Limit(20_000_000, "cycles of DMA");
/// A `wait line` counts as one. There is room for the frame timer's longest period.
pub const FRAMES: Limit = Limit(100_000, "frames waited");
/// There is room for a test of every division.
pub const FRAMES_OF_A_PROGRAM: Limit = Limit(1_000_000, "frames waited");
pub const PICTURES: Limit = Limit(1_000, "pictures expected");
pub const SOUNDS: Limit = Limit(1_000, "checks of sound");
pub const SEARCHES: Limit = Limit(100_000, "checks of text");

pub fn too_much_sound() -> String {
    format!("this passes a check's limit of {SOUND_SECONDS} seconds of sound; `listen` later")
}

impl Limit {
    pub fn check(self, total: u64) -> Result<(), String> {
        let Self(most, what) = self;
        if total > most {
            return Err(format!("this passes a scene's limit of {most} {what}"));
        }
        Ok(())
    }
}
