//! Taking an instruction's bytes from the queue, and counting its cycles.

use super::Executor;
use super::access::Address;
use crate::cpu::Prefixes;
use crate::{Bus, Event, Segment, Size};

/// Where a transfer starts `quick_run`, which moves up once for the transfer itself.
const QUICK_RUN_START: u8 = 1 << 3;
/// Where it is after three quick instructions. One more cycle passes then: a rule with no known
/// cause, fitted to the figures of `WSTimingTest`.
const QUICK_RUN_STALL: u8 = 1 << 7;

impl<B: Bus> Executor<B> {
    #[inline(always)]
    pub(super) fn run_instruction<const OPCODE: u8>(&mut self, code: u64) {
        if super::opcodes::is_undefined(OPCODE, (code >> 8) as u8) {
            self.length = 0;
            self.note(Event::UndefinedOpcode { opcode: OPCODE });
        }
        (self.code, self.length) = (code >> 8, 1);
        if self.decode_prefix::<OPCODE>() {
            self.leave_queue();
            self.cpu.prefixes.length = self.cpu.prefixes.length.saturating_add(1);
        } else {
            self.execute::<OPCODE>();
            if !(const { super::strings::is_string(OPCODE) } && self.is_repeating()) {
                self.finish_instruction();
            }
        }
    }

    #[inline(always)]
    pub(super) fn finish_instruction(&mut self) {
        self.cpu.prefixes = Prefixes::default();
        self.cpu.quick_run <<= 1;
        if self.cpu.quick_run & QUICK_RUN_STALL != 0 {
            core::hint::cold_path();
            self.clock.pass(1);
        }
    }

    #[inline(always)]
    pub(super) fn immediate(&mut self, size: Size) -> u16 {
        let value = self.code as u32 & size.mask();
        self.code >>= size.bits();
        self.length += size.bytes();
        value as u16
    }

    #[inline(always)]
    pub(super) fn immediate_byte(&mut self) -> u8 {
        self.immediate(Size::Byte) as u8
    }

    /// A byte, extended to a word by its sign.
    #[inline(always)]
    pub(super) fn immediate_signed(&mut self) -> u16 {
        self.immediate_byte() as i8 as u16
    }

    /// Ends decoding: the instruction takes these cycles, counting one for each access, once all
    /// its bytes are queued.
    #[inline(always)]
    pub(super) fn take_cycles(&mut self, cycles: i32) {
        self.leave_queue();
        self.cpu.just_written = 0;
        self.clock.pass(cycles);
        if cycles != 1 {
            self.cpu.quick_run = 0;
        }
    }

    #[inline(always)]
    fn leave_queue(&mut self) {
        let ip = self.cpu.registers.ip;
        self.clock.take_code(ip, self.length);
        self.cpu.registers.ip = ip.wrapping_add(self.length);
    }

    /// Uses one of the instruction's cycles for an access.
    #[inline(always)]
    pub(super) fn use_bus(&mut self) {
        self.clock.yield_bus();
        self.cpu.quick_run = 0;
    }

    /// Goes on at this offset. It is the last thing that an instruction does.
    #[inline(always)]
    pub(super) fn jump(&mut self, ip: u16) {
        self.cpu.registers.ip = ip;
        self.cpu.queue.drop_kept_bytes();
        self.clock.restart_queue(ip);
        self.cpu.quick_run = QUICK_RUN_START;
    }

    pub(super) fn jump_far(&mut self, target: Address) {
        self.cpu.registers[Segment::Cs] = target.segment;
        self.cpu.registers.ip = target.offset;
        self.close_window();
        self.jump(target.offset);
    }
}
