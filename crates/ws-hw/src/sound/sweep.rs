//! Channel 3's sweep: adds to its pitch at a steady rate.

use super::channel::{Channel, Levels, PITCH_RANGE, Wave};
use crate::timing::CYCLES_PER_SAMPLE;

const CYCLES_PER_TICK: u32 = 8192;
const INTERVAL_MASK: u8 = 0x1F;

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Sweep {
    pub amount: i8,
    interval: u8,
    cycles_to_step: u32,
}

impl Sweep {
    pub const fn new() -> Self {
        Self {
            amount: 0,
            interval: 0,
            cycles_to_step: CYCLES_PER_TICK,
        }
    }

    pub fn interval(&self) -> u8 {
        self.interval
    }

    pub fn set_interval(&mut self, value: u8) {
        self.interval = value & INTERVAL_MASK;
        self.restart();
    }

    /// Runs the channel while sweeping it.
    pub fn run(&mut self, channel: &mut Channel, mut cycles: u32) {
        while cycles >= self.cycles_to_step {
            channel.run(self.cycles_to_step);
            cycles -= self.cycles_to_step;
            self.step(channel);
            self.restart();
        }
        channel.run(cycles);
        self.cycles_to_step -= cycles;
    }

    /// Does as [`Channel::play`], in the pieces between two steps.
    pub fn play(&mut self, channel: &mut Channel, to_first: u32, wave: &Wave, sums: &mut [Levels]) {
        let (mut cycles, mut sums) = (to_first, sums);
        while !sums.is_empty() {
            self.run(channel, cycles);
            let count = sums
                .len()
                .min(self.cycles_to_step.div_ceil(CYCLES_PER_SAMPLE) as usize);
            let (steady, rest) = sums.split_at_mut(count);
            channel.play(0, wave, steady);
            self.cycles_to_step -= (count as u32 - 1) * CYCLES_PER_SAMPLE;
            (cycles, sums) = (CYCLES_PER_SAMPLE, rest);
        }
    }

    /// The test mode in which each cycle is a tick. Test programs use it as a stopwatch.
    pub fn run_fast(&mut self, channel: &mut Channel, cycles: u32) {
        for _ in 0..cycles {
            channel.run(1);
            if self.cycles_to_step > CYCLES_PER_TICK {
                self.cycles_to_step -= CYCLES_PER_TICK;
            } else {
                self.step(channel);
                self.restart();
            }
        }
    }

    fn step(&self, channel: &mut Channel) {
        channel.pitch = channel.pitch.wrapping_add_signed(self.amount.into()) % PITCH_RANGE;
    }

    fn restart(&mut self) {
        self.cycles_to_step = (u32::from(self.interval) + 1) * CYCLES_PER_TICK;
    }
}

impl Default for Sweep {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "serde")]
impl Sweep {
    pub fn normalise(&mut self) {
        let stored = self.cycles_to_step;
        self.set_interval(self.interval);
        self.cycles_to_step = stored.clamp(1, self.cycles_to_step);
    }
}
