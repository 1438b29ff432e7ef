//! What the CPU is wired to.

use crate::registers::ADDRESS_MASK;
use crate::{Registers, Size};

/// As much code as the CPU reads at once. How much of it the real prefetch queue would hold is
/// worked out apart from this.
pub type Code = [u8; 128];

/// What the CPU tells [`Bus::note`] of, just before it happens.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields' names say it all")]
pub enum Event {
    /// An access to memory that the bus [watches](Bus::watches). An odd word is two bytes.
    Memory {
        address: u32,
        size: Size,
        is_write: bool,
    },
    /// It takes code from memory whose reads the bus watches.
    Fetch { address: u32 },
    /// An access to any port.
    Port {
        port: u16,
        size: Size,
        is_write: bool,
    },
    /// It enters the handler at this address.
    Interrupt { vector: u8, handler: u32 },
    /// A quotient does not fit.
    DivisionError,
    /// An encoding that the 80186 does not define.
    UndefinedOpcode { opcode: u8 },
    /// It has executed `HLT`, and is about to sleep.
    Halt,
}

/// Memory, ports, the interrupt line and the passing of time.
///
/// Addresses have 20 bits. Every [`Bus::write`] and port access comes after a [`Bus::spend`] that brings
/// the time up to its cycle. Memory reads may come early, by up to [`Bus::quiet_cycles`].
pub trait Bus {
    /// Reads a byte of memory.
    fn read(&mut self, address: u32) -> u8;

    /// Writes a byte of memory.
    fn write(&mut self, address: u32, value: u8);

    /// Reads a port.
    fn read_port(&mut self, port: u16) -> u8;

    /// Writes a port.
    fn write_port(&mut self, port: u16, value: u8);

    /// Lets cycles pass.
    fn spend(&mut self, cycles: u32);

    /// Reads the word at an even address.
    fn read_word(&mut self, address: u32) -> u16 {
        u16::from_le_bytes([self.read(address), self.read(address + 1)])
    }

    /// Writes the word at an even address.
    fn write_word(&mut self, address: u32, value: u16) {
        let [low, high] = value.to_le_bytes();
        self.write(address, low);
        self.write(address + 1, high);
    }

    /// Reads the word at an even port.
    fn read_port_word(&mut self, port: u16) -> u16 {
        u16::from_le_bytes([self.read_port(port), self.read_port(port + 1)])
    }

    /// Writes the word at an even port.
    fn write_port_word(&mut self, port: u16, value: u16) {
        let [low, high] = value.to_le_bytes();
        self.write_port(port, low);
        self.write_port(port + 1, high);
    }

    /// The code from an address on.
    fn fetch(&mut self, address: u32) -> Code {
        core::array::from_fn(|index| self.read((address + index as u32) & ADDRESS_MASK))
    }

    /// A byte, or the word at an even address, if the read does not wait, is not watched and changes
    /// nothing. This and the next three only make the CPU faster.
    fn read_plain(&self, _address: u32, _size: Size) -> Option<u16> {
        None
    }

    /// Does such a write, if nothing could tell that it comes so many cycles early. Says whether it has.
    fn write_plain(&mut self, _address: u32, _size: Size, _value: u16, _early_by: u32) -> bool {
        false
    }

    /// Whether [`Cpu::run`](crate::Cpu::run) may look for a loop that only polls, and spend the rest
    /// of the quiet cycles at once. It then also asks for them before they are over.
    fn allows_skipping(&self) -> bool {
        false
    }

    /// Whether reading the port changes nothing, and gives one value for all the quiet cycles. The
    /// bus is not told of every read in a loop that only polls it.
    fn is_steady_port(&self, _port: u16) -> bool {
        false
    }

    /// The cycles beyond the first that a byte, or a word at an even address, takes.
    fn memory_waits(&self, _address: u32, _size: Size) -> u32 {
        0
    }

    /// The cycles beyond the first that a byte, or a word at an even port, takes.
    fn port_waits(&self, _port: u16, _size: Size) -> u32 {
        0
    }

    /// The vector of the interrupt that is being requested, if one is.
    fn interrupt_request(&self) -> Option<u8> {
        None
    }

    /// How many cycles are sure to pass before anything but a port write changes the interrupt
    /// request. `None` makes [`Cpu::run`](crate::Cpu::run) return.
    fn quiet_cycles(&self) -> Option<u32> {
        None
    }

    /// The CPU has executed `HLT`.
    fn halt(&mut self) {}

    /// Whether such an access is an [`Event`].
    fn watches(&self, _address: u32, _is_write: bool) -> bool {
        false
    }

    /// Hears of an event, in the instruction that begins at this offset of CS.
    fn note(&mut self, _event: Event, _ip: u16, _registers: &Registers) {}
}
