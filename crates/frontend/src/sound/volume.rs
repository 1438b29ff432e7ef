//! The user's volume. It glides, since a jump would click.

use ws_hw::{SAMPLE_RATE, Sample};

const FULL: u8 = 100;
/// From silence to full in 20 ms.
const GLIDE: f32 = 50.0 / SAMPLE_RATE as f32;

#[derive(Default)]
pub struct Volume {
    gain: f32,
}

impl Volume {
    pub fn apply(&mut self, [left, right]: Sample, volume: u8) -> Sample {
        // Squared, so that equal steps sound about equal.
        let wanted = (f32::from(volume.min(FULL)) / f32::from(FULL)).powi(2);
        self.gain = wanted.clamp(self.gain - GLIDE, self.gain + GLIDE);
        let scale = |side: i16| (f32::from(side) * self.gain) as i16;
        [scale(left), scale(right)]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_volume_glides_to_its_level() {
        let (mut volume, mut last) = (Volume::default(), 0);
        for (setting, level) in [(100, 8000), (50, 2000), (0, 0)] {
            for _ in 0..SAMPLE_RATE / 40 {
                let [left, _] = volume.apply([8000; 2], setting);
                assert!((left - last).abs() < 20);
                last = left;
            }
            assert_eq!(last, level);
        }
    }
}
