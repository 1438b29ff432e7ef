//! The rectangles that clip screen 2 and the sprites.

use super::strip::Row;

/// Left, top, right and bottom, in the order of the ports. All four edges are inside.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(transparent))]
pub struct Window(pub [u8; 4]);

/// The masks of a window's rows, kept until its left or right edge moves.
#[derive(Clone)]
pub struct Masks {
    edges: [u8; 2],
    inside: Row,
    outside: Row,
}

impl Masks {
    /// Where in this row a layer shows that is to be inside the window, and one that is to be outside.
    ///
    /// Crossed edges leave nothing inside, but still hide what is between them from the outside.
    #[inline]
    pub fn of(&mut self, window: Window, row: u8) -> [&Row; 2] {
        let [left, top, right, bottom] = window.0;
        if self.edges != [left, right] {
            *self = Self::between(left, right);
        }
        let is_inside = (top..=bottom).contains(&row);
        let is_between = is_inside || (bottom..=top).contains(&row);
        [
            if is_inside {
                &self.inside
            } else {
                &Row::TRANSPARENT
            },
            if is_between { &self.outside } else { &Row::ALL },
        ]
    }

    #[cold]
    fn between(left: u8, right: u8) -> Self {
        let (mut inside, mut outside) = (Row::TRANSPARENT, Row::ALL);
        inside.fill(left, right, u8::MAX);
        outside.fill(left.min(right), left.max(right), 0);
        Self {
            edges: [left, right],
            inside,
            outside,
        }
    }
}

impl Default for Masks {
    fn default() -> Self {
        Self::between(0, 0)
    }
}
