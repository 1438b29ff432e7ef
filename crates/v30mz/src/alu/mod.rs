//! What instructions compute, and what that does to the flags.

mod decimal;
mod multiply;
mod shift;

pub use decimal::Adjustment;
pub use multiply::{Chip, Multiplier, Signedness};
pub use shift::Shift;

use crate::{Flags, Size};

const NIBBLE_CARRY: u16 = 0x10;

/// An operation on two operands.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Operation {
    Add,
    Or,
    AddWithCarry,
    SubtractWithBorrow,
    And,
    Subtract,
    Xor,
    Compare,
    Test,
}

impl Operation {
    /// The one that three bits of an instruction choose.
    pub const fn numbered(number: u8) -> Self {
        match number % 8 {
            0 => Self::Add,
            1 => Self::Or,
            2 => Self::AddWithCarry,
            3 => Self::SubtractWithBorrow,
            4 => Self::And,
            5 => Self::Subtract,
            6 => Self::Xor,
            _ => Self::Compare,
        }
    }

    pub const fn keeps_result(self) -> bool {
        !matches!(self, Self::Compare | Self::Test)
    }

    #[inline(always)]
    pub fn apply(self, flags: &mut Flags, size: Size, left: u16, right: u16) -> u16 {
        match self {
            Self::Add => flags.add(size, left, right, false),
            Self::AddWithCarry => flags.add(size, left, right, flags.carry),
            Self::Subtract | Self::Compare => flags.subtract(size, left, right, false),
            Self::SubtractWithBorrow => flags.subtract(size, left, right, flags.carry),
            Self::And | Self::Test => flags.logic(size, left & right),
            Self::Or => flags.logic(size, left | right),
            Self::Xor => flags.logic(size, left ^ right),
        }
    }
}

/// An operation on one operand.
#[derive(Clone, Copy)]
pub enum Unary {
    Increment,
    Decrement,
    Not,
    Negate,
}

impl Unary {
    #[inline(always)]
    pub fn apply(self, flags: &mut Flags, size: Size, value: u16) -> u16 {
        let carry = flags.carry;
        let result = match self {
            Self::Increment => flags.add(size, value, 1, false),
            Self::Decrement => flags.subtract(size, value, 1, false),
            Self::Not => !value,
            Self::Negate => return flags.subtract(size, 0, value, false),
        };
        flags.carry = carry;
        result
    }
}

impl Flags {
    #[inline(always)]
    fn add(&mut self, size: Size, left: u16, right: u16, carry: bool) -> u16 {
        let operands = [left, right, carry.into()];
        self.combine(size, operands, u16::overflowing_add, i16::overflowing_add)
    }

    #[inline(always)]
    fn subtract(&mut self, size: Size, left: u16, right: u16, borrow: bool) -> u16 {
        let operands = [left, right, borrow.into()];
        self.combine(size, operands, u16::overflowing_sub, i16::overflowing_sub)
    }

    /// Bytes are moved to the top of a word, so that the host's own flags serve both sizes.
    #[inline(always)]
    fn combine(
        &mut self,
        size: Size,
        [left, right, carry]: [u16; 3],
        unsigned: impl Fn(u16, u16) -> (u16, bool),
        signed: impl Fn(i16, i16) -> (i16, bool),
    ) -> u16 {
        let shift = u16::BITS - size.bits();
        let step = |left: u16, right: u16| {
            let (result, carries) = unsigned(left, right << shift);
            let (_, overflows) = signed(left as i16, (right << shift) as i16);
            (result, carries, overflows)
        };
        let (part, part_carries, part_overflows) = step(left << shift, right);
        let (whole, carries, overflows) = step(part, carry);
        let result = whole >> shift;
        self.carry = part_carries | carries;
        self.overflow = part_overflows != overflows;
        self.half_carry = (left ^ right ^ result) & NIBBLE_CARRY != 0;
        self.judge(size, result.into())
    }

    #[inline(always)]
    fn logic(&mut self, size: Size, result: u16) -> u16 {
        self.carry = false;
        self.half_carry = false;
        self.overflow = false;
        self.judge(size, result.into())
    }

    /// Multiplying, dividing and adjusting leave fixed values in the flags that manuals call undefined.
    #[inline(always)]
    fn set_fixed(&mut self, carry_and_overflow: bool, zero: bool) {
        self.carry = carry_and_overflow;
        self.overflow = carry_and_overflow;
        self.half_carry = false;
        self.sign = false;
        self.parity = false;
        self.zero = zero;
    }
}
