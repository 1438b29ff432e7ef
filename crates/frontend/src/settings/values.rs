//! The settings, and their defaults.

use std::path::PathBuf;

use session::saves::Owner;
use ws_hw::Orientation;

use crate::input::ControlSettings;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Settings {
    pub picture: PictureSettings,
    pub sound: SoundSettings,
    pub play: PlaySettings,
    pub controls: ControlSettings,
    pub owner: Owner,
    /// Files that were opened, the newest first.
    pub recent: Vec<PathBuf>,
}

#[derive(Clone, Debug, PartialEq)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a switch in the menu"
)]
pub struct PictureSettings {
    pub scaling: Scaling,
    pub fullscreen: bool,
    pub rotation: Rotation,
    pub blending: Blending,
    /// The master switch of the next four.
    pub lcd_look: bool,
    pub ghosting: bool,
    pub grid: bool,
    pub tones: bool,
    pub icons: bool,
}

impl Default for PictureSettings {
    fn default() -> Self {
        Self {
            scaling: Scaling::default(),
            fullscreen: false,
            rotation: Rotation::default(),
            blending: Blending::default(),
            lcd_look: true,
            ghosting: true,
            grid: true,
            tones: true,
            icons: false,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Scaling {
    #[default]
    Whole,
    Fit,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Rotation {
    #[default]
    Auto,
    Horizontal,
    Vertical,
}

/// Whether two frames are mixed by the time that each covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Blending {
    /// On a display that is too slow to show each.
    #[default]
    Auto,
    On,
    Off,
}

impl Rotation {
    pub fn resolve(self, auto: Orientation) -> Orientation {
        match self {
            Self::Auto => auto,
            Self::Horizontal => Orientation::Horizontal,
            Self::Vertical => Orientation::Vertical,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct SoundSettings {
    /// In per cent.
    pub volume: u8,
    /// The console's mono speaker rather than headphones.
    pub speaker: bool,
}

impl Default for SoundSettings {
    fn default() -> Self {
        Self {
            volume: 100,
            speaker: false,
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct PlaySettings {
    pub run_ahead: bool,
    pub run_ahead_in_cartridges: bool,
    pub pause_unfocused: bool,
}

impl Default for PlaySettings {
    fn default() -> Self {
        Self {
            run_ahead: true,
            run_ahead_in_cartridges: false,
            pause_unfocused: true,
        }
    }
}
