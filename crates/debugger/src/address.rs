//! Places in memory, as the CPU names them.

use std::fmt;
use std::str::FromStr;

use console::Symbols;
use v30mz::{Cpu, Segment, Word};

use crate::syntax::{SyntaxError, hex};

const LAST_LINEAR: u32 = 0xF_FFFF;

/// A segment and an offset, written `F000:01A0`. It is also read from the linear `F01A0`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Address {
    /// In units of 16 bytes.
    pub segment: u16,
    /// From the segment's start.
    pub offset: u16,
}

impl Address {
    /// Of the instruction that is under way, or else of the next.
    pub fn of_code(cpu: &Cpu) -> Self {
        Self {
            segment: cpu.registers[Segment::Cs],
            offset: cpu.instruction_ip(),
        }
    }

    /// Of the word that was pushed last.
    pub fn of_stack(cpu: &Cpu) -> Self {
        Self {
            segment: cpu.registers[Segment::Ss],
            offset: cpu.registers[Word::Sp],
        }
    }

    /// In the segment that starts its 64 KiB.
    pub fn of_linear(linear: u32) -> Self {
        Self {
            segment: ((linear >> 16) << 12) as u16,
            offset: linear as u16,
        }
    }

    /// Reads it as [`FromStr`] does, or as a symbol with any `+OFFSET`.
    pub fn parse(text: &str, symbols: &Symbols) -> Result<Self, SyntaxError> {
        Self::named(text, symbols).map_or_else(|| text.parse(), Ok)
    }

    pub(crate) fn named(text: &str, symbols: &Symbols) -> Option<Self> {
        let (name, offset) = text.split_once('+').unwrap_or((text, "0"));
        let linear = symbols.address_of(name.trim())?.checked_add(hex(offset)?)?;
        (linear <= LAST_LINEAR).then(|| Self::of_linear(linear))
    }

    /// Such as `F000:0120 (draw+4)`.
    pub fn describe(self, symbols: &Symbols) -> String {
        symbols.place(self.segment, self.offset)
    }

    /// The same for every way of naming one byte.
    pub fn linear(self) -> u32 {
        v30mz::linear(self.segment, self.offset)
    }

    /// In the same segment, if that reaches so far.
    pub(crate) fn after(self, bytes: u32) -> Self {
        match u16::try_from(u32::from(self.offset).saturating_add(bytes)) {
            Ok(offset) => Self { offset, ..self },
            Err(_) => Self::of_linear(self.linear().wrapping_add(bytes)),
        }
    }

    /// It wraps within the segment.
    pub fn plus(self, bytes: i16) -> Self {
        Self {
            offset: self.offset.wrapping_add_signed(bytes),
            ..self
        }
    }
}

impl fmt::Display for Address {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:04X}:{:04X}", self.segment, self.offset)
    }
}

impl FromStr for Address {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        let address = match text.split_once(':') {
            Some((segment, offset)) => hex(segment)
                .zip(hex(offset))
                .map(|(segment, offset)| Self { segment, offset }),
            None => hex(text)
                .filter(|&linear| linear <= LAST_LINEAR)
                .map(Self::of_linear),
        };
        address.ok_or(SyntaxError::Address)
    }
}
