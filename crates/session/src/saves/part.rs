//! The parts of a cartridge that have a file each, and how those are read.

use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use console::{Console, Saves};
use files::{has_extension, shown};
use ws_hw::Memory;

use super::program::saves_of;
use super::{clock, foreign};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Memory(Memory),
    Clock,
}

impl Part {
    fn all() -> impl Iterator<Item = Self> {
        let memories = Memory::ALL.iter().copied().map(Self::Memory);
        memories.chain([Self::Clock])
    }

    /// Those that this console's program has.
    pub fn all_of(console: &Console) -> Vec<Self> {
        let saves = saves_of(console);
        let is_fitted = |part: &Self| match part {
            Self::Memory(memory) => saves.memories.contains_key(memory),
            Self::Clock => saves.clock.is_some(),
        };
        Self::all().filter(is_fitted).collect()
    }

    /// Ours, then those of other emulators.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Memory(Memory::Sram) => console::open::SRAM_EXTENSIONS,
            Self::Memory(Memory::CartridgeEeprom) => &["eeprom", "eep", "sav", "srm"],
            Self::Memory(Memory::Flash) => &["flash"],
            Self::Memory(_) => &["ieeprom"],
            Self::Clock => &["rtc"],
        }
    }

    pub fn goes_by(self, file: &Path) -> bool {
        let mut extensions = self.extensions().iter();
        extensions.any(|extension| has_extension(file, extension))
    }
}

pub fn is_named_like_a_save(file: &Path) -> bool {
    Part::all().any(|part| part.goes_by(file))
}

/// What a file holds for one part, known to fit it.
pub struct Save {
    pub part: Part,
    bytes: Vec<u8>,
}

impl Save {
    /// A file that the user has named. Its extension says which part it is for.
    pub fn import(file: &Path, console: &Console) -> Result<Self> {
        let read = || {
            ensure!(
                is_named_like_a_save(file),
                "a save ends in .sav, .ram, .srm, .eeprom, .eep, .flash, .rtc or .ieeprom"
            );
            let mut parts = Part::all_of(console).into_iter();
            let part = parts.find(|part| part.goes_by(file));
            let part = part.context("the cartridge has nothing that such a file is for")?;
            Self::read(file, part, console)
        };
        read().with_context(|| format!("cannot import {}", shown(file)))
    }

    pub fn read(file: &Path, part: Part, console: &Console) -> Result<Self> {
        let fitted = |bytes: &[u8]| {
            let bytes = match part {
                Part::Memory(memory) if console.hosted_game().is_none() => {
                    let size = console.hardware().memory(memory).unwrap_or_default().len();
                    foreign::trim(bytes, memory, size)
                }
                _ => bytes,
            };
            check(bytes, part, console).map(|()| Self {
                part,
                bytes: bytes.into(),
            })
        };
        let bytes = files::read(file, foreign::MAX_SIZE)?;
        // A game's data may begin as a packed file does, and a packed file may have a save's size.
        match foreign::unpack(&bytes) {
            Ok(None) => fitted(&bytes),
            Ok(Some(unpacked)) => fitted(&unpacked),
            Err(error) => fitted(&bytes).map_err(|_| error),
        }
    }

    pub fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    pub fn add_to(&self, saves: &mut Saves) {
        match self.part {
            Part::Memory(memory) => drop(saves.memories.insert(memory, self.bytes.clone())),
            Part::Clock => saves.clock = clock::decode(&self.bytes, clock::now()).ok(),
        }
    }
}

fn check(bytes: &[u8], part: Part, console: &Console) -> Result<()> {
    match (part, console.hosted_game()) {
        (_, Some(game)) => game.check_save(bytes).map_err(Error::msg),
        (Part::Memory(memory), _) => Ok(console.hardware().clone().load_memory(memory, bytes)?),
        (Part::Clock, _) => clock::decode(bytes, 0).map(drop),
    }
}
