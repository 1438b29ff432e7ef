//! The console's clocks.

/// The CPU clock, which times everything else.
pub const CYCLES_PER_SECOND: u32 = 3_072_000;
/// A line is 224 pixels and 32 blank cycles.
pub const CYCLES_PER_LINE: u32 = 256;
/// The number of lines after boot. A program can change it with [`port::LAST_LINE`](crate::port::LAST_LINE).
pub const LINES_PER_FRAME: u8 = 159;
/// A frame of [`LINES_PER_FRAME`] lines: 75.47 of them pass each second.
pub const CYCLES_PER_FRAME: u32 = CYCLES_PER_LINE * LINES_PER_FRAME as u32;
/// The first line below the picture. The picture is finished and the sprite table is copied on it.
pub const VBLANK_LINE: u8 = 144;
/// Sound samples each second.
pub const SAMPLE_RATE: u32 = 24_000;

pub const CYCLES_PER_SAMPLE: u32 = CYCLES_PER_SECOND / SAMPLE_RATE;

#[derive(Clone)]
pub struct Clock {
    /// Every line starts at a multiple of [`CYCLES_PER_LINE`].
    pub now: u64,
    pub next_event: u64,
    /// The next of the events that keep no step with the lines.
    pub next_timeout: u64,
    /// What sound DMA has taken from the CPU and the CPU has not yet waited for.
    pub stolen: u32,
}

impl Clock {
    /// It needs `Hardware::schedule` before it runs.
    pub fn at(now: u64) -> Self {
        Self {
            now,
            next_event: now,
            next_timeout: u64::MAX,
            stolen: 0,
        }
    }

    pub fn cycle_of_line(&self) -> u32 {
        (self.now % u64::from(CYCLES_PER_LINE)) as u32
    }

    /// The first cycle from now on that is this far into a period.
    #[inline]
    pub fn next(&self, cycle: u32, period: u32) -> u64 {
        let past = (self.now as u32).wrapping_sub(cycle) % period;
        self.now + u64::from(period - past)
    }
}

/// Counts one sample of so many, and says whether it was the last.
#[inline]
pub fn count_sample(waited: &mut u8, period: u8) -> bool {
    *waited += 1;
    // Only a change of rate takes this round twice. A division would be slower.
    while *waited >= period {
        *waited -= period;
    }
    *waited == 0
}
