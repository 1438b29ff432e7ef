//! Finds the one cartridge in a zip.

use std::io::{self, Cursor, Read, Seek, SeekFrom};
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow, ensure};
use files::shown;
use zip::{CompressionMethod, ZipArchive};

use super::names::{decode_name, is_named_like_a_program, is_rom, list};

/// A sound zip is read little more than once.
const MOST_PASSES: usize = 3;
/// What the search for a small zip's directory may take besides.
const SPARE_BYTES: usize = 1 << 20;

/// Its name inside the zip, and its image.
pub fn cartridge(bytes: &[u8], limit: u64) -> Result<(PathBuf, Vec<u8>)> {
    let mut zip = ZipArchive::new(LimitedReader::new(bytes))
        .map_err(|cause| anyhow!("it is not a whole zip file: {cause}"))?;
    let (mut found, mut has_a_program) = (Vec::new(), false);
    for index in 0..zip.len() {
        // Some tools for Windows write backslashes.
        let name = decode_name(zip.by_index_raw(index)?.name_raw()).replace('\\', "/");
        has_a_program |= is_named_like_a_program(name.as_ref());
        if is_cartridge(&name) {
            found.push((index, name));
        }
    }
    ensure!(
        found.len() <= 1,
        "it holds several cartridges ({}); unpack the one to run",
        list(found.iter().map(|(_, name)| name))
    );
    ensure!(
        !found.is_empty() || !has_a_program,
        "it holds a WonderWitch program; unpack it, and run the folder"
    );
    let (index, name) = found.pop().context("it holds no cartridge (.ws or .wsc)")?;
    let name = PathBuf::from(name);
    let image =
        unpack(&mut zip, index, limit).with_context(|| format!("{} in it", shown(&name)))?;
    Ok((name, image))
}

fn unpack(zip: &mut ZipArchive<LimitedReader>, index: usize, limit: u64) -> Result<Vec<u8>> {
    let packed = zip.by_index_raw(index)?;
    ensure!(!packed.encrypted(), "it has a password; unpack it first");
    ensure!(
        [CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&packed.compression()),
        "it is not packed with Deflate; unpack it first"
    );
    ensure!(packed.size() > 0, "it is empty");
    files::check_size(packed.size(), limit)?;
    drop(packed);
    Ok(files::read_limited(zip.by_index(index)?, limit)?)
}

/// macOS adds a `__MACOSX/._name` for each file.
fn is_cartridge(name: &str) -> bool {
    let is_litter = |part: &str| part == "__MACOSX" || part.starts_with("._");
    is_rom(name.as_ref()) && !name.ends_with('/') && !name.split('/').any(is_litter)
}

/// Fails once too much has been read. The zip library tries everything that looks like the end of a
/// directory, and in a file full of them that takes seconds for each megabyte.
struct LimitedReader<'a> {
    bytes: Cursor<&'a [u8]>,
    left: usize,
}

impl<'a> LimitedReader<'a> {
    fn new(bytes: &'a [u8]) -> Self {
        Self {
            bytes: Cursor::new(bytes),
            left: MOST_PASSES * bytes.len() + SPARE_BYTES,
        }
    }
}

impl Read for LimitedReader<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        if self.left == 0 {
            return Err(io::Error::other("its directory is damaged"));
        }
        let length = self.bytes.read(buffer)?;
        self.left = self.left.saturating_sub(length);
        Ok(length)
    }
}

impl Seek for LimitedReader<'_> {
    fn seek(&mut self, place: SeekFrom) -> io::Result<u64> {
        self.bytes.seek(place)
    }
}
