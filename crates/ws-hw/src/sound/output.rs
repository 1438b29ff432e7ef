//! The speaker and the headphones.

use alloc::vec::Vec;

use super::channel::Levels;
use crate::Model;
use crate::bits::{SoundOutput, SystemIcons};

/// One sound sample: left, right. Silence is 0, and the four channels only ever add to it.
pub type Sample = [i16; 2];

pub const LEFT: usize = 0;
pub const RIGHT: usize = 1;
const MASTER_VOLUME_MASK: u8 = 0b11;
const HEADPHONE_GAIN: i16 = 32;
/// Stretches the speaker's eight bits over the positive half of a sample.
const SPEAKER_GAIN: i32 = 128;
const SPEAKER_SHIFT: SoundOutput = SoundOutput::SPEAKER_HALF.union(SoundOutput::SPEAKER_QUARTER);

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Output {
    pub control: SoundOutput,
    master_volume: u8,
    #[cfg_attr(feature = "serde", serde(skip))]
    full_volume: u8,
}

impl Output {
    pub const fn new(model: Model) -> Self {
        let full_volume = match model {
            Model::Mono => 2,
            Model::Color => 3,
        };
        Self {
            control: SoundOutput::PLUGGED_IN,
            master_volume: full_volume,
            full_volume,
        }
    }

    pub fn set_control(&mut self, value: u8) {
        let written = SoundOutput::from_bits_truncate(value) - SoundOutput::PLUGGED_IN;
        self.control = written | (self.control & SoundOutput::PLUGGED_IN);
    }

    pub fn master_volume(&self) -> u8 {
        self.master_volume
    }

    pub fn set_master_volume(&mut self, value: u8) {
        self.master_volume = value & MASTER_VOLUME_MASK;
    }

    pub fn turn_down(&mut self) {
        self.master_volume = self
            .master_volume
            .checked_sub(1)
            .unwrap_or(self.full_volume);
    }

    pub fn icons(&self) -> SystemIcons {
        let waves = match self.master_volume {
            _ if self.control.contains(SoundOutput::PLUGGED_IN) => return SystemIcons::HEADPHONES,
            0 => SystemIcons::empty(),
            1 => SystemIcons::VOLUME_A,
            level if level < self.full_volume => SystemIcons::VOLUME_B,
            _ => SystemIcons::VOLUME_A | SystemIcons::VOLUME_B,
        };
        SystemIcons::SPEAKER | waves
    }

    /// Adds what is heard of the channels' sums to the samples.
    pub fn mix(&self, sums: &[Levels], samples: &mut Vec<Sample>) {
        let sums = sums.iter().map(|sum| sum.sides());
        if self.feeds_headphones() {
            samples.extend(sums.map(|sides| sides.map(|side| side as i16 * HEADPHONE_GAIN)));
        } else if self.control & (SoundOutput::PLUGGED_IN | SoundOutput::SPEAKER)
            == SoundOutput::SPEAKER
        {
            let shift = (self.control & SPEAKER_SHIFT).bits() >> 1;
            samples.extend(sums.map(|[left, right]| {
                // Too loud a sum wraps; it does not clip.
                let loudest = i32::from(((left + right) >> shift) as u8) * SPEAKER_GAIN;
                [(loudest * i32::from(self.master_volume) / i32::from(self.full_volume)) as i16; 2]
            }));
        } else {
            samples.extend(sums.map(|_| [0; 2]));
        }
    }

    pub fn add_hyper_voice(&self, samples: &mut [Sample], hyper_voice: &[Sample]) {
        if self.feeds_headphones() {
            for (side, added) in samples
                .as_flattened_mut()
                .iter_mut()
                .zip(hyper_voice.as_flattened())
            {
                *side = side.saturating_add(*added);
            }
        }
    }

    fn feeds_headphones(&self) -> bool {
        self.control
            .contains(SoundOutput::PLUGGED_IN | SoundOutput::HEADPHONES)
    }
}

impl Default for Output {
    fn default() -> Self {
        Self::new(Model::Color)
    }
}

#[cfg(feature = "serde")]
impl Output {
    pub fn normalise(&mut self, model: Model) {
        self.full_volume = Self::new(model).full_volume;
        self.master_volume = self.master_volume.min(self.full_volume);
    }
}
