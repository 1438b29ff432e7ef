//! Hyper Voice: the Color's 16-bit sample channel, heard only in headphones.

use super::output::{LEFT, RIGHT, Sample};
use crate::bits::{HyperVoiceControl, HyperVoiceRouting};
use crate::port;
use crate::register::{Wide, word_and_byte};
use crate::timing::count_sample;

const ON: u8 = HyperVoiceControl::ON.bits();
const ROUTING_MASK: u8 = 0x6F;
const ROUTING_AFTER_BOOT: u8 = 0x0F;
const LEFT_NEXT: u8 = HyperVoiceRouting::LEFT_NEXT.bits();
const OUTPUT_LAST: u8 = port::HYPER_VOICE_OUTPUT + 3;
/// Sound samples from one update to the next, for each rate from 24 kHz down to 2 kHz.
const SAMPLES_PER_UPDATE: [u8; 8] = [1, 2, 3, 4, 5, 6, 8, 12];

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct HyperVoice {
    control: u8,
    routing: u8,
    next_side: usize,
    /// What each side has received since the last update.
    inputs: [Option<u8>; 2],
    output: Sample,
    samples_waited: u8,
}

impl HyperVoice {
    pub const fn new() -> Self {
        Self {
            control: 0,
            routing: ROUTING_AFTER_BOOT,
            next_side: LEFT,
            inputs: [None; 2],
            output: [0; 2],
            samples_waited: 0,
        }
    }

    pub fn is_on(&self) -> bool {
        self.control & ON != 0
    }

    /// Fills `samples`, while it is on. `from_dma` has any byte that comes in time for each.
    #[inline(never)]
    pub fn play(&mut self, from_dma: impl Iterator<Item = Option<u8>>, samples: &mut [Sample]) {
        // A copy stays in the host's registers.
        let mut voice = self.clone();
        for (sample, byte) in samples.iter_mut().zip(from_dma) {
            if let Some(byte) = byte {
                voice.receive_from_dma(byte);
            }
            *sample = voice.next_sample();
        }
        *self = voice;
    }

    #[inline]
    fn next_sample(&mut self) -> Sample {
        let rate = self.control >> 4 & 0b111;
        if count_sample(
            &mut self.samples_waited,
            SAMPLES_PER_UPDATE[usize::from(rate)],
        ) {
            for side in [LEFT, RIGHT] {
                if let Some(byte) = self.inputs[side].take() {
                    self.output[side] = self.scale(byte);
                }
            }
        }
        self.output
    }

    pub fn receive_from_dma(&mut self, byte: u8) {
        match self.routing >> 5 {
            0 => self.receive_in_turn(byte),
            1 => self.inputs[LEFT] = Some(byte),
            2 => self.inputs[RIGHT] = Some(byte),
            _ => self.inputs = [Some(byte); 2],
        }
    }

    pub fn read(&self, port: u8) -> u8 {
        match port {
            port::HYPER_VOICE_CONTROL => self.control,
            port::HYPER_VOICE_ROUTING => self.routing,
            _ => 0,
        }
    }

    pub fn write(&mut self, port: u8, value: u8) {
        match port {
            port::HYPER_VOICE_OUTPUT..=OUTPUT_LAST => {
                let (side, byte) = word_and_byte(port, port::HYPER_VOICE_OUTPUT);
                self.output[side].set_byte(byte, value);
            }
            port::HYPER_VOICE_SAMPLE => self.receive_in_turn(value),
            port::HYPER_VOICE_CONTROL => self.control = value,
            port::HYPER_VOICE_ROUTING => {
                self.routing = value & ROUTING_MASK;
                if value & LEFT_NEXT != 0 {
                    self.next_side = LEFT;
                }
            }
            _ => {}
        }
    }

    fn receive_in_turn(&mut self, byte: u8) {
        if self.next_side == LEFT {
            (self.inputs[LEFT], self.next_side) = (Some(byte), RIGHT);
        } else {
            (self.inputs[RIGHT], self.next_side) = (Some(byte), LEFT);
        }
    }

    fn scale(&self, byte: u8) -> i16 {
        let attenuation = self.control & 0b11;
        let (unsigned, signed) = (i32::from(byte), i32::from(byte as i8));
        let scaled = match self.control >> 2 & 0b11 {
            0 => unsigned << 8 >> attenuation,
            1 => (unsigned - 256) << 8 >> attenuation,
            2 => signed << 8 >> attenuation,
            _ => signed << 8,
        };
        scaled as i16
    }
}

impl Default for HyperVoice {
    fn default() -> Self {
        Self::new()
    }
}

#[cfg(feature = "serde")]
impl HyperVoice {
    pub fn normalise(&mut self) {
        let [.., longest_wait] = SAMPLES_PER_UPDATE;
        self.routing &= ROUTING_MASK;
        self.next_side = self.next_side.min(RIGHT);
        self.samples_waited %= longest_wait;
    }
}
