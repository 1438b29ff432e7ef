//! Counting cycles while the CPU runs: its own, and those of the prefetch queue.
//!
//! Both count down, so a cycle in which the queue fetches changes only the budget.

use crate::queue::Queue;

const QUEUE_WORDS: i32 = Queue::CAPACITY as i32 / 2;

#[derive(Default)]
pub struct Clock {
    /// The cycles that may still pass before interrupts are looked at again.
    budget: i32,
    /// The budget when the bus was last told the time.
    told: i32,
    /// All the cycles that it has been told of, for timing a round of a loop. It wraps.
    total_told: u32,
    /// The budget when the queue had fetched the word that the last instruction ended in.
    fetched: i32,
    cycles_per_word: i32,
    /// The cycles that fill the queue, at an even offset and at an odd one.
    room: [i32; 2],
}

impl Clock {
    /// Starts on a budget, with the queue so many cycles ahead.
    #[inline(always)]
    pub fn start(&mut self, budget: i32, lead: i32) {
        (self.budget, self.told, self.fetched) = (budget, budget, budget + lead);
    }

    #[inline(always)]
    pub fn has_budget(&self) -> bool {
        self.budget > 0
    }

    /// Has interrupts looked at after this instruction.
    #[inline(always)]
    pub fn end_budget(&mut self) {
        self.told -= self.budget;
        self.fetched -= self.budget;
        self.budget = 0;
    }

    #[inline(always)]
    pub fn untold(&self) -> u32 {
        (self.told - self.budget) as u32
    }

    #[inline(always)]
    pub fn take_untold(&mut self) -> u32 {
        let cycles = self.untold();
        self.told = self.budget;
        self.total_told = self.total_told.wrapping_add(cycles);
        cycles
    }

    pub fn total_told(&self) -> u32 {
        self.total_told
    }

    /// Cycles in which the queue fetches.
    #[inline(always)]
    pub fn pass(&mut self, cycles: i32) {
        self.budget -= cycles;
    }

    /// One of those is an access, and fetches nothing.
    #[inline(always)]
    pub fn yield_bus(&mut self) {
        self.fetched -= 1;
    }

    /// Cycles in which all waits for the bus.
    #[inline(always)]
    pub fn wait(&mut self, cycles: u32) {
        self.budget -= cycles as i32;
        self.fetched -= cycles as i32;
    }

    #[inline(always)]
    pub fn set_code_waits(&mut self, waits: u32) {
        self.cycles_per_word = 1 + waits as i32;
        // A word that is half used still takes its room.
        self.room = [QUEUE_WORDS, QUEUE_WORDS - 1].map(|words| words * self.cycles_per_word);
    }

    /// Takes the instruction at `ip` out of the queue, once all of it is there.
    #[inline(always)]
    pub fn take_code(&mut self, ip: u16, length: u16) {
        let words = i32::from(length / 2 + (length & !ip) % 2);
        let when_full = self.budget + self.room[usize::from(ip % 2)];
        self.fetched = self.fetched.min(when_full) - words * self.cycles_per_word;
        self.budget = self.budget.min(self.fetched);
    }

    /// A transfer empties the queue, and its last cycle fetches. An odd target needs a fetch of its own.
    #[inline(always)]
    pub fn restart_queue(&mut self, ip: u16) {
        self.budget -= i32::from(ip % 2) * self.cycles_per_word;
        self.fetched = self.budget + 1;
    }

    /// The cycles of fetching that are done beyond the last instruction.
    #[inline(always)]
    pub fn lead(&self) -> i32 {
        self.fetched - self.budget
    }

    /// How many bytes from `ip` on are in the queue.
    pub fn queued_bytes(&self, ip: u16) -> u8 {
        let lead = self.lead().clamp(0, self.room[usize::from(ip % 2)]);
        (2 * (lead / self.cycles_per_word)) as u8 + (ip % 2) as u8
    }
}
