//! The two steps of drawing that a host's own instructions do much faster than portable Rust.
//!
//! The rest of a line's drawing is inlined round them, and so is compiled for that host too.

use super::painter::Painter;
use super::strip::{Row, Strip};
use crate::Color;

pub trait Host: Copy {
    /// Lays a sprite's opaque pixels over the row.
    fn put_sprite(self, row: &mut Row, place: u8, strip: Strip);

    fn paint(self, painter: &Painter, target: &mut [Color], pixels: &[u8]);
}

#[derive(Clone, Copy)]
pub struct Portable;

impl Host for Portable {
    #[inline]
    fn put_sprite(self, row: &mut Row, place: u8, strip: Strip) {
        row.set_strip(place, strip.sprite_over(row.strip(place)));
    }

    #[inline]
    fn paint(self, painter: &Painter, target: &mut [Color], pixels: &[u8]) {
        painter.paint(target, pixels);
    }
}
