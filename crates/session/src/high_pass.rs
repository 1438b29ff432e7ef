//! Removes the offset from the console's samples, as the capacitor before its speaker does.

use std::f32::consts::TAU;

use ws_hw::{SAMPLE_RATE, Sample};

const CUTOFF_HZ: f32 = 16.0;
const FOLLOW: f32 = TAU * CUTOFF_HZ / SAMPLE_RATE as f32;
/// Snapping to the input from this close keeps silence from decaying into slow subnormal floats.
const SETTLED: f32 = 1e-3;

#[derive(Default)]
pub struct HighPass {
    offset: [f32; 2],
    filtered: Vec<Sample>,
}

impl HighPass {
    /// Goes on from another's [`HighPass::offset`]. One that no samples could give counts as 0.
    pub fn with_offset(offset: [f32; 2]) -> Self {
        let is_possible = |side: f32| side.abs() <= -f32::from(i16::MIN);
        Self {
            offset: offset.map(|side| if is_possible(side) { side } else { 0.0 }),
            filtered: Vec::new(),
        }
    }

    pub fn offset(&self) -> [f32; 2] {
        self.offset
    }

    /// Filters a frame's sound, in the memory of the last one's.
    pub fn filter_frame(&mut self, raw: &[Sample]) -> &[Sample] {
        let mut filtered = std::mem::take(&mut self.filtered);
        filtered.clear();
        for &sample in raw {
            filtered.push(self.filter(sample));
        }
        self.filtered = filtered;
        &self.filtered
    }

    /// What [`HighPass::filter_frame`] last gave.
    pub fn samples(&self) -> &[Sample] {
        &self.filtered
    }

    fn filter(&mut self, sample: Sample) -> Sample {
        let mut filter = |side: usize| {
            let (input, offset) = (f32::from(sample[side]), &mut self.offset[side]);
            let output = input - *offset;
            *offset = if output.abs() < SETTLED {
                input
            } else {
                *offset + output * FOLLOW
            };
            // `round` is a call into the C library on most PCs.
            (output + 0.5_f32.copysign(output)) as i16
        };
        [filter(0), filter(1)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_steady_level_fades_to_silence() {
        let mut high_pass = HighPass::default();
        assert_eq!(high_pass.filter([20_000, 0]), [20_000, 0]);
        let later = (0..SAMPLE_RATE / 4)
            .map(|_| high_pass.filter([20_000, 0]))
            .last();
        assert_eq!(later, Some([0, 0]));
    }

    #[test]
    fn a_tone_keeps_its_size_and_is_centred() {
        let mut high_pass = HighPass::default();
        let square = (0..SAMPLE_RATE).map(|n| [if n % 24 < 12 { 10_000 } else { 0 }; 2]);
        let heard: Vec<i16> = square.map(|sample| high_pass.filter(sample)[0]).collect();
        assert!(
            heard[12_000..]
                .iter()
                .all(|value| (4800..5200).contains(&value.abs()))
        );
    }
}
