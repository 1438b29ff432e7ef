//! The instructions in a console's memory.

use std::fmt::Write;

use console::{Console, Symbols};
use v30mz::Segment;

use crate::Address;
use crate::disassembly::{self, Flow, Prefixes, Target};

/// The CPU takes any number. A longer run is listed a byte at a time.
const MOST_PREFIXES: i16 = 32;
/// Decoding that starts anywhere has mostly found the true boundaries after this many bytes.
const RUN_UP: i16 = 24;

/// One instruction, with its prefixes.
#[derive(Clone, Debug)]
pub struct Instruction {
    /// Of its first byte.
    pub address: Address,
    /// In NASM's syntax.
    pub text: String,
    bytes: Vec<u8>,
    pub(crate) flow: Flow,
    target: Option<Target>,
}

impl Instruction {
    /// What the CPU would run here.
    pub fn at(console: &Console, address: Address) -> Self {
        let byte = |ahead| code_byte(console, address.plus(ahead));
        let mut prefixes = Prefixes::default();
        let start = (0..=MOST_PREFIXES).find(|&ahead| !prefixes.take(byte(ahead)));
        let (length, text, flow, target) = match start {
            Some(start) => {
                let body = std::array::from_fn(|index| byte(start + index as i16));
                let (length, text) = disassembly::disassemble(body, address.plus(start).offset);
                let flow = Flow::of(body[0], body[1]);
                let target = Target::of(body, address.plus(start), &prefixes);
                (start + length as i16, prefixes.put_on(text), flow, target)
            }
            None => (
                1,
                format!("db 0x{:02X} ; prefix", byte(0)),
                Flow::Jump,
                None,
            ),
        };
        Self {
            address,
            text,
            bytes: (0..length).map(byte).collect(),
            flow,
            target,
        }
    }

    /// Those from an address on.
    pub fn list(console: &Console, first: Address) -> impl Iterator<Item = Self> {
        let next = |last: &Self| Some(Self::at(console, last.end()));
        std::iter::successors(Some(Self::at(console, first)), next)
    }

    /// Where the one that ends here begins. It is a guess, as code cannot be read backwards.
    pub fn before(console: &Console, end: Address) -> Address {
        if (console.cpu()).is_some_and(|cpu| cpu.is_halted() && Address::of_code(cpu) == end) {
            return end.plus(-1);
        }
        let lands = |back: i16| {
            let left = |it: &Self| end.offset.wrapping_sub(it.end().offset) as i16;
            let last = Self::list(console, end.plus(-back)).find(|it| left(it) <= 0)?;
            (last.end() == end).then_some(last.address)
        };
        // Code often begins with its segment, after bytes that are not code.
        let longest = (1..=RUN_UP).find(|&back| back as u16 == end.offset);
        let mut run_ups = (1..=longest.unwrap_or(RUN_UP)).rev();
        run_ups.find_map(lands).unwrap_or(end.plus(-1))
    }

    /// The address after it.
    pub fn end(&self) -> Address {
        self.address.plus(self.bytes.len() as i16)
    }

    /// Such as ` ; draw`, if it jumps to a symbol or uses one with the segments as they are now.
    pub fn comment(&self, console: &Console, symbols: &Symbols) -> String {
        let name = self.target.and_then(|target| match target {
            Target::Code(at) => symbols.describe(at.linear()),
            Target::Data(segment, offset) => {
                symbols.describe(v30mz::linear(console.cpu()?.registers[segment], offset))
            }
        });
        name.map_or_else(String::new, |name| format!(" ; {name}"))
    }

    /// Its bytes, in hex.
    pub fn hex(&self) -> String {
        self.bytes.iter().fold(String::new(), |mut text, byte| {
            _ = write!(text, "{byte:02X}");
            text
        })
    }

    pub(crate) fn is_still_in(&self, console: &Console) -> bool {
        let found = (0..).map(|ahead| code_byte(console, self.address.plus(ahead)));
        found.zip(&self.bytes).all(|(now, &then)| now == then)
    }
}

/// The prefetch queue comes before memory.
pub fn code_byte(console: &Console, at: Address) -> u8 {
    let cpu = console.cpu();
    cpu.filter(|cpu| cpu.registers[Segment::Cs] == at.segment)
        .and_then(|cpu| cpu.stale_code(at.offset))
        .unwrap_or_else(|| console.hardware().peek(at.linear()))
}
