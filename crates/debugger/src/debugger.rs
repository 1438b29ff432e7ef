//! Stops within a frame, at breakpoints and after steps.

use std::collections::VecDeque;
use std::fmt::Write;

use console::{Console, Moment, Stepper, Symbols};

use crate::goal::Goal;
use crate::watchpoints::Watchpoints;
use crate::{Address, Breakpoint, CpuRegisters, Instruction, Motion, ports};

const STEP: &str = "step";
const RECENT_INSTRUCTIONS: usize = 16;

/// A standstill in the middle of a frame.
pub struct Stop {
    frame: Stepper,
    reason: String,
}

impl Stop {
    /// The console at that moment, to look at.
    pub fn console(&self) -> &Console {
        self.frame.console()
    }

    /// What happened, in a few words.
    pub fn reason(&self) -> &str {
        &self.reason
    }
}

/// The host hands it each frame while it [`Debugger::is_watching`], and runs no further one while
/// it has a [`Debugger::stop`].
#[derive(Default)]
pub struct Debugger {
    breakpoints: Vec<Breakpoint>,
    goal: Option<Goal>,
    stop: Option<Stop>,
    /// No step has been taken since the last stop, so that place must not stop it again.
    is_where_it_stopped: bool,
    symbols: Symbols,
    /// The instructions that were last begun in watched frames.
    recent: VecDeque<Address>,
}

impl Debugger {
    /// In the order in which they were added.
    pub fn breakpoints(&self) -> &[Breakpoint] {
        &self.breakpoints
    }

    /// Those that it names addresses by.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Takes those of a new build. Each breakpoint moves with its symbol.
    pub fn use_symbols(&mut self, symbols: Symbols) {
        for address in self.breakpoints.iter_mut().filter_map(Breakpoint::address) {
            let old = self.symbols.nearest(address.linear());
            if let Some(new) =
                old.and_then(|(name, offset)| Some(symbols.address_of(name)? + offset))
            {
                *address = Address::of_linear(new);
            }
        }
        self.symbols = symbols;
    }

    /// Changes memory: at the stop if there is one, and in any case in the host's console.
    pub fn poke(&mut self, address: u32, bytes: &[u8], console: &mut Console) {
        match &mut self.stop {
            Some(stop) => stop.frame.poke(address, bytes, console),
            None => console.poke(address, bytes),
        }
    }

    /// The stop in several lines: its reason, the registers, the last instructions and the next.
    pub fn describe_stop(&self, frame: u64) -> Option<String> {
        let (reason, console) = self.stop().map(|stop| (stop.reason(), stop.console()))?;
        let Moment { line, cycle } = Moment::of(console.hardware());
        let mut text = format!("stopped in frame {frame}, on line {line}, cycle {cycle}: {reason}");
        if let Some(cpu) = console.cpu() {
            let (registers, next) = (CpuRegisters::of(cpu), Address::of_code(cpu));
            text += "\n ";
            for (name, value) in registers.words() {
                _ = write!(text, " {name}={value:04X}");
            }
            _ = write!(
                text,
                " IP={:04X} F={}",
                next.offset,
                String::from_iter(registers.flags())
            );
            for (mark, at) in self.recent.iter().map(|&at| (' ', at)).chain([('>', next)]) {
                let instruction = Instruction::at(console, at);
                let label = self
                    .symbols
                    .describe(at.linear())
                    .map(|name| format!("{name:20} "));
                let (label, comment) = (
                    label.unwrap_or_default(),
                    instruction.comment(console, &self.symbols),
                );
                _ = write!(
                    text,
                    "\n{mark} {at}  {label}{:14} {}{comment}",
                    instruction.hex(),
                    instruction.text
                );
            }
        }
        Some(text)
    }

    /// Adds or removes one.
    pub fn set(&mut self, breakpoint: Breakpoint, is_on: bool) {
        self.allow_for_unwatched_frames();
        self.breakpoints.retain(|&other| other != breakpoint);
        self.breakpoints.extend(is_on.then_some(breakpoint));
    }

