//! One call of the BIOS: its service, its arguments, and how it pauses.

use core::ops::RangeInclusive;

use v30mz::{Byte, Registers, Segment, Word};

use super::rect::Rect;
use super::screen::Glyph;
use crate::memory::Far;

/// The call that ends the program, which the OS serves.
pub const EXIT_VECTOR: u8 = 0x10;
pub const VECTORS: RangeInclusive<u8> = EXIT_VECTOR..=Service::Banks as u8;

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
pub enum Service {
    Keys = 0x11,
    Display = 0x12,
    Text = 0x13,
    Serial = 0x14,
    Sound = 0x15,
    Clock = 0x16,
    System = 0x17,
    Banks = 0x18,
}

/// Why a call goes back to the CPU unfinished. It is made again afterwards.
pub enum Pause {
    /// Until an interrupt has been served.
    Halt,
    /// For a moment, with interrupts on.
    Poll,
    /// For the program's own routine to find a glyph.
    ForGlyph { routine: Far, code: u16 },
}

pub type Outcome = Result<(), Pause>;

/// What the program's own routine has for a character.
pub struct GlyphAnswer(pub Option<Glyph>);

/// How far a call had come when it paused.
#[derive(Default)]
pub struct Progress {
    pub is_resumed: bool,
    /// The bytes or characters dealt with.
    pub done: u16,
    /// Whatever else the call needs, such as when its wait began.
    pub mark: u16,
    /// Set if the pause was for a glyph.
    pub glyph: Option<GlyphAnswer>,
}

/// The registers at a call, in each way that functions take them.
#[derive(Clone, Copy)]
pub struct Arguments {
    pub al: u8,
    pub bl: u8,
    pub bh: u8,
    pub cl: u8,
    pub ch: u8,
    pub bx: u16,
    pub cx: u16,
    pub dx: u16,
    pub si: u16,
    pub ds_bx: Far,
    pub ds_dx: Far,
    pub ds_si: Far,
    pub rect: Rect,
}

impl Arguments {
    pub fn of(registers: &Registers) -> Self {
        let [al, bl, bh, cl, ch] = [Byte::Al, Byte::Bl, Byte::Bh, Byte::Cl, Byte::Ch]
            .map(|register| registers.byte(register));
        let words = [Word::Bx, Word::Cx, Word::Dx, Word::Si];
        let [bx, cx, dx, si] = words.map(|register| registers[register]);
        let data = |offset| Far::new(registers[Segment::Ds], offset);
        Self {
            al,
            bl,
            bh,
            cl,
            ch,
            bx,
            cx,
            dx,
            si,
            ds_bx: data(bx),
            ds_dx: data(dx),
            ds_si: data(si),
            rect: Rect::new(bl, bh, cl, ch),
        }
    }
}
