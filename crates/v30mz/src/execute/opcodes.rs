//! The opcode map.

use super::Executor;
use super::access::ACCUMULATOR;
use super::moves::Port;
use super::operand::Operand;
use crate::alu::{Adjustment, Operation, Signedness, Unary};
use crate::cpu::{StringOperation, Until};
use crate::{Bus, Byte, Segment, Size, Word};

/// Whether the 80186 leaves the opcode undefined, with this byte after it.
#[inline(always)]
pub const fn is_undefined(opcode: u8, operand: u8) -> bool {
    let (is_register, middle) = (operand >> 6 == 3, operand >> 3 & 7);
    match opcode {
        0x0F | 0x63..=0x67 | 0xD8..=0xDF | 0xF1 => true,
        0x62 | 0x8D | 0xC4 | 0xC5 => is_register,
        0x8C | 0x8E => middle >= 4,
        0x8F | 0xC6 | 0xC7 => middle != 0,
        0xC0 | 0xC1 | 0xD0..=0xD3 => middle == 6,
        0xF6 | 0xF7 => middle == 1,
        0xFE => middle >= 2,
        0xFF => middle == 7 || is_register && matches!(middle, 3 | 5),
        _ => false,
    }
}

/// Whether a byte that names an operand follows. Rare opcodes are left out: it is only for speed.
pub const fn has_operand_byte(opcode: u8) -> bool {
    is_group(opcode)
        || matches!(
            (opcode, opcode % 8),
            (0x00..=0x3F, 0..4) | (0x84 | 0x85 | 0x88..=0x8B | 0x8D | 0xC6 | 0xC7, _)
        )
}

/// Whether that byte also chooses the operation, with the same exception.
pub const fn is_group(opcode: u8) -> bool {
    matches!(
        opcode,
        0x80 | 0x81 | 0x83 | 0xC0 | 0xC1 | 0xD0 | 0xD1 | 0xF6 | 0xF7 | 0xFE | 0xFF
    )
}

impl<B: Bus> Executor<B> {
    /// Notes the prefix, if the opcode is one.
    #[inline(always)]
    pub(super) fn decode_prefix<const OPCODE: u8>(&mut self) -> bool {
        let prefixes = &mut self.cpu.prefixes;
        match OPCODE {
            0x26 | 0x2E | 0x36 | 0x3E => prefixes.segment = Some(Segment::numbered(OPCODE >> 3)),
            0xF0 => {} // LOCK
            0xF2 => prefixes.repeat = Some(Until::Equal),
            0xF3 => prefixes.repeat = Some(Until::Different),
            _ => return false,
        }
        true
    }

    #[inline(always)]
    pub(super) fn execute<const OPCODE: u8>(&mut self) {
        let size = Size::of(OPCODE);
        let (middle, low) = (OPCODE >> 3 & 7, OPCODE & 7);
        let operation = Operation::numbered(middle);
        match OPCODE {
            0x06 | 0x0E | 0x16 | 0x1E => self.push_segment(Segment::numbered(middle)),
            0x07 | 0x17 | 0x1F => self.pop_segment(Segment::numbered(middle)),
            0x27 => self.adjust_packed(Adjustment::AfterAddition, 10),
            0x2F => self.adjust_packed(Adjustment::AfterSubtraction, 11),
            0x37 => self.adjust_unpacked(Adjustment::AfterAddition),
            0x3F => self.adjust_unpacked(Adjustment::AfterSubtraction),
            // NOP, and the undefined opcodes that act like it. F1 hangs the real CPU.
            0x90 | 0x0F | 0x63..=0x67 | 0xF1 => self.take_cycles(1),
            0x00..=0x3F => match low {
                0 | 1 => self.operate_with_register(operation, size),
                2 | 3 => self.operate_on_register(operation, size),
                _ => self.operate_on_accumulator(operation, size),
            },
            0x40..=0x47 => self.change(Unary::Increment, Size::Word, Operand::Register(low)),
            0x48..=0x4F => self.change(Unary::Decrement, Size::Word, Operand::Register(low)),
            0x50..=0x57 => self.push_operand(Operand::Register(low)),
            0x58..=0x5F => self.pop_operand(Operand::Register(low)),
            0x60 => self.push_all(),
            0x61 => self.pop_all(),
            0x62 => self.check_bounds(),
            0x68 => self.push_immediate(Size::Word),
            0x69 => self.multiply_by_immediate(Size::Word),
            0x6A => self.push_immediate(Size::Byte),
            0x6B => self.multiply_by_immediate(Size::Byte),
            0x6C | 0x6D => self.start_string(StringOperation::Input, size),
            0x6E | 0x6F => self.start_string(StringOperation::Output, size),
            0x70..=0x7F => self.branch(self.cpu.registers.flags.meet(OPCODE), 1),
            0x80..=0x82 => self.operate_with_immediate(size, size),
            0x83 => self.operate_with_immediate(Size::Word, Size::Byte),
            0x84 | 0x85 => self.operate_with_register(Operation::Test, size),
            0x86 | 0x87 => self.exchange_with_operand(size),
            0x88 | 0x89 => self.move_from_register(size),
            0x8A | 0x8B => self.move_to_register(size),
            0x8C => self.move_from_segment(),
            0x8D => self.load_offset(),
            0x8E => self.move_to_segment(),
            0x8F => self.pop_decoded_operand(),
            0x91..=0x97 => self.exchange(Size::Word, ACCUMULATOR, Operand::Register(low)),
            0x98 => self.extend_sign(Size::Byte, Byte::Ah as u8),
            0x99 => self.extend_sign(Size::Word, Word::Dx as u8),
            0x9A => self.call_far(),
            0x9B => self.take_cycles(10), // WAIT
            0x9C => self.push_flags(),
            0x9D => self.pop_flags(),
            0x9E => self.move_ah_to_flags(),
            0x9F => self.move_flags_to_ah(),
            0xA0 | 0xA1 => self.load_accumulator(size),
            0xA2 | 0xA3 => self.store_accumulator(size),
            0xA4 | 0xA5 => self.start_string(StringOperation::Move, size),
            0xA6 | 0xA7 => self.start_string(StringOperation::Compare, size),
            0xA8 | 0xA9 => self.operate_on_accumulator(Operation::Test, size),
            0xAA | 0xAB => self.start_string(StringOperation::Store, size),
            0xAC | 0xAD => self.start_string(StringOperation::Load, size),
            0xAE | 0xAF => self.start_string(StringOperation::Scan, size),
            0xB0..=0xB7 => self.move_immediate(Size::Byte, Operand::Register(low)),
            0xB8..=0xBF => self.move_immediate(Size::Word, Operand::Register(low)),
            _ => self.execute_last_quarter::<OPCODE>(),
        }
    }

