//! The line timer and the frame timer.

use crate::bits::{Interrupts, TimerControl};
use crate::port;
use crate::register::{Wide, word_and_byte};

const LINE: usize = 0;
const FRAME: usize = 1;

#[derive(Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Timers {
    control: TimerControl,
    reloads: [u16; 2],
    counters: [u16; 2],
}

impl Timers {
    /// Ticks the line timer, and says whether it interrupts.
    pub fn tick_line(&mut self) -> bool {
        self.tick(LINE, TimerControl::LINE_RUNS, TimerControl::LINE_REPEATS)
    }

    /// Ticks the frame timer, and says whether it interrupts.
    pub fn tick_frame(&mut self) -> bool {
        self.tick(FRAME, TimerControl::FRAME_RUNS, TimerControl::FRAME_REPEATS)
    }

    fn tick(&mut self, timer: usize, runs: TimerControl, repeats: TimerControl) -> bool {
        let before = self.counters[timer];
        if self.control.contains(runs) {
            self.counters[timer] = match before {
                1 if self.control.contains(repeats) => self.reloads[timer],
                _ => before.saturating_sub(1),
            };
        }
        // Even a stopped timer interrupts while its counter is 1.
        before == 1
    }

    /// Those that will run out if they are left alone.
    pub fn coming(&self) -> Interrupts {
        let runs_out = |timer: usize, runs| {
            self.counters[timer] == 1 || self.counters[timer] > 0 && self.control.contains(runs)
        };
        let mut coming = Interrupts::empty();
        coming.set(
            Interrupts::LINE_TIMER,
            runs_out(LINE, TimerControl::LINE_RUNS),
        );
        coming.set(
            Interrupts::FRAME_TIMER,
            runs_out(FRAME, TimerControl::FRAME_RUNS),
        );
        coming
    }

    pub fn read(&self, port: u8) -> u8 {
        let (registers, first) = match port {
            port::TIMER_COUNTERS.. => (self.counters, port::TIMER_COUNTERS),
            port::TIMER_RELOADS.. => (self.reloads, port::TIMER_RELOADS),
            _ => return self.control.bits(),
        };
        let (timer, byte) = word_and_byte(port, first);
        registers[timer].byte(byte)
    }

    pub fn write(&mut self, port: u8, value: u8) {
        match port {
            port::TIMER_CONTROL => self.control = TimerControl::from_bits_truncate(value),
            port::TIMER_RELOADS..port::TIMER_COUNTERS => {
                let (timer, byte) = word_and_byte(port, port::TIMER_RELOADS);
                self.reloads[timer].set_byte(byte, value);
                self.counters[timer].set_byte(byte, value);
            }
            _ => {}
        }
    }
}
