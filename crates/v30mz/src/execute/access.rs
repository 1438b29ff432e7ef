//! Reading and writing registers, memory and ports.

use super::Executor;
use crate::{Bus, Event, Segment, Size, Word, linear};

/// A place in memory. A word at the last offset wraps to the first.
#[derive(Clone, Copy)]
pub struct Address {
    pub segment: u16,
    pub offset: u16,
}

impl Address {
    #[inline(always)]
    pub fn plus(self, bytes: u16) -> Self {
        Self {
            offset: self.offset.wrapping_add(bytes),
            ..self
        }
    }

    #[inline(always)]
    fn linear(self) -> u32 {
        linear(self.segment, self.offset)
    }
}

/// The number of AL and of AX.
pub const ACCUMULATOR: u8 = 0;

impl<B: Bus> Executor<B> {
    #[inline(always)]
    pub(super) fn register(&mut self, size: Size, number: u8) -> u16 {
        match size {
            Size::Byte => self.cpu.registers.numbered_byte(number).into(),
            Size::Word => *self.cpu.registers.numbered_word(number),
        }
    }

    #[inline(always)]
    pub(super) fn set_register(&mut self, size: Size, number: u8, value: u16) {
        match size {
            Size::Byte => {
                self.cpu.registers.set_numbered_byte(number, value as u8);
                self.cpu.just_written |= 1 << (number % 4);
            }
            Size::Word => {
                *self.cpu.registers.numbered_word(number) = value;
                self.cpu.just_written |= 1 << (number % 8);
            }
        }
    }

    #[inline(always)]
    pub(super) fn get(&self, register: Word) -> u16 {
        self.cpu.registers[register]
    }

    #[inline(always)]
    pub(super) fn set(&mut self, register: Word, value: u16) {
        self.set_register(Size::Word, register as u8, value);
    }

    #[inline(always)]
    pub(super) fn advance(&mut self, register: Word, by: i16) {
        self.set(register, self.get(register).wrapping_add_signed(by));
    }

    /// An address in this very segment.
    #[inline(always)]
    pub(super) fn address_in(&self, segment: Segment, offset: u16) -> Address {
        let segment = self.cpu.registers[segment];
        Address { segment, offset }
    }

    /// An address in the segment that a prefix names, or else in the default one.
    #[inline(always)]
    pub(super) fn address(&self, default: Segment, offset: u16) -> Address {
        self.address_in(self.cpu.prefixes.segment.unwrap_or(default), offset)
    }

    #[inline(always)]
    fn note_access(&mut self, address: u32, size: Size, is_write: bool) {
        if self.bus.watches(address, is_write) {
            self.note(Event::Memory {
                address,
                size,
                is_write,
            });
        }
    }

    #[inline(always)]
    pub(super) fn load(&mut self, size: Size, address: Address) -> u16 {
        let at = address.linear();
        let plain = self.bus.read_plain(at, size);
        let value = match plain.filter(|_| !is_odd_word(size, at)) {
            Some(value) => value,
            None => self.load_with_care(size, address),
        };
        self.use_bus();
        value
    }

    #[cold]
    #[inline(never)]
    fn load_with_care(&mut self, size: Size, address: Address) -> u16 {
        let at = address.linear();
        if is_odd_word(size, at) {
            let places = self.wait_for_odd_word(address, false);
            return u16::from_le_bytes(places.map(|at| self.read_half(at)));
        }
        self.has_acted = true;
        self.note_access(at, size, false);
        self.clock.wait(self.bus.memory_waits(at, size));
        match size {
            Size::Byte => self.bus.read(at).into(),
            Size::Word => self.bus.read_word(at),
        }
    }

    fn read_half(&mut self, address: u32) -> u8 {
        let plain = self.bus.read_plain(address, Size::Byte);
        self.has_acted |= plain.is_none();
        plain.map_or_else(|| self.bus.read(address), |byte| byte as u8)
    }

