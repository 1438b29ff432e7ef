//! A copy of the code round the instruction pointer, which saves finding it in memory each time.
//!
//! It is no part of the hardware. Whatever may change the code closes it.

use super::{CodeWindow, Executor};
use crate::queue::{Queue, StaleBytes};
use crate::{Bus, Code, Event, Segment, Size, linear};

/// This many bytes are decoded from: more than the longest instruction, not counting prefixes.
const INSTRUCTION_BYTES: usize = 8;
const WINDOW_BYTES: usize = size_of::<Code>();
/// Offsets wrap after this many bytes, and only at multiples of it does memory change its speed.
const SEGMENT_BYTES: usize = 0x1_0000;

impl CodeWindow {
    #[inline(always)]
    fn code_at(&self, start: usize) -> u64 {
        let bytes = self.bytes[start % WINDOW_BYTES..].first_chunk();
        u64::from_le_bytes(bytes.copied().unwrap_or_default())
    }

    /// Whether a write here may change it, or the queue.
    #[inline(always)]
    pub fn is_near(&self, address: u32) -> bool {
        let first = self.address.wrapping_sub(1);
        address.wrapping_sub(first) as usize <= WINDOW_BYTES + Queue::CAPACITY
    }
}

impl<B: Bus> Executor<B> {
    #[inline(always)]
    pub(super) fn code_in_window(&self) -> Option<u64> {
        let start = usize::from(self.cpu.registers.ip.wrapping_sub(self.window.ip));
        (start < self.window.starts).then(|| self.window.code_at(start))
    }

    /// Moves the window to the instruction pointer, with nothing in it.
    #[inline(always)]
    pub(super) fn close_window(&mut self) {
        let address = self.code_address(0);
        self.window.ip = self.cpu.registers.ip;
        self.window.address = address;
        self.window.starts = 0;
        self.clock
            .set_code_waits(self.bus.memory_waits(address, Size::Word));
    }

    /// Gives the code at its start.
    #[inline(never)]
    pub(super) fn open_window(&mut self) -> u64 {
        self.close_window();
        let (ip, address) = (self.window.ip, self.window.address as u16);
        let first = self.code_address(0);
        if self.bus.watches(first, false) {
            self.length = 0;
            self.note(Event::Fetch { address: first });
        }
        self.window.bytes[..WINDOW_BYTES].copy_from_slice(&self.bus.fetch(first));
        let to_boundary = SEGMENT_BYTES - usize::from(ip.max(address));
        if to_boundary >= INSTRUCTION_BYTES && !self.cpu.queue.keeps_bytes() {
            self.window.starts = to_boundary.min(WINDOW_BYTES) + 1 - INSTRUCTION_BYTES;
        } else {
            // This copy serves one instruction only.
            let queued = self.queued_bytes();
            self.window.bytes[..queued.len()].copy_from_slice(&queued);
        }
        self.window.code_at(0)
    }

    #[inline(always)]
    fn code_address(&self, ahead: u16) -> u32 {
        let registers = &self.cpu.registers;
        linear(registers[Segment::Cs], registers.ip.wrapping_add(ahead))
    }

    /// The next bytes of code: kept ones, and after them what memory holds.
    fn queued_bytes(&mut self) -> [u8; Queue::CAPACITY] {
        let mut bytes = self.code_in_memory();
        self.cpu.queue.overlay(self.cpu.registers.ip, &mut bytes);
        bytes
    }

    fn code_in_memory(&mut self) -> [u8; Queue::CAPACITY] {
        if usize::from(self.cpu.registers.ip) + Queue::CAPACITY > SEGMENT_BYTES {
            return core::array::from_fn(|ahead| self.bus.read(self.code_address(ahead as u16)));
        }
        let code = self.bus.fetch(self.code_address(0));
        core::array::from_fn(|ahead| code[ahead])
    }

    /// Does something that may change the code ahead, which must not reach the queue.
    pub(super) fn sparing_queue(&mut self, change: impl FnOnce(&mut B)) {
        let bytes = self.queued_bytes();
        change(&mut self.bus);
        self.close_window();
        if self.code_in_memory() != bytes {
            let ip = self.cpu.registers.ip;
            let length = self.clock.queued_bytes(ip);
            self.cpu.queue.keep(StaleBytes { ip, length, bytes });
        }
    }
}
