//! A whole assets folder, and the files that a game includes.

use std::path::Path;

use crate::art::{self, Art, Bank};
use crate::error::Error;
use crate::music::{self, Music, Sequence};
use crate::orientation::Orientation;

pub struct Compiled {
    pub art: Art,
    pub music: Music,
    orientation: Orientation,
}

impl Compiled {
    /// Stops at the first mistake.
    pub fn new(assets: &Path, orientation: Orientation) -> Result<Self, Error> {
        let (art, music) = (assets.join("art"), assets.join("music"));
        if !art.is_dir() && !music.is_dir() {
            return Err(Error::at_path(assets, "no `art` or `music` folder here"));
        }
        let music = music::compile(&music)?;
        Ok(Self {
            art: art::compile(&art, orientation, &music.samples.bytes)?,
            music,
            orientation,
        })
    }

    /// The name and contents of each file.
    pub fn files(&self) -> [(&'static str, Vec<u8>); 2] {
        [
            ("assets.rs", self.to_rust().into_bytes()),
            ("assets.rom", self.art.rom.clone()),
        ]
    }

    fn to_rust(&self) -> String {
        let (orientation, kib) = (self.orientation, self.art.rom.len() / 1024);
        let art = art::to_rust(&self.art.banks);
        let music = music::to_rust(&self.music, self.art.samples_place);
        format!(
            r#"/// The cartridge image of all samples and tiles. It ends at the top of the 20-bit address space.
pub static ROM: [u8; {kib} * 1024] = *include_bytes!(concat!(env!("OUT_DIR"), "/assets.rom"));

/// Names these assets to the engine.
#[derive(Clone, Copy, Debug, Default)]
pub struct Assets;

impl ::game::engine::Assets for Assets {{
    const ORIENTATION: ::game::engine::Orientation = ::game::engine::Orientation::{orientation:?};
    const ROM: &'static [u8] = &ROM;
    const COMMON: &'static ::game::engine::art::Bank = &common::BANK;
    type Tune = Tune;
    type Sfx = Sfx;
}}
{art}{music}"#
        )
    }

    /// A line for each bank, tune and effect, and a checksum of the files.
    pub fn summary(&self) -> String {
        let mut lines: Vec<String> = self.art.banks.iter().map(Bank::summary).collect();
        lines.push(format!("samples: {} bytes", self.music.samples.bytes.len()));
        lines.push(format!(
            "cartridge: {} KiB",
            self.art.rom.len().next_power_of_two() / 1024
        ));
        for (kind, sequences) in [("tune", &self.music.tunes), ("effect", &self.music.effects)] {
            let line = |it: &Sequence| format!("{kind} {}: {}", it.name, it.summary());
            lines.extend(sequences.iter().map(line));
        }
        let bytes = self.files().map(|(_, bytes)| bytes).concat();
        lines.push(format!("checksum: {:016x}", fnv1a(&bytes)));
        lines.join("\n")
    }
}

fn fnv1a(bytes: &[u8]) -> u64 {
    const OFFSET_BASIS: u64 = 0xcbf2_9ce4_8422_2325;
    const PRIME: u64 = 0x0100_0000_01b3;
    bytes.iter().fold(OFFSET_BASIS, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(PRIME)
    })
}
