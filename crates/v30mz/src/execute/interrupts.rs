//! Interrupts: when they are taken, and the instructions that raise, await and end them.

use core::mem::take;

use super::Executor;
use super::access::Address;
use crate::cpu::{Activity, Delayed, Prefixes};
use crate::{Bus, Cpu, Event, Flags, Size, linear};

const DIVIDE_ERROR: u8 = 0;
const SINGLE_STEP: u8 = 1;
const NON_MASKABLE: u8 = 2;
const BREAKPOINT: u8 = 3;
const OVERFLOW: u8 = 4;
const OUT_OF_BOUNDS: u8 = 5;

const VECTOR_SIZE: u16 = 4;

impl Cpu {
    /// Whether the next step is [`Step::Executed`](crate::Step), given [`Bus::interrupt_request`].
    pub fn will_execute(&self, request: Option<u8>) -> bool {
        let unmasked = request.filter(|_| self.registers.flags.interrupts);
        let interrupt = self.clone().choose_interrupt(unmasked, self.delayed);
        interrupt.is_none() && (request.is_some() || !self.is_halted())
    }

    #[inline]
    fn choose_interrupt(&mut self, request: Option<u8>, delayed: Delayed) -> Option<(u8, i32)> {
        let follows_prefix = self.is_within_instruction() && !self.is_repeating();
        if follows_prefix || delayed == Delayed::Everything {
            None
        } else if take(&mut self.nmi_is_due) {
            Some((NON_MASKABLE, 31))
        } else if let (Some(vector), Delayed::Nothing) = (request, delayed) {
            Some((vector, 37))
        } else {
            take(&mut self.trap_is_due).then_some((SINGLE_STEP, 30))
        }
    }
}

impl<B: Bus> Executor<B> {
    /// Enters an interrupt's handler if one is due. Otherwise the budget ends early enough for the next.
    #[inline(always)]
    pub(super) fn take_interrupt(&mut self) -> Option<u8> {
        let request = self.bus.interrupt_request();
        let delayed = take(&mut self.cpu.delayed);
        if request.is_some() && self.cpu.activity == Activity::Halted {
            self.cpu.activity = Activity::Running;
        }
        let flags = self.cpu.registers.flags;
        let request = request.filter(|_| flags.interrupts);
        if request.is_none() && !(self.cpu.nmi_is_due || self.cpu.trap_is_due || flags.trap) {
            return None;
        }
        self.clock.end_budget();
        let Some((vector, cycles)) = self.cpu.choose_interrupt(request, delayed) else {
            self.cpu.trap_is_due |= flags.trap;
            return None;
        };
        // A repeated instruction starts again afterwards, with all its prefixes.
        self.cpu.registers.ip = self.cpu.instruction_ip();
        self.cpu.activity = Activity::Running;
        (self.cpu.prefixes, self.length, self.cpu.just_written) = (Prefixes::default(), 0, 0);
        self.interrupt(vector, cycles);
        self.finish_instruction();
        Some(vector)
    }

    /// Enters a handler, in this many more cycles.
    #[inline(never)]
    pub(super) fn interrupt(&mut self, vector: u8, cycles: i32) {
        self.clock.pass(cycles);
        let handler = self.load_pointer(Address {
            segment: 0,
            offset: u16::from(vector) * VECTOR_SIZE,
        });
        self.note(Event::Interrupt {
            vector,
            handler: linear(handler.segment, handler.offset),
        });
        self.push(self.cpu.registers.flags.bits());
        self.push_return_pointer();
        self.flags().interrupts = false;
        self.flags().trap = false;
        self.jump_far(handler);
    }

    #[cold]
    pub(super) fn fail_division(&mut self, cycles: i32) {
        self.note(Event::DivisionError);
        self.interrupt(DIVIDE_ERROR, cycles);
    }

    /// One more instruction runs before a request is taken that the old flags masked.
    #[inline(always)]
    pub(super) fn replace_flags(&mut self, flags: Flags) {
        let old = core::mem::replace(self.flags(), flags);
        if flags.interrupts && !old.interrupts {
            self.cpu.delayed = Delayed::Requests;
            self.clock.end_budget();
        } else if flags.trap && !old.trap {
            self.clock.end_budget();
        }
    }

    /// `INT3`.
    pub(super) fn breakpoint(&mut self) {
        self.take_cycles(0);
        self.interrupt(BREAKPOINT, 41);
    }

    /// `INT`.
    pub(super) fn software_interrupt(&mut self) {
        let vector = self.immediate_byte();
        self.take_cycles(0);
        self.interrupt(vector, 42);
    }

    /// `INTO`.
    pub(super) fn interrupt_on_overflow(&mut self) {
        self.take_cycles(6);
        if self.flags().overflow {
            self.interrupt(OVERFLOW, 39);
        }
    }

    /// `BOUND`.
    pub(super) fn check_bounds(&mut self) {
        let (register, operand) = self.decode_operand();
        self.take_cycles_for(operand, 14, 14);
        let address = self.address_of(operand);
        let lowest = self.load(Size::Word, address) as i16;
        let highest = self.load(Size::Word, address.plus(2)) as i16;
        if !(lowest..=highest).contains(&(self.register(Size::Word, register) as i16)) {
            self.interrupt(OUT_OF_BOUNDS, 39);
        }
    }

    /// `IRET`.
    pub(super) fn return_from_interrupt(&mut self) {
        self.take_cycles(10);
        let target = self.pop_return_pointer();
        let flags = Flags::from_bits(self.pop());
        self.replace_flags(flags);
        self.jump_far(target);
    }

    pub(super) fn halt(&mut self) {
        self.take_cycles(12);
        self.tell_time();
        self.bus.halt();
        self.note(Event::Halt);
        self.cpu.activity = Activity::Halted;
        self.clock.end_budget();
    }
}
