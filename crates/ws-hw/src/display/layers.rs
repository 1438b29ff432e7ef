//! The registers that say which layers are drawn, and where.

use super::mode::Mode;
use super::screen::Screen;
use super::window::Window;
use crate::bits::DisplayControl;

pub const MONO_MAP_BASE_MASK: u8 = 0x77;

/// The registers that are latched at the start of each line.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Layers {
    pub control: DisplayControl,
    pub map_base: u8,
    pub screen_2_window: Window,
    pub sprite_window: Window,
    /// Screen 1's x and y, then screen 2's.
    pub scrolls: [u8; 4],
}

impl Layers {
    pub fn screens(&self, mode: Mode) -> [Screen; 2] {
        let maps = mode.masked(self.map_base, MONO_MAP_BASE_MASK);
        let [x1, y1, x2, y2] = self.scrolls;
        [
            Screen {
                map: maps & 15,
                scroll_x: x1,
                scroll_y: y1,
            },
            Screen {
                map: maps >> 4,
                scroll_x: x2,
                scroll_y: y2,
            },
        ]
    }
}
