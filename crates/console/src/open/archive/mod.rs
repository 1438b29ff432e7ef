//! Finds the one cartridge in an archive.

mod seven_zip;
mod zip_file;

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use files::{has_extension, shown};

use super::names::{SEVEN_ZIP, ZIP, is_named_like_a_program, is_rom, list};
use seven_zip::SevenZip;
use zip_file::Zip;

trait Format {
    /// Of all its entries, in order.
    fn names(&mut self) -> Result<Vec<String>>;
    fn unpack(&mut self, index: usize, limit: u64) -> Result<Vec<u8>>;
}

pub struct Archive<'a> {
    format: Box<dyn Format + 'a>,
    /// Each with its index.
    files: Vec<(usize, PathBuf)>,
}

impl<'a> Archive<'a> {
    /// `None` if it is none. A file with a cartridge's footer is one only by its name.
    pub fn open(file: &Path, bytes: &'a [u8], has_a_footer: bool) -> Result<Option<Self>> {
        let starts = |magic| bytes.starts_with(magic) && !has_a_footer;
        let mut format: Box<dyn Format> = match () {
            () if starts(seven_zip::MAGIC) => Box::new(SevenZip::open(bytes)?),
            () if starts(zip_file::MAGIC) || has_extension(file, ZIP) => {
                Box::new(Zip::open(bytes)?)
            }
            () if has_extension(file, SEVEN_ZIP) => Box::new(SevenZip::open(bytes)?),
            () => return Ok(None),
        };
        // Some tools for Windows write backslashes.
        let names = format
            .names()?
            .into_iter()
            .map(|name| name.replace('\\', "/"));
        let files = names.enumerate().filter(|(_, name)| is_a_file(name));
        let files = files.map(|(index, name)| (index, name.into())).collect();
        Ok(Some(Self { format, files }))
    }

    pub fn names(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().map(|(_, name)| name)
    }

    pub fn name_of_the_cartridge(&self) -> Result<PathBuf> {
        let mut found: Vec<_> = self.names().filter(|name| is_rom(name)).collect();
        ensure!(
            found.len() <= 1,
            "it holds several cartridges ({}); unpack the one to run",
            list(found.iter())
        );
        ensure!(
            !found.is_empty() || !self.names().any(|name| is_named_like_a_program(name)),
            "it holds a WonderWitch program; unpack it, and run the folder"
        );
        found
            .pop()
            .cloned()
            .context("it holds no cartridge (.ws, .wsc or .pc2)")
    }

    pub fn unpack(&mut self, name: &Path, limit: u64) -> Result<Vec<u8>> {
        let mut unpack = || {
            let &(index, _) = self
                .files
                .iter()
                .find(|(_, it)| it == name)
                .context("it is missing")?;
            let bytes = self.format.unpack(index, limit)?;
            ensure!(!bytes.is_empty(), "it is empty");
            Ok(bytes)
        };
        unpack().with_context(|| format!("{} in it", shown(name)))
    }
}

/// macOS adds a `__MACOSX/._name` for each file.
fn is_a_file(name: &str) -> bool {
    let is_litter = |part: &str| part == "__MACOSX" || part.starts_with("._");
    !name.ends_with('/') && !name.split('/').any(is_litter)
}
