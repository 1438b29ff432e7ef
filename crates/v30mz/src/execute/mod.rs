//! A CPU at work on a bus.
//!
//! An instruction reads its operand bytes, then says how many cycles it takes, and then acts. So
//! its effects fall on its last cycle.

mod access;
mod arithmetic;
mod code_window;
mod control;
mod dispatch;
mod fetch;
mod interrupts;
mod moves;
mod opcodes;
mod operand;
mod stack;
mod strings;

use crate::cpu::Activity;
use crate::{Bus, Code, Cpu, Event, Flags};

/// It bounds the stack, should a handler not jump to the next but call it.
const LONGEST_BUDGET: u32 = 256;

/// What a [`Cpu::step`] did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// It executed a prefix, an instruction, or one element of a repeated instruction.
    Executed,
    /// It entered the handler of a hardware interrupt or the single-step trap, with this vector.
    Interrupted(u8),
    /// It slept in `HLT` for the bus's quiet cycles.
    Slept,
}

impl Cpu {
    /// Runs until [`Bus::quiet_cycles`] gives `None`. The result is that of as many [`Cpu::step`]s.
    pub fn run(&mut self, bus: impl Bus) {
        let mut executor = Executor::new(self.clone(), bus);
        while let Some(cycles) = executor.bus.quiet_cycles() {
            executor.run_for(cycles);
        }
        *self = executor.into_cpu();
    }

    /// Does the smallest piece of work.
    pub fn step(&mut self, bus: impl Bus) -> Step {
        let mut executor = Executor::new(self.clone(), bus);
        let step = executor.run_for(0);
        *self = executor.into_cpu();
        step
    }
}

/// What `code_window` keeps of the code.
struct CodeWindow {
    bytes: Code,
    ip: u16,
    address: u32,
    /// Instructions may start at this many of its bytes.
    starts: usize,
}

struct Executor<B> {
    cpu: Cpu,
    bus: B,
    /// The cycles that may still pass before interrupts are looked at again.
    budget: i32,
    /// The budget when the bus was last told the time.
    budget_when_told: i32,
    window: CodeWindow,
    /// The instruction's bytes that are not yet decoded, the next one lowest.
    code: u64,
    /// How many are decoded.
    length: u16,
    cycles_per_fetch: i32,
}

impl<B: Bus> Executor<B> {
    fn new(mut cpu: Cpu, bus: B) -> Self {
        cpu.queue.normalise();
        let mut executor = Self {
            cpu,
            bus,
            budget: 0,
            budget_when_told: 0,
            window: CodeWindow {
                bytes: [0; _],
                ip: 0,
                address: 0,
                starts: 0,
            },
            code: 0,
            length: 0,
            cycles_per_fetch: 1,
        };
        executor.close_window();
        executor
    }

    /// A full queue is stored alike, however long it has been full.
    fn into_cpu(mut self) -> Cpu {
        self.cpu.queue.normalise();
        self.cpu
    }

    /// Takes one step, and goes on for these cycles while nothing can call for an interrupt.
    #[inline(never)]
    fn run_for(&mut self, quiet_cycles: u32) -> Step {
        self.budget = quiet_cycles.min(LONGEST_BUDGET) as i32;
        self.budget_when_told = self.budget;
        let step = if let Some(vector) = self.take_interrupt() {
            Step::Interrupted(vector)
        } else {
            match self.cpu.activity {
                Activity::Running => self.run_instructions(),
                Activity::Repeating(repetition) => self.resume_string(repetition),
                Activity::Halted => return self.sleep(),
            }
            Step::Executed
        };
        self.tell_time();
        step
    }

    fn sleep(&mut self) -> Step {
        let cycles = self.bus.quiet_cycles().unwrap_or(0).max(1);
        self.cpu.queue.fetch_while_asleep(cycles);
        self.bus.spend(cycles);
        Step::Slept
    }

    /// The instruction has left the queue, and has not jumped yet.
    #[cold]
    #[inline(never)]
    fn note(&mut self, event: Event) {
        let registers = &self.cpu.registers;
        let length = self.length.wrapping_add(self.cpu.prefixes.length);
        self.bus
            .note(event, registers.ip.wrapping_sub(length), registers);
    }

    /// Brings the bus up to this cycle.
    #[inline(always)]
    fn tell_time(&mut self) {
        self.bus.spend((self.budget_when_told - self.budget) as u32);
        self.budget_when_told = self.budget;
    }

    /// Has interrupts looked at after this instruction.
    #[inline(always)]
    fn end_budget(&mut self) {
        self.budget_when_told -= self.budget;
        self.budget = 0;
    }

    #[inline(always)]
    fn flags(&mut self) -> &mut Flags {
        &mut self.cpu.registers.flags
    }
}
