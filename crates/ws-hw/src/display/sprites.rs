//! The chip's private copy of the sprite table, sorted into rows.

use core::ops::Range;

use super::tile::{PALETTE_SHIFT, TILE_SIZE, TILES_PER_BANK, Tile};
use crate::bits::{CellFlags, SpriteFlags};
use crate::{Picture, Ram};

const TABLE_ENTRIES: usize = 128;
/// An entry is two words: tile and flags, then y and x.
const TABLE_WORDS: usize = 2 * TABLE_ENTRIES;
const TABLE_BYTES: usize = 2 * TABLE_WORDS;
const SPRITES_PER_ROW: usize = 32;
/// `Strip::sprite_over` relies on it.
const FIRST_PALETTE: u8 = 8;
pub const MONO_SPRITE_BASE_MASK: u8 = 0x1F;
pub const SPRITE_BASE_MASK: u8 = 0x3F;

/// Which entries of which table are shown.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct SpriteRange {
    /// The table's address, in units of its own size.
    pub table: u8,
    pub first: u8,
    pub count: u8,
}

/// An entry of the chip's copy of the sprite table.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SpriteEntry {
    /// Its place in the table in RAM.
    pub number: u8,
    /// Its left edge, which wraps at 256.
    pub x: u8,
    /// Its first line, which wraps at 256.
    pub y: u8,
    /// What it shows.
    pub tile: Tile,
    /// How it shows it.
    pub flags: SpriteFlags,
    /// Which of its rows are lost to the limit of a line.
    pub dropped_rows: [bool; Tile::SIZE],
}

impl SpriteEntry {
    /// How many the table holds.
    pub const PER_TABLE: usize = TABLE_ENTRIES;
    /// How many a line can show.
    pub const PER_LINE: usize = SPRITES_PER_ROW;

    /// Whether it loses a row or more to the limit.
    pub fn is_dropped(&self) -> bool {
        self.dropped_rows.contains(&true)
    }
}

/// The entries that cover one row, front first.
#[derive(Clone, Copy)]
struct Bucket {
    entries: [u8; SPRITES_PER_ROW],
    length: u8,
}

impl Bucket {
    /// Says whether there was room.
    fn add(&mut self, entry: u8) -> bool {
        let Some(place) = self.entries.get_mut(usize::from(self.length)) else {
            return false;
        };
        *place = entry;
        self.length += 1;
        true
    }
}

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Sprites {
    source: SpriteRange,
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::words"))]
    words: [u16; TABLE_WORDS],
    words_copied: usize,
    #[cfg_attr(feature = "serde", serde(skip))]
    buckets: [Bucket; Picture::HEIGHT],
    /// How many entries lose a row or more to the limit.
    #[cfg_attr(feature = "serde", serde(skip))]
    dropped: u32,
}

impl Default for Sprites {
    fn default() -> Self {
        Self {
            source: SpriteRange::default(),
            words: [0; TABLE_WORDS],
            words_copied: TABLE_WORDS,
            buckets: [Bucket {
                entries: [0; SPRITES_PER_ROW],
                length: 0,
            }; Picture::HEIGHT],
            dropped: 0,
        }
    }
}

impl Sprites {
    pub fn dropped(&self) -> u32 {
        self.dropped
    }

    pub fn start_copy(&mut self, source: SpriteRange) {
        self.source = source;
        self.words_copied = 0;
    }

    /// The addresses of the table that was copied last.
    pub fn table(&self) -> Range<usize> {
        let start = usize::from(self.source.table) * TABLE_BYTES;
        start..start + TABLE_BYTES
    }

    pub fn is_copying(&self) -> bool {
        self.words_copied < TABLE_WORDS
    }

