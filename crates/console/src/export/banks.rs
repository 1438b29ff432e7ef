//! Lays straight-line code and its data out over as many 64 KiB banks as they need.
//!
//! The running bank is seen at [`address::ROM_1`], through both CS and DS. Its code grows up from
//! the bottom and its data down from the top. ES points at RAM.

use std::collections::HashMap;

use ws_hw::{address, port};

use super::x86::{self, Code, Register, Segment};
use crate::core::film::Call;
use crate::core::hosted::cost::WritePlan;

pub const BANK_SIZE: usize = 0x1_0000;
pub const ERASED: u8 = 0xFF;
pub const CODE_SEGMENT: u16 = segment_of(address::ROM_1);
/// More than any one call's code takes, together with the jump out of the bank.
pub const LONGEST_CODE: usize = 48;
/// Longer writes are split, so that they fit in a bank.
const LONGEST_DATA: usize = 0x4000;
/// The mono model's CPU reaches their high bytes only with words.
const WORD_PORTS: [u8; 2] = [port::EEPROM_DATA, port::EEPROM_COMMAND];

/// Into AL.
pub fn read_port(port: u8) -> Code {
    if WORD_PORTS.contains(&port.wrapping_sub(1)) {
        x86::in_high_byte(port - 1)
    } else {
        x86::in_al(port)
    }
}

pub const fn segment_of(address: u32) -> u16 {
    (address >> 16 << 12) as u16
}

/// A place in the code.
#[derive(Clone, Copy)]
pub struct Label {
    bank: u8,
    offset: u16,
}

impl Label {
    /// Loads the registers that the start of a bank jumps by.
    pub fn load(self) -> Code {
        [x86::mov(Register::Bx, self.offset), x86::mov_al(self.bank)].concat()
    }
}

/// Every bank starts with this, so that it can switch the bank that it is running from.
pub fn trampoline() -> Code {
    [&x86::out_al(port::ROM_BANK_1)[..], &x86::JMP_BX].concat()
}

pub struct Banks {
    /// What was last written to each of the `WORD_PORTS`.
    low_bytes: [u8; 2],
    finished: Vec<u8>,
    code: Code,
    /// Back to front.
    data: Vec<u8>,
    offsets: HashMap<Vec<u8>, u16>,
}

impl Banks {
    pub fn new() -> Self {
        Self {
            low_bytes: [0; 2],
            finished: Vec::new(),
            code: trampoline(),
            data: Vec::new(),
            offsets: HashMap::new(),
        }
    }

    /// The bytes that the banks take, the open one included.
    pub fn size(&self) -> usize {
        self.finished.len() + BANK_SIZE
    }

    pub fn label(&self) -> Label {
        Label {
            bank: (self.finished.len() / BANK_SIZE) as u8,
            offset: self.code.len() as u16,
        }
    }

    /// Moves on to the next bank, unless this many bytes of code and data fit in this one.
    pub fn reserve(&mut self, size: usize) {
        let is_fresh = self.code.len() == trampoline().len();
        if !is_fresh && self.code.len() + self.data.len() + size + 2 * LONGEST_CODE > BANK_SIZE {
            self.jump(Label {
                bank: self.label().bank.wrapping_add(1),
                offset: trampoline().len() as u16,
            });
            self.close_bank();
        }
    }

    pub fn emit(&mut self, code: &[Code]) {
        self.reserve(0);
        self.code.extend(code.iter().flatten());
    }

    /// Code that takes about this many cycles.
    pub fn delay(&mut self, cycles: u32) {
        const CYCLES_PER_ROUND: u32 = 5;
        let mut rounds = cycles / CYCLES_PER_ROUND;
        while rounds > 0 {
            let count = rounds.min(u16::MAX.into());
            self.emit(&[x86::mov(Register::Cx, count as u16)]);
            // A jump to an odd address is slower.
            self.code
                .resize(self.code.len().next_multiple_of(2), x86::NOP);
            self.code.extend(x86::repeat(x86::LOOP, &[]));
            rounds -= count;
        }
        self.emit(&[vec![x86::NOP; (cycles % CYCLES_PER_ROUND) as usize]]);
    }

