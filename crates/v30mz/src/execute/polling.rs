//! Skipping the rounds of a loop that only polls.
//!
//! If a round changes nothing outside the CPU and leaves the CPU as it found it, every further round
//! does the same until the quiet cycles end. So their time can pass at once.

use super::Executor;
use crate::Bus;
use crate::Word::{Bp, Bx, Cx, Di, Dx, Si, Sp};

/// How many steps each search for a round takes. The first can start from a value that is out of date.
const SEARCHES: [usize; 2] = [4, 8];

impl<B: Bus> Executor<B> {
    /// A loop that does work changes one of these. One that polls a port changes only AX.
    #[inline(always)]
    pub(super) fn loop_counters(&self) -> [u16; 7] {
        [Cx, Dx, Bx, Sp, Bp, Si, Di].map(|register| self.get(register))
    }

    /// Takes some steps. If they prove to be such a round, it skips those that fit the quiet cycles.
    #[inline(never)]
    pub(super) fn skip_polling(&mut self, quiet_cycles: u32) {
        let start = self.clock.total_told();
        self.has_acted = false;
        for steps in SEARCHES {
            let (before, round_start) = (self.cpu.clone(), self.clock.total_told());
            for _ in 0..steps {
                self.run_for(0);
                let left = quiet_cycles.saturating_sub(self.clock.total_told().wrapping_sub(start));
                if self.has_acted || left == 0 {
                    return;
                }
                if self.cpu.registers.ip == before.registers.ip && self.cpu == before {
                    // A read on the very cycle that ends them would see a change.
                    let round = self.clock.total_told().wrapping_sub(round_start);
                    return self.bus.spend((left - 1) / round * round);
                }
            }
        }
    }
}
