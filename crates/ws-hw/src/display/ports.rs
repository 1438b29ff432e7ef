//! The display's ports.

use super::Display;
use super::layers::MONO_MAP_BASE_MASK;
use super::mode::Mode;
use super::palettes::MONO_BACKDROP_MASK;
use super::sprites::{MONO_SPRITE_BASE_MASK, SPRITE_BASE_MASK};
use crate::bits::{DisplayControl, Icons, SystemMode};
use crate::{Ram, port};

const SPRITE_FIRST_MASK: u8 = 0x7F;

impl Display {
    pub fn read(&self, port: u8, system_mode: SystemMode) -> u8 {
        let mode = Mode::of(system_mode);
        match port {
            port::DISPLAY_CONTROL => self.layers.control.bits(),
            port::BACKDROP => mode.masked(self.palettes.backdrop, MONO_BACKDROP_MASK),
            port::LINE => self.line,
            port::LINE_MATCH => self.match_line,
            port::SPRITE_BASE => mode.masked(self.sprite_range.table, MONO_SPRITE_BASE_MASK),
            port::SPRITE_FIRST => self.sprite_range.first,
            port::SPRITE_COUNT => self.sprite_range.count,
            port::MAP_BASE => mode.masked(self.layers.map_base, MONO_MAP_BASE_MASK),
            port::SCREEN_2_WINDOW..port::SPRITE_WINDOW => {
                self.layers.screen_2_window.0[quarter(port)]
            }
            port::SPRITE_WINDOW..port::SCREEN_1_X => self.layers.sprite_window.0[quarter(port)],
            port::SCREEN_1_X..=port::SCREEN_2_Y => self.layers.scrolls[quarter(port)],
            port::PANEL_CONTROL => self.panel.control(),
            port::ICONS => self.panel.icons.bits(),
            port::LAST_LINE => self.last_line,
            port::BACK_PORCH => self.back_porch,
            port::SHADES.. => self.palettes.read(port),
            _ => 0,
        }
    }

    pub fn write(&mut self, port: u8, value: u8, cycle: u32, ram: &Ram) {
        if matches!(
            port,
            port::BACKDROP
                | port::PANEL_CONTROL
                | port::LAST_LINE
                | port::SYSTEM_ICONS
                | port::SHADES..
        ) {
            self.before_color_change(cycle, ram);
        }
        match port {
            port::DISPLAY_CONTROL => {
                self.layers.control = DisplayControl::from_bits_truncate(value);
            }
            port::BACKDROP => self.palettes.backdrop = value,
            port::LINE_MATCH => self.match_line = value,
            port::SPRITE_BASE => self.sprite_range.table = value & SPRITE_BASE_MASK,
            port::SPRITE_FIRST => self.sprite_range.first = value & SPRITE_FIRST_MASK,
            port::SPRITE_COUNT => self.sprite_range.count = value,
            port::MAP_BASE => self.layers.map_base = value,
            port::SCREEN_2_WINDOW..port::SPRITE_WINDOW => {
                self.layers.screen_2_window.0[quarter(port)] = value;
            }
            port::SPRITE_WINDOW..port::SCREEN_1_X => {
                self.layers.sprite_window.0[quarter(port)] = value;
            }
            port::SCREEN_1_X..=port::SCREEN_2_Y => self.layers.scrolls[quarter(port)] = value,
            port::PANEL_CONTROL => self.panel.set_control(value),
            port::ICONS => self.panel.icons = Icons::from_bits_truncate(value),
            port::LAST_LINE => self.last_line = value,
            port::BACK_PORCH => self.back_porch = value,
            port::NEXT_LINE => self.forced_line = Some(value),
            port::SYSTEM_ICONS => self.panel.set_system_icons(value),
            port::SHADES.. => self.palettes.write(port, value),
            _ => {}
        }
    }
}

/// A port's place in its aligned group of four.
fn quarter(port: u8) -> usize {
    usize::from(port % 4)
}
