//! Which parts of RAM the display depends on, so that a write anywhere else costs one look-up.

use core::ops::Range;

use crate::address;

/// The size of a 4-bit tile.
const BLOCK_BYTES: usize = 32;
const BLOCKS: usize = address::COLOR_RAM_SIZE as usize / BLOCK_BYTES;

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct Reader: u8 {
        const SCREEN_1_TILES = 1 << 0;
        const SCREEN_2_TILES = 1 << 1;
        const MAP = 1 << 2;
        const SPRITE_TABLE = 1 << 3;
        const PALETTES = 1 << 4;
        const SPRITE_TILES = 1 << 5;
    }
}

/// For each block of RAM, who may have read it.
#[derive(Clone)]
pub struct Readers([Reader; BLOCKS]);

impl Readers {
    #[inline]
    pub fn of(&self, address: usize) -> Reader {
        self.0[address / BLOCK_BYTES % BLOCKS]
    }

    #[inline]
    pub fn add(&mut self, address: usize, reader: Reader) {
        self.0[address / BLOCK_BYTES % BLOCKS] |= reader;
    }

    pub fn add_to_all(&mut self, addresses: Range<usize>, reader: Reader) {
        for address in addresses.step_by(BLOCK_BYTES) {
            self.add(address, reader);
        }
    }

    pub fn remove(&mut self, address: usize, reader: Reader) {
        self.0[address / BLOCK_BYTES % BLOCKS].remove(reader);
    }

    pub fn remove_from_all(&mut self, addresses: Range<usize>, reader: Reader) {
        for block in &mut self.0[addresses.start / BLOCK_BYTES..addresses.end / BLOCK_BYTES] {
            block.remove(reader);
        }
    }
}

impl Default for Readers {
    fn default() -> Self {
        let mut readers = Self([Reader::empty(); BLOCKS]);
        let palettes = address::COLOR_PALETTES as usize..address::COLOR_RAM_SIZE as usize;
        readers.add_to_all(palettes, Reader::PALETTES);
        readers
    }
}
