//! The cartridge image that holds all tiles and samples. It is filled from its end, which is the
//! part that the console sees without switching banks, so a place in it is a distance from there.

use std::collections::HashMap;

use super::tile::{FLIPS, Format, Tile};

/// The size of a ROM bank. One copy cannot cross from one into the next.
const BANK_BYTES: usize = 64 << 10;
const MAX_BYTES: usize = 4 << 20;
/// Left free for the cartridge's header and boot code.
const FOOTER_BYTES: usize = 256;
const ERASED: u8 = 0xFF;
/// Everything is stored at a multiple of this.
pub const ALIGNMENT: usize = 16;

/// A run of tiles, and its place for each model.
#[derive(Clone, Copy)]
pub struct Tiles {
    pub count: usize,
    pub color: usize,
    pub mono: usize,
}

pub struct Rom {
    /// Back to front.
    bytes: Vec<u8>,
    /// The places of the tiles that are stored singly.
    shared: HashMap<Vec<u8>, usize>,
}

impl Default for Rom {
    fn default() -> Self {
        Self {
            bytes: vec![ERASED; FOOTER_BYTES],
            shared: HashMap::new(),
        }
    }
}

impl Rom {
    /// Stores a run of tiles in both models' formats.
    pub fn store_run(&mut self, tiles: &[Tile]) -> Tiles {
        let [color, mono] = Format::ALL.map(|format| {
            let bytes = tiles.iter().flat_map(|tile| tile.bytes(format));
            self.store(&bytes.collect::<Vec<_>>())
        });
        Tiles {
            count: tiles.len(),
            color,
            mono,
        }
    }

    /// The place and flip bits that show this tile. It is stored unless some flip of it is here already.
    pub fn share(&mut self, tile: Tile, format: Format) -> (usize, u16) {
        let known = FLIPS.into_iter().find_map(|flips| {
            let place = self.shared.get(&tile.flipped(flips).bytes(format))?;
            Some((*place, flips))
        });
        known.unwrap_or_else(|| {
            let bytes = tile.bytes(format);
            let place = self.store(&bytes);
            self.shared.insert(bytes, place);
            (place, 0)
        })
    }

    /// Stores at most a bank of bytes, and gives their place.
    pub fn store(&mut self, bytes: &[u8]) -> usize {
        let size = bytes.len().next_multiple_of(ALIGNMENT);
        let mut end = self.bytes.len();
        if end % BANK_BYTES + size > BANK_BYTES {
            end = end.next_multiple_of(BANK_BYTES);
        }
        self.bytes.resize(end + size - bytes.len(), ERASED);
        self.bytes.extend(bytes.iter().rev());
        self.bytes.len()
    }

    pub fn check_room(&self) -> Result<(), String> {
        let needed = self.bytes.len();
        if needed > MAX_BYTES {
            return Err(format!(
                "the tiles and samples need {needed} bytes of cartridge, but {MAX_BYTES} fit"
            ));
        }
        Ok(())
    }

    /// Pads the image to whole banks. A cartridge pads it further, to the size of a chip.
    pub fn finish(mut self) -> Result<Vec<u8>, String> {
        self.check_room()?;
        let size = self.bytes.len().next_multiple_of(BANK_BYTES);
        self.bytes.resize(size, ERASED);
        self.bytes.reverse();
        Ok(self.bytes)
    }
}
