//! Instructions that compute.

use super::Executor;
use super::access::ACCUMULATOR;
use super::operand::Operand;
use crate::alu::{Adjustment, Operation, Shift, Signedness, Unary};
use crate::{Bus, Byte, Size, Word};

impl<B: Bus> Executor<B> {
    #[inline(always)]
    pub(super) fn operate(&mut self, operation: Operation, size: Size, on: Operand, with: u16) {
        self.take_cycles_for(on, 1, if operation.keeps_result() { 3 } else { 2 });
        let value = self.read(size, on);
        let result = operation.apply(self.flags(), size, value, with);
        if operation.keeps_result() {
            self.write(size, on, result);
        }
    }

    #[inline(always)]
    pub(super) fn operate_with_register(&mut self, operation: Operation, size: Size) {
        let (register, operand) = self.decode_operand();
        let with = self.register(size, register);
        self.operate(operation, size, operand, with);
    }

    #[inline(always)]
    pub(super) fn operate_on_register(&mut self, operation: Operation, size: Size) {
        let (register, operand) = self.decode_operand();
        self.take_cycles_for(operand, 1, 2);
        let (value, with) = (self.register(size, register), self.read(size, operand));
        let result = operation.apply(self.flags(), size, value, with);
        if operation.keeps_result() {
            self.set_register(size, register, result);
        }
    }

    #[inline(always)]
    pub(super) fn operate_on_accumulator(&mut self, operation: Operation, size: Size) {
        let with = self.immediate(size);
        self.operate(operation, size, Operand::Register(ACCUMULATOR), with);
    }

    #[inline(always)]
    pub(super) fn operate_with_immediate(&mut self, size: Size, immediate_size: Size) {
        let (operation, operand) = self.decode_operand();
        let with = self.extended_immediate(immediate_size) & size.mask() as u16;
        self.operate(Operation::numbered(operation), size, operand, with);
    }

    #[inline(always)]
    pub(super) fn extended_immediate(&mut self, size: Size) -> u16 {
        size.signed(self.immediate(size)) as u16
    }

    #[inline(always)]
    pub(super) fn change(&mut self, change: Unary, size: Size, operand: Operand) {
        self.take_cycles_for(operand, 1, 3);
        let value = self.read(size, operand);
        let result = change.apply(self.flags(), size, value);
        self.write(size, operand, result);
    }

    #[inline(always)]
    pub(super) fn shift_by_one(&mut self, size: Size) {
        let (shift, operand) = self.decode_operand();
        self.take_cycles_for(operand, 1, 3);
        self.shift(shift, size, operand, 1);
    }

    #[inline(always)]
    pub(super) fn shift_by_cl(&mut self, size: Size) {
        let (shift, operand) = self.decode_operand();
        self.take_cycles_for(operand, 3, 5);
        self.shift(shift, size, operand, self.cpu.registers.byte(Byte::Cl));
    }

    #[inline(always)]
    pub(super) fn shift_by_immediate(&mut self, size: Size) {
        let (shift, operand) = self.decode_operand();
        let count = self.immediate_byte();
        self.take_cycles_for(operand, 3, 5);
        self.shift(shift, size, operand, count);
    }

    #[inline(always)]
    fn shift(&mut self, shift: u8, size: Size, operand: Operand, count: u8) {
        let value = self.read(size, operand);
        let result = Shift::numbered(shift).apply(self.flags(), size, value, count);
        self.write(size, operand, result);
    }

    #[inline(always)]
    fn product(&mut self, kind: (Size, Signedness), operand: Operand, factor: u16) -> u32 {
        self.take_cycles_for(operand, 3, 4);
        let value = self.read(kind.0, operand);
        let flags = &mut self.cpu.registers.flags;
        self.cpu.multiplier.multiply(flags, kind, value, factor)
    }

    #[inline(always)]
    pub(super) fn multiply(&mut self, signedness: Signedness, size: Size, operand: Operand) {
        let factor = self.register(size, ACCUMULATOR);
        let product = self.product((size, signedness), operand, factor);
        self.set(Word::Ax, product as u16);
        if size == Size::Word {
            self.set(Word::Dx, (product >> 16) as u16);
        }
    }

