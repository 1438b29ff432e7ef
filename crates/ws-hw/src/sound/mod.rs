//! The sound unit: four channels and Hyper Voice, sampled at 24 kHz.
//!
//! It lags behind the clock, and has to be run up to the cycle before anything touches it.

mod channel;
mod hyper_voice;
mod mix;
mod noise;
mod output;
mod ports;
mod sweep;

use crate::Model;
use crate::bits::{SoundControl, SoundOutput, SoundTest, VoiceLevel};
use channel::Channel;
use hyper_voice::HyperVoice;
use noise::Noise;
use output::Output;
pub use output::Sample;
use sweep::Sweep;

/// The channels that have a second mode, counted from 0.
const VOICE_CHANNEL: usize = 1;
const SWEEP_CHANNEL: usize = 2;
const NOISE_CHANNEL: usize = 3;

const MOST_HELD: usize = 64;

/// What the mono model's boot ROM leaves in the first two channels.
const MONO_BOOT_PITCH: u16 = 0x07E6;

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Sound {
    pub hyper_voice: HyperVoice,
    channels: [Channel; 4],
    sweep: Sweep,
    noise: Noise,
    pub output: Output,
    control: SoundControl,
    wave_base: u8,
    voice_level: VoiceLevel,
    test: SoundTest,
    /// The channels' sums in the last sample: left, right.
    sums: [u16; 2],
    /// The cycle that the channels have been run to.
    #[cfg_attr(feature = "serde", serde(skip))]
    clock: u64,
    /// What DMA has brought for Hyper Voice since then, by the number of the sample that it is for.
    #[cfg_attr(feature = "serde", serde(skip))]
    held_bytes: [Option<u8>; MOST_HELD],
}

impl Sound {
    pub fn new(model: Model, now: u64) -> Self {
        let mut channels = [const { Channel::new() }; 4];
        if model == Model::Mono {
            channels[0].pitch = MONO_BOOT_PITCH;
            channels[1].pitch = MONO_BOOT_PITCH;
        }
        Self {
            hyper_voice: HyperVoice::new(),
            channels,
            sweep: Sweep::new(),
            noise: Noise::default(),
            output: Output::new(model),
            control: SoundControl::empty(),
            wave_base: 0,
            voice_level: VoiceLevel::empty(),
            test: SoundTest::empty(),
            sums: [0; 2],
            clock: now,
            held_bytes: [None; _],
        }
    }

    pub fn has_headphones(&self) -> bool {
        self.output.control.contains(SoundOutput::PLUGGED_IN)
    }

    pub fn plug_headphones(&mut self, plugged_in: bool) {
        self.output.control.set(SoundOutput::PLUGGED_IN, plugged_in);
    }
}

impl Default for Sound {
    fn default() -> Self {
        Self::new(Model::Color, 0)
    }
}

#[cfg(feature = "serde")]
impl Sound {
    pub fn normalise(&mut self, model: Model, now: u64) {
        const SUM_MASK: u16 = 0x3FF;
        self.hyper_voice.normalise();
        self.channels.iter_mut().for_each(Channel::normalise);
        self.sweep.normalise();
        self.noise.normalise();
        self.output.normalise(model);
        self.sums = self.sums.map(|sum| sum & SUM_MASK);
        self.clock = now;
    }
}
