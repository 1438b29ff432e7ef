//! String instructions, alone and repeated.

use super::Executor;
use super::access::{ACCUMULATOR, Address};
use crate::alu::Operation;
use crate::cpu::{Activity, Repetition, StringOperation, Until};
use crate::{Bus, Segment, Size, Word};

const REPEAT_START_CYCLES: i32 = 5;

pub const fn is_string(opcode: u8) -> bool {
    matches!(opcode, 0x6C..=0x6F | 0xA4..=0xA7 | 0xAA..=0xAF)
}

impl StringOperation {
    /// Alone, and for each element under a repeat prefix.
    const fn cycles(self) -> (i32, i32) {
        match self {
            Self::Move => (5, 7),
            Self::Compare => (6, 10),
            Self::Scan => (4, 9),
            Self::Store | Self::Load => (3, 6),
            Self::Input | Self::Output => (5, 6),
        }
    }
}

impl<B: Bus> Executor<B> {
    #[inline(always)]
    pub(super) fn is_repeating(&self) -> bool {
        self.cpu.is_repeating()
    }

    #[inline(always)]
    pub(super) fn start_string(&mut self, operation: StringOperation, size: Size) {
        if self.cpu.prefixes.repeat.is_none() {
            self.take_cycles(operation.cycles().0);
            self.do_element(operation, size);
        } else {
            self.take_cycles(REPEAT_START_CYCLES);
            if self.get(Word::Cx) != 0 {
                self.repeat(Repetition { operation, size });
            }
        }
    }

    pub(super) fn resume_string(&mut self, repetition: Repetition) {
        (self.length, self.cpu.just_written) = (1, 0);
        self.cpu.activity = Activity::Running;
        self.repeat(repetition);
        if !self.is_repeating() {
            self.finish_instruction();
        }
    }

    /// Does elements until the string or the budget ends.
    #[inline(never)]
    fn repeat(&mut self, repetition: Repetition) {
        use StringOperation::{Move, Store};
        // An arm with constants compiles to a loop with no test of them.
        match (repetition.operation, repetition.size) {
            (Move, Size::Byte) => self.repeat_as(Move, Size::Byte),
            (Move, Size::Word) => self.repeat_as(Move, Size::Word),
            (Store, Size::Byte) => self.repeat_as(Store, Size::Byte),
            (Store, Size::Word) => self.repeat_as(Store, Size::Word),
            (operation, size) => self.repeat_as(operation, size),
        }
    }

    #[inline(always)]
    fn repeat_as(&mut self, operation: StringOperation, size: Size) {
        let compares = matches!(operation, StringOperation::Compare | StringOperation::Scan);
        let ending_zero_flag = self.cpu.prefixes.repeat == Some(Until::Equal);
        loop {
            self.clock.pass(operation.cycles().1);
            self.do_element(operation, size);
            self.advance(Word::Cx, -1);
            if self.get(Word::Cx) == 0 || compares && self.flags().zero == ending_zero_flag {
                return;
            }
            if !self.clock.has_budget() {
                self.cpu.activity = Activity::Repeating(Repetition { operation, size });
                return;
            }
        }
    }

    #[inline(always)]
    fn do_element(&mut self, operation: StringOperation, size: Size) {
        match operation {
            StringOperation::Move => {
                let value = self.load_source(size);
                self.store_destination(size, value);
            }
            StringOperation::Compare => {
                let value = self.load_source(size);
                self.compare_with_destination(size, value);
            }
            StringOperation::Scan => {
                let value = self.register(size, ACCUMULATOR);
                self.compare_with_destination(size, value);
            }
            StringOperation::Store => self.store_destination(size, self.get(Word::Ax)),
            StringOperation::Load => {
                let value = self.load_source(size);
                self.set_register(size, ACCUMULATOR, value);
            }
            StringOperation::Input => {
                let value = self.input(size, self.get(Word::Dx));
                self.store_destination(size, value);
            }
            StringOperation::Output => {
                let value = self.load_source(size);
                self.output(size, self.get(Word::Dx), value);
            }
        }
    }

    #[inline(always)]
    fn load_source(&mut self, size: Size) -> u16 {
        let offset = self.step_index(Word::Si, size);
        self.load(size, self.address(Segment::Ds, offset))
    }

    #[inline(always)]
    fn store_destination(&mut self, size: Size, value: u16) {
        let destination = self.next_destination(size);
        self.store(size, destination, value);
    }

    #[inline(always)]
    fn compare_with_destination(&mut self, size: Size, value: u16) {
        let destination = self.next_destination(size);
        let other = self.load(size, destination);
        Operation::Compare.apply(self.flags(), size, value, other);
    }

    /// No prefix moves the destination out of ES.
    #[inline(always)]
    fn next_destination(&mut self, size: Size) -> Address {
        let offset = self.step_index(Word::Di, size);
        self.address_in(Segment::Es, offset)
    }

    /// Moves an index on to the next element, and gives the offset of this one.
    #[inline(always)]
    fn step_index(&mut self, index: Word, size: Size) -> u16 {
        let offset = self.get(index);
        let step = size.bytes() as i16;
        let step = if self.flags().downwards { -step } else { step };
        self.advance(index, step);
        offset
    }
}
