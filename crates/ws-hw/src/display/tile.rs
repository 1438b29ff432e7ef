//! Reads a row of a tile, in each of the formats.

use core::hint::select_unpredictable;

use super::mode::Mode;
use super::strip::{Strip, TWO_BIT_MARK};
use crate::bits::CellFlags;
use crate::{Ram, address};

pub const TILE_SIZE: u8 = 8;
pub const TILES_PER_BANK: u16 = 512;
/// Where the palette starts in a map word or a sprite's word.
pub const PALETTE_SHIFT: u16 = 9;
/// In the 2-bit modes, index 0 is transparent only in the palettes that have this bit.
pub const TRANSPARENT_PALETTES: u8 = 0b100;

/// A tile as a map or a sprite shows it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tile {
    /// From 512 on, it is in the second bank.
    pub number: u16,
    /// From 0 to 15.
    pub palette: u8,
    /// Sprites keep their flips in the same bits as map words do.
    pub flips: CellFlags,
}

impl Tile {
    /// Pixels along each side.
    pub const SIZE: usize = TILE_SIZE as usize;

    #[inline]
    pub(super) fn address(self, mode: Mode) -> usize {
        let (first, bytes_per_row) = if mode.has_four_bits() {
            (address::TILES_4BPP, 4)
        } else {
            (address::TILES_2BPP, 2)
        };
        first as usize + usize::from(self.number) * usize::from(TILE_SIZE) * bytes_per_row
    }

    /// Callers pass a constant mode, so inlining leaves the code of one format only.
    #[inline(always)]
    pub(super) fn strip(self, row: u8, mode: Mode, ram: &Ram) -> Strip {
        // Flips are as good as random, so branches on them would be slow.
        let row = select_unpredictable(
            self.flips.contains(CellFlags::FLIP_Y),
            TILE_SIZE - 1 - row,
            row,
        );
        let row_number = self.number * u16::from(TILE_SIZE) + u16::from(row);
        let indices = match mode {
            Mode::Mono | Mode::Color2Bit => {
                Strip::from_planes(row_bytes::<2>(address::TILES_2BPP, row_number, ram))
            }
            Mode::Planar4Bit => {
                Strip::from_planes(row_bytes::<4>(address::TILES_4BPP, row_number, ram))
            }
            Mode::Packed4Bit => Strip::from_packed(row_bytes(address::TILES_4BPP, row_number, ram)),
        };
        let indices = select_unpredictable(
            self.flips.contains(CellFlags::FLIP_X),
            indices.mirrored(),
            indices,
        );
        let palette = self.palette << 4;
        if mode.has_four_bits() {
            indices.tag_opaque(palette)
        } else if self.palette & TRANSPARENT_PALETTES != 0 {
            indices.tag_opaque(palette | TWO_BIT_MARK)
        } else {
            indices.tag_all(palette | TWO_BIT_MARK)
        }
    }
}

fn row_bytes<const N: usize>(tiles: u32, row_number: u16, ram: &Ram) -> [u8; N] {
    ram.as_chunks().0[tiles as usize / N + usize::from(row_number)]
}
