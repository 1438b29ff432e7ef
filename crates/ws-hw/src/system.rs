//! The ports that say which console this is, and in which mode.

use crate::bits::{SystemControl, SystemMode};
use crate::{Model, Variant, address, port};

const POWER_OFF: u8 = 1 << 0;
const IS_CRYSTAL: u8 = 1 << 7;
const CRYSTAL_PANEL_SETUP: [u8; 8] = [0xD0, 0x77, 0xF7, 0x06, 0xE2, 0x0A, 0xEA, 0xEE];
/// The mono model's, which only the Pocket Challenge leaves in view.
const BOOT_ROM: u32 = 0xF_F000;
const TEST_MASK: u8 = 0x0F;
const ROM_SPEED: SystemControl = SystemControl::WIDE_ROM.union(SystemControl::ROM_WAIT);

/// What is read where nothing answers.
pub const OPEN_BUS: u8 = 0x90;

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct System {
    pub model: Model,
    variant: Variant,
    /// EEPROMs and flash take time to write. A state from before they did has this unset, so that
    /// its replay still plays.
    #[cfg_attr(feature = "serde", serde(default))]
    pub times_writes: bool,
    pub mode: SystemMode,
    control: SystemControl,
    power: u8,
    test: u8,
}

impl System {
    pub fn new(variant: Variant) -> Self {
        let model = variant.model();
        let mut control = SystemControl::CARTRIDGE_OK | SystemControl::WIDE_ROM;
        control.set(
            SystemControl::BOOT_ROM_LOCKED,
            variant != Variant::PocketChallenge,
        );
        control.set(SystemControl::COLOR_MODEL, model == Model::Color);
        let mode = SystemMode::SRAM_WAIT | SystemMode::CARTRIDGE_PORT_WAIT;
        Self {
            model,
            variant,
            times_writes: true,
            mode,
            control,
            power: 0,
            test: 0,
        }
    }

    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// Where the cartridge gives way to the boot ROM.
    #[inline]
    pub fn end_of_cartridge(&self) -> u32 {
        if self.control.contains(SystemControl::BOOT_ROM_LOCKED) {
            address::END
        } else {
            BOOT_ROM
        }
    }

    pub fn is_color_mode(&self) -> bool {
        self.mode.contains(SystemMode::COLOR)
    }

    #[inline]
    pub fn ram_size(&self) -> u32 {
        if self.is_color_mode() {
            address::COLOR_RAM_SIZE
        } else {
            address::MONO_RAM_SIZE
        }
    }

    /// Whether the ROM gives a word in one cycle, as general DMA needs.
    pub fn has_fast_rom(&self) -> bool {
        self.control & ROM_SPEED == SystemControl::WIDE_ROM
    }

    pub fn has_rom_wait(&self) -> bool {
        self.control.contains(SystemControl::ROM_WAIT)
    }

    /// A word on an 8-bit bus is two accesses.
    #[inline]
    pub fn rom_cycles(&self, is_word: bool) -> u32 {
        let is_split = is_word && !self.control.contains(SystemControl::WIDE_ROM);
        (1 + u32::from(self.has_rom_wait())) << u32::from(is_split)
    }

    pub fn wants_power_off(&self) -> bool {
        self.power & POWER_OFF != 0
    }

    pub fn unmapped_port(&self) -> u8 {
        match self.model {
            Model::Mono => OPEN_BUS,
            Model::Color => 0,
        }
    }

    pub fn read(&self, port: u8) -> u8 {
        match port {
            port::SYSTEM_MODE => self.mode.bits(),
            port::POWER if self.variant == Variant::Crystal => self.power | IS_CRYSTAL,
            port::POWER => self.power,
            port::PANEL_SETUP..port::PITCH => {
                CRYSTAL_PANEL_SETUP[usize::from(port - port::PANEL_SETUP)]
            }
            port::SYSTEM_CONTROL => self.control.bits(),
            _ => self.test,
        }
    }

    pub fn write(&mut self, port: u8, value: u8) {
        match port {
            port::SYSTEM_MODE => self.mode = SystemMode::from_bits_truncate(value),
            port::POWER => self.power = value & POWER_OFF,
            port::SYSTEM_CONTROL => {
                let written = SystemControl::from_bits_truncate(value);
                self.control = (self.control - ROM_SPEED)
                    | (written & (ROM_SPEED | SystemControl::BOOT_ROM_LOCKED));
            }
            port::SYSTEM_TEST => self.test = value & TEST_MASK,
            _ => {}
        }
    }
}

impl Default for System {
    fn default() -> Self {
        Self::new(Variant::Color)
    }
}

#[cfg(feature = "serde")]
impl System {
    /// A state of format 1 has only the model.
    pub fn stored_variant(&self) -> Variant {
        Some(self.variant)
            .filter(|it| it.model() == self.model)
            .unwrap_or(self.model.into())
    }

    pub fn normalise(&mut self) {
        let stored = core::mem::replace(self, Self::new(self.stored_variant()));
        self.times_writes = stored.times_writes;
        self.write(port::SYSTEM_CONTROL, stored.control.bits());
        self.write(port::SYSTEM_TEST, stored.test);
        if self.model == Model::Color {
            self.mode = stored.mode;
            self.write(port::POWER, stored.power);
        }
    }
}
