//! Machine code as NASM would write it, and as the V30MZ reads it.
//!
//! The decoder knows today's x86, which has given the undefined encodings other meanings. So it
//! sees no prefixes, and only the defined encoding that does the same.

use iced_x86::{Decoder, DecoderOptions, Formatter, NasmFormatter, OpKind, Register};
use v30mz::Segment;

use crate::{Address, ports};

/// The longest instruction, not counting prefixes.
pub const LONGEST: usize = 6;
pub type Body = [u8; LONGEST];

const REGISTER_MODE: u8 = 0b11 << 6;
const MIDDLE: u8 = 0b111 << 3;
const FORM: u8 = 0b111;
/// The form that the decoder shows as `[bx]`.
const BX_FORM: u8 = 7;
/// What an instruction that needs memory makes of each register operand.
const REGISTER_FORMS: [&str; 8] = [
    "bx+ax", "bx+cx", "bp+dx", "bp+bx", "si+sp", "di+bp", "bp+si", "bx+di",
];
/// An opcode that takes an operand and nothing after it.
const MOVE_TO_REGISTER: u8 = 0x8A;

/// Where the CPU goes after an instruction.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Flow {
    /// To the next one, if only when a loop has run out.
    Onwards,
    Call,
    Jump,
    Return,
}

impl Flow {
    pub fn of(opcode: u8, operand: u8) -> Self {
        match (opcode, middle(operand)) {
            (0x9A | 0xCC..=0xCE | 0xE8, _) | (0xFE | 0xFF, 2 | 3) => Self::Call,
            (0x70..=0x7F | 0xE3 | 0xE9..=0xEB, _) | (0xFE | 0xFF, 4 | 5) => Self::Jump,
            (0xC2 | 0xC3 | 0xCA | 0xCB | 0xCF, _) => Self::Return,
            _ => Self::Onwards,
        }
    }
}

/// The address that an instruction spells out.
#[derive(Clone, Copy, Debug)]
pub enum Target {
    Code(Address),
    /// At this offset, to which registers may be added.
    Data(Segment, u16),
}

impl Target {
    /// `at` is where the body is.
    pub fn of(body: Body, at: Address, prefixes: &Prefixes) -> Option<Self> {
        let instruction = decoded(body, at.offset);
        instruction.op_kinds().find_map(|kind| match kind {
            OpKind::NearBranch16 => Some(Self::Code(Address {
                offset: instruction.near_branch16(),
                ..at
            })),
            OpKind::FarBranch16 => Some(Self::Code(Address {
                segment: instruction.far_branch_selector(),
                offset: instruction.far_branch16(),
            })),
            OpKind::Memory if instruction.memory_displ_size() == 2 => {
                let segment = match prefixes.segment {
                    Some("es") => Segment::Es,
                    Some("cs") => Segment::Cs,
                    Some("ss") => Segment::Ss,
                    None if instruction.memory_segment() == Register::SS => Segment::Ss,
                    _ => Segment::Ds,
                };
                Some(Self::Data(
                    segment,
                    instruction.memory_displacement32() as u16,
                ))
            }
            _ => None,
        })
    }
}

/// The prefixes that count: the last of each kind.
#[derive(Default)]
pub struct Prefixes {
    lock: Option<&'static str>,
    repeat: Option<&'static str>,
    segment: Option<&'static str>,
}

impl Prefixes {
    /// Returns whether the byte is one.
    pub fn take(&mut self, byte: u8) -> bool {
        let (kind, name) = match byte {
            0x26 => (&mut self.segment, "es"),
            0x2E => (&mut self.segment, "cs"),
            0x36 => (&mut self.segment, "ss"),
            0x3E => (&mut self.segment, "ds"),
            0xF0 => (&mut self.lock, "lock"),
            0xF2 => (&mut self.repeat, "repne"),
            0xF3 => (&mut self.repeat, "rep"),
            _ => return false,
        };
        *kind = Some(name);
        true
    }

    pub fn put_on(mut self, mut text: String) -> String {
        if let Some(segment) = self.segment.take_if(|_| text.contains('[')) {
            text = text.replacen('[', &format!("[{segment}:"), 1);
        }
        if self.repeat == Some("rep") && (text.starts_with("cmps") || text.starts_with("scas")) {
            self.repeat = Some("repe");
        }
        let words = [self.lock, self.repeat, self.segment, Some(&text)];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }
}

/// The length and the text of what follows the prefixes, at this offset.
pub fn disassemble(body: Body, ip: u16) -> (usize, String) {
    let [opcode, operand, ..] = body;
    let with = |opcode, operand| {
        let mut body = body;
        (body[0], body[1]) = (opcode, operand);
        decode(body, ip)
    };
    let nothing = |length| (length, "nop".to_owned());
    let is_register = operand & REGISTER_MODE == REGISTER_MODE;
    let (length, text) = match (opcode, middle(operand)) {
        (0x0F | 0x63..=0x67 | 0xF1, _) => nothing(1),
        (0xD8..=0xDF, _) => nothing(2),
        (0xF6 | 0xF7, 1) | (0xFE | 0xFF, 7) => nothing(with(MOVE_TO_REGISTER, operand).0),
        (0xC0 | 0xC1 | 0xD0..=0xD3, 6) => {
            let (length, text) = decode(body, ip);
            (length, text.replacen("sal", "clear", 1))
        }
        (0x8C | 0x8E, segment @ 4..) => with(opcode, operand & !MIDDLE | (segment % 4) << 3),
        (0x8F | 0xC6 | 0xC7, 1..) => with(opcode, operand & !MIDDLE),
        (0x62 | 0x8D | 0xC4 | 0xC5, _) | (0xFE | 0xFF, 3 | 5) if is_register => {
            let opcode = if opcode == 0xFE { 0xFF } else { opcode };
            let (length, text) = with(opcode, operand & MIDDLE | BX_FORM);
            let form = REGISTER_FORMS[usize::from(operand & FORM)];
            (length, text.replace("[bx]", &format!("[{form}]")))
        }
        (0xFE, 2..) => with(0xFF, operand),
        (0xE4..=0xE7, _) => {
            let (length, text) = decode(body, ip);
            let comment = ports::name_of(operand).map(|name| format!(" ; {name}"));
            return (length, text + &comment.unwrap_or_default());
        }
        _ => return decode(body, ip),
    };
    (length, text + " ; undefined")
}

fn middle(operand: u8) -> u8 {
    (operand & MIDDLE) >> 3
}

fn decoded(body: Body, ip: u16) -> iced_x86::Instruction {
    // The check would refuse a move to CS.
    Decoder::with_ip(16, &body, ip.into(), DecoderOptions::NO_INVALID_CHECK).decode()
}

fn decode(body: Body, ip: u16) -> (usize, String) {
    let instruction = decoded(body, ip);
    let mut formatter = NasmFormatter::new();
    let options = formatter.options_mut();
    options.set_hex_prefix("0x");
    options.set_hex_suffix("");
    options.set_show_branch_size(false);
    options.set_space_after_operand_separator(true);
    let mut text = String::new();
    formatter.format(&instruction, &mut text);
    (instruction.len(), text)
}
