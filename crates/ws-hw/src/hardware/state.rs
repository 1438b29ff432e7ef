//! Save states: the whole hardware but the ROM, by named fields.

use alloc::{boxed::Box, vec::Vec};
use core::fmt;

use serde::{Deserialize, Serialize};

use super::Hardware;
use crate::cartridge::CartridgeState;
use crate::console_eeprom::ConsoleEeprom;
use crate::display::Display;
use crate::dma::{GeneralDma, SoundDma};
use crate::interrupts::InterruptController;
use crate::keypad::Keypad;
use crate::reused_vec::ReusedVec;
use crate::serial::Serial;
use crate::sound::Sound;
use crate::system::System;
use crate::timers::Timers;
use crate::timing::Clock;
use crate::{Cartridge, Memory, Model, Ram, Variant, WrongSize, stored};

/// The hardware at one cycle, without its ROM, for a self-describing format such as CBOR.
///
/// Fields go by name. A missing one takes a default, and an unknown one is ignored.
#[derive(Clone, Serialize, Deserialize)]
#[serde(default)]
pub struct HardwareState {
    cycle: u64,
    system: System,
    #[serde(with = "stored::bytes")]
    ram: Box<Ram>,
    cartridge: CartridgeState,
    display: Display,
    sound: Sound,
    keypad: Keypad,
    interrupts: InterruptController,
    timers: Timers,
    serial: Serial,
    eeprom: ConsoleEeprom,
    general_dma: GeneralDma,
    sound_dma: SoundDma,
}

impl HardwareState {
    /// The console that it is a state of.
    pub fn model(&self) -> Model {
        self.system.model
    }

    /// Which console of that model it is.
    pub fn variant(&self) -> Variant {
        self.system.stored_variant()
    }
}

impl Default for HardwareState {
    /// A Color after boot, with an empty slot. Restoring it leaves the EEPROM's contents alone.
    fn default() -> Self {
        let mut state = Hardware::new(Model::Color, Cartridge::none()).state();
        state.eeprom.chip.bytes.clear();
        state
    }
}

impl fmt::Debug for HardwareState {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter
            .debug_struct("HardwareState")
            .field("model", &self.model())
            .field("cycle", &self.cycle)
            .finish_non_exhaustive()
    }
}

/// Why a state does not fit the hardware.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum StateError {
    /// It is a state of this other model.
    OtherModel(Model),
    /// It is a state of this other console of the same model.
    OtherVariant(Variant),
    /// It holds a memory that is not fitted, or has another size.
    OtherMemory(WrongSize),
}

impl fmt::Display for StateError {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OtherModel(model) => Self::OtherVariant((*model).into()).fmt(formatter),
            Self::OtherVariant(variant) => write!(formatter, "it was saved on the {variant}"),
            Self::OtherMemory(cause) => write!(formatter, "its memories do not fit: {cause}"),
        }
    }
}

impl core::error::Error for StateError {}

impl From<WrongSize> for StateError {
    fn from(cause: WrongSize) -> Self {
        Self::OtherMemory(cause)
    }
}

impl Hardware {
    /// Everything that the future depends on, but for the ROM. Flash is included.
    pub fn state(&self) -> HardwareState {
        let now = self.cycles();
        let mut sound = self.sound.clone();
        sound.run_until(now, &self.ram, &mut Vec::new());
        HardwareState {
            cycle: now,
            system: self.system.clone(),
            ram: self.ram.clone(),
            cartridge: self.cartridge.state(now),
            display: self.display.clone(),
            sound,
            keypad: self.keypad.clone(),
            interrupts: self.interrupts.clone(),
            timers: self.timers.clone(),
            serial: self.serial.clone(),
            eeprom: self.eeprom.clone(),
            general_dma: self.general_dma.clone(),
            sound_dma: self.sound_dma.clone(),
        }
    }

    /// Goes back to a state, with the cartridge that is in the slot, and forgets the sound so far.
    ///
    /// Values that the hardware cannot hold are brought into range. After an error nothing has
    /// changed. The caller has to know that the state is of this ROM.
    pub fn restore(&mut self, state: HardwareState) -> Result<(), StateError> {
        if state.model() != self.model() {
            return Err(StateError::OtherModel(state.model()));
        }
        if state.variant() != self.variant() {
            return Err(StateError::OtherVariant(state.variant()));
        }
        let now = state.cycle.min(stored::MAX_COUNT);
        let mut restored = Self {
            clock: Clock::at(now),
            system: state.system,
            ram: state.ram,
            cartridge: self.cartridge.restored(state.cartridge, now)?,
            display: state.display,
            sound: state.sound,
            keypad: state.keypad,
            interrupts: state.interrupts,
            timers: state.timers,
            serial: state.serial,
            eeprom: state.eeprom,
            general_dma: state.general_dma,
            sound_dma: state.sound_dma,
            samples: ReusedVec::default(),
        };
        let chip = &mut restored.eeprom.chip;
        chip.fit(Memory::ConsoleEeprom, Some(&self.eeprom.chip))?;
        restored.normalise();
        *self = restored;
        Ok(())
    }

    fn normalise(&mut self) {
        let (model, now) = (self.model(), self.cycles());
        self.system.normalise();
        self.display.normalise(self.variant());
        self.sound.normalise(model, now);
        self.interrupts.normalise();
        self.serial.normalise(now);
        self.eeprom.normalise(now);
        self.general_dma.normalise();
        self.sound_dma.normalise();
        self.schedule();
    }
}
