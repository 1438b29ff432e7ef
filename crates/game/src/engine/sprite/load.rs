//! Counts pieces against the hardware's limits: in all, and on each scanline.

use ws_hw::{Orientation, Picture};

use super::{LINE_LIMIT, Placed, TABLE_ENTRIES};
use crate::engine::art::TILE;
use crate::engine::gamemath::Vec2;

const PIECE_LINES: usize = TILE as usize;
/// So many of a piece's lines can lie beyond an edge of the picture. None of those is ever fuller
/// than the edge.
const MARGIN: usize = PIECE_LINES - 1;
const ONE_ON_EACH: u128 = u64::from_le_bytes([1; PIECE_LINES]) as u128;

#[derive(Clone)]
pub struct Load {
    pub total: usize,
    /// A byte for each line, so that a piece counts on its eight at once.
    lines: [u64; (Picture::HEIGHT + 2 * MARGIN).div_ceil(PIECE_LINES)],
    orientation: Orientation,
}

impl Load {
    pub(super) fn new(orientation: Orientation) -> Self {
        Self {
            total: 0,
            lines: [0; _],
            orientation,
        }
    }

    pub fn fullest_line(&self) -> usize {
        let loads = self.lines.into_iter().flat_map(u64::to_le_bytes);
        loads.max().unwrap_or(0).into()
    }

    /// Of the lines that an 8x8 sprite at this position would be on, the load of the fullest.
    pub fn at(&self, position: Vec2) -> u8 {
        let loads = self.under(Placed::at(position));
        loads.into_iter().max().unwrap_or(0)
    }

    /// Counts an 8x8 sprite at this position, if the hardware can show it too.
    pub fn admit(&mut self, position: Vec2) -> bool {
        let piece = Placed::at(position);
        let fits = self.total < TABLE_ENTRIES && self.has_room_for(piece);
        if fits {
            self.add(piece);
        }
        fits
    }

    #[inline]
    pub(super) fn has_room_for(&self, piece: Placed) -> bool {
        const { assert!(LINE_LIMIT.is_power_of_two()) };
        self.under(piece).iter().fold(0, |all, load| all | load) < LINE_LIMIT
    }

    #[inline]
    pub(super) fn add(&mut self, piece: Placed) {
        self.total += 1;
        if let Some((word, shift)) = self.place_of(piece) {
            let loads = self.two_words(word).wrapping_add(ONE_ON_EACH << shift);
            [self.lines[word], self.lines[word + 1]] = [loads as u64, (loads >> u64::BITS) as u64];
        }
    }

    #[inline]
    fn under(&self, piece: Placed) -> [u8; PIECE_LINES] {
        let place = self.place_of(piece);
        let loads = place.map_or(0, |(word, shift)| self.two_words(word) >> shift);
        (loads as u64).to_le_bytes()
    }

    /// The word and the bit at which its lines start, if any of them is in the picture.
    #[inline]
    fn place_of(&self, piece: Placed) -> Option<(usize, u32)> {
        let (_, y) = piece.on_hardware(self.orientation);
        let line = usize::try_from(y + MARGIN as i32).ok()?;
        let place = (line / PIECE_LINES, (line % PIECE_LINES) as u32 * u8::BITS);
        (line < MARGIN + Picture::HEIGHT).then_some(place)
    }

    #[inline]
    fn two_words(&self, first: usize) -> u128 {
        u128::from(self.lines[first]) | u128::from(self.lines[first + 1]) << u64::BITS
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(witch_tests::seeded(64))]

        #[test]
        fn it_counts_as_a_plain_list_of_the_picture_s_lines_does(
            rows in vec(prop_oneof![-10..4_i32, 134..150, -10..150], 0..200),
        ) {
            let (mut load, mut lines) = (Load::new(Orientation::Horizontal), [0; Picture::HEIGHT]);
            for y in rows {
                let [top, end] = [y, y + TILE].map(|it| it.clamp(0, Picture::HEIGHT as i32) as usize);
                let fullest = lines[top..end].iter().copied().max().unwrap_or(0);
                let fits = fullest < LINE_LIMIT && load.total < TABLE_ENTRIES;
                prop_assert_eq!(load.at(Vec2::pixels(0, y)), fullest);
                prop_assert_eq!(load.admit(Vec2::pixels(0, y)), fits);
                for line in &mut lines[top..end] {
                    *line += u8::from(fits);
                }
            }
            prop_assert_eq!(Some(load.fullest_line() as u8), lines.into_iter().max());
        }
    }
}
