//! Instructions that move values between registers, memory, ports and the flags.

use super::Executor;
use super::access::{ACCUMULATOR, Address};
use super::operand::Operand;
use crate::cpu::Delayed;
use crate::{Bus, Byte, Flags, Segment, Size, Word};

/// Where an instruction has its port number.
#[derive(Clone, Copy)]
pub enum Port {
    Immediate,
    InDx,
}

impl<B: Bus> Executor<B> {
    #[inline(always)]
    pub(super) fn move_from_register(&mut self, size: Size) {
        let (register, operand) = self.decode_operand();
        self.take_cycles_for(operand, 1, 1);
        let value = self.register(size, register);
        self.write(size, operand, value);
    }

    #[inline(always)]
    pub(super) fn move_to_register(&mut self, size: Size) {
        let (register, operand) = self.decode_operand();
        self.take_cycles_for(operand, 1, 1);
        let value = self.read(size, operand);
        self.set_register(size, register, value);
    }

    #[inline(always)]
    pub(super) fn move_immediate(&mut self, size: Size, operand: Operand) {
        let value = self.immediate(size);
        self.take_cycles_for(operand, 1, 1);
        self.write(size, operand, value);
    }

    #[inline(always)]
    pub(super) fn move_immediate_to_operand(&mut self, size: Size) {
        let (_, operand) = self.decode_operand();
        self.move_immediate(size, operand);
    }

    #[inline(always)]
    pub(super) fn load_accumulator(&mut self, size: Size) {
        let address = self.direct_address();
        let value = self.load(size, address);
        self.set_register(size, ACCUMULATOR, value);
    }

    #[inline(always)]
    pub(super) fn store_accumulator(&mut self, size: Size) {
        let address = self.direct_address();
        self.store(size, address, self.get(Word::Ax));
    }

    #[inline(always)]
    fn direct_address(&mut self) -> Address {
        let offset = self.immediate(Size::Word);
        self.take_cycles(1);
        self.address(Segment::Ds, offset)
    }

    pub(super) fn move_from_segment(&mut self) {
        let (segment, operand) = self.decode_operand();
        self.take_cycles_for(operand, 1, 2);
        let value = self.cpu.registers[Segment::numbered(segment)];
        self.write(Size::Word, operand, value);
    }

    pub(super) fn move_to_segment(&mut self) {
        let (segment, operand) = self.decode_operand();
        self.take_cycles_for(operand, 2, 3);
        let value = self.read(Size::Word, operand);
        self.set_segment(Segment::numbered(segment), value);
    }

    /// Nothing interrupts between loading SS and the instruction that loads SP.
    #[inline(always)]
    pub(super) fn set_segment(&mut self, segment: Segment, value: u16) {
        self.cpu.registers[segment] = value;
        if segment == Segment::Ss {
            self.cpu.delayed = Delayed::Everything;
            self.clock.end_budget();
        } else if segment == Segment::Cs {
            self.close_window();
        }
    }

    /// `LEA`.
    #[inline(always)]
    pub(super) fn load_offset(&mut self) {
        let (register, operand) = self.decode_operand();
        self.take_cycles_for(operand.overlapped(), 1, 1);
        self.set_register(Size::Word, register, self.address_of(operand).offset);
    }

    /// `LES` and `LDS`.
    pub(super) fn load_far_pointer(&mut self, segment: Segment) {
        let (register, operand) = self.decode_operand();
        self.take_cycles_for(operand.overlapped(), 6, 6);
        let pointer = self.load_pointer(self.address_of(operand));
        self.set_register(Size::Word, register, pointer.offset);
        self.cpu.registers[segment] = pointer.segment;
    }

    #[inline(always)]
    pub(super) fn exchange(&mut self, size: Size, register: u8, operand: Operand) {
        self.take_cycles_for(operand, 3, 5);
        let (first, second) = (self.register(size, register), self.read(size, operand));
        self.write(size, operand, first);
        self.set_register(size, register, second);
    }

    #[inline(always)]
    pub(super) fn exchange_with_operand(&mut self, size: Size) {
        let (register, operand) = self.decode_operand();
        self.exchange(size, register, operand);
    }

    /// `XLAT`.
    pub(super) fn translate(&mut self) {
        self.take_cycles(5);
        let table = self.address(Segment::Ds, self.get(Word::Bx));
        let index = self.register(Size::Byte, ACCUMULATOR);
        let value = self.load(Size::Byte, table.plus(index));
        self.set_register(Size::Byte, ACCUMULATOR, value);
    }

    /// With an immediate port, the reading is taken one cycle before the end.
    pub(super) fn read_port(&mut self, size: Size, port: Port) {
        let (port, before, after) = match port {
            Port::Immediate => (self.immediate(Size::Byte), 6, 1),
            Port::InDx => (self.get(Word::Dx), 5, 0),
        };
        self.take_cycles(before);
        let value = self.input(size, port);
        self.set_register(size, ACCUMULATOR, value);
        self.clock.pass(after);
    }

    pub(super) fn write_port(&mut self, size: Size, port: Port) {
        let (port, cycles) = match port {
            Port::Immediate => (self.immediate(Size::Byte), 7),
            Port::InDx => (self.get(Word::Dx), 5),
        };
        self.take_cycles(cycles);
        self.output(size, port, self.get(Word::Ax));
    }

    /// `SAHF`.
    pub(super) fn move_ah_to_flags(&mut self) {
        self.take_cycles(4);
        let [_, high] = self.flags().bits().to_le_bytes();
        let low = self.cpu.registers.byte(Byte::Ah);
        *self.flags() = Flags::from_bits(u16::from_le_bytes([low, high]));
    }

    /// `LAHF`.
    pub(super) fn move_flags_to_ah(&mut self) {
        self.take_cycles(2);
        let flags = self.flags().bits();
        self.set_register(Size::Byte, Byte::Ah as u8, flags);
    }

    #[inline(always)]
    pub(super) fn set_flag(&mut self, change: impl FnOnce(&mut Flags)) {
        self.take_cycles(4);
        let mut flags = *self.flags();
        change(&mut flags);
        self.replace_flags(flags);
    }
}
