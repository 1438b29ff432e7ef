//! Reads [`Symbols`] from what an assembler or a linker has written.

mod elf_file;
mod layout;
mod nasm_map;

use std::io;
use std::path::Path;

use crate::core::software::Software;
use crate::core::symbols::Symbols;
use layout::Layout;

const MAX_SIZE: u64 = 64 << 20;
const MOST_SYMBOLS: usize = 200_000;

impl Symbols {
    /// Reads an ELF file or a NASM map. The program tells where in memory its file lies.
    pub fn open(path: impl AsRef<Path>, program: Option<&Software>) -> io::Result<Self> {
        Self::parse(&files::read(path.as_ref(), MAX_SIZE)?, program).map_err(io::Error::other)
    }

    fn parse(bytes: &[u8], program: Option<&Software>) -> Result<Self, String> {
        let layout = Layout::of(program);
        let symbols = if bytes.starts_with(&elf::abi::ELFMAGIC) {
            elf_file::read(bytes, &layout, MOST_SYMBOLS + 1)
                .map_err(|cause| format!("it is a damaged ELF file: {cause}"))?
        } else {
            nasm_map::read(
                &encoding_rs::UTF_8.decode(bytes).0,
                &layout,
                MOST_SYMBOLS + 1,
            )?
        };
        match symbols.len() {
            0 => Err("it has no symbols; NASM lists them with `[map all FILE]`, and an ELF file must not be stripped".into()),
            1..=MOST_SYMBOLS => Ok(Self::new(symbols)),
            _ => Err(format!("it has more than the limit of {MOST_SYMBOLS} symbols")),
        }
    }
}
