//! What comes of an export.

use ws_hw::Model;

use crate::scene::Place;

/// A finished cartridge.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Exported {
    /// The contents of a `.ws` or `.wsc` file.
    pub image: Vec<u8>,
    /// The console that it is meant for.
    pub model: Model,
    /// Why it may not behave as its source does.
    pub warnings: Vec<String>,
}

/// Why there can be no cartridge.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ExportError {
    /// The replay is too long. This many frames would fit.
    #[error("it needs more than the 16 MiB that a cartridge holds; only its first {0} frames fit")]
    TooManyFrames(u64),
    /// The replay is of a cartridge or a WonderWitch program, and so has no film.
    #[error("only a replay of a hosted game can be exported")]
    NotTheGame,
    /// The writes of this frame, counted from 1, take too long.
    #[error("the writes of frame {0} do not fit in the time that the console has for them")]
    LateFrame(u64),
    /// A command of the scene cannot be done on a cartridge.
    #[error("line {line}: {cause}")]
    Command {
        /// The script's line, from 1.
        line: usize,
        /// What stands in the way.
        cause: String,
    },
}

impl ExportError {
    pub(super) fn at(place: &Place, cause: &str) -> Self {
        let (line, cause) = place.in_the_script(cause);
        Self::Command { line, cause }
    }
}
