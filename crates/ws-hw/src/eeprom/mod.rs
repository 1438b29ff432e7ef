//! Serial EEPROMs. The console has one, and some cartridges have another behind like ports.

mod chip;

use crate::port;
use crate::register::Wide;
pub use chip::{Chip, Reach};

/// How long it takes to send a command.
pub const OPERATION_CYCLES: u64 = 32;
/// What a 93LC46 typically takes on top of that to change a word. To erase all takes twice as long,
/// and to write all four times.
const WRITE_CYCLES: u64 = 4 * crate::CYCLES_PER_SECOND as u64 / 1000;
#[cfg(feature = "serde")]
pub const LONGEST_OPERATION: u64 = OPERATION_CYCLES + 4 * WRITE_CYCLES;

/// The ports, counted from the first of the block.
pub mod offset {
    use super::port;

    pub const COMMAND: u8 = port::EEPROM_COMMAND - port::EEPROM_DATA;
    pub const CONTROL: u8 = port::EEPROM_CONTROL - port::EEPROM_DATA;
}

/// The bits read from the control port.
pub mod status {
    pub const READ_FINISHED: u8 = 1 << 0;
    pub const READY: u8 = 1 << 1;
    pub const PROTECTED: u8 = 1 << 7;

    pub fn bit_if(condition: bool, bit: u8) -> u8 {
        if condition { bit } else { 0 }
    }
}

/// How the command word is sent.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Read,
    Write,
    CommandAlone,
}

/// What a write to the control port asks for.
#[derive(Clone, Copy)]
pub enum Request {
    Start(Operation),
    /// Protects the console's chip, and aborts a cartridge's operation.
    Stop,
}

impl Request {
    /// Exactly one bit of the high nibble must be set.
    pub fn decode(control: u8) -> Option<Self> {
        Some(match control >> 4 {
            0b0001 => Self::Start(Operation::Read),
            0b0010 => Self::Start(Operation::Write),
            0b0100 => Self::Start(Operation::CommandAlone),
            0b1000 => Self::Stop,
            _ => return None,
        })
    }
}

/// The data and command ports. Data is written to one buffer and read from another.
#[derive(Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Buffers {
    to_store: u16,
    fetched: u16,
    command: u16,
}

impl Buffers {
    pub fn read(&self, offset: u8) -> u8 {
        match offset.checked_sub(offset::COMMAND) {
            None => self.fetched.byte(offset),
            Some(byte) => self.command.byte(byte),
        }
    }

    pub fn write(&mut self, offset: u8, value: u8) {
        match offset.checked_sub(offset::COMMAND) {
            None => self.to_store.set_byte(offset, value),
            Some(byte) => self.command.set_byte(byte, value),
        }
    }
}
