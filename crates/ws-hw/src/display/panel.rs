//! The LCD's switches and icons.

use crate::Variant;
use crate::bits::{Icons, PanelControl, SystemIcons};

const MONO_CONTROL_MASK: u8 = 0xF1;
const COLOR_CONTROL_MASK: u8 = 0xF3;
const OVERRIDE: u8 = SystemIcons::OVERRIDE.bits();
const OVERRIDDEN_ICONS: u8 = SystemIcons::SPEAKER.union(SystemIcons::CARTRIDGE).bits();
const FRAMES_OF_SOUND_ICONS: u8 = 128;

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Panel {
    pub icons: Icons,
    control: u8,
    #[cfg_attr(feature = "serde", serde(skip))]
    control_mask: u8,
    system_icons: u8,
    /// For how many more frames the sound's icons are lit.
    sound_icon_frames: u8,
}

impl Panel {
    pub fn new(variant: Variant) -> Self {
        let control_mask = match variant {
            Variant::Mono | Variant::PocketChallenge => MONO_CONTROL_MASK,
            Variant::Color => COLOR_CONTROL_MASK,
            Variant::Crystal => PanelControl::ON.bits(),
        };
        Self {
            icons: Icons::empty(),
            control: PanelControl::ON.bits(),
            control_mask,
            system_icons: 0,
            sound_icon_frames: 0,
        }
    }

    pub fn is_blank(&self) -> bool {
        self.control & PanelControl::ON.bits() == 0 || self.system_icons & OVERRIDE != 0
    }

    pub fn control(&self) -> u8 {
        self.control
    }

    pub fn set_control(&mut self, value: u8) {
        self.control = value & self.control_mask;
    }

    /// `sound` has those that would tell where the sound goes, and how loud it is.
    pub fn system_icons(&self, sound: SystemIcons) -> SystemIcons {
        if self.system_icons == 0 && self.sound_icon_frames > 0 {
            return sound;
        }
        SystemIcons::from_bits_truncate(self.system_icons)
    }

    pub fn show_sound_icons(&mut self) {
        self.sound_icon_frames = FRAMES_OF_SOUND_ICONS;
    }

    pub fn count_frame(&mut self) {
        self.sound_icon_frames = self.sound_icon_frames.saturating_sub(1);
    }

    pub fn set_system_icons(&mut self, value: u8) {
        self.system_icons = if value & OVERRIDE == 0 {
            0
        } else {
            value & (OVERRIDE | OVERRIDDEN_ICONS)
        };
    }
}

impl Default for Panel {
    fn default() -> Self {
        Self::new(Variant::Color)
    }
}

#[cfg(feature = "serde")]
impl Panel {
    pub fn normalise(&mut self, variant: Variant) {
        self.control_mask = Self::new(variant).control_mask;
        self.set_control(self.control);
        self.set_system_icons(self.system_icons);
    }
}
