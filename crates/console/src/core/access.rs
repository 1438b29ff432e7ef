//! What a debugger sees of the ports and of memory.

use ws_hw::bits::DmaControl;
use ws_hw::{CYCLES_PER_LINE, Hardware, address, port};

/// Where the display is in its frame.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Moment {
    /// As port 02 reads.
    pub line: u8,
    /// Cycles since that line began.
    pub cycle: u8,
}

impl Moment {
    /// The hardware's present one.
    pub fn of(hardware: &Hardware) -> Self {
        Self {
            line: hardware.line(),
            cycle: (hardware.cycles() % u64::from(CYCLES_PER_LINE)) as u8,
        }
    }
}

/// Which way a byte goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    /// To the program.
    Read,
    /// From the program.
    Write,
}

impl Direction {
    pub(crate) fn of(is_write: bool) -> Self {
        if is_write { Self::Write } else { Self::Read }
    }
}

/// One byte through one port. A word is two of these.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PortAccess {
    /// When it began.
    pub moment: Moment,
    /// Which way it went.
    pub direction: Direction,
    /// The number that the program used, which may be a mirror's.
    pub port: u16,
    /// The byte.
    pub value: u8,
}

/// Bytes that the CPU, a hosted game or the general DMA has read or written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct MemoryAccess {
    /// Which way they went.
    pub direction: Direction,
    /// Of the lowest.
    pub address: u32,
    /// How many they are.
    pub length: u32,
}

/// Those of one step.
#[derive(Clone, Default)]
pub struct Accesses {
    pub ports: Vec<PortAccess>,
    pub memory: Vec<MemoryAccess>,
}

impl Accesses {
    pub fn add_memory(&mut self, direction: Direction, address: u32, length: u32) {
        let address = address % address::END;
        let access = MemoryAccess {
            direction,
            address,
            length,
        };
        self.memory.extend((length > 0).then_some(access));
    }

    /// Takes a write before it is done, so that it can tell what a DMA is going to copy.
    pub fn add_port(&mut self, access: PortAccess, hardware: &mut Hardware) {
        self.ports.push(access);
        let control = DmaControl::from_bits_retain(access.value);
        if access.direction == Direction::Write
            && Hardware::narrow_port(access.port) == Some(port::DMA_CONTROL)
            && control.contains(DmaControl::START)
            && hardware.has_port(port::DMA_CONTROL)
        {
            let mut value = |first: u8, ports: u8| {
                let bytes = (first..first + ports)
                    .rev()
                    .map(|at| hardware.peek_port(at));
                bytes.fold(0, |value, byte| value << 8 | u32::from(byte))
            };
            let length = value(port::DMA_LENGTH, 2);
            let is_downwards = control.contains(DmaControl::DOWNWARDS);
            let below = if is_downwards {
                length.saturating_sub(2)
            } else {
                0
            };
            for (direction, start) in [
                (Direction::Read, value(port::DMA_SOURCE, 3)),
                (Direction::Write, value(port::DMA_DESTINATION, 2)),
            ] {
                self.add_memory(direction, start.saturating_sub(below), length);
            }
        }
    }
}
