//! The sound unit's ports.

use super::Sound;
use super::channel::PITCH_RANGE;
use crate::bits::{SoundControl, SoundTest, VoiceLevel};
use crate::port;
use crate::register::{Wide, word_and_byte};

const SUMS_END: u8 = port::SOUND_SUMS + 6;

impl Sound {
    pub fn read(&self, port: u8) -> u8 {
        match port {
            port::PITCH..port::VOLUME => {
                let (channel, byte) = word_and_byte(port, port::PITCH);
                self.channels[channel].pitch.byte(byte)
            }
            port::VOLUME..port::SWEEP_AMOUNT => {
                self.channels[usize::from(port - port::VOLUME)].volume
            }
            port::SWEEP_AMOUNT => self.sweep.amount as u8,
            port::SWEEP_INTERVAL => self.sweep.interval(),
            port::NOISE_CONTROL => self.noise.control(),
            port::WAVE_BASE => self.wave_base,
            port::SOUND_CONTROL => self.control.bits(),
            port::SOUND_OUTPUT => self.output.control.bits(),
            port::NOISE_REGISTER..port::VOICE_LEVEL => {
                self.noise.register.byte(port - port::NOISE_REGISTER)
            }
            port::VOICE_LEVEL => self.voice_level.bits(),
            port::SOUND_TEST => self.test.bits(),
            port::SOUND_SUMS..SUMS_END => {
                let [left, right] = self.sums;
                let (sum, byte) = word_and_byte(port, port::SOUND_SUMS);
                [right, left, left + right][sum].byte(byte)
            }
            port::MASTER_VOLUME => self.output.master_volume(),
            _ => 0,
        }
    }

    pub fn write(&mut self, port: u8, value: u8) {
        match port {
            port::PITCH..port::VOLUME => {
                let (channel, byte) = word_and_byte(port, port::PITCH);
                let pitch = &mut self.channels[channel].pitch;
                pitch.set_byte(byte, value);
                *pitch %= PITCH_RANGE;
            }
            port::VOLUME..port::SWEEP_AMOUNT => {
                self.channels[usize::from(port - port::VOLUME)].volume = value;
            }
            port::SWEEP_AMOUNT => self.sweep.amount = value as i8,
            port::SWEEP_INTERVAL => self.sweep.set_interval(value),
            port::NOISE_CONTROL => self.noise.set_control(value),
            port::WAVE_BASE => self.wave_base = value,
            port::SOUND_CONTROL => self.control = SoundControl::from_bits_truncate(value),
            port::SOUND_OUTPUT => self.output.set_control(value),
            port::VOICE_LEVEL => self.voice_level = VoiceLevel::from_bits_truncate(value),
            port::SOUND_TEST => self.test = SoundTest::from_bits_retain(value),
            port::MASTER_VOLUME => self.output.set_master_volume(value),
            _ => {}
        }
    }
}