    /// Brings the copy up to this cycle of its line. It takes a word a cycle, so a program can
    /// overtake it.
    pub fn copy_until(&mut self, cycle: u32, ram: &Ram) {
        let table =
            &ram.as_chunks::<2>().0.as_chunks::<TABLE_WORDS>().0[usize::from(self.source.table)];
        let first_word = 2 * usize::from(self.source.first);
        // The range of entries wraps round the table's end.
        let (due, wrap) = (self.words_copied..cycle as usize, TABLE_WORDS - first_word);
        for part in [due.start..due.end.min(wrap), due.start.max(wrap)..due.end] {
            let source = &table[(first_word + part.start) % TABLE_WORDS..];
            for (word, &bytes) in self
                .words
                .get_mut(part)
                .unwrap_or_default()
                .iter_mut()
                .zip(source)
            {
                *word = u16::from_le_bytes(bytes);
            }
        }
        self.words_copied = cycle as usize;
        if !self.is_copying() {
            self.sort_into_rows();
        }
    }

    fn sort_into_rows(&mut self) {
        for bucket in &mut self.buckets {
            bucket.length = 0;
        }
        self.dropped = 0;
        for entry in 0..self.source.count.min(TABLE_ENTRIES as u8) {
            let top = self.sprite(entry).y;
            let mut is_dropped = false;
            let mut add = |bucket: &mut Bucket| is_dropped |= !bucket.add(entry);
            // Most lie whole in the picture, and their loop is unrolled.
            let from_top = self.buckets.get_mut(usize::from(top)..).unwrap_or_default();
            if let Some(buckets) = from_top.first_chunk_mut::<{ Tile::SIZE }>() {
                buckets.iter_mut().for_each(add);
            } else {
                for row in (0..TILE_SIZE).map(|offset| top.wrapping_add(offset)) {
                    self.buckets.get_mut(usize::from(row)).map(&mut add);
                }
            }
            self.dropped += u32::from(is_dropped);
        }
    }

    /// Those that cover a row, each with its entry, back first.
    #[inline]
    pub fn in_row(&self, row: u8) -> impl Iterator<Item = (u8, Sprite)> {
        let bucket = &self.buckets[usize::from(row)];
        let entries = bucket.entries[..usize::from(bucket.length)].iter().rev();
        entries.map(|&entry| (entry, self.sprite(entry)))
    }

    /// The entries that are shown, front first.
    pub fn entries(&self) -> impl Iterator<Item = SpriteEntry> {
        (0..self.source.count.min(TABLE_ENTRIES as u8)).map(|entry| {
            let sprite = self.sprite(entry);
            let lacks_it =
                |bucket: &Bucket| !bucket.entries[..usize::from(bucket.length)].contains(&entry);
            SpriteEntry {
                number: (self.source.first + entry) % TABLE_ENTRIES as u8,
                x: sprite.x,
                y: sprite.y,
                tile: tile_of(sprite.word),
                flags: SpriteFlags::from_bits_truncate(sprite.word),
                dropped_rows: core::array::from_fn(|row| {
                    let line = sprite.y.wrapping_add(row as u8);
                    self.buckets.get(usize::from(line)).is_some_and(lacks_it)
                }),
            }
        })
    }

    fn sprite(&self, entry: u8) -> Sprite {
        let [word, position] = self.words.as_chunks().0[usize::from(entry) % TABLE_ENTRIES];
        let [y, x] = position.to_le_bytes();
        Sprite { word, y, x }
    }
}

#[derive(Clone, Copy)]
pub struct Sprite {
    pub word: u16,
    pub y: u8,
    pub x: u8,
}

impl Sprite {
    pub fn has(self, flag: SpriteFlags) -> bool {
        self.word & flag.bits() != 0
    }
}

/// What a sprite's word shows.
pub fn tile_of(word: u16) -> Tile {
    Tile {
        number: word % TILES_PER_BANK,
        palette: FIRST_PALETTE + ((word >> PALETTE_SHIFT) as u8 & 7),
        flips: CellFlags::from_bits_truncate(word),
    }
}

#[cfg(feature = "serde")]
impl SpriteRange {
    pub fn normalise(&mut self) {
        self.table &= SPRITE_BASE_MASK;
        self.first %= TABLE_ENTRIES as u8;
    }
}

#[cfg(feature = "serde")]
impl Sprites {
    pub fn normalise(&mut self) {
        self.source.normalise();
        self.words_copied = self.words_copied.min(TABLE_WORDS);
        self.sort_into_rows();
    }
}
