//! Makes the samples that are due, many at a time and a channel at a time.

use alloc::vec::Vec;

use super::channel::{Levels, WAVE_BYTES, Wave};
use super::{MOST_HELD, NOISE_CHANNEL, SWEEP_CHANNEL, Sample, Sound, VOICE_CHANNEL};
use crate::Ram;
use crate::bits::{SoundControl, SoundTest, VoiceLevel};
use crate::dma::SoundTarget;
use crate::timing::CYCLES_PER_SAMPLE;

const BATCH: usize = 64;
const FORCED_SUM: u16 = 0x55;
/// The four waves lie side by side.
const WAVES_BYTES: usize = 4 * WAVE_BYTES;

impl Sound {
    /// Whether a write to this address changes a wave.
    #[inline]
    pub fn reads(&self, address: u32) -> bool {
        address as usize / WAVES_BYTES == usize::from(self.wave_base)
    }

    /// Takes a byte for the sample at this cycle. One for Hyper Voice is held until that is mixed.
    #[inline]
    pub fn receive_from_dma(
        &mut self,
        target: SoundTarget,
        byte: u8,
        now: u64,
        ram: &Ram,
        samples: &mut Vec<Sample>,
    ) {
        let period = u64::from(CYCLES_PER_SAMPLE);
        let [number, last] = [now, self.clock].map(|it| it / period);
        match target {
            SoundTarget::HyperVoice if self.hyper_voice.is_on() => {
                if number - last > MOST_HELD as u64 {
                    self.run_until(now - period, ram, samples);
                }
                self.held_bytes[number as usize % MOST_HELD] = Some(byte);
            }
            SoundTarget::HyperVoice => self.hyper_voice.receive_from_dma(byte),
            SoundTarget::Voice => {
                self.run_until(now.saturating_sub(period), ram, samples);
                self.channels[VOICE_CHANNEL].volume = byte;
            }
        }
    }

    /// Adds every sample up to this cycle. Each is a snapshot of the channels: nothing is
    /// averaged, so high notes alias as on the device.
    pub fn run_until(&mut self, now: u64, ram: &Ram, samples: &mut Vec<Sample>) {
        let (period, now) = (u64::from(CYCLES_PER_SAMPLE), now.max(self.clock));
        while let due @ 1.. = now / period - self.clock / period {
            let count = due.min(BATCH as u64);
            let to_first = period - self.clock % period;
            self.mix(
                to_first as u32,
                &mut [Levels::SILENCE; BATCH][..count as usize],
                ram,
                samples,
            );
            self.clock += to_first + (count - 1) * period;
        }
        let rest = (now - core::mem::replace(&mut self.clock, now)) as u32;
        if rest != 0 {
            for index in 0..self.channels.len() {
                self.run_channel(index, rest);
            }
        }
    }

    fn mix(&mut self, to_first: u32, sums: &mut [Levels], ram: &Ram, samples: &mut Vec<Sample>) {
        let waves = &ram.as_chunks::<WAVES_BYTES>().0[usize::from(self.wave_base)];
        for (index, wave) in waves.as_chunks().0.iter().enumerate() {
            self.play(index, to_first, wave, sums);
        }
        if self.test.contains(SoundTest::FORCE_SUMS) {
            sums.fill(Levels::new([FORCED_SUM; 2]));
        } else if self.test.contains(SoundTest::HOLD_SUMS) {
            sums.fill(Levels::new(self.sums));
        }
        self.sums = sums.last().map_or(self.sums, |last| last.sides());
        let first = samples.len();
        self.output.mix(sums, samples);
        if self.hyper_voice.is_on() {
            self.add_hyper_voice(&mut samples[first..]);
        }
    }

    fn add_hyper_voice(&mut self, samples: &mut [Sample]) {
        let first = (self.clock / u64::from(CYCLES_PER_SAMPLE)) as usize + 1;
        let bytes = (first..).map(|number| self.held_bytes[number % MOST_HELD].take());
        let voice = &mut [[0; 2]; BATCH][..samples.len()];
        self.hyper_voice.play(bytes, voice);
        self.output.add_hyper_voice(samples, voice);
    }

