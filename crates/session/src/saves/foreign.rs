//! The memory in a save that another emulator has packed, padded or added to.

use std::io::Read;

use anyhow::{Context, Result, ensure};
use flate2::read::{GzDecoder, ZlibDecoder};
use ws_hw::Memory;

const KIB: usize = 1 << 10;
/// Packed or unpacked. The largest is that of an old beetle-wswan.
pub const MAX_SIZE: u64 = 2 << 20;
const GZIP_MAGIC: &[u8] = &[0x1F, 0x8B];
const RZIP_MAGIC: &[u8] = b"#RZIPv\x01#";
/// None, the Analogue Pocket's and MiSTer's. They hold a clock, in a layout that nobody has confirmed.
const TRAILERS: [usize; 3] = [0, 12, 512];

/// What Mednafen or RetroArch has packed, if it is such a file.
pub fn unpack(file: &[u8]) -> Result<Option<Vec<u8>>> {
    if let Some(rest) = file.strip_prefix(RZIP_MAGIC) {
        rzip(rest).map(Some)
    } else if file.starts_with(GZIP_MAGIC) {
        Ok(Some(files::read_limited(GzDecoder::new(file), MAX_SIZE)?))
    } else {
        Ok(None)
    }
}

fn rzip(file: &[u8]) -> Result<Vec<u8>> {
    const DAMAGED: &str = "it is packed by RetroArch, but damaged or cut off";
    let (_chunk_size, rest) = file.split_first_chunk::<4>().context(DAMAGED)?;
    let (size, mut rest) = rest.split_first_chunk().context(DAMAGED)?;
    let size = u64::from_le_bytes(*size);
    files::check_size(size, MAX_SIZE)?;
    let mut bytes = Vec::new();
    while let Some(left @ 1..) = size.checked_sub(bytes.len() as u64) {
        let (length, after) = rest.split_first_chunk().context(DAMAGED)?;
        let (chunk, after) = after
            .split_at_checked(u32::from_le_bytes(*length) as usize)
            .context(DAMAGED)?;
        let added = ZlibDecoder::new(chunk)
            .take(left + 1)
            .read_to_end(&mut bytes)
            .ok();
        ensure!(
            added.is_some_and(|it| (1..=left).contains(&(it as u64))),
            DAMAGED
        );
        rest = after;
    }
    Ok(bytes)
}

/// The part of a file that is for a memory of this size. It is all of one whose size says nothing.
pub fn trim(file: &[u8], memory: Memory, size: usize) -> &[u8] {
    // What another emulator stores for it, and how much of that counts.
    let other = match (memory, size / KIB) {
        (Memory::CartridgeEeprom, _) => (2 * KIB, size),
        (Memory::Sram, 32) => (8 * KIB, 8 * KIB),
        // Before 2018, beetle-wswan took the bits of these two for bytes.
        (Memory::Sram, 128 | 256) => (8 * size, size),
        (Memory::Sram, _) => (size, size),
        _ => return file,
    };
    let fits = |&(stored, _): &(usize, usize)| TRAILERS.iter().any(|it| stored + it == file.len());
    [(size, size), other]
        .into_iter()
        .find(fits)
        .map_or(file, |(_, counts)| &file[..counts])
}