    #[inline(always)]
    fn execute_last_quarter<const OPCODE: u8>(&mut self) {
        let size = Size::of(OPCODE);
        match OPCODE {
            0xC0 | 0xC1 => self.shift_by_immediate(size),
            0xC2 => self.return_near(true),
            0xC3 => self.return_near(false),
            0xC4 => self.load_far_pointer(Segment::Es),
            0xC5 => self.load_far_pointer(Segment::Ds),
            0xC6 | 0xC7 => self.move_immediate_to_operand(size),
            0xC8 => self.enter(),
            0xC9 => self.leave(),
            0xCA => self.return_far(true),
            0xCB => self.return_far(false),
            0xCC => self.breakpoint(),
            0xCD => self.software_interrupt(),
            0xCE => self.interrupt_on_overflow(),
            0xCF => self.return_from_interrupt(),
            0xD0 | 0xD1 => self.shift_by_one(size),
            0xD2 | 0xD3 => self.shift_by_cl(size),
            0xD4 => self.split_digits(),
            0xD5 => self.join_digits(),
            0xD6 => self.spread_carry(),
            0xD7 => self.translate(),
            0xD8..=0xDF => self.skip_coprocessor_instruction(),
            0xE0 => self.count_and_branch(!self.cpu.registers.flags.zero, 3),
            0xE1 => self.count_and_branch(self.cpu.registers.flags.zero, 3),
            0xE2 => self.count_and_branch(true, 2),
            0xE3 => self.branch(self.get(Word::Cx) == 0, 1),
            0xE4 | 0xE5 => self.read_port(size, Port::Immediate),
            0xE6 | 0xE7 => self.write_port(size, Port::Immediate),
            0xE8 => self.call_near(),
            0xE9 => self.jump_near(),
            0xEA => self.jump_to_immediate_pointer(),
            0xEB => self.branch(true, 1),
            0xEC | 0xED => self.read_port(size, Port::InDx),
            0xEE | 0xEF => self.write_port(size, Port::InDx),
            0xF4 => self.halt(),
            0xF5 => self.set_flag(|flags| flags.carry = !flags.carry),
            0xF6 | 0xF7 => self.execute_arithmetic_group(size),
            0xF8 | 0xF9 => self.set_flag(|flags| flags.carry = OPCODE & 1 != 0),
            0xFA | 0xFB => self.set_flag(|flags| flags.interrupts = OPCODE & 1 != 0),
            0xFC | 0xFD => self.set_flag(|flags| flags.downwards = OPCODE & 1 != 0),
            _ => self.execute_last_group(size),
        }
    }

    /// F6 and F7.
    #[inline(always)]
    fn execute_arithmetic_group(&mut self, size: Size) {
        let (member, operand) = self.decode_operand();
        match member {
            0 => {
                let mask = self.immediate(size);
                self.operate(Operation::Test, size, operand, mask);
            }
            1 => self.take_cycles_for(operand, 1, 1),
            2 => self.change(Unary::Not, size, operand),
            3 => self.change(Unary::Negate, size, operand),
            4 => self.multiply(Signedness::Unsigned, size, operand),
            5 => self.multiply(Signedness::Signed, size, operand),
            6 => self.divide(Signedness::Unsigned, size, operand),
            _ => self.divide(Signedness::Signed, size, operand),
        }
    }

    /// FE and FF, which differ only in their first two members.
    #[inline(always)]
    fn execute_last_group(&mut self, size: Size) {
        let (member, operand) = self.decode_operand();
        match member {
            0 => self.change(Unary::Increment, size, operand),
            1 => self.change(Unary::Decrement, size, operand),
            2 => self.call_through(operand),
            3 => self.call_far_through(operand),
            4 => self.jump_through(operand),
            5 => self.jump_far_through(operand),
            6 => self.push_operand(operand),
            _ => self.take_cycles_for(operand, 1, 1),
        }
    }
}
