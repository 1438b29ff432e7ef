//! 7z files.

use std::io::Cursor;

use anyhow::{Result, anyhow, ensure};
use sevenz_rust2::{Archive, ArchiveReader, Error, Password};

use super::Format;

pub const MAGIC: &[u8] = b"7z\xBC\xAF\x27\x1C";
const KIB_FOR_THE_NAMES: usize = 8 << 10;
/// 7-Zip's highest level has a dictionary of 256 MiB.
const KIB_FOR_UNPACKING: usize = 272 << 10;
/// Files share a stream, so those before the one that is wanted have to be unpacked too.
const MOST_SKIPPED: u64 = 64 << 20;

pub struct SevenZip<'a>(ArchiveReader<Cursor<&'a [u8]>>);

impl<'a> SevenZip<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self> {
        // The reader has one limit for both, which a list of names should not get.
        Archive::read_with_memory_limit(
            &mut Cursor::new(bytes),
            &Password::empty(),
            KIB_FOR_THE_NAMES,
        )
        .map_err(explain)?;
        let mut reader = ArchiveReader::new_with_memory_limit(
            Cursor::new(bytes),
            Password::empty(),
            KIB_FOR_UNPACKING,
        )
        .map_err(explain)?;
        reader.set_thread_count(1);
        Ok(Self(reader))
    }
}

impl Format for SevenZip<'_> {
    fn names(&mut self) -> Result<Vec<String>> {
        let entries = self.0.archive().files.iter();
        Ok(entries
            .map(|it| it.name.clone() + if it.is_directory { "/" } else { "" })
            .collect())
    }

    fn unpack(&mut self, index: usize, limit: u64) -> Result<Vec<u8>> {
        let archive = self.0.archive();
        let (entry, streams) = (&archive.files[index], &archive.stream_map.file_block_index);
        ensure!(!archive.is_file_encrypted(index), PASSWORD);
        files::check_size(entry.size, limit)?;
        let before = archive.files[..index]
            .iter()
            .zip(streams)
            .filter(|&(_, it)| Some(it) == streams.get(index));
        let skipped = before.fold(0, |sum, (it, _)| it.size.saturating_add(sum));
        ensure!(
            skipped <= MOST_SKIPPED,
            "it is packed behind more than the limit of {} MiB of other files; unpack it first",
            MOST_SKIPPED >> 20
        );
        // The reader goes by names, and would not mind which of two it took.
        let name = entry.name.clone();
        ensure!(
            archive.files.iter().filter(|it| it.name == name).count() == 1,
            "two files have this name"
        );
        self.0.read_file(&name).map_err(explain)
    }
}

const PASSWORD: &str = "it has a password; unpack it first";

#[expect(clippy::needless_pass_by_value, reason = "it serves `map_err`")]
fn explain(error: Error) -> anyhow::Error {
    match &error {
        Error::PasswordRequired => anyhow!(PASSWORD),
        Error::UnsupportedCompressionMethod(method) if method.contains("AES") => anyhow!(PASSWORD),
        Error::UnsupportedCompressionMethod(_) => {
            anyhow!("it is not packed with LZMA, LZMA2 or PPMd; unpack it first")
        }
        Error::MaxMemLimited { max_kb, .. } => anyhow!(
            "it needs more than the limit of {} MiB to unpack",
            max_kb >> 10
        ),
        _ => anyhow!("it is not a whole 7z file: it is damaged or cut off"),
    }
}
