//! The flags word.

use crate::Size;

const CARRY: u16 = 1 << 0;
const PARITY: u16 = 1 << 2;
const HALF_CARRY: u16 = 1 << 4;
const ZERO: u16 = 1 << 6;
const SIGN: u16 = 1 << 7;
const TRAP: u16 = 1 << 8;
const INTERRUPTS: u16 = 1 << 9;
const DOWNWARDS: u16 = 1 << 10;
const OVERFLOW: u16 = 1 << 11;
const ALWAYS_SET: u16 = 0xF002;

/// The flags, a field each.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
#[allow(clippy::struct_excessive_bools)]
pub struct Flags {
    /// CF.
    pub carry: bool,
    /// PF: the low byte of the result has an even number of ones.
    pub parity: bool,
    /// AF.
    pub half_carry: bool,
    /// ZF.
    pub zero: bool,
    /// SF.
    pub sign: bool,
    /// TF: interrupt 1 follows each instruction.
    pub trap: bool,
    /// IF: hardware interrupts are taken.
    pub interrupts: bool,
    /// DF: string instructions count down.
    pub downwards: bool,
    /// OF.
    pub overflow: bool,
}

impl Flags {
    /// The flags in a word, as `POPF` takes them.
    pub const fn from_bits(bits: u16) -> Self {
        Self {
            carry: bits & CARRY != 0,
            parity: bits & PARITY != 0,
            half_carry: bits & HALF_CARRY != 0,
            zero: bits & ZERO != 0,
            sign: bits & SIGN != 0,
            trap: bits & TRAP != 0,
            interrupts: bits & INTERRUPTS != 0,
            downwards: bits & DOWNWARDS != 0,
            overflow: bits & OVERFLOW != 0,
        }
    }

    /// The word that `PUSHF` stores.
    pub fn bits(self) -> u16 {
        let bit = |is_set: bool, bit: u16| u16::from(is_set) * bit;
        ALWAYS_SET
            | bit(self.carry, CARRY)
            | bit(self.parity, PARITY)
            | bit(self.half_carry, HALF_CARRY)
            | bit(self.zero, ZERO)
            | bit(self.sign, SIGN)
            | bit(self.trap, TRAP)
            | bit(self.interrupts, INTERRUPTS)
            | bit(self.downwards, DOWNWARDS)
            | bit(self.overflow, OVERFLOW)
    }

    /// Cuts a result to its size, and sets the sign, zero and parity flags from it.
    #[inline(always)]
    pub(crate) fn judge(&mut self, size: Size, result: u32) -> u16 {
        let result = result & size.mask();
        self.sign = size.signed(result as u16) < 0;
        self.zero = result == 0;
        self.parity = (result as u8).count_ones().is_multiple_of(2);
        result as u16
    }

    /// Whether the condition in the low nibble of a jump's opcode holds. Odd ones are negated.
    #[inline(always)]
    pub(crate) fn meet(self, condition: u8) -> bool {
        let holds = match condition >> 1 & 7 {
            0 => self.overflow,
            1 => self.carry,
            2 => self.zero,
            3 => self.carry | self.zero,
            4 => self.sign,
            5 => self.parity,
            6 => self.sign != self.overflow,
            _ => (self.sign != self.overflow) | self.zero,
        };
        holds != (condition & 1 != 0)
    }
}
