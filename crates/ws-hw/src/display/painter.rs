//! Gives the pixels of a row their colours.

use super::mode::Mode;
use super::palettes::{ColorTable, Palettes};
use super::strip::CHUNK_WIDTH;
use crate::{Color, Ram};

#[derive(Clone)]
#[repr(C, align(64))]
pub struct Painter {
    /// It comes first, where it is aligned for the widest vectors.
    pub colors: ColorTable,
    /// Each colour in the low half of a word and in the high half, so that two pixels take one store.
    halves: [[u32; 256]; 2],
    is_stale: bool,
}

impl Painter {
    /// A colour is about to change.
    pub fn forget(&mut self) {
        self.is_stale = true;
    }

    #[inline]
    pub fn update(&mut self, palettes: &Palettes, mode: Mode, ram: &Ram) {
        if self.is_stale {
            self.read_colors(palettes, mode, ram);
        }
    }

    #[inline(never)]
    fn read_colors(&mut self, palettes: &Palettes, mode: Mode, ram: &Ram) {
        self.colors = palettes.color_table(mode, ram);
        let [low, high] = &mut self.halves;
        for (pixel, color) in self.colors.iter().enumerate() {
            low[pixel] = color.word().into();
            high[pixel] = low[pixel] << u16::BITS;
        }
        self.is_stale = false;
    }

    /// It goes a chunk at a time, which the compiler unrolls.
    pub fn paint(&self, target: &mut [Color], pixels: &[u8]) {
        let [low, high] = &self.halves;
        let (target_chunks, target_rest) = target.as_chunks_mut::<CHUNK_WIDTH>();
        let (chunks, rest) = pixels.as_chunks::<CHUNK_WIDTH>();
        for (target, chunk) in target_chunks.iter_mut().zip(chunks) {
            for (target, &pair) in target.as_chunks_mut().0.iter_mut().zip(chunk.as_chunks().0) {
                // Loads are the limit, so two pixels take one.
                let pair = usize::from(u16::from_le_bytes(pair));
                *target = Color::pair(low[pair % 256] | high[pair / 256]);
            }
        }
        for (target, &pixel) in target_rest.iter_mut().zip(rest) {
            [*target, _] = Color::pair(low[usize::from(pixel)]);
        }
    }
}

impl Default for Painter {
    fn default() -> Self {
        Self {
            colors: [Color::WHITE; _],
            halves: [[0; _]; _],
            is_stale: true,
        }
    }
}
