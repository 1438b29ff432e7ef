//! Jumps, calls and returns.

use super::Executor;
use super::access::Address;
use super::operand::Operand;
use crate::{Bus, Segment, Size, Word};

/// What a branch costs more when it is taken.
const TAKEN_CYCLES: i32 = 3;

impl<B: Bus> Executor<B> {
    #[inline(always)]
    pub(super) fn branch(&mut self, is_taken: bool, cycles: i32) {
        let distance = self.immediate_signed();
        self.take_cycles(cycles);
        self.cpu.quick_run = 0;
        if is_taken {
            self.clock.pass(TAKEN_CYCLES);
            self.jump_by(distance);
        }
    }

    /// `LOOP`, `LOOPE` and `LOOPNE`.
    #[inline(always)]
    pub(super) fn count_and_branch(&mut self, may_loop: bool, cycles: i32) {
        self.branch(may_loop && self.get(Word::Cx) != 1, cycles);
        self.advance(Word::Cx, -1);
    }

    #[inline(always)]
    fn jump_by(&mut self, distance: u16) {
        self.jump(self.cpu.registers.ip.wrapping_add(distance));
    }

    #[inline(always)]
    pub(super) fn jump_near(&mut self) {
        let distance = self.immediate(Size::Word);
        self.take_cycles(4);
        self.jump_by(distance);
    }

    #[inline(always)]
    pub(super) fn call_near(&mut self) {
        let distance = self.immediate(Size::Word);
        self.take_cycles(5);
        self.push(self.cpu.registers.ip);
        self.jump_by(distance);
    }

    #[inline(always)]
    pub(super) fn jump_through(&mut self, operand: Operand) {
        self.take_cycles_for(operand, 5, 6);
        let target = self.read(Size::Word, operand);
        self.jump(target);
    }

    #[inline(always)]
    pub(super) fn call_through(&mut self, operand: Operand) {
        self.take_cycles_for(operand, 5, 6);
        let target = self.read(Size::Word, operand);
        self.push(self.cpu.registers.ip);
        self.jump(target);
    }

    fn immediate_pointer(&mut self) -> Address {
        let offset = self.immediate(Size::Word);
        let segment = self.immediate(Size::Word);
        Address { segment, offset }
    }

    pub(super) fn jump_to_immediate_pointer(&mut self) {
        let target = self.immediate_pointer();
        self.take_cycles(7);
        self.jump_far(target);
    }

    pub(super) fn call_far(&mut self) {
        let target = self.immediate_pointer();
        self.take_cycles(9);
        self.push_return_pointer();
        self.jump_far(target);
    }

    pub(super) fn jump_far_through(&mut self, operand: Operand) {
        self.take_cycles_for(operand, 10, 10);
        let target = self.load_pointer(self.address_of(operand));
        self.jump_far(target);
    }

    /// The pushes come first, so they can overwrite the pointer.
    pub(super) fn call_far_through(&mut self, operand: Operand) {
        self.take_cycles_for(operand, 11, 11);
        let address = self.address_of(operand);
        self.push_return_pointer();
        let target = self.load_pointer(address);
        self.jump_far(target);
    }

    pub(super) fn push_return_pointer(&mut self) {
        self.push(self.cpu.registers[Segment::Cs]);
        self.push(self.cpu.registers.ip);
    }

    pub(super) fn pop_return_pointer(&mut self) -> Address {
        let offset = self.pop();
        let segment = self.pop();
        Address { segment, offset }
    }

    #[inline(always)]
    pub(super) fn return_near(&mut self, drops_arguments: bool) {
        let arguments = self.argument_bytes(drops_arguments);
        self.take_cycles(6);
        let target = self.pop();
        self.advance(Word::Sp, arguments);
        self.jump(target);
    }

    pub(super) fn return_far(&mut self, drops_arguments: bool) {
        let arguments = self.argument_bytes(drops_arguments);
        self.take_cycles(8 + i32::from(drops_arguments));
        let target = self.pop_return_pointer();
        self.advance(Word::Sp, arguments);
        self.jump_far(target);
    }

    #[inline(always)]
    fn argument_bytes(&mut self, drops_arguments: bool) -> i16 {
        if drops_arguments {
            self.immediate(Size::Word) as i16
        } else {
            0
        }
    }
}