    /// Runs a channel to the last of some samples, and adds it to each.
    fn play(&mut self, index: usize, to_first: u32, wave: &Wave, sums: &mut [Levels]) {
        let is_voice = index == VOICE_CHANNEL && self.control.contains(SoundControl::VOICE);
        if self.channels[index].volume == 0 || !is_voice && !self.is_on(index) {
            let to_last = to_first + (sums.len() as u32 - 1) * CYCLES_PER_SAMPLE;
            return self.run_channel(index, to_last);
        }
        let channel = &mut self.channels[index];
        match index {
            _ if is_voice || !self.test.is_empty() => self.play_singly(index, to_first, wave, sums),
            SWEEP_CHANNEL if self.control.contains(SoundControl::SWEEP) => {
                self.sweep.play(channel, to_first, wave, sums);
            }
            NOISE_CHANNEL if self.control.contains(SoundControl::NOISE) => {
                self.play_noise(to_first, sums);
            }
            NOISE_CHANNEL => self.noise.shift(channel.play(to_first, wave, sums)),
            _ => _ = channel.play(to_first, wave, sums),
        }
    }

    /// The slow way, which serves every mode.
    fn play_singly(&mut self, index: usize, to_first: u32, wave: &Wave, sums: &mut [Levels]) {
        let mut cycles = to_first;
        for sum in sums {
            self.run_channel(index, cycles);
            *sum += self.levels(index, wave);
            cycles = CYCLES_PER_SAMPLE;
        }
    }

    fn play_noise(&mut self, to_first: u32, sums: &mut [Levels]) {
        let (channel, noise) = (&mut self.channels[NOISE_CHANNEL], &mut self.noise);
        let (loudness, mut shifted) = (channel.clone(), 0);
        channel.run_through(to_first, sums, |steps| {
            noise.shift(steps - core::mem::replace(&mut shifted, steps));
            loudness.amplify(noise.sample())
        });
    }

    #[inline]
    fn run_channel(&mut self, index: usize, cycles: u32) {
        if !self.is_on(index) {
            return;
        }
        let channel = &mut self.channels[index];
        match index {
            SWEEP_CHANNEL if self.control.contains(SoundControl::SWEEP) => {
                if self.test.contains(SoundTest::FAST_SWEEP) {
                    self.sweep.run_fast(channel, cycles);
                } else {
                    self.sweep.run(channel, cycles);
                }
            }
            // The register shifts whether or not the channel is playing it.
            NOISE_CHANNEL if !self.test.intersects(SoundTest::HOLD_NOISE) => {
                self.noise.shift(channel.run(cycles));
            }
            _ => _ = channel.run(cycles),
        }
    }

    fn is_on(&self, channel: usize) -> bool {
        self.control.bits() & SoundControl::CHANNEL_1.bits() << channel != 0
    }

    #[inline]
    fn levels(&self, index: usize, wave: &Wave) -> Levels {
        let channel = &self.channels[index];
        if index == VOICE_CHANNEL && self.control.contains(SoundControl::VOICE) {
            return self.voice_levels(channel.volume.into());
        }
        let sample = if index == NOISE_CHANNEL && self.control.contains(SoundControl::NOISE) {
            self.noise.sample()
        } else if self.test.contains(SoundTest::FORCE_SAMPLE_4) {
            4
        } else if self.test.contains(SoundTest::FORCE_SAMPLE_2) {
            2
        } else {
            channel.sample(wave)
        };
        channel.amplify(sample)
    }

    fn voice_levels(&self, sample: u16) -> Levels {
        let sides = [
            (VoiceLevel::LEFT_FULL, VoiceLevel::LEFT_HALF),
            (VoiceLevel::RIGHT_FULL, VoiceLevel::RIGHT_HALF),
        ];
        Levels::new(sides.map(|(full, half)| {
            if self.voice_level.contains(full) {
                sample
            } else if self.voice_level.contains(half) {
                sample / 2
            } else {
                0
            }
        }))
    }
}
