//! Save states of programs that run on the CPU. `docs/cartridges.md` describes the bytes.
//!
//! ```
//! use console::{Saves, Software, State};
//! use ws_hw::{Keys, Model};
//!
//! let software = Software::cartridge("blank.ws", &[0x90; 0x1_0000]);
//! let mut console = software.power_on(Model::Mono, &Saves::default())?;
//! console.run_frame(Keys::empty());
//! let file = State::of(&console).unwrap().to_bytes();
//!
//! let resumed = State::read(&file[..])?.resume(&software)?;
//! assert_eq!(resumed.cycles(), console.cycles());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

#[cfg(test)]
mod tests;

use std::io::{self, Read};
use std::path::PathBuf;

use flate2::Compression;
use flate2::bufread::{ZlibDecoder, ZlibEncoder};
use serde::{Deserialize, Serialize};
use stored_state::Program;
use ws_hw::{Model, Orientation};

use crate::bytes;
use crate::core::console::Console;
use crate::core::software::{Identity, Saves, Software};

const MAGIC: &[u8; 12] = b"WITCHSTATE\0\0";
const VERSION: u16 = 1;
/// Of the file, and of what it unpacks to. The largest real state has about a quarter of this.
const MAX_SIZE: u64 = 4 << 20;

/// Why a state cannot be used.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum StateError {
    /// It cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It does not begin as a state does.
    #[error("it is not a Witch save state")]
    NotAState,
    /// A later release wrote it, in this version of the format.
    #[error("it has format {0}, and this release reads up to {VERSION}")]
    Newer(u16),
    /// It passes the size limit.
    #[error("it passes the limit of {} MiB, packed or unpacked", MAX_SIZE >> 20)]
    TooLarge,
    /// Its bytes are not those that were written.
    #[error("it is damaged or cut off")]
    Damaged,
    /// Its checksum is right, but a field is not.
    #[error("it is malformed: {0}")]
    Malformed(String),
    /// It belongs to another program.
    #[error("it is for {stored}, not for {given}")]
    OtherProgram {
        /// The one that it belongs to.
        stored: Box<Identity>,
        /// The one that it was tried with.
        given: Box<Identity>,
    },
    /// Its memories are not those of the cartridge.
    #[error(transparent)]
    Hardware(#[from] ws_hw::StateError),
}

/// A console between two frames, without its program's ROM.
///
/// Fields are stored by name. A missing one takes its default, and an unknown one is ignored.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(from = "stored_state::State", into = "stored_state::State")]
pub struct State {
    /// The public `sound_offset` overrides the one in here.
    stored: stored_state::State,
    /// The offset that the host is taking from each side's samples, so that sound goes on without a click.
    pub sound_offset: [f32; 2],
}

impl From<stored_state::State> for State {
    fn from(stored: stored_state::State) -> Self {
        Self {
            sound_offset: stored.sound_offset,
            stored,
        }
    }
}

impl From<State> for stored_state::State {
    fn from(state: State) -> Self {
        Self {
            sound_offset: state.sound_offset,
            ..state.stored
        }
    }
}

impl State {
    /// A hosted game has no states.
    pub fn of(console: &Console) -> Option<Self> {
        let identity = console.software()?.identity();
        let stored = |files: &[PathBuf]| {
            files
                .iter()
                .map(|file| file.display().to_string())
                .collect()
        };
        Some(Self::from(stored_state::State {
            program: Program {
                name: identity.name.clone(),
                files: stored(&identity.files),
                md5: identity.md5,
                is_forced_flash: identity.is_forced_flash,
                patches: stored(&identity.patches),
                unpatched_md5: identity.unpatched_md5,
            },
            cpu: console.cpu()?.clone(),
            hardware: console.hardware().state(),
            is_vertical: console.orientation() == Orientation::Vertical,
            sound_offset: [0.0; 2],
        }))
    }

    /// The program that it belongs to.
    pub fn identity(&self) -> Identity {
        let program = &self.stored.program;
        Identity {
            name: program.name.clone(),
            files: program.files.iter().map(PathBuf::from).collect(),
            md5: program.md5,
            is_forced_flash: program.is_forced_flash,
            name_in_archive: None,
            patches: program.patches.iter().map(PathBuf::from).collect(),
            unpatched_md5: program.unpatched_md5,
        }
    }

    /// The console that it was saved on.
    pub fn model(&self) -> Model {
        self.stored.hardware.model()
    }

    /// A console that runs on as the saved one did. It counts its frames from 0.
    pub fn resume(self, software: &Software) -> Result<Console, StateError> {
        let (stored, given) = (self.identity(), software.identity());
        if !stored.is_same_program(given) {
            return Err(StateError::OtherProgram {
                stored: Box::new(stored),
                given: Box::new(given.clone()),
            });
        }
        let orientation = if self.stored.is_vertical {
            Orientation::Vertical
        } else {
            Orientation::Horizontal
        };
        let stored_state::State { hardware, cpu, .. } = self.stored;
        let console = software.power_on(hardware.variant(), &Saves::default());
        let console = console.map_err(ws_hw::StateError::from)?;
        Ok(console.restored(hardware, cpu, orientation)?)
    }

    /// The contents of its file.
    pub fn to_bytes(&self) -> Vec<u8> {
        pack(&self.fields())
    }

    /// Reads the contents of a file.
    pub fn read(file: impl Read) -> Result<Self, StateError> {
        let file = read_whole(file, StateError::Io)?;
        let mut rest = file.strip_prefix(MAGIC).ok_or(StateError::NotAState)?;
        match bytes::u16(&mut rest) {
            Some(VERSION) => {}
            Some(version) if version > VERSION => return Err(StateError::Newer(version)),
            _ => return Err(StateError::Damaged),
        }
        if bytes::u32(&mut rest) != Some(crc32fast::hash(rest)) {
            return Err(StateError::Damaged);
        }
        Self::from_fields(&read_whole(ZlibDecoder::new(rest), |_| {
            StateError::Damaged
        })?)
    }

    /// As CBOR.
    pub(crate) fn fields(&self) -> Vec<u8> {
        stored_state::State::from(self.clone()).to_cbor()
    }

    pub(crate) fn from_fields(fields: &[u8]) -> Result<Self, StateError> {
        let stored = stored_state::State::from_cbor(fields);
        stored.map(Self::from).map_err(StateError::Malformed)
    }
}

fn pack(fields: &[u8]) -> Vec<u8> {
    let mut packed = Vec::new();
    ZlibEncoder::new(fields, Compression::fast())
        .read_to_end(&mut packed)
        .expect("memory can be read");
    let checksum = crc32fast::hash(&packed).to_le_bytes();
    [&MAGIC[..], &VERSION.to_le_bytes(), &checksum, &packed].concat()
}

/// Reads a file or what it unpacks to. `other` explains any fault but its size.
fn read_whole(input: impl Read, other: fn(io::Error) -> StateError) -> Result<Vec<u8>, StateError> {
    files::read_limited(input, MAX_SIZE).map_err(|error| match error.kind() {
        io::ErrorKind::FileTooLarge => StateError::TooLarge,
        _ => other(error),
    })
}
