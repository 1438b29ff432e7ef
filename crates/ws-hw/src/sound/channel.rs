//! One wavetable channel.

use core::ops::AddAssign;

use crate::timing::CYCLES_PER_SAMPLE;

/// Pitches have 11 bits. A step of the wave lasts this many cycles, less the pitch.
pub const PITCH_RANGE: u16 = 2048;
/// A wave is 32 samples of four bits.
pub const WAVE_BYTES: usize = 16;
const WAVE_SAMPLES: u32 = 32;

/// It holds the low nibble first.
pub type Wave = [u8; WAVE_BYTES];

/// The levels on the left and on the right, in one integer so that they are worked on together.
#[derive(Clone, Copy)]
pub struct Levels(u32);

impl Levels {
    pub const SILENCE: Self = Self(0);

    pub fn new([left, right]: [u16; 2]) -> Self {
        Self(u32::from(left) | u32::from(right) << 16)
    }

    pub fn sides(self) -> [u16; 2] {
        [self.0 as u16, (self.0 >> 16) as u16]
    }
}

impl AddAssign for Levels {
    fn add_assign(&mut self, other: Self) {
        self.0 += other.0;
    }
}

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Channel {
    pub pitch: u16,
    pub volume: u8,
    position: u8,
    cycles_to_step: u32,
}

impl Channel {
    pub const fn new() -> Self {
        Self {
            pitch: 0,
            volume: 0,
            position: 0,
            cycles_to_step: 1,
        }
    }

    /// Runs the channel, and returns how many steps it took. A new pitch counts from the next step.
    pub fn run(&mut self, cycles: u32) -> u32 {
        let Some(after_step) = cycles.checked_sub(self.cycles_to_step) else {
            self.cycles_to_step -= cycles;
            return 0;
        };
        let period = u32::from(PITCH_RANGE - self.pitch);
        let steps = 1 + after_step / period;
        self.cycles_to_step = period - after_step % period;
        self.position = ((u32::from(self.position) + steps) % WAVE_SAMPLES) as u8;
        steps
    }

    /// Runs the channel to the last of some samples, and adds its wave to each. Returns its steps.
    pub fn play(&mut self, cycles_to_first: u32, wave: &Wave, sums: &mut [Levels]) -> u32 {
        let start = self.clone();
        let samples = wave.map(|pair| [pair & 15, pair >> 4]);
        self.run_through(cycles_to_first, sums, |steps| {
            let position = (u32::from(start.position) + steps) % WAVE_SAMPLES;
            start.amplify(samples.as_flattened()[position as usize])
        })
    }

    /// The same for any sound. `levels` takes the steps from now to each sample.
    #[inline]
    pub fn run_through(
        &mut self,
        cycles_to_first: u32,
        sums: &mut [Levels],
        mut levels: impl FnMut(u32) -> Levels,
    ) -> u32 {
        let period = u32::from(PITCH_RANGE - self.pitch);
        // Multiplying by this divides exactly, for up to 2^21 cycles.
        let reciprocal = (1 << 32) / i64::from(period) + 1;
        // It is negative while a step of an earlier, lower pitch lasts.
        let mut steps =
            (i64::from(cycles_to_first + period) - i64::from(self.cycles_to_step)) * reciprocal;
        for sum in &mut *sums {
            *sum += levels((steps.max(0) >> 32) as u32);
            steps += i64::from(CYCLES_PER_SAMPLE) * reciprocal;
        }
        self.run(cycles_to_first + sums.len() as u32 * CYCLES_PER_SAMPLE - CYCLES_PER_SAMPLE)
    }

    pub fn sample(&self, wave: &Wave) -> u8 {
        sample_at(self.position.into(), wave)
    }

    /// A sample at the channel's volume.
    pub fn amplify(&self, sample: u8) -> Levels {
        let gains = Levels::new([self.volume >> 4, self.volume & 15].map(u16::from));
        Levels(gains.0 * u32::from(sample))
    }
}

fn sample_at(position: u32, wave: &Wave) -> u8 {
    wave[(position % WAVE_SAMPLES / 2) as usize] >> (position % 2 * 4) & 15
}

impl Default for Channel {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "serde")]
impl Channel {
    pub fn normalise(&mut self) {
        self.pitch %= PITCH_RANGE;
        self.position %= WAVE_SAMPLES as u8;
        self.cycles_to_step = self.cycles_to_step.clamp(1, PITCH_RANGE.into());
    }
}
