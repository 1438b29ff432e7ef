//! A cartridge's EEPROM, behind mapper 2001.

use alloc::vec;

use super::rom::ERASED;
use crate::eeprom::status::{self, bit_if};
use crate::eeprom::{Buffers, Chip, OPERATION_CYCLES, Operation, Request, offset};
use crate::port;

#[derive(educe::Educe, Default)]
#[educe(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct CartridgeEeprom {
    pub chip: Chip,
    buffers: Buffers,
    ready_at: u64,
    /// From when the control port says that a read has finished.
    read_ends_at: Option<u64>,
}

impl CartridgeEeprom {
    /// A new chip, which forbids changes.
    pub fn new(size: usize) -> Self {
        Self {
            chip: Chip {
                bytes: vec![ERASED; size],
                allows_changes: false,
            },
            ..Self::default()
        }
    }

    pub fn read(&self, port: u8, now: u64) -> u8 {
        match port - port::CARTRIDGE_EEPROM_DATA {
            offset @ ..offset::CONTROL => self.buffers.read(offset),
            _ => {
                bit_if(self.has_read(now), status::READ_FINISHED)
                    | bit_if(now >= self.ready_at, status::READY)
            }
        }
    }

    pub fn write(&mut self, port: u8, value: u8, now: u64, times_writes: bool) {
        match (port - port::CARTRIDGE_EEPROM_DATA, Request::decode(value)) {
            (offset @ ..offset::CONTROL, _) => self.buffers.write(offset, value),
            (_, Some(Request::Start(operation))) => self.start(operation, now, times_writes),
            (_, Some(Request::Stop)) => {
                self.ready_at = now;
                self.read_ends_at.take_if(|end| *end > now);
            }
            (_, None) => {}
        }
    }

    fn has_read(&self, now: u64) -> bool {
        self.read_ends_at.is_some_and(|end| now >= end)
    }

    fn start(&mut self, operation: Operation, now: u64, times_writes: bool) {
        self.ready_at = now + OPERATION_CYCLES;
        self.read_ends_at = match operation {
            // The mapper's flaw: a new read does not clear the bit.
            Operation::Read if self.has_read(now) => self.read_ends_at,
            Operation::Read => Some(self.ready_at),
            Operation::Write | Operation::CommandAlone => None,
        };
        let reach = self.chip.whole();
        let busy = self.chip.run(operation, &mut self.buffers, reach);
        self.ready_at += if times_writes { busy } else { 0 };
    }
}

#[cfg(feature = "serde")]
impl CartridgeEeprom {
    pub fn normalise(&mut self, now: u64) {
        self.ready_at = self.ready_at.min(now + crate::eeprom::LONGEST_OPERATION);
        self.read_ends_at = self.read_ends_at.map(|end| end.min(self.ready_at));
    }
}
