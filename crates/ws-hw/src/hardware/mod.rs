//! The whole console but its CPU, and what the host can see of it.

mod clock;
mod cpu_bus;
mod inspection;
mod memory;
mod ports;
mod saves;
#[cfg(feature = "serde")]
mod state;

use alloc::boxed::Box;

use crate::bits::{Icons, SystemIcons};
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
use crate::{Bus, Cartridge, Keys, Model, Picture, Ram, Sample, Variant, address, port};
#[cfg(feature = "serde")]
pub use state::{HardwareState, StateError};

/// A WonderSwan without its CPU.
///
/// As a [`Bus`] it takes no time for an access, so only waiting and DMA move its clock. Whoever
/// stands in for the CPU pays for its accesses with [`Hardware::spend`].
#[derive(educe::Educe)]
#[educe(Clone)]
pub struct Hardware {
    clock: Clock,
    system: System,
    ram: Box<Ram>,
    cartridge: Cartridge,
    display: Display,
    sound: Sound,
    keypad: Keypad,
    interrupts: InterruptController,
    timers: Timers,
    serial: Serial,
    eeprom: ConsoleEeprom,
    general_dma: GeneralDma,
    sound_dma: SoundDma,
    samples: ReusedVec<Sample>,
}

impl Hardware {
    /// A console as its boot ROM leaves it, with headphones plugged in.
    pub fn new(variant: impl Into<Variant>, cartridge: Cartridge) -> Self {
        let variant = variant.into();
        let model = variant.model();
        let (line, cycle) = match model {
            Model::Mono => (26, 53),
            Model::Color => (127, 232),
        };
        let mut ram: Box<Ram> = crate::boxed_array(0);
        ram[address::COLOR_PALETTES as usize..].fill(u8::MAX);
        let clock = Clock::at(cycle);
        let mut hardware = Self {
            system: System::new(variant),
            ram,
            cartridge,
            display: Display::new(variant, line),
            sound: Sound::new(model, clock.now),
            keypad: Keypad::new(),
            interrupts: InterruptController::default(),
            timers: Timers::default(),
            serial: Serial::default(),
            eeprom: ConsoleEeprom::new(variant),
            general_dma: GeneralDma::default(),
            sound_dma: SoundDma::default(),
            samples: ReusedVec::default(),
            clock,
        };
        if variant == Variant::PocketChallenge {
            hardware.cartridge = hardware.cartridge.with_karnak();
            // It skips most of the boot ROM.
            hardware.output(port::PANEL_CONTROL, 0);
        }
        hardware.finish_boot();
        hardware.schedule();
        hardware
    }

    /// Which console this is.
    pub fn model(&self) -> Model {
        self.system.model
    }

    /// Which console of its model this is.
    pub fn variant(&self) -> Variant {
        self.system.variant()
    }

    /// The cartridge in the slot.
    pub fn cartridge(&self) -> &Cartridge {
        &self.cartridge
    }

    /// Cycles since the start of the line on which the boot ROM handed over.
    #[inline]
    pub fn cycles(&self) -> u64 {
        self.clock.now
    }

    /// The current line.
    pub fn line(&self) -> u8 {
        self.display.line()
    }

    /// The last picture that the LCD finished.
    pub fn picture(&self) -> &Picture {
        self.display.picture()
    }

    /// How many pictures the LCD has finished.
    #[inline]
    pub fn pictures_finished(&self) -> u64 {
        self.display.pictures_finished()
    }

    /// How many sprites lost a row or more to the limit of 32 a line, added up over all pictures.
    pub fn sprites_dropped(&self) -> u64 {
        self.display.sprites_dropped()
    }

    /// The icons that the program has lit.
    pub fn icons(&self) -> Icons {
        self.display.icons()
    }

    /// The icons that the hardware has lit.
    pub fn system_icons(&self) -> SystemIcons {
        self.display.panel.system_icons(self.sound.output.icons())
    }

    /// Lights the battery's icon, and raises NMI if [`port::NMI_CONTROL`] allows it, now or later.
    pub fn set_battery_low(&mut self, is_low: bool) {
        self.interrupts.set_battery_low(is_low);
    }

    /// It is not at power-on.
    pub fn is_battery_low(&self) -> bool {
        self.interrupts.is_battery_low()
    }

    /// The sound since [`Hardware::clear_samples`] was last called, as far as it has
    /// [caught up](Hardware::catch_up_sound).
    pub fn samples(&self) -> &[Sample] {
        &self.samples
    }

    /// Forgets the sound so far. It piles up otherwise, at 96 kB for each emulated second.
    pub fn clear_samples(&mut self) {
        self.samples.clear();
    }

    /// Holds exactly these keys.
    pub fn hold_keys(&mut self, keys: Keys) {
        self.keypad.held = keys;
    }

    /// Chooses between the stereo headphones and the mono speaker. A Pocket Challenge has only the first.
    pub fn plug_headphones(&mut self, plugged_in: bool) {
        let plugged_in = plugged_in || self.variant() == Variant::PocketChallenge;
        if plugged_in && !self.has_headphones() {
            self.display.panel.show_sound_icons();
        }
        self.catch_up_sound();
        self.sound.plug_headphones(plugged_in);
    }

    /// Whether headphones are plugged in.
    pub fn has_headphones(&self) -> bool {
        self.sound.has_headphones()
    }

    /// Turns the speaker down a level, or from silence back to the top.
    pub fn press_sound_button(&mut self) {
        self.catch_up_sound();
        self.sound.output.turn_down();
        self.display.panel.show_sound_icons();
    }

    /// A byte arrives at the serial port now.
    pub fn receive_serial(&mut self, byte: u8) {
        self.serial.receive(byte);
        self.raise_levels();
    }

    /// The last byte that the serial port sent, once. At most one leaves in three lines.
    pub fn take_serial_output(&mut self) -> Option<u8> {
        self.serial.sent.take()
    }

    fn raise_levels(&mut self) {
        let cartridge = self.cartridge.levels(self.clock.now);
        self.interrupts.raise(self.serial.levels() | cartridge);
    }
}

impl Bus for Hardware {
    fn read(&mut self, address: u32) -> u8 {
        self.load(address)
    }

    fn write(&mut self, address: u32, bytes: &[u8]) {
        for (offset, &byte) in (0..).zip(bytes) {
            self.store(address.wrapping_add(offset), byte);
        }
    }

    fn read_port(&mut self, port: u8) -> u8 {
        self.input(port)
    }

    fn write_port(&mut self, port: u8, value: u8) {
        self.output(port, value);
    }

    fn wait_line(&mut self, line: u8) {
        self.run_to_line(line);
        self.catch_up_sound();
    }
}
