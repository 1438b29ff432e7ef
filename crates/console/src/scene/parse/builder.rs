//! A scene as far as it has been read, and the operands that depend on that.

use std::collections::HashMap;
use std::path::PathBuf;

use ws_hw::port::{REGISTERS, Register};
use ws_hw::{CYCLES_PER_FRAME, Model, Variant, address};

use super::words::{Parsed, Words, hint, quote};
use crate::core::hosted::Game;
use crate::core::symbols::Symbols;
use crate::scene::error::Place;
use crate::scene::limits::Limit;
use crate::scene::script::{Action, Program, Step};

pub const HOW_TO_START: &str = "a scene starts with `model mono`, `model color` or `load`";

pub struct Builder<'a> {
    /// What `load hosted` loads.
    pub game: &'static Game,
    /// Gets each file that the scene depends on, whether it can be read or not.
    pub inputs: &'a mut Vec<PathBuf>,
    pub model: Option<Variant>,
    pub program: Option<(Place, Program)>,
    pub symbols: Option<Symbols>,
    pub steps: Vec<Step>,
    /// By each limit's name.
    pub totals: HashMap<&'static str, u64>,
    pub cycles: u64,
    /// The least that have passed since `listen`.
    pub frames_heard: u64,
}

impl Builder<'_> {
    pub fn push(&mut self, words: &Words<'_>, action: Action) {
        match action {
            Action::Listen => self.frames_heard = 0,
            Action::WaitFrames(frames) => self.frames_heard += u64::from(frames),
            Action::WaitCycles(cycles) => self.frames_heard += u64::from(cycles / CYCLES_PER_FRAME),
            _ => {}
        }
        let place = words.place.clone();
        self.steps.push(Step { place, action });
    }

    pub fn count(&mut self, limit: Limit, more: u64) -> Parsed<()> {
        let total = self.totals.entry(limit.1).or_default();
        *total += more;
        limit.check(*total)
    }

    pub fn needs_a_cpu(&self) -> Parsed<()> {
        match &self.program {
            Some((_, Program::Software(_))) => Ok(()),
            Some((_, Program::Hosted(game))) => Err(format!(
                "this needs a CPU, and {} runs without one",
                game.title
            )),
            None => Err("this needs a program on the CPU; `load` one first".into()),
        }
    }

    /// The next word as a name relative to the script, with either kind of slash.
    pub fn file_name(&mut self, words: &mut Words<'_>, what: &str) -> Parsed<PathBuf> {
        let name = words.word(what)?.text;
        let name = PathBuf::from(words.with_variables(name).replace('\\', "/"));
        if name.as_os_str().is_empty() {
            return Err(format!("the {what} is empty"));
        }
        self.inputs.push(words.place.beside(&name));
        Ok(name)
    }

    /// A number, `SEGMENT:OFFSET`, or a symbol with any `+OFFSET`. With no program it is in RAM.
    pub fn address(&self, words: &mut Words<'_>) -> Parsed<u32> {
        let (what, end) = match self.program {
            None => ("RAM address", address::COLOR_RAM_SIZE),
            Some(_) => ("address", address::END),
        };
        let word = words.word(what)?.text;
        if let Some((segment, offset)) = word.split_once(':') {
            let part = |word, what| words.in_radix(word, 16, what, 0..=u16::MAX.into());
            return Ok(v30mz::linear(
                part(segment, "segment")? as u16,
                part(offset, "offset")? as u16,
            ));
        }
        let Some(symbols) = self.symbols.as_ref().filter(|_| !is_numeric(word)) else {
            let advice = if is_numeric(word) {
                ""
            } else {
                ", or read names with `symbols FILE`"
            };
            return words
                .number_of(word, what, 0..=end - 1)
                .map_err(|cause| cause + advice);
        };
        let (name, offset) = word.split_once('+').unwrap_or((word, "0"));
        let start = symbols
            .address_of(name)
            .ok_or_else(|| unknown("symbol", name, symbols.names()))?;
        Ok(start + words.number_of(offset, "offset", 0..=address::END - 1 - start)?)
    }

    pub fn check_fits(&self, address: u32, length: usize) -> Parsed<()> {
        let (memory, size) = match self.model.ok_or(HOW_TO_START)?.model() {
            _ if self.program.is_some() => ("the address space", address::END),
            Model::Mono => ("the mono model's RAM", address::MONO_RAM_SIZE),
            Model::Color => ("the color model's RAM", address::COLOR_RAM_SIZE),
        };
        let (last, top) = (address + length as u32 - 1, size - 1);
        if last > top {
            return Err(format!(
                "this reaches {last:#06x}, past the end of {memory} at {top:#06x}"
            ));
        }
        Ok(())
    }
}

/// A number, or a register's name with any `+OFFSET`.
pub fn port(words: &mut Words<'_>) -> Parsed<u8> {
    let word = words.word("port")?.text;
    if is_numeric(word) {
        return Ok(words.number_of(word, "port", 0..=u8::MAX.into())? as u8);
    }
    let (name, offset) = word.split_once('+').unwrap_or((word, "0"));
    let names = REGISTERS.iter().map(|register| register.name);
    let register = Register::named(name).ok_or_else(|| unknown("port", name, names))?;
    let offsets = 0..=u32::from(register.last_port() - register.port);
    Ok(register.port + words.number_of(offset, "offset", offsets)? as u8)
}

fn is_numeric(word: &str) -> bool {
    word.starts_with(|first: char| first.is_ascii_digit() || "$-+".contains(first))
}

fn unknown<'a>(what: &str, name: &str, names: impl Iterator<Item = &'a str>) -> String {
    let advice = hint(name, names).unwrap_or_else(|| "a number in hex starts with 0x".into());
    format!("unknown {what} {}; {advice}", quote(name))
}
