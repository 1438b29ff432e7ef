//! Art as the asset compiler leaves it. `docs/assets.md` describes the sources.
//!
//! Sizes and offsets are as the player sees them. Tiles and words are already turned for the
//! hardware. What is hidden here is between the compiler and the engine, and may change.

/// A tile's side in pixels.
pub const TILE: i32 = 8;

/// Something that moves freely.
#[derive(Debug)]
pub struct Sprite {
    /// In pixels.
    pub width: u8,
    /// In pixels.
    pub height: u8,
    /// The pieces of each frame, without the blank ones.
    #[doc(hidden)]
    pub frames: &'static [&'static [Piece]],
}

/// Something drawn on the grid of text.
#[derive(Debug)]
pub struct Picture {
    /// The width in tiles.
    pub columns: u8,
    /// The height in tiles.
    pub rows: u8,
    /// The map words of each frame, row by row.
    #[doc(hidden)]
    pub frames: &'static [&'static [u16]],
}

/// Letters. Lower case falls back to upper case, and missing glyphs are blank.
#[derive(Debug)]
pub struct Font {
    /// Map words for ASCII 32 to 127.
    #[doc(hidden)]
    pub glyphs: [u16; 96],
}

/// A scrolling background: a `map`, or a place of a `route`. Showing it loads the bank that it
/// belongs to.
#[derive(Debug)]
pub struct Map {
    #[doc(hidden)]
    pub bank: &'static Bank,
    /// Each model's strips, in the order that they scroll in.
    #[doc(hidden)]
    pub color: &'static [Strip],
    #[doc(hidden)]
    pub mono: &'static [Strip],
    #[doc(hidden)]
    pub repeats: bool,
    /// The place after it in its route.
    #[doc(hidden)]
    pub next: Option<&'static Map>,
    #[doc(hidden)]
    pub deep: Option<Deep>,
    #[doc(hidden)]
    pub effect: Effect,
}

impl Map {
    /// In strips.
    pub(crate) const fn length(&self) -> i32 {
        self.color.len() as i32
    }
}

pub(crate) const STRIP_CELLS: usize = 18;
/// Each [`Cell`] across the short side of the screen: a column of the hardware's map.
pub(crate) type Strip = [u32; STRIP_CELLS];

/// A square of a map: from the top, its tile's place in sixteens, two flips, and a byte for its palette.
#[derive(Clone, Copy)]
pub(crate) struct Cell(pub u32);

impl Cell {
    pub fn is_gap(self) -> bool {
        self.0 == 0
    }

    /// As in [`Tiles`].
    pub fn place(self) -> u32 {
        self.0 >> 10 << 4
    }

    /// As in a map word.
    pub fn flips(self) -> u16 {
        ((self.0 >> 8) as u16) << 14
    }

    /// Among the bank's scenery palettes.
    pub fn palette(self) -> u8 {
        self.0 as u8
    }
}

/// The pattern that shows in a map's gaps.
#[doc(hidden)]
#[derive(Debug)]
pub struct Deep {
    pub palette: u8,
    /// Its tiles, strip by strip. Entry `n` has scrolled `n` pixels.
    pub shifts: &'static [Tiles],
}

impl Deep {
    pub(crate) fn strips(&self) -> i32 {
        self.shifts.len() as i32 / TILE
    }

    /// Which of its tiles shows in this row of a strip.
    pub(crate) fn tile_at(&self, strip: i32, row: usize) -> usize {
        let rows = usize::from(self.shifts[0].count) / self.strips() as usize;
        strip.rem_euclid(self.strips()) as usize * rows + row % rows
    }
}

/// What the display does line by line in a map.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Effect {
    #[default]
    None,
    /// Its first line, and the one after its last.
    Water(u8, u8),
    Heat(u8, u8),
    /// The width of each band, and its rate in quarters of the scroll.
    Bands(&'static [(u8, u8)]),
}

impl Effect {
    /// The rate of the band that holds this line.
    #[inline]
    pub(crate) fn rate_on(self, mut line: i32) -> Option<i32> {
        let Self::Bands(bands) = self else {
            return None;
        };
        bands.iter().find_map(|&(width, rate)| {
            line -= i32::from(width);
            (line < 0).then_some(rate.into())
        })
    }
}

/// What must be loaded before a bank's art can be shown.
#[doc(hidden)]
#[derive(Debug, PartialEq)]
pub struct Bank {
    /// Common's tiles start at 0, and every other bank's follow them.
    pub first_tile: u16,
    pub tiles: Tiles,
    /// A deep pattern's tiles follow the bank's, and the maps' follow those.
    pub first_streamed_tile: u16,
    /// The bank's own palettes that have a slot.
    pub palettes: &'static [Palette],
    /// Those that its maps need now and then.
    pub scenery_palettes: &'static [Colors],
    pub cycles: &'static [Cycle],
    /// The 0RGB colour behind everything.
    pub backdrop: u16,
}

/// A run of tiles, and its place for each model: how many bytes before the ROM's end it begins.
#[doc(hidden)]
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tiles {
    pub count: u16,
    /// Of `count * 32` bytes within one ROM bank, 4 bits a pixel, packed.
    pub color: u32,
    /// Of `count * 16` bytes, 2 bits a pixel.
    pub mono: u32,
}

/// Colours of a scenery palette that move along by one, every so many frames.
#[doc(hidden)]
#[derive(Debug, PartialEq)]
pub struct Cycle {
    pub palette: u8,
    pub first: u8,
    pub last: u8,
    pub frames: u8,
}

/// 0RGB words. Index 0 is transparent.
pub(crate) type Colors = [u16; 16];

/// The colours of one hardware palette.
#[doc(hidden)]
#[derive(Debug, PartialEq)]
pub struct Palette {
    pub slot: u8,
    pub colors: Colors,
}

/// One hardware sprite: an 8x8 part of a [`Sprite`], so many pixels from its top left.
#[doc(hidden)]
#[derive(Debug)]
pub struct Piece {
    pub x: i8,
    pub y: i8,
    /// The sprite word: tile, palette field and flips.
    pub word: u16,
}
