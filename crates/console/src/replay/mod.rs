//! Recordings of a run: its keys, its starting conditions, and for a hosted game the film of what it did.
//!
//! ```
//! use console::{Game, Launch};
//! use console::replay::{Recorder, Replay};
//! use ws_hw::{Keys, Model};
//!
//! let mut console = Game::BUILT_IN.power_on(Model::Color, Launch::default(), None);
//! let mut recorder = Recorder::start(&console, Vec::new())?;
//! for frame in 0..200 {
//!     console.run_frame(if frame == 20 { Keys::START } else { Keys::empty() });
//!     recorder.add_frame(&console)?;
//! }
//! let replay = Replay::from_bytes(recorder.finish(&console)?)?;
//!
//! let mut playback = replay.play();
//! while !playback.is_over() {
//!     playback.run_frame();
//! }
//! assert_eq!(playback.first_difference(), None);
//! assert_eq!(playback.console().picture(), console.picture());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod codec;
mod draft;
mod encoder;
mod error;
mod format;
mod playback;
mod reader;
mod recorder;
mod sprite_codec;
#[cfg(test)]
mod tests;
mod unpacker;

use std::fs::File;
use std::io::ErrorKind;
use std::path::Path;

#[cfg(test)]
pub(crate) use codec::Codec;
pub use error::{Flaw, ReplayError};
pub(crate) use format::checksum;
pub use playback::Playback;
pub(crate) use reader::{Frame, Reader};
pub use recorder::Recorder;

use crate::bytes;
use crate::core::console::Console;
use crate::core::hosted::Game;
use crate::core::software::Software;
use format::{Header, MAGIC, MAX_FILE_SIZE, Start, VERSION};

#[derive(Clone)]
enum Origin {
    Game(&'static Game, Start),
    Software(Box<Console>),
}

/// A replay that has been read through once, and so is known to play.
#[derive(Clone)]
pub struct Replay {
    /// At the first frame.
    reader: Reader,
    origin: Origin,
    frames: u64,
    flaw: Option<Flaw>,
}

impl Replay {
    /// Reads a replay of the built-in game.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, ReplayError> {
        Self::open_with(path, None)
    }

    /// Reads a replay of this program, or with `None` of the built-in game.
    pub fn open_with(
        path: impl AsRef<Path>,
        software: Option<&Software>,
    ) -> Result<Self, ReplayError> {
        Self::open_for(Game::BUILT_IN, path, software)
    }

    /// Reads a replay of this program, or with `None` of this game.
    pub fn open_for(
        game: &'static Game,
        path: impl AsRef<Path>,
        software: Option<&Software>,
    ) -> Result<Self, ReplayError> {
        let file = File::open(path)?;
        let bytes = files::check_size(file.metadata()?.len(), MAX_FILE_SIZE)
            .and_then(|()| files::read_limited(file, MAX_FILE_SIZE));
        match bytes {
            Err(error) if error.kind() == ErrorKind::FileTooLarge => Err(ReplayError::TooLarge),
            bytes => Self::read(bytes?, game, software),
        }
    }

    /// Reads the contents of a replay of the built-in game.
    pub fn from_bytes(file: Vec<u8>) -> Result<Self, ReplayError> {
        Self::read(file, Game::BUILT_IN, None)
    }

    fn read(
        file: Vec<u8>,
        game: &'static Game,
        software: Option<&Software>,
    ) -> Result<Self, ReplayError> {
        match file
            .strip_prefix(MAGIC)
            .map(|mut rest| bytes::u16(&mut rest))
        {
            None => return Err(ReplayError::NotAReplay),
            Some(Some(version)) if version > VERSION => return Err(ReplayError::Newer(version)),
            Some(Some(0)) => return Err(ReplayError::Empty(Flaw::Damaged(1))),
            Some(_) if file.len() as u64 > MAX_FILE_SIZE => return Err(ReplayError::TooLarge),
            Some(_) => {}
        }
        let (at_first_frame, header) =
            Reader::open(file).map_err(|cause| ReplayError::Empty(Flaw::after(0, cause)))?;
        let origin = match (header, software) {
            (Header::Game(start), _) if start.name != game.name => {
                let (stored, given) = (start.name, game.name);
                return Err(ReplayError::OtherGame { stored, given });
            }
            (Header::Game(start), None) => Origin::Game(game, start),
            (Header::Game(_), Some(_)) => return Err(ReplayError::NeedsNoSoftware),
            (Header::Program(state), Some(software)) => {
                Origin::Software(Box::new(state.resume(software)?))
            }
            (Header::Program(state), None) => {
                return Err(ReplayError::NeedsSoftware(Box::new(state.identity())));
            }
        };
        let (mut reader, mut frames, mut frame) = (at_first_frame.clone(), 0, Frame::default());
        let flaw = loop {
            match reader.next(&mut frame) {
                _ if reader.is_past_limits() => return Err(ReplayError::TooLarge),
                Ok(true) => frames += 1,
                Ok(false) => break None,
                Err(cause) if frames == 0 => return Err(ReplayError::Empty(Flaw::after(0, cause))),
                Err(cause) => break Some(Flaw::after(frames, cause)),
            }
        };
        Ok(Self {
            reader: at_first_frame,
            origin,
            frames,
            flaw,
        })
    }

    /// The console that it was recorded on.
    pub fn model(&self) -> ws_hw::Model {
        self.variant().model()
    }

    /// Which console of that model.
    pub fn variant(&self) -> ws_hw::Variant {
        match &self.origin {
            Origin::Game(_, start) => start.variant,
            Origin::Software(console) => console.variant(),
        }
    }

    /// The program that it plays, unless that is the game.
    pub fn software(&self) -> Option<&Software> {
        match &self.origin {
            Origin::Game(..) => None,
            Origin::Software(console) => console.software(),
        }
    }

    pub(crate) fn start_of_the_game(&self) -> Option<&Start> {
        match &self.origin {
            Origin::Game(_, start) => Some(start),
            Origin::Software(_) => None,
        }
    }

    /// How many frames can be played.
    pub fn frames(&self) -> u64 {
        self.frames
    }

    /// Why it does not reach its proper end, if it does not.
    pub fn flaw(&self) -> Option<Flaw> {
        self.flaw
    }

    /// Whether the game has changed since the recording. It then plays from its film, not its keys.
    pub fn has_other_rules(&self) -> bool {
        matches!(&self.origin, Origin::Game(game, start) if start.rules != game.rules)
    }

    /// Switches on a console as the recorded one was, whatever is saved on the disk.
    pub fn play(&self) -> Playback {
        let console = match &self.origin {
            Origin::Software(console) => Console::clone(console),
            Origin::Game(game, start) if self.has_other_rules() => {
                game.play_film(start.rules, start.hardware(), start.orientation)
            }
            Origin::Game(game, start) => {
                game.power_on(start.variant, start.launch, Some(&start.sram))
            }
        };
        Playback::new(console, self.reader(), self.frames)
    }

    pub(crate) fn reader(&self) -> Reader {
        self.reader.clone()
    }
}
