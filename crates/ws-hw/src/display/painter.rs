//! Gives the pixels of a row their colours.

use super::palettes::ColorTable;
use super::strip::STRIP_WIDTH;
use crate::Color;

/// Each colour in the low half of a word and in the high half, so that two pixels take one store.
#[derive(Clone)]
pub struct Painter([[u32; 256]; 2]);

impl Painter {
    pub fn new(colors: &ColorTable) -> Self {
        Self([0, u16::BITS].map(|shift| colors.map(|color| u32::from(color.word()) << shift)))
    }

    /// It goes a strip at a time, which the compiler unrolls.
    pub fn paint(&self, target: &mut [Color], pixels: &[u8]) {
        let [low, high] = &self.0;
        let (target_strips, target_rest) = target.as_chunks_mut::<STRIP_WIDTH>();
        let (strips, rest) = pixels.as_chunks::<STRIP_WIDTH>();
        for (target, strip) in target_strips.iter_mut().zip(strips) {
            for (target, &[left, right]) in
                target.as_chunks_mut().0.iter_mut().zip(strip.as_chunks().0)
            {
                *target = Color::pair(low[usize::from(left)] | high[usize::from(right)]);
            }
        }
        for (target, &pixel) in target_rest.iter_mut().zip(rest) {
            [*target, _] = Color::pair(low[usize::from(pixel)]);
        }
    }
}
