//! The console's own EEPROM, and what the boot ROM does with it.

use alloc::{vec, vec::Vec};

use crate::eeprom::status::{self, bit_if};
use crate::eeprom::{Buffers, Chip, OPERATION_CYCLES, Operation, Reach, Request, offset};
use crate::system::System;
use crate::{Footer, Model, Variant, port};

const MONO_BYTES: usize = 128;
const COLOR_BYTES: usize = 2048;
/// Protection shields this word and all above: the owner's name and the console's settings.
const FIRST_PROTECTED_WORD: usize = 0x30;
const OWNER_NAME: usize = 0x60;
/// The code of the letter A in the owner's name.
const LETTER_A: u8 = 0x0B;
const LAST_CARTRIDGE: usize = 0x76;
const LAST_COLOR_CARTRIDGE: usize = 0x80;
/// The Color's boot ROM takes the master volume from the low bits of this byte.
const SETTINGS: usize = 0x83;
const FULL_VOLUME: u8 = 3;

#[derive(educe::Educe, Default)]
#[educe(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct ConsoleEeprom {
    pub chip: Chip,
    buffers: Buffers,
    protected: bool,
    ready_at: u64,
    read_ends_at: u64,
}

impl ConsoleEeprom {
    /// A chip as the boot ROM leaves it: changes are allowed, outside the protected part.
    pub fn new(variant: Variant) -> Self {
        Self {
            chip: Chip {
                bytes: factory_contents(variant),
                allows_changes: true,
            },
            protected: true,
            ..Self::default()
        }
    }

    /// The boot ROM notes which cartridge it started, and protects the chip unless told not to.
    pub fn note_cartridge(&mut self, footer: Footer) {
        self.protected = footer.protects_console_eeprom();
        let identity = footer.identity();
        let mut note_at = |place: usize| {
            if let Some(bytes) = self.chip.bytes.get_mut(place..place + identity.len()) {
                bytes.copy_from_slice(&identity);
            }
        };
        note_at(LAST_CARTRIDGE);
        if footer.uses_color() {
            note_at(LAST_COLOR_CARTRIDGE);
        }
    }

    /// The mono model keeps none.
    pub fn settings(&self) -> Option<u8> {
        self.chip.bytes.get(SETTINGS).copied()
    }

    pub fn read(&self, port: u8, now: u64) -> u8 {
        match port - port::EEPROM_DATA {
            offset @ ..offset::CONTROL => self.buffers.read(offset),
            offset::CONTROL => {
                bit_if(now >= self.read_ends_at, status::READ_FINISHED)
                    | bit_if(now >= self.ready_at, status::READY)
                    | bit_if(self.protected, status::PROTECTED)
            }
            _ => 0,
        }
    }

    pub fn write(&mut self, port: u8, value: u8, now: u64, system: &System) {
        match (port - port::EEPROM_DATA, Request::decode(value)) {
            (offset @ ..offset::CONTROL, _) => self.buffers.write(offset, value),
            (offset::CONTROL, Some(Request::Stop)) => self.protected = true,
            (offset::CONTROL, Some(Request::Start(operation))) => {
                self.start(operation, now, system);
            }
            _ => {}
        }
    }

    fn start(&mut self, operation: Operation, now: u64, system: &System) {
        self.ready_at = now + OPERATION_CYCLES;
        if operation == Operation::Read {
            self.read_ends_at = self.ready_at;
        }
        // In mono mode a Color takes the mono model's commands.
        let mut reach = if system.is_color_mode() {
            Reach::LARGE
        } else {
            Reach::SMALL
        };
        if system.variant() == Variant::PocketChallenge {
            reach.first_protected = 0;
        } else if self.protected {
            reach.first_protected = FIRST_PROTECTED_WORD;
        }
        let busy = self.chip.run(operation, &mut self.buffers, reach);
        self.ready_at += if system.times_writes { busy } else { 0 };
    }
}

/// Zeros, but for the Color's volume and an owner who is named after the console.
fn factory_contents(variant: Variant) -> Vec<u8> {
    let (size, owner) = match variant {
        Variant::Mono => (MONO_BYTES, "WONDERSWAN"),
        Variant::Color => (COLOR_BYTES, "WONDERSWANCOLOR"),
        Variant::Crystal => (COLOR_BYTES, "SWANCRYSTAL"),
        // With no chip, every bit reads as 1.
        Variant::PocketChallenge => return vec![u8::MAX; MONO_BYTES],
    };
    let mut bytes = vec![0; size];
    for (byte, letter) in bytes[OWNER_NAME..].iter_mut().zip(owner.bytes()) {
        *byte = letter - b'A' + LETTER_A;
    }
    if variant.model() == Model::Color {
        bytes[SETTINGS] = FULL_VOLUME;
    }
    bytes
}

#[cfg(feature = "serde")]
impl ConsoleEeprom {
    pub fn normalise(&mut self, now: u64) {
        self.ready_at = self.ready_at.min(now + crate::eeprom::LONGEST_OPERATION);
        self.read_ends_at = self.read_ends_at.min(self.ready_at);
    }
}
