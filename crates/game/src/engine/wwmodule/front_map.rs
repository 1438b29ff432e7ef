//! Keeps the text on the front screen up to date.

use ws_hw::{Bus, Model, Orientation};

use super::changes::first_change;
use super::layout;
use crate::engine::assets::Assets;
use crate::engine::text::{BLANK, Cells, Text, for_mono};

#[derive(Clone)]
pub struct FrontMap {
    shown: Cells,
}

impl Default for FrontMap {
    fn default() -> Self {
        Self { shown: [BLANK; _] }
    }
}

impl FrontMap {
    pub fn redraw<A: Assets>(&mut self, bus: &mut impl Bus, model: Model, text: &Text<A>) {
        self.shown = text.cells.map(|word| !word);
        self.update(bus, model, text, usize::MAX);
    }

    /// Writes up to `limit` of the cells that differ. The rest wait for the next frame.
    pub fn update<A: Assets>(
        &mut self,
        bus: &mut impl Bus,
        model: Model,
        text: &Text<A>,
        limit: usize,
    ) {
        let mut next = 0;
        for _ in 0..limit {
            let Some(index) = first_change(&self.shown, &text.cells, next) else {
                break;
            };
            let word = text.cells[index];
            (self.shown[index], next) = (word, index + 1);
            let word = if model == Model::Mono {
                for_mono(word)
            } else {
                word
            };
            let (column, row) = (index % Text::<A>::COLUMNS, index / Text::<A>::COLUMNS);
            let (x, y) = match A::ORIENTATION {
                Orientation::Horizontal => (column, row),
                Orientation::Vertical => (Text::<A>::ROWS - 1 - row, column),
            };
            bus.write(layout::cell(layout::FRONT_MAP, x, y), &word.to_le_bytes());
        }
    }
}
