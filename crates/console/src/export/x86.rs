//! The few V30MZ instructions that an exported cartridge needs, as bytes.

pub type Code = Vec<u8>;

#[derive(Clone, Copy)]
pub enum Register {
    Ax = 0,
    Cx = 1,
    Bx = 3,
    Si = 6,
    Di = 7,
}

#[derive(Clone, Copy)]
pub enum Segment {
    Es = 0,
    Ss = 2,
    Ds = 3,
}

pub const CLI: u8 = 0xFA;
pub const CLD: u8 = 0xFC;
pub const HLT: u8 = 0xF4;
pub const REP: u8 = 0xF3;
pub const LODSB: u8 = 0xAC;
pub const MOVSB: u8 = 0xA4;
pub const MOVSW: u8 = 0xA5;
pub const STOSB: u8 = 0xAA;
pub const STOSW: u8 = 0xAB;
pub const NOP: u8 = 0x90;
pub const LOOP: u8 = 0xE2;
pub const JAE: u8 = 0x73;
pub const JE: u8 = 0x74;
pub const JNE: u8 = 0x75;
pub const JMP_SHORT: u8 = 0xEB;
pub const JMP_BX: [u8; 2] = [0xFF, 0xE3];
const IN_ES: u8 = 0x26;
const IN_SS: u8 = 0x36;

fn with_word(opcode: &[u8], word: u16) -> Code {
    [opcode, &word.to_le_bytes()].concat()
}

pub fn mov(register: Register, value: u16) -> Code {
    with_word(&[0xB8 + register as u8], value)
}

pub fn mov_al(value: u8) -> Code {
    vec![0xB0, value]
}

/// Goes through AX.
pub fn mov_segment(segment: Segment, value: u16) -> Code {
    [
        mov(Register::Ax, value),
        vec![0x8E, 0xC0 | (segment as u8) << 3],
    ]
    .concat()
}

pub fn in_al(port: u8) -> Code {
    vec![0xE4, port]
}

pub fn out_al(port: u8) -> Code {
    vec![0xE6, port]
}

/// Goes through AL.
pub fn out(port: u8, value: u8) -> Code {
    [mov_al(value), out_al(port)].concat()
}

/// The high byte of the word at this port, into AL.
pub fn in_high_byte(port: u8) -> Code {
    const MOV_AL_AH: [u8; 2] = [0x88, 0xE0];
    [[0xE5, port], MOV_AL_AH].concat()
}

/// Goes through AX.
pub fn out_word(port: u8, value: u16) -> Code {
    [mov(Register::Ax, value), vec![0xE7, port]].concat()
}

pub fn and_al(value: u8) -> Code {
    vec![0x24, value]
}

pub fn cmp_al(value: u8) -> Code {
    vec![0x3C, value]
}

/// `MOV AL, [ES:offset]`
pub fn load_al_from_es(offset: u16) -> Code {
    with_word(&[IN_ES, 0xA0], offset)
}

/// `MOV [SS:offset], AL`
pub fn store_al_in_ss(offset: u16) -> Code {
    with_word(&[IN_SS, 0xA2], offset)
}

/// `INC BYTE [SS:offset]`
pub fn increment_in_ss(offset: u16) -> Code {
    with_word(&[IN_SS, 0xFE, 0x06], offset)
}

/// Runs `body` again for as long as the jump is taken.
pub fn repeat(jump: u8, body: &[u8]) -> Code {
    [body, &[jump, (body.len() as u8 + 2).wrapping_neg()]].concat()
}

/// Runs `body` unless the jump is taken.
pub fn skip(jump: u8, body: &[u8]) -> Code {
    [&[jump, body.len() as u8], body].concat()
}

/// A near jump that stands at `from`.
pub fn jump(from: u16, to: u16) -> Code {
    with_word(&[0xE9], to.wrapping_sub(from).wrapping_sub(3))
}

pub fn jump_far(segment: u16, offset: u16) -> Code {
    with_word(&with_word(&[0xEA], offset), segment)
}
