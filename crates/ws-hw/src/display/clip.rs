//! The part of a row in which a layer may show, as masks.

use core::ops::Range;

use super::strip::{CHUNK_WIDTH, Chunk, STRIP_WIDTH, Strip};

/// Further than any pixel is from any edge.
const MIDDLE: usize = 256 + STRIP_WIDTH;

/// Clear up to the middle, and set from there on. Any edge is a view of it.
static EDGE: [u8; 2 * MIDDLE + CHUNK_WIDTH] = {
    let mut bytes = [0; _];
    let mut index = MIDDLE;
    while index < bytes.len() {
        bytes[index] = u8::MAX;
        index += 1;
    }
    bytes
};

#[derive(Clone, Copy)]
pub struct Clip {
    start: u8,
    end: u8,
    /// All ones if the layer shows outside the edges, not between them.
    inversion: u8,
}

impl Clip {
    pub const NONE: Self = Self::outside(0..0);

    pub const fn inside(pixels: Range<u8>) -> Self {
        Self {
            start: pixels.start,
            end: pixels.end,
            inversion: 0,
        }
    }

    pub const fn outside(pixels: Range<u8>) -> Self {
        Self {
            inversion: u8::MAX,
            ..Self::inside(pixels)
        }
    }

    /// The mask from this x on.
    #[inline]
    pub fn chunk(self, x: u8) -> Chunk {
        let [start, end] = self.edges(MIDDLE + usize::from(x));
        Chunk::of(|index| EDGE[start + index] ^ EDGE[end + index] ^ self.inversion)
    }

    #[inline]
    pub fn for_strips(self) -> StripClip {
        let edges = self
            .edges(MIDDLE - STRIP_WIDTH)
            .map(|start| EDGE[start..].first_chunk().unwrap_or(&[0; _]));
        StripClip {
            edges,
            inversion: Strip::at(&[self.inversion; STRIP_WIDTH], 0),
        }
    }

    #[inline]
    fn edges(self, position: usize) -> [usize; 2] {
        [
            position - usize::from(self.start),
            position - usize::from(self.end),
        ]
    }
}

/// A [`Clip`], with all worked out that its strips share.
#[derive(Clone, Copy)]
pub struct StripClip {
    edges: [&'static [u8; MIDDLE]; 2],
    inversion: Strip,
}

impl StripClip {
    /// The mask from this place of a row on.
    #[inline]
    pub fn strip(&self, place: u8) -> Strip {
        let [start, end] = self.edges.map(|edge| Strip::at(edge, place.into()));
        start ^ end ^ self.inversion
    }
}