    #[inline(always)]
    pub(super) fn multiply_by_immediate(&mut self, immediate_size: Size) {
        let (register, operand) = self.decode_operand();
        let factor = self.extended_immediate(immediate_size);
        let product = self.product((Size::Word, Signedness::Signed), operand, factor);
        self.set_register(Size::Word, register, product as u16);
    }

    #[inline(always)]
    pub(super) fn divide(&mut self, signedness: Signedness, size: Size, operand: Operand) {
        let (cycles, cycles_of_fault) = match (signedness, size) {
            (Signedness::Unsigned, Size::Byte) => (15, 48),
            (Signedness::Unsigned, Size::Word) => (23, 48),
            (Signedness::Signed, Size::Byte) => (17, 51),
            (Signedness::Signed, Size::Word) => (24, 51),
        };
        let (high_half, remainder_register) = match size {
            Size::Byte => (0, Byte::Ah as u8),
            Size::Word => (self.get(Word::Dx), Word::Dx as u8),
        };
        self.take_cycles_for(operand, cycles, cycles + 1);
        let dividend = u32::from(high_half) << 16 | u32::from(self.get(Word::Ax));
        let divisor = self.read(size, operand);
        let (multiplier, flags) = (&self.cpu.multiplier, &mut self.cpu.registers.flags);
        match multiplier.divide(flags, (size, signedness), dividend, divisor) {
            Some((quotient, remainder)) => {
                self.set_register(size, ACCUMULATOR, quotient);
                self.set_register(size, remainder_register, remainder);
            }
            None => self.fail_division(cycles_of_fault - cycles),
        }
    }

    /// `DAA` and `DAS`.
    pub(super) fn adjust_packed(&mut self, adjustment: Adjustment, cycles: i32) {
        self.take_cycles(cycles);
        let al = self.cpu.registers.byte(Byte::Al);
        let adjusted = adjustment.packed(self.flags(), al);
        self.set_register(Size::Byte, ACCUMULATOR, adjusted.into());
    }

    /// `AAA` and `AAS`.
    pub(super) fn adjust_unpacked(&mut self, adjustment: Adjustment) {
        self.take_cycles(9);
        let ax = self.get(Word::Ax);
        let adjusted = adjustment.unpacked(self.flags(), ax);
        self.set(Word::Ax, adjusted);
    }

    /// `AAM`.
    pub(super) fn split_digits(&mut self) {
        let base = self.immediate_byte();
        self.take_cycles(16);
        let al = self.cpu.registers.byte(Byte::Al);
        let flags = &mut self.cpu.registers.flags;
        match self.cpu.multiplier.split_digits(flags, al, base) {
            Some(digits) => self.set(Word::Ax, digits),
            None => self.fail_division(32),
        }
    }

    /// `AAD`.
    pub(super) fn join_digits(&mut self) {
        let base = self.immediate_byte();
        self.take_cycles(6);
        let [al, ah] = self.get(Word::Ax).to_le_bytes();
        let tens = ah.wrapping_mul(base);
        let sum = Operation::Add.apply(self.flags(), Size::Byte, al.into(), tens.into());
        self.set(Word::Ax, sum);
    }

    /// `CBW` and `CWD`.
    #[inline(always)]
    pub(super) fn extend_sign(&mut self, size: Size, high_half: u8) {
        self.take_cycles(1);
        let is_negative = size.is_negative(self.get(Word::Ax).into());
        self.set_register(size, high_half, if is_negative { u16::MAX } else { 0 });
    }

    /// `SALC`.
    pub(super) fn spread_carry(&mut self) {
        self.take_cycles(8);
        let value = if self.flags().carry { u16::MAX } else { 0 };
        self.set_register(Size::Byte, ACCUMULATOR, value);
    }

    /// There is no coprocessor. One byte is skipped, whatever displacement it announces.
    pub(super) fn skip_coprocessor_instruction(&mut self) {
        self.immediate_byte();
        self.take_cycles(1);
    }
}
