//! The front screen: words, figures and pictures on a grid. Tasks print them again each frame.

use core::fmt::{self, Display, Write};
use core::marker::PhantomData;
use core::ops::Range;

use super::art::{Font, Picture, TILE};
use super::assets::Assets;

const LONG_SIDE: usize = ws_hw::Picture::WIDTH / TILE as usize;
const SHORT_SIDE: usize = ws_hw::Picture::HEIGHT / TILE as usize;
const PALETTE_SHIFT: u16 = 9;
const PALETTE_FIELD: u16 = 0b1111 << PALETTE_SHIFT;
/// The first palette that is transparent in mono too.
const PLAIN_PALETTE: u16 = 4 << PALETTE_SHIFT;
const SPRITE_PALETTES: u16 = 8 << PALETTE_SHIFT;
/// Tile 0 is empty.
pub(crate) const BLANK: u16 = PLAIN_PALETTE;

/// A font, in the colours of one palette.
#[derive(Clone, Copy, Debug)]
pub struct Ink {
    font: &'static Font,
    palette: u16,
}

impl Ink {
    /// The slot is that of the font's own palette, or of another with the same keys in the same order.
    pub const fn new(font: &'static Font, slot: u8) -> Self {
        let palette = (slot as u16) << PALETTE_SHIFT & PALETTE_FIELD;
        Self { font, palette }
    }

    fn on(self, word: u16) -> u16 {
        word & !PALETTE_FIELD | self.palette
    }
}

/// A map word for the mono model, where the sprites' palettes 8 to 11 are opaque.
pub(super) fn for_mono(word: u16) -> u16 {
    if word & SPRITE_PALETTES == 0 {
        word
    } else {
        word & !PALETTE_FIELD | PLAIN_PALETTE
    }
}

fn is_letter(word: u16) -> bool {
    word != BLANK && word & SPRITE_PALETTES == 0
}

/// Map words, row by row as the player sees them.
pub(super) type Cells = [u16; LONG_SIDE * SHORT_SIDE];

/// The text of one frame, in cells of 8x8 pixels. What falls off the screen is cut, but a line
/// that is wider than the whole screen stops a debug build.
#[derive(Clone)]
pub struct Text<A> {
    pub(crate) cells: Cells,
    assets: PhantomData<A>,
}

impl<A> Default for Text<A> {
    fn default() -> Self {
        Self {
            cells: [BLANK; _],
            assets: PhantomData,
        }
    }
}

impl<A: Assets> Text<A> {
    /// 28 in a level game, and 18 in an upright one.
    pub const COLUMNS: usize = (A::WIDTH / TILE) as usize;
    /// 18 in a level game, and 28 in an upright one.
    pub const ROWS: usize = (A::HEIGHT / TILE) as usize;

    /// Begins a new frame.
    pub fn clear(&mut self) {
        self.cells.fill(BLANK);
    }

    /// Prints from a cell on. `format_args!` gives figures with no heap.
    pub fn print(&mut self, column: usize, row: usize, ink: Ink, text: impl Display) {
        self.put_line(column, row, ink, &Self::line(text));
    }

    /// Prints in the middle of a row.
    pub fn print_centered(&mut self, row: usize, ink: Ink, text: impl Display) {
        let line = Self::line(text);
        self.put_line((Self::COLUMNS - line.length) / 2, row, ink, &line);
    }

    /// Prints at the end of a row.
    pub fn print_right(&mut self, row: usize, ink: Ink, text: impl Display) {
        let line = Self::line(text);
        self.put_line(Self::COLUMNS - line.length, row, ink, &line);
    }

    /// Shows a frame of a picture, with its top left in this cell.
    pub fn picture(&mut self, column: usize, row: usize, picture: &Picture, frame: usize) {
        for (row, words) in (row..).zip(picture.words(frame)) {
            self.put(column, row, words.iter().copied());
        }
    }

    /// The same, in the palette of an ink.
    pub fn tinted(&mut self, column: usize, row: usize, picture: &Picture, frame: usize, ink: Ink) {
        for (row, words) in (row..).zip(picture.words(frame)) {
            self.put(column, row, words.iter().map(|&word| ink.on(word)));
        }
    }

    /// Shows a frame of a picture in the cells that are still blank.
    pub(crate) fn underlay(
        &mut self,
        (left, top): (usize, usize),
        picture: &Picture,
        frame: usize,
    ) {
        let rows = self.cells.chunks_exact_mut(Self::COLUMNS).skip(top);
        for (cells, words) in rows.zip(picture.words(frame)) {
            for (cell, &word) in cells[left..].iter_mut().zip(words) {
                if *cell == BLANK {
                    *cell = word;
                }
            }
        }
    }

    /// Gives the words in these cells another ink.
    pub(crate) fn recolor(&mut self, columns: Range<usize>, rows: Range<usize>, ink: Ink) {
        for row in rows {
            for word in &mut self.cells[row * Self::COLUMNS..][columns.clone()] {
                if is_letter(*word) {
                    *word = ink.on(*word);
                }
            }
        }
    }

    /// Those of these rows from the first that has words to the last.
    pub(crate) fn rows_with_words(&self, rows: Range<usize>) -> Range<usize> {
        let has_words = |&row: &usize| {
            let cells = &self.cells[row * Self::COLUMNS..][..Self::COLUMNS];
            cells.iter().fold(false, |any, &word| any | is_letter(word))
        };
        let mut rows = rows.filter(has_words);
        rows.next()
            .map_or(0..0, |first| first..rows.next_back().unwrap_or(first) + 1)
    }

    fn line(text: impl Display) -> Line {
        let mut line = Line::default();
        let fits = write!(line, "{text}").is_ok() && line.length <= Self::COLUMNS;
        debug_assert!(fits, "`{text}` is wider than the screen");
        line.length = line.length.min(Self::COLUMNS);
        line
    }

    fn put_line(&mut self, column: usize, row: usize, ink: Ink, line: &Line) {
        let glyphs = line.characters[..line.length].iter().map(|&character| {
            let glyph = ink
                .font
                .glyphs
                .get(usize::from(character.wrapping_sub(b' ')));
            glyph.map_or(BLANK, |&word| ink.on(word))
        });
        self.put(column, row, glyphs);
    }

    fn put(&mut self, column: usize, row: usize, words: impl Iterator<Item = u16>) {
        let row = self.cells.chunks_exact_mut(Self::COLUMNS).nth(row);
        let cells = row.and_then(|row| row.get_mut(column..));
        for (cell, word) in cells.unwrap_or_default().iter_mut().zip(words) {
            *cell = word;
        }
    }
}

impl Picture {
    /// The rows of a frame. Counting past the last frame starts again at the first.
    fn words(&self, frame: usize) -> impl Iterator<Item = &[u16]> {
        self.frames[frame % self.frames.len()].chunks(self.columns.into())
    }
}

/// One row's worth of formatted text.
#[derive(Default)]
struct Line {
    characters: [u8; LONG_SIDE],
    length: usize,
}

impl Write for Line {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        for character in text.bytes() {
            *self.characters.get_mut(self.length).ok_or(fmt::Error)? = character;
            self.length += 1;
        }
        Ok(())
    }
}
