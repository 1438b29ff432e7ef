//! Each sprite's pixels, kept from row to row and from frame to frame.

use alloc::boxed::Box;

use super::mode::Mode;
use super::readers::{Reader, Readers};
use super::sprites::{SpriteEntry, tile_of};
use super::strip::Strip;
use super::tile::Tile;
use crate::Ram;

type Rows = [Strip; Tile::SIZE];

#[derive(educe::Educe)]
#[educe(Clone)]
pub struct SpriteTiles {
    mode: Mode,
    /// For each entry, the word that its rows were drawn from.
    sources: [u32; SpriteEntry::PER_TABLE],
    rows: Box<[Rows; SpriteEntry::PER_TABLE]>,
}

const NO_SOURCE: u32 = u32::MAX;

impl SpriteTiles {
    #[inline]
    pub fn set_mode(&mut self, mode: Mode) {
        if self.mode != mode {
            self.mode = mode;
            self.sources.fill(NO_SOURCE);
        }
    }

    #[inline]
    pub fn rows(&mut self, entry: u8, word: u16, ram: &Ram, readers: &mut Readers) -> &Rows {
        let entry = usize::from(entry) % SpriteEntry::PER_TABLE;
        if self.sources[entry] != u32::from(word) {
            self.sources[entry] = word.into();
            draw(&mut self.rows[entry], word, self.mode, ram, readers);
        }
        &self.rows[entry]
    }

    pub fn before_change(&mut self, address: usize, readers: &mut Readers) {
        if readers.of(address).contains(Reader::SPRITE_TILES) {
            readers.remove(address, Reader::SPRITE_TILES);
            self.sources.fill(NO_SOURCE);
        }
    }
}

#[cold]
#[inline(never)]
fn draw(rows: &mut Rows, word: u16, mode: Mode, ram: &Ram, readers: &mut Readers) {
    let tile = tile_of(word);
    readers.add(tile.address(mode), Reader::SPRITE_TILES);
    let mut draw_in = |mode| {
        for (row, strip) in (0..).zip(&mut *rows) {
            *strip = tile.strip(row, mode, ram);
        }
    };
    // The commonest mode gets a loop with no test of it.
    match mode {
        Mode::Packed4Bit => draw_in(Mode::Packed4Bit),
        mode => draw_in(mode),
    }
}

impl Default for SpriteTiles {
    fn default() -> Self {
        Self {
            mode: Mode::Mono,
            sources: [NO_SOURCE; _],
            rows: crate::boxed_array([Strip::NONE; Tile::SIZE]),
        }
    }
}
