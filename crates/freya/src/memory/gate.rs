//! All the machine code that the system has.
//!
//! A gate is `OUT GATE_PORT, AL` and `IRET`, and is known by its address. A service steers the CPU
//! by pushing where that `IRET` is to go. It never changes IP, so the prefetch queue stays true.

use v30mz::{Registers, Segment};

use super::far::Far;

/// The port that gates write to. No cartridge has anything there.
pub const GATE_PORT: u8 = 0xF7;

/// The last bank of the flash.
pub const BIOS_SEGMENT: u16 = 0xF000;
/// Bytes from one gate to the next.
const SPACING: u16 = 16;
const GATES_OF_A_KIND: u8 = 32;
const KINDS: u16 = 5;

mod opcode {
    pub const POP_CX: u8 = 0x59;
    pub const NOP: u8 = 0x90;
    pub const IRET: u8 = 0xCF;
    pub const LOOP: u8 = 0xE2;
    pub const OUT: u8 = 0xE6;
    pub const JMP_SHORT: u8 = 0xEB;
    pub const HLT: u8 = 0xF4;
    pub const CLI: u8 = 0xFA;
    pub const STI: u8 = 0xFB;
}
use opcode::{CLI, HLT, IRET, JMP_SHORT, LOOP, NOP, OUT, POP_CX, STI};

/// What a round of [`Stub::Delay`] takes.
pub const CYCLES_PER_DELAY_ROUND: u32 = 5;

/// The pieces of code that there is only one of.
#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
pub enum Stub {
    Boot = 0,
    Loaded = 1,
    Exit = 2,
    Ended = 3,
    Halt = 4,
    Poll = 5,
    GlyphFound = 6,
    HookDone = 7,
    Delay = 8,
    Return = 9,
}

#[derive(Clone, Copy)]
pub enum Gate {
    Stub(Stub),
    /// With the vector of the `INT`.
    Bios(u8),
    /// With the number of the source.
    Interrupt(u8),
    /// With the number of a method, for each of the system's libraries in turn.
    Method(u8),
}

impl Gate {
    pub fn address(self) -> Far {
        let (kind, number) = match self {
            Self::Stub(stub) => (0, stub as u8),
            Self::Bios(vector) => (1, vector),
            Self::Interrupt(source) => (2, source),
            Self::Method(number) => (3, number),
        };
        let index = kind * GATES_OF_A_KIND + number;
        Far::new(BIOS_SEGMENT, 0).element(index.into(), SPACING)
    }

    /// The gate that the CPU is in.
    pub fn at(registers: &Registers) -> Option<Self> {
        let address = v30mz::linear(registers[Segment::Cs], registers.ip);
        let offset = address.checked_sub(Far::new(BIOS_SEGMENT, 0).linear())?;
        Self::numbered(u8::try_from(offset / u32::from(SPACING)).ok()?)
    }

    fn numbered(index: u8) -> Option<Self> {
        let number = index % GATES_OF_A_KIND;
        match u16::from(index / GATES_OF_A_KIND) {
            0 => Stub::try_from(number).ok().map(Self::Stub),
            1 => Some(Self::Bios(number)),
            2 => Some(Self::Interrupt(number)),
            3..KINDS => Some(Self::Method(index - 3 * GATES_OF_A_KIND)),
            _ => None,
        }
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u8::MAX).filter_map(Self::numbered)
    }

    pub fn code(self) -> &'static [u8] {
        const BACK_2: u8 = 2_u8.wrapping_neg();
        const BACK_3: u8 = 3_u8.wrapping_neg();
        match self {
            // `STI` takes effect after the next instruction, so no interrupt slips in before `HLT`.
            Self::Stub(Stub::Halt) => &[STI, HLT, CLI, OUT, GATE_PORT, IRET],
            Self::Stub(Stub::Poll) => &[STI, NOP, CLI, OUT, GATE_PORT, IRET],
            Self::Stub(Stub::Delay) => &[LOOP, BACK_2, POP_CX, IRET],
            Self::Stub(Stub::Ended) => &[HLT, JMP_SHORT, BACK_3],
            Self::Stub(Stub::Return) => &[IRET],
            _ => &[OUT, GATE_PORT, IRET],
        }
    }
}

impl Stub {
    pub fn address(self) -> Far {
        Gate::Stub(self).address()
    }
}

/// The first offset of the BIOS's bank that no gate takes.
pub const END_OF_GATES: u16 = KINDS * GATES_OF_A_KIND as u16 * SPACING;

/// Whether the program has exited, and its last picture is on the LCD.
pub fn has_ended(registers: &Registers) -> bool {
    matches!(Gate::at(registers), Some(Gate::Stub(Stub::Ended)))
}