    /// It takes two accesses. Gives the address of each.
    fn wait_for_odd_word(&mut self, address: Address, is_write: bool) -> [u32; 2] {
        let places = [address.linear(), address.plus(1).linear()];
        for at in places {
            self.note_access(at, Size::Byte, is_write);
        }
        let [low, high] = places.map(|at| self.bus.memory_waits(at, Size::Byte));
        self.clock.wait(low + 1 + high);
        places
    }

    #[inline(always)]
    pub(super) fn store(&mut self, size: Size, address: Address, value: u16) {
        self.use_bus();
        self.has_acted = true;
        let (at, early_by) = (address.linear(), self.clock.untold());
        let is_done = !is_odd_word(size, at)
            && !self.window.is_near(at)
            && self.bus.write_plain(at, size, value, early_by);
        if !is_done {
            self.store_with_care(size, address, value);
        }
    }

    #[cold]
    #[inline(never)]
    fn store_with_care(&mut self, size: Size, address: Address, value: u16) {
        let at = address.linear();
        let places = if is_odd_word(size, at) {
            Some(self.wait_for_odd_word(address, true))
        } else {
            self.note_access(at, size, true);
            self.clock.wait(self.bus.memory_waits(at, size));
            None
        };
        self.tell_time();
        let change = |bus: &mut B| match places {
            Some([low, high]) => {
                write(bus, Size::Byte, low, value);
                write(bus, Size::Byte, high, value >> 8);
            }
            None => write(bus, size, at, value),
        };
        if places
            .unwrap_or([at; 2])
            .iter()
            .any(|&at| self.window.is_near(at))
        {
            self.sparing_queue(change);
        } else {
            change(&mut self.bus);
        }
    }

    /// Reads an offset and the segment after it.
    #[inline(always)]
    pub(super) fn load_pointer(&mut self, address: Address) -> Address {
        let offset = self.load(Size::Word, address);
        let segment = self.load(Size::Word, address.plus(2));
        Address { segment, offset }
    }

    pub(super) fn input(&mut self, size: Size, port: u16) -> u16 {
        let is_steady = (0..size.bytes()).all(|it| self.bus.is_steady_port(port.wrapping_add(it)));
        self.has_acted |= !is_steady;
        self.wait_for_port(size, port, false);
        if size == Size::Word && port.is_multiple_of(2) {
            return self.bus.read_port_word(port);
        }
        let low = self.bus.read_port(port);
        let high = match size {
            Size::Byte => 0,
            Size::Word => self.bus.read_port(port.wrapping_add(1)),
        };
        u16::from_le_bytes([low, high])
    }

    /// A port can change the interrupt request, and the bank that the code is in.
    pub(super) fn output(&mut self, size: Size, port: u16, value: u16) {
        self.wait_for_port(size, port, true);
        self.sparing_queue(|bus| {
            if size == Size::Word && port.is_multiple_of(2) {
                return bus.write_port_word(port, value);
            }
            bus.write_port(port, value as u8);
            if size == Size::Word {
                bus.write_port(port.wrapping_add(1), (value >> 8) as u8);
            }
        });
        self.clock.end_budget();
    }

    fn wait_for_port(&mut self, size: Size, port: u16, is_write: bool) {
        self.note(Event::Port {
            port,
            size,
            is_write,
        });
        let waits = if size == Size::Word && port & 1 != 0 {
            let byte_waits = |port| self.bus.port_waits(port, Size::Byte);
            byte_waits(port) + 1 + byte_waits(port.wrapping_add(1))
        } else {
            self.bus.port_waits(port, size)
        };
        self.use_bus();
        self.clock.wait(waits);
        self.tell_time();
    }
}

#[inline(always)]
fn is_odd_word(size: Size, address: u32) -> bool {
    size == Size::Word && address & 1 != 0
}

#[inline(always)]
fn write(bus: &mut impl Bus, size: Size, address: u32, value: u16) {
    match size {
        Size::Byte => bus.write(address, value as u8),
        Size::Word => bus.write_word(address, value),
    }
}
