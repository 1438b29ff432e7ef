//! Sound DMA: feeds samples from memory to the voice or to Hyper Voice.

use crate::bits::SoundDmaControl as Control;
use crate::register::Wide;
use crate::timing::count_sample;
use crate::{address, port};

const RATE: Control = Control::AT_24_KHZ;
/// Sound samples from one transfer to the next, for 4, 6, 12 and 24 kHz.
const SAMPLES_PER_TRANSFER: [u8; 4] = [6, 4, 2, 1];

#[derive(Clone, Copy)]
pub enum SoundTarget {
    Voice,
    HyperVoice,
}

/// A 20-bit register, and the value that it returns to when the sound repeats.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
struct Reloading {
    live: u32,
    reload: u32,
}

impl Reloading {
    fn set_byte(&mut self, index: u8, value: u8) {
        for register in [&mut self.live, &mut self.reload] {
            register.set_byte(index, value);
            *register = address::wrap(*register);
        }
    }

    fn add(&mut self, step: i32) {
        self.live = address::wrap(self.live.wrapping_add_signed(step));
    }
}

#[derive(Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct SoundDma {
    source: Reloading,
    length: Reloading,
    control: Control,
    samples_waited: u8,
}

impl SoundDma {
    /// What a transfer takes from the CPU, besides the access itself.
    pub const OVERHEAD_CYCLES: u32 = 6;

    #[inline]
    pub fn is_running(&self) -> bool {
        self.control.contains(Control::RUNNING)
    }

    /// Counts one sound sample, and says whether a transfer is due.
    pub fn tick(&mut self) -> bool {
        if !self.is_running() {
            return false;
        }
        let period = SAMPLES_PER_TRANSFER[usize::from((self.control & RATE).bits())];
        count_sample(&mut self.samples_waited, period)
    }

    pub fn target(&self) -> SoundTarget {
        if self.control.contains(Control::HYPER_VOICE) {
            SoundTarget::HyperVoice
        } else {
            SoundTarget::Voice
        }
    }

    /// Moves past one byte and gives its address. On hold there is none, and the target gets 0.
    pub fn next_address(&mut self) -> Option<u32> {
        if self.control.contains(Control::HOLD) {
            return None;
        }
        let address = self.source.live;
        self.source
            .add(if self.control.contains(Control::DOWNWARDS) {
                -1
            } else {
                1
            });
        self.length.add(-1);
        if self.length.live == 0 {
            if self.control.contains(Control::REPEAT) {
                self.source.live = self.source.reload;
                self.length.live = self.length.reload;
            } else {
                self.control -= Control::RUNNING;
            }
        }
        Some(address)
    }

    pub fn read(&self, port: u8) -> u8 {
        match port {
            port::SOUND_DMA_CONTROL.. => self.control.bits(),
            port::SOUND_DMA_LENGTH.. => self.length.live.byte(port - port::SOUND_DMA_LENGTH),
            _ => self.source.live.byte(port - port::SOUND_DMA_SOURCE),
        }
    }

    pub fn write(&mut self, port: u8, value: u8) {
        match port {
            port::SOUND_DMA_CONTROL.. => {
                self.control = Control::from_bits_truncate(value);
                if self.length.live == 0 {
                    self.control -= Control::RUNNING;
                }
            }
            port::SOUND_DMA_LENGTH.. => self.length.set_byte(port - port::SOUND_DMA_LENGTH, value),
            _ => self.source.set_byte(port - port::SOUND_DMA_SOURCE, value),
        }
    }
}

#[cfg(feature = "serde")]
crate::stored::as_numbers!(Control);

#[cfg(feature = "serde")]
impl SoundDma {
    pub fn normalise(&mut self) {
        for register in [&mut self.source, &mut self.length] {
            register.live = address::wrap(register.live);
            register.reload = address::wrap(register.reload);
        }
        self.samples_waited %= SAMPLES_PER_TRANSFER[0];
    }
}
