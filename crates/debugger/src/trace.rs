//! A frame as text: each instruction, interrupt and port access.

use std::collections::HashMap;
use std::fmt::Write;

use console::{Console, Moment, PortAccess, Stepper, Symbols};
use v30mz::Step;
use ws_hw::port::INTERRUPT_PENDING;

use crate::{Address, CpuRegisters, Instruction, ports};

/// Columns for what a line tells, before the registers.
const WIDTH: usize = 66;
const MOST_REMEMBERED: usize = 1 << 16;

/// Writes traces. It remembers the instructions that it has disassembled.
#[derive(Default)]
pub struct Tracer {
    known: HashMap<Address, (Instruction, String)>,
    text: String,
    symbols: Symbols,
}

impl Tracer {
    /// Names addresses by these from now on.
    pub fn use_symbols(&mut self, symbols: Symbols) {
        self.symbols = symbols;
    }

    /// The lines of a frame, under a heading with this number.
    pub fn trace(&mut self, number: u64, mut frame: Stepper) -> &str {
        self.text.clear();
        _ = write!(self.text, "frame {number}");
        if let Some(registers) = registers(frame.console()) {
            self.end_line(None, registers);
            while self.add_instruction(&mut frame).is_some() {}
        } else {
            self.text.push('\n');
            while frame.step().is_some() {
                self.add_accesses(frame.port_accesses());
            }
        }
        &self.text
    }

    /// Takes the steps of one instruction or interrupt, unless the frame is over.
    fn add_instruction(&mut self, frame: &mut Stepper) -> Option<()> {
        let (cpu, hardware) = (frame.console().cpu()?, frame.console().hardware());
        let (before, moment) = (CpuRegisters::of(cpu), Moment::of(hardware));
        let (will_execute, here) = (frame.will_execute(), Address::of_code(cpu));
        if let Some(label) = self.symbols.name_at(here.linear()).filter(|_| will_execute) {
            _ = writeln!(self.text, "{label}:");
        }
        let (line_start, mut accesses) = (self.text.len(), Vec::new());
        if will_execute {
            self.add_moment(moment);
            self.add_code(frame.console(), here);
            if cpu.is_within_instruction() {
                self.text.push_str(" ; continued");
            }
            loop {
                frame.step();
                accesses.extend_from_slice(frame.port_accesses());
                if !(frame.console().cpu()?.is_within_instruction() && frame.will_execute()) {
                    break;
                }
            }
        } else {
            let request = hardware.interrupt_request();
            let Step::Interrupted(vector) = frame.step()? else {
                return Some(());
            };
            self.add_moment(moment);
            _ = write!(self.text, "interrupt {vector:02X}");
            if request == Some(vector) {
                let source = ports::bit_names(INTERRUPT_PENDING, 1 << (vector % 8));
                _ = write!(self.text, " {source}");
            }
        }
        let after = registers(frame.console())?;
        if after != before {
            let gap = (line_start + WIDTH).saturating_sub(self.text.len());
            self.text.extend(std::iter::repeat_n(' ', gap));
        }
        self.end_line(Some(before), after);
        self.add_accesses(&accesses);
        Some(())
    }

    fn add_code(&mut self, console: &Console, at: Address) {
        let known = self.known.get(&at);
        if let Some((known, columns)) = known.filter(|(known, _)| known.is_still_in(console)) {
            return self
                .text
                .extend([columns, &known.comment(console, &self.symbols)].map(String::as_str));
        }
        if self.known.len() == MOST_REMEMBERED {
            self.known.clear();
        }
        let instruction = Instruction::at(console, at);
        let columns = format!("{at}  {:14} {}", instruction.hex(), instruction.text);
        self.text.push_str(&columns);
        self.text
            .push_str(&instruction.comment(console, &self.symbols));
        self.known.insert(at, (instruction, columns));
    }

    fn add_accesses(&mut self, accesses: &[PortAccess]) {
        for &access in accesses {
            self.add_moment(access.moment);
            _ = writeln!(self.text, "  {}", ports::describe(access));
        }
    }

    fn add_moment(&mut self, Moment { line, cycle }: Moment) {
        _ = write!(self.text, "{line:03}.{cycle:03}  ");
    }

    /// Adds the registers that have changed.
    fn end_line(&mut self, before: Option<CpuRegisters>, after: CpuRegisters) {
        let old_words = before.map(|before| before.words());
        for (index, (name, value)) in after.words().into_iter().enumerate() {
            if old_words.is_none_or(|old| old[index].1 != value) {
                _ = write!(self.text, " {name}={value:04X}");
            }
        }
        if before.is_none_or(|before| before.flags() != after.flags()) {
            self.text.push_str(" F=");
            self.text.extend(after.flags());
        }
        self.text.push('\n');
    }
}

fn registers(console: &Console) -> Option<CpuRegisters> {
    console.cpu().map(CpuRegisters::of)
}
