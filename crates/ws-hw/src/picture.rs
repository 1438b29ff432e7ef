//! What the LCD shows.

use alloc::boxed::Box;
use core::fmt;

/// A colour of the LCD, with four bits each of red, green and blue.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Color(u16);

impl Color {
    /// What a blank panel shows.
    pub const WHITE: Self = Self(0xFFF);

    /// The colour of a palette word, `0RGB`. The top nibble plays no part.
    pub const fn new(word: u16) -> Self {
        Self(word & Self::WHITE.0)
    }

    /// The colours of two [`Color::word`]s, the first in the low half.
    #[inline]
    pub(crate) const fn pair(words: u32) -> [Self; 2] {
        [Self(words as u16), Self((words >> u16::BITS) as u16)]
    }

    /// The grey of a mono shade, from 0 (white) to 15 (black).
    pub const fn shade(shade: u8) -> Self {
        Self((15 - (shade as u16 & 15)) * 0x111)
    }

    /// The palette word, `0RGB`.
    pub const fn word(self) -> u16 {
        self.0
    }

    /// Red, green and blue, each stretched to eight bits.
    pub fn rgb8(self) -> [u8; 3] {
        [8, 4, 0].map(|shift| (self.0 >> shift & 15) as u8 * 0x11)
    }
}

impl fmt::Debug for Color {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "#{:03x}", self.0)
    }
}

/// How the player holds the console. Software cannot tell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    /// Level: the picture as the hardware draws it.
    Horizontal,
    /// Upright: turned a quarter anticlockwise.
    Vertical,
}

/// One frame, as the hardware draws it: 224 x 144, never turned.
#[derive(educe::Educe, PartialEq, Eq, Hash)]
#[educe(Clone)]
pub struct Picture {
    rows: Box<[Row; Self::HEIGHT]>,
}

/// Aligned, so that no store of a whole vector straddles two of the host's cache lines.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
#[repr(align(64))]
struct Row([Color; Picture::WIDTH]);

impl Picture {
    /// Pixels in a row.
    pub const WIDTH: usize = 224;
    /// Rows.
    pub const HEIGHT: usize = 144;

    /// The width and the height that the player sees.
    pub const fn size(orientation: Orientation) -> (usize, usize) {
        match orientation {
            Orientation::Horizontal => (Self::WIDTH, Self::HEIGHT),
            Orientation::Vertical => (Self::HEIGHT, Self::WIDTH),
        }
    }

    /// The pixel at `x` in row `y`.
    ///
    /// # Panics
    ///
    /// If that lies outside the picture.
    #[inline]
    pub fn pixel(&self, x: usize, y: usize) -> Color {
        self.rows[y].0[x]
    }

    /// Every pixel, row by row as the player sees them.
    pub fn pixels(&self, orientation: Orientation) -> impl Iterator<Item = Color> + '_ {
        let (width, height) = Self::size(orientation);
        (0..height).flat_map(move |y| {
            (0..width).map(move |x| match orientation {
                Orientation::Horizontal => self.pixel(x, y),
                Orientation::Vertical => self.pixel(Self::WIDTH - 1 - y, x),
            })
        })
    }

    pub(crate) fn row_mut(&mut self, y: u8) -> &mut [Color; Self::WIDTH] {
        &mut self.rows[usize::from(y)].0
    }
}

impl Default for Picture {
    /// A blank panel.
    fn default() -> Self {
        Self {
            rows: crate::boxed_array(Row([Color::WHITE; _])),
        }
    }
}

impl fmt::Debug for Picture {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Picture").finish_non_exhaustive()
    }
}
