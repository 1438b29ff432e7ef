//! What a game keeps in the cartridge's SRAM, and a frame for it that shows up damage.
//!
//! ```
//! use game::engine::save::{self, Save};
//!
//! #[derive(Clone, Debug, Default, PartialEq)]
//! struct Best(u16);
//!
//! /// The game's name, and the version of the format.
//! const HEADER: &[u8] = b"PONG\x01";
//!
//! impl Save for Best {
//!     type Block = [u8; HEADER.len() + 2 + save::CHECKSUM_SIZE];
//!
//!     fn encode(&self) -> Self::Block {
//!         save::seal(HEADER, &self.0.to_le_bytes())
//!     }
//!
//!     fn decode(block: &Self::Block) -> Option<Self> {
//!         save::unseal(HEADER, block).map(|fields| Self(u16::from_le_bytes(fields)))
//!     }
//! }
//!
//! let mut block = Best(21).encode();
//! assert_eq!(Best::decode(&block), Some(Best(21)));
//! block[5] += 1;
//! assert_eq!(Best::decode(&block), None);
//! ```

/// The bytes that [`seal`] adds after the fields.
pub const CHECKSUM_SIZE: usize = 4;

/// What outlives a restart. A game that keeps nothing uses `()`.
///
/// Blank SRAM gives the default. So does a block that cannot be decoded, which is then never
/// written over.
pub trait Save: Clone + Default + PartialEq {
    /// An array of bytes, which lies at the start of SRAM.
    type Block: Copy + AsRef<[u8]> + AsMut<[u8]>;

    /// It is called only when the save has changed.
    fn encode(&self) -> Self::Block;

    /// None if the block is damaged, or another game's.
    fn decode(block: &Self::Block) -> Option<Self>;
}

impl Save for () {
    type Block = [u8; 0];

    fn encode(&self) -> Self::Block {
        []
    }

    fn decode(_: &Self::Block) -> Option<Self> {
        Some(())
    }
}

/// A block of the header, the fields and the CRC-32 of both.
///
/// # Panics
/// Unless those are `N` bytes in all.
pub fn seal<const N: usize>(header: &[u8], fields: &[u8]) -> [u8; N] {
    let mut block = [0; N];
    let (checked, checksum) = block.split_at_mut(N - CHECKSUM_SIZE);
    checked[..header.len()].copy_from_slice(header);
    checked[header.len()..].copy_from_slice(fields);
    checksum.copy_from_slice(&crc32(checked));
    block
}

/// The `N` bytes of fields, if `block` starts with what [`seal`] made of them under this header.
pub fn unseal<const N: usize>(header: &[u8], block: &[u8]) -> Option<[u8; N]> {
    let (checked, rest) = block.split_at_checked(header.len() + N)?;
    let fields = checked.strip_prefix(header)?.try_into().ok()?;
    rest.starts_with(&crc32(checked)).then_some(fields)
}

/// Whether nothing was ever written here.
pub(crate) fn is_blank(block: &[u8]) -> bool {
    [0x00, 0xFF]
        .iter()
        .any(|blank| block.iter().all(|byte| byte == blank))
}

fn crc32(bytes: &[u8]) -> [u8; CHECKSUM_SIZE] {
    const POLYNOMIAL: u32 = 0xEDB8_8320;
    /// What 8, 16, 24 and 32 shifts make of each byte, so that four bytes take one step.
    static SHIFTED: [[u32; 256]; 4] = {
        let mut tables = [[0; 256]; 4];
        let mut byte = 0;
        while byte < 256 {
            let (mut crc, mut shifts) = (byte as u32, 0);
            while shifts < 32 {
                crc = (crc >> 1) ^ ((crc & 1) * POLYNOMIAL);
                tables[shifts / 8][byte] = crc;
                shifts += 1;
            }
            byte += 1;
        }
        tables
    };
    let add_word = |crc: u32, &word: &[u8; 4]| {
        let bytes = (crc ^ u32::from_le_bytes(word)).to_be_bytes();
        (SHIFTED.iter().zip(bytes)).fold(0, |sum, (table, byte)| sum ^ table[usize::from(byte)])
    };
    let add_byte = |crc: u32, &byte: &u8| (crc >> 8) ^ SHIFTED[0][usize::from(crc as u8 ^ byte)];
    let (words, rest) = bytes.as_chunks();
    (!rest
        .iter()
        .fold(words.iter().fold(u32::MAX, add_word), add_byte))
    .to_le_bytes()
}
