//! A CPU at work on a bus.
//!
//! An instruction reads its operand bytes, then says how many cycles it takes, and then acts. So
//! its effects fall on its last cycle.

mod access;
mod arithmetic;
mod clock;
mod code_window;
mod control;
mod dispatch;
mod fetch;
mod interrupts;
mod moves;
mod opcodes;
mod operand;
mod polling;
mod stack;
mod strings;

use crate::cpu::Activity;
use crate::{Bus, Code, Cpu, Event, Flags};
use clock::Clock;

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
        let mut may_poll = false;
        while let Some(cycles) = executor.bus.quiet_cycles() {
            if core::mem::take(&mut may_poll) && executor.bus.allows_skipping() {
                executor.skip_polling(cycles);
            } else {
                let before = executor.loop_counters();
                executor.run_for(cycles);
                may_poll = executor.loop_counters() == before && !executor.cpu.is_halted();
            }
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
    /// With room for an instruction to be read at any of its bytes.
    bytes: [u8; size_of::<Code>() + size_of::<u64>()],
    ip: u16,
    address: u32,
    /// Instructions may start at this many of its bytes.
    starts: usize,
}

struct Executor<B> {
    cpu: Cpu,
    bus: B,
    clock: Clock,
    /// Set by whatever a loop that only polls does not do.
    has_acted: bool,
    window: CodeWindow,
    /// The instruction's bytes that are not yet decoded, the next one lowest.
    code: u64,
    /// How many are decoded.
    length: u16,
}

impl<B: Bus> Executor<B> {
    fn new(mut cpu: Cpu, bus: B) -> Self {
        cpu.queue.normalise();
        let mut executor = Self {
            cpu,
            bus,
            clock: Clock::default(),
            has_acted: false,
            window: CodeWindow {
                bytes: [0; _],
                ip: 0,
                address: 0,
                starts: 0,
            },
            code: 0,
            length: 0,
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
        let budget = quiet_cycles.min(LONGEST_BUDGET) as i32;
        self.clock.start(budget, self.cpu.queue.lead);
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
        self.cpu.queue.lead = self.clock.lead();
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
        // A read of a port is judged by `input`.
        self.has_acted |= !matches!(
            event,
            Event::Port {
                is_write: false,
                ..
            }
        );
        let registers = &self.cpu.registers;
        let length = self.length.wrapping_add(self.cpu.prefixes.length);
        self.bus
            .note(event, registers.ip.wrapping_sub(length), registers);
    }

    /// Brings the bus up to this cycle.
    #[inline(always)]
    fn tell_time(&mut self) {
        let cycles = self.clock.take_untold();
        self.bus.spend(cycles);
    }

    #[inline(always)]
    fn flags(&mut self) -> &mut Flags {
        &mut self.cpu.registers.flags
    }
}
