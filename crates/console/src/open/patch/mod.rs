//! Patches, such as translations. They change a ROM in memory only.
//!
//! The crates for these formats are either unmaintained or under the GPL.

mod checked;
mod ips;

use std::path::{Path, PathBuf};

use files::has_extension;
use ws_hw::Cartridge;

/// Of a patch, of its result, and of all that it writes.
pub const MAX_SIZE: usize = Cartridge::MAX_ROM_SIZE;
/// Those that know their ROM come first.
const EXTENSIONS: [&str; 3] = ["bps", "ups", "ips"];
/// RetroArch puts `.ips1` to `.ips9` on top of the first.
const MOST_ON_TOP: u8 = 9;

/// Why a patch is not applied.
#[derive(Debug, thiserror::Error)]
pub enum Fault {
    #[error("it is not an IPS, BPS or UPS patch")]
    Unknown,
    #[error("it is damaged or cut off")]
    Damaged,
    #[error("it writes more than the limit of {} MiB", MAX_SIZE >> 20)]
    TooLarge,
    #[error("the ROM has it already")]
    AlreadyApplied,
    /// Each is a size and a CRC-32.
    #[error(
        "it is for another ROM, of {} bytes with CRC-32 {:08X}, and this one has {} bytes with {:08X}",
        .wanted.0, .wanted.1, .found.0, .found.1
    )]
    OtherRom {
        wanted: (usize, u32),
        found: (usize, u32),
    },
}

/// Goes by the patch's first bytes, not by its name.
pub fn apply(patch: &[u8], rom: &[u8]) -> Result<Vec<u8>, Fault> {
    if let Some(records) = patch.strip_prefix(ips::MAGIC) {
        ips::apply(records, rom)
    } else if patch.starts_with(checked::BPS_MAGIC) || patch.starts_with(checked::UPS_MAGIC) {
        checked::apply(patch, rom)
    } else {
        Err(Fault::Unknown)
    }
}

pub fn is_named_like_one(file: &Path) -> bool {
    EXTENSIONS.iter().any(|it| has_extension(file, it))
}

/// Of these files, the patches that are named after one of the `roms`, in the order that they are applied in.
pub fn choose(files: &[PathBuf], roms: &[&Path]) -> Vec<PathBuf> {
    let with = |extension: &str| {
        let mut names = roms
            .iter()
            .flat_map(|rom| [rom.file_stem(), rom.file_name()])
            .flatten();
        names.find_map(|name| {
            let is_it = |file: &&PathBuf| {
                has_extension(file, extension)
                    && file
                        .file_stem()
                        .is_some_and(|it| it.eq_ignore_ascii_case(name))
            };
            files.iter().find(is_it).cloned()
        })
    };
    let numbered = |ending: String| {
        EXTENSIONS
            .iter()
            .find_map(|it| with(&format!("{it}{ending}")))
    };
    let endings = [String::new()]
        .into_iter()
        .chain((1..=MOST_ON_TOP).map(|it| it.to_string()));
    endings.filter_map(numbered).collect()
}