    pub fn jump(&mut self, target: Label) {
        self.code.extend(target.load());
        self.code.extend(x86::jump(self.code.len() as u16, 0));
    }

    /// The code for a call, as [`crate::core::hosted::cost`] charges it. A wait needs the line-match interrupt on.
    pub fn call(&mut self, call: Call<&[u8]>) {
        match call {
            Call::Read { address } => self.emit(&[
                x86::mov_segment(Segment::Ds, segment_of(address)),
                x86::mov(Register::Si, address as u16),
                vec![x86::LODSB],
                x86::mov_segment(Segment::Ds, CODE_SEGMENT),
            ]),
            Call::Write { address, bytes } => {
                for (address, bytes) in (address..)
                    .step_by(LONGEST_DATA)
                    .zip(bytes.chunks(LONGEST_DATA))
                {
                    self.write(address, bytes);
                }
            }
            Call::ReadPort { port } => self.emit(&[read_port(port)]),
            Call::WritePort { port, value } => self.write_port(port, value),
            // With interrupts off, the match only ends the HLT, and always on the same cycle.
            Call::WaitLine { line } => self.emit(&[
                x86::out(port::INTERRUPT_ACKNOWLEDGE, u8::MAX),
                x86::out(port::LINE_MATCH, line),
                vec![x86::HLT],
            ]),
        }
    }

    fn write_port(&mut self, port: u8, value: u8) {
        let word = WORD_PORTS.iter().position(|&it| it == port & !1);
        match word.map(|it| &mut self.low_bytes[it]) {
            Some(&mut low) if port % 2 == 1 => {
                return self.emit(&[x86::out_word(port - 1, u16::from_le_bytes([low, value]))]);
            }
            Some(low) => *low = value,
            None => {}
        }
        self.emit(&[x86::out(port, value)]);
    }

    fn write(&mut self, address: u32, bytes: &[u8]) {
        self.reserve(bytes.len());
        let is_words = WritePlan::of(address, bytes.len()).unit == 2;
        let store = match *bytes {
            [byte] => [x86::mov_al(byte), vec![x86::STOSB]].concat(),
            [low, high] if is_words => [
                x86::mov(Register::Ax, u16::from_le_bytes([low, high])),
                vec![x86::STOSW],
            ]
            .concat(),
            _ => {
                let (count, moves) = if is_words {
                    (bytes.len() / 2, x86::MOVSW)
                } else {
                    (bytes.len(), x86::MOVSB)
                };
                let source = x86::mov(Register::Si, self.store(bytes));
                [
                    source,
                    x86::mov(Register::Cx, count as u16),
                    vec![x86::REP, moves],
                ]
                .concat()
            }
        };
        let mut code = vec![x86::mov(Register::Di, address as u16), store];
        if address >= address::SRAM {
            code.insert(0, x86::mov_segment(Segment::Es, segment_of(address)));
            code.push(x86::mov_segment(Segment::Es, 0));
        }
        self.code.extend(code.concat());
    }

    /// The even offset of these bytes in the open bank. Equal runs are stored once.
    fn store(&mut self, bytes: &[u8]) -> u16 {
        *self.offsets.entry(bytes.to_vec()).or_insert_with(|| {
            self.data.resize(self.data.len() + bytes.len() % 2, ERASED);
            self.data.extend(bytes.iter().rev());
            (BANK_SIZE - self.data.len()) as u16
        })
    }

    fn close_bank(&mut self) {
        self.code.resize(BANK_SIZE - self.data.len(), ERASED);
        self.finished.append(&mut self.code);
        self.finished.extend(self.data.drain(..).rev());
        self.offsets.clear();
        self.code = trampoline();
    }

    pub fn finish(mut self) -> Vec<u8> {
        self.close_bank();
        self.finished
    }
}
