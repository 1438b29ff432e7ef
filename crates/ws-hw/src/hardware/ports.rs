//! The port map: which unit answers each port, on which model and in which mode.

use super::Hardware;
use crate::{Model, Variant, port};

/// The unmapped port between the display's timing ports and its icons.
const DISPLAY_GAP: u8 = port::NEXT_LINE + 1;
/// The unmapped port between the two DMA units.
const DMA_GAP: u8 = port::DMA_CONTROL + 1;
const PANEL_SETUP_END: u8 = port::PANEL_SETUP + 8;
pub const TIMERS_END: u8 = port::TIMER_COUNTERS + 4;

enum Unit {
    Display,
    GeneralDma,
    SoundDma,
    System,
    HyperVoice,
    Sound,
    Timers,
    Interrupts,
    Serial,
    Keypad,
    Eeprom,
    Cartridge,
}

impl Hardware {
    fn unit_at(&self, port: u8) -> Option<Unit> {
        let color_model = self.model() == Model::Color;
        let color_mode = self.system.is_color_mode();
        let is_crystal = self.variant() == Variant::Crystal;
        Some(match port {
            DISPLAY_GAP | DMA_GAP => return None,
            port::BACK_PORCH if is_crystal => return None,
            port::PANEL_SETUP..PANEL_SETUP_END if is_crystal => Unit::System,
            port::DISPLAY_CONTROL..port::DMA_SOURCE => Unit::Display,
            port::DMA_SOURCE..=port::DMA_CONTROL if color_mode => Unit::GeneralDma,
            port::SOUND_DMA_SOURCE..=port::SOUND_DMA_CONTROL if color_mode => Unit::SoundDma,
            port::SYSTEM_MODE | port::POWER if color_model => Unit::System,
            port::HYPER_VOICE_OUTPUT..=port::HYPER_VOICE_ROUTING if color_model => Unit::HyperVoice,
            port::MASTER_VOLUME if color_model => Unit::Sound,
            port::PITCH..port::MASTER_VOLUME => Unit::Sound,
            port::SYSTEM_CONTROL | port::SYSTEM_TEST => Unit::System,
            port::TIMER_CONTROL | port::TIMER_RELOADS..TIMERS_END => Unit::Timers,
            port::SERIAL_DATA | port::SERIAL_STATUS => Unit::Serial,
            port::KEYPAD => Unit::Keypad,
            port::INTERRUPT_BASE..=port::NMI_CONTROL => Unit::Interrupts,
            port::EEPROM_DATA..port::LINEAR_BANK => Unit::Eeprom,
            port::LINEAR_BANK.. if self.cartridge.has_port(port) => Unit::Cartridge,
            _ => return None,
        })
    }

    fn prepare(&mut self, unit: &Unit) {
        if matches!(unit, Unit::Sound | Unit::HyperVoice) {
            self.catch_up_sound();
        }
    }

    /// Whether anything answers this port, on this model and in this mode.
    pub fn has_port(&self, port: u8) -> bool {
        self.unit_at(port).is_some()
    }

    pub(super) fn can_read(&self, port: u8) -> bool {
        port != port::NEXT_LINE && self.has_port(port)
    }

    pub(super) fn input(&mut self, port: u8) -> u8 {
        let now = self.clock.now;
        let Some(unit) = self.unit_at(port).filter(|_| port != port::NEXT_LINE) else {
            return self.system.unmapped_port();
        };
        self.prepare(&unit);
        match unit {
            Unit::Display if port == port::SYSTEM_ICONS => self.system_icons().bits(),
            Unit::Display => self.display.read(port, self.system.mode),
            Unit::GeneralDma => self.general_dma.read(port),
            Unit::SoundDma => self.sound_dma.read(port),
            Unit::System => self.system.read(port),
            Unit::HyperVoice => self.sound.hyper_voice.read(port),
            Unit::Sound => self.sound.read(port),
            Unit::Timers => self.timers.read(port),
            Unit::Interrupts => self.interrupts.read(port),
            Unit::Serial => self.serial.read(port),
            Unit::Keypad => self.keypad.read(self.variant()),
            Unit::Eeprom => self.eeprom.read(port, now),
            Unit::Cartridge => self
                .cartridge
                .read_port(port, now)
                .unwrap_or_else(|| self.system.unmapped_port()),
        }
    }

    pub(super) fn output(&mut self, port: u8, value: u8) {
        let now = self.clock.now;
        let Some(unit) = self.unit_at(port) else {
            return;
        };
        self.prepare(&unit);
        match unit {
            Unit::Display => self
                .display
                .write(port, value, self.clock.cycle_of_line(), &self.ram),
            Unit::GeneralDma => {
                if self.general_dma.write(port, value) {
                    self.run_general_dma();
                }
            }
            Unit::SoundDma => {
                self.sound_dma.write(port, value);
                self.schedule();
            }
            Unit::System => self.system.write(port, value),
            Unit::HyperVoice => self.sound.hyper_voice.write(port, value),
            Unit::Sound => self.sound.write(port, value),
            Unit::Timers => self.timers.write(port, value),
            Unit::Interrupts => {
                self.interrupts.write(port, value);
                self.raise_levels();
            }
            Unit::Serial => {
                self.serial.write(port, value, now);
                self.schedule();
                self.raise_levels();
            }
            Unit::Keypad => self.keypad.write(value),
            Unit::Eeprom => self.eeprom.write(port, value, now, &self.system),
            Unit::Cartridge => {
                self.cartridge
                    .write_port(port, value, now, self.system.times_writes);
                self.schedule();
            }
        }
    }
}
