//! The parts of a cartridge that have a file each, and how those are read.

use std::path::Path;

use anyhow::{Context, Error, Result, ensure};
use console::{Console, Saves};
use files::{has_extension, shown};
use flate2::read::GzDecoder;
use ws_hw::Memory;

use super::clock;
use super::program::saves_of;

/// No cartridge has this much memory, so a larger file is not worth reading.
pub const MAX_SIZE: u64 = 1 << 20;
const GZIP_MAGIC: [u8; 2] = [0x1F, 0x8B];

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
            Self::Memory(Memory::CartridgeEeprom) => &["eeprom", "sav", "srm"],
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
                "a save ends in .sav, .ram, .srm, .eeprom, .flash, .rtc or .ieeprom"
            );
            let mut parts = Part::all_of(console).into_iter();
            let part = parts.find(|part| part.goes_by(file));
            let part = part.context("the cartridge has nothing that such a file is for")?;
            Self::read(file, part, console)
        };
        read().with_context(|| format!("cannot import {}", shown(file)))
    }

    /// Mednafen may have packed it.
    pub fn read(file: &Path, part: Part, console: &Console) -> Result<Self> {
        let bytes = files::read(file, MAX_SIZE)?;
        match check(&bytes, part, console) {
            Ok(()) => Ok(Self { part, bytes }),
            Err(_) if bytes.starts_with(&GZIP_MAGIC) => {
                let bytes = files::read_limited(GzDecoder::new(&bytes[..]), MAX_SIZE)?;
                check(&bytes, part, console).map(|()| Self { part, bytes })
            }
            Err(error) => Err(error),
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
