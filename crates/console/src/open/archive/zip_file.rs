//! Zip files.

use std::io::{self, Cursor, Read, Seek, SeekFrom};

use anyhow::{Result, anyhow, ensure};
use zip::{CompressionMethod, ZipArchive};

use super::Format;
use crate::open::names::decode_name;

pub const MAGIC: &[u8] = b"PK\x03\x04";
/// A sound zip is read little more than once.
const MOST_PASSES: usize = 3;
/// What the search for a small zip's directory may take besides.
const SPARE_BYTES: usize = 1 << 20;

pub struct Zip<'a>(ZipArchive<LimitedReader<'a>>);

impl<'a> Zip<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        let zip = ZipArchive::new(LimitedReader::new(bytes));
        zip.map(Self)
            .map_err(|cause| anyhow!("it is not a whole zip file: {cause}"))
    }
}

impl Format for Zip<'_> {
    fn names(&mut self) -> Result<Vec<String>> {
        (0..self.0.len())
            .map(|index| Ok(decode_name(self.0.by_index_raw(index)?.name_raw()).into()))
            .collect()
    }

    fn unpack(&mut self, index: usize, limit: u64) -> Result<Vec<u8>> {
        let packed = self.0.by_index_raw(index)?;
        ensure!(!packed.encrypted(), "it has a password; unpack it first");
        ensure!(
            [CompressionMethod::STORE, CompressionMethod::DEFLATE].contains(&packed.compression()),
            "it is not packed with Deflate; unpack it first"
        );
        files::check_size(packed.size(), limit)?;
        drop(packed);
        Ok(files::read_limited(self.0.by_index(index)?, limit)?)
    }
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