    /// Whether anything could stop the next frame.
    pub fn is_watching(&self) -> bool {
        self.is_stepping() || !self.breakpoints.is_empty()
    }

    /// Whether a step has yet to end.
    pub fn is_stepping(&self) -> bool {
        self.goal.is_some()
    }

    /// Where it stands, if it does.
    pub fn stop(&self) -> Option<&Stop> {
        self.stop.as_ref()
    }

    /// Goes through a frame, as far as the first stop.
    pub fn watch(&mut self, mut frame: Stepper) {
        if let Some(reason) = self.run(&mut frame) {
            (self.goal, self.is_where_it_stopped) = (None, true);
            self.stop = Some(Stop { frame, reason });
        }
    }

    /// Goes on from the stop, or else from the host's console. What the rest of the frame does not
    /// bring is looked for in those that follow.
    pub fn go(&mut self, motion: Motion, console: &Console) {
        self.allow_for_unwatched_frames();
        let stop = self.stop.take();
        self.goal = Goal::of(motion, stop.as_ref().map_or(console, Stop::console));
        if let Some(stop) = stop {
            self.watch(stop.frame);
        }
    }

    /// The host has put another console in the place of this one. The breakpoints stay.
    pub fn let_go(&mut self) {
        *self = Self {
            breakpoints: std::mem::take(&mut self.breakpoints),
            symbols: self.symbols.clone(),
            ..Self::default()
        };
    }

    fn allow_for_unwatched_frames(&mut self) {
        self.is_where_it_stopped &= self.stop.is_some() || self.is_watching();
    }

    fn run(&mut self, frame: &mut Stepper) -> Option<String> {
        let watchpoints = Watchpoints::new(&self.breakpoints, &self.symbols, frame);
        loop {
            if let Some(reason) = self.reason_to_stay(frame) {
                return Some(reason);
            }
            let cpu = frame.console().cpu();
            let code = cpu.map(Address::of_code);
            if cpu.is_some_and(|cpu| !cpu.is_within_instruction()) && frame.will_execute() {
                self.recent
                    .drain(..self.recent.len().saturating_sub(RECENT_INSTRUCTIONS - 1));
                self.recent.extend(code);
            }
            let is_done = match &mut self.goal {
                Some(goal) => goal.step(frame)?,
                None => frame.step().map(|_| false)?,
            };
            self.is_where_it_stopped = false;

            // Without a CPU, a step is a port access.
            let stepped = frame
                .port_accesses()
                .first()
                .filter(|_| is_done && code.is_none());
            let cause = stepped
                .copied()
                .map(ports::describe)
                .or_else(|| watchpoints.cause(frame));
            match (cause, code) {
                (Some(cause), Some(code)) => {
                    return Some(format!("{cause}, by {}", code.describe(&self.symbols)));
                }
                (Some(cause), None) => return Some(cause),
                (None, _) if is_done => return Some(STEP.into()),
                (None, _) => {}
            }
        }
    }

    /// An instruction stops the CPU only when it is about to run, and not while an interrupt or
    /// sleep comes first.
    fn reason_to_stay(&self, frame: &Stepper) -> Option<String> {
        let cpu = frame.console().cpu()?;
        let here = Breakpoint::Code(Address::of_code(cpu));
        let has_breakpoint = self.breakpoints.contains(&here);
        let has_arrived = self.goal.is_some_and(|it| it.is_at_hand(frame.console()));
        let stays = (has_breakpoint || has_arrived)
            && !self.is_where_it_stopped
            && !cpu.is_within_instruction()
            && frame.will_execute();
        stays.then(|| {
            if has_breakpoint {
                format!("breakpoint {}", here.describe(&self.symbols))
            } else {
                STEP.into()
            }
        })
    }
}
