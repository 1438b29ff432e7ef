//! The timer and the ADPCM decoder of the Pocket Challenge's KARNAK mapper.

use crate::port;

const RUNS: u8 = 1 << 7;
const CYCLES_PER_COUNT: u64 = 16;
/// How long each tick holds the interrupt line.
const PULSE_CYCLES: u64 = 8;
const UNREADABLE: u8 = 0xFF;

/// The level has nine bits, and a tenth that catches an overflow either way.
const LEVEL_RANGE: u16 = 0x400;
const MIDDLE: u16 = 0x100;
const TOO_HIGH: u16 = 0x200;
const TOO_LOW: u16 = 0x300;
const SIGN: u8 = 1 << 3;
/// What each size of code adds to the level, at each scale. They are those of NEC's uPD775x.
const STEPS: [[u8; 8]; 16] = [
    [0, 0, 1, 2, 3, 5, 7, 10],
    [0, 1, 2, 3, 4, 6, 8, 13],
    [0, 1, 2, 4, 5, 7, 10, 15],
    [0, 1, 3, 4, 6, 9, 13, 19],
    [0, 2, 3, 5, 8, 11, 15, 23],
    [0, 2, 4, 7, 10, 14, 19, 29],
    [0, 3, 5, 8, 12, 16, 22, 33],
    [1, 4, 7, 10, 15, 20, 29, 43],
    [1, 4, 8, 13, 18, 25, 35, 53],
    [1, 6, 10, 16, 22, 31, 43, 64],
    [2, 7, 12, 19, 27, 37, 51, 76],
    [2, 9, 16, 24, 34, 46, 64, 96],
    [3, 11, 19, 29, 41, 57, 79, 117],
    [4, 13, 24, 36, 50, 69, 96, 143],
    [4, 16, 29, 44, 62, 85, 118, 175],
    [6, 20, 36, 54, 76, 104, 144, 214],
];
const LARGEST_SCALE: usize = STEPS.len() - 1;
/// And what it adds to the scale.
const SCALE_STEPS: [isize; 8] = [-1, -1, 0, 0, 1, 2, 2, 3];

#[derive(Clone, Copy)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Karnak {
    control: u8,
    next_tick: Option<u64>,
    pulse_ends_at: u64,
    level: u16,
    scale: usize,
    is_low_nibble_next: bool,
}

impl Karnak {
    #[inline]
    pub fn next_tick(&self) -> Option<u64> {
        self.next_tick
    }

    /// The time has come to [`Karnak::next_tick`].
    pub fn tick(&mut self, now: u64) {
        self.next_tick = Some(now + self.period());
        self.pulse_ends_at = now + PULSE_CYCLES;
    }

    pub fn interrupts(&self, now: u64) -> bool {
        now < self.pulse_ends_at
    }

    pub fn read(&self, port: u8) -> u8 {
        match (port, self.level) {
            (port::KARNAK_TIMER, _) => self.control,
            (port::KARNAK_SAMPLE, TOO_LOW..) => 0,
            (port::KARNAK_SAMPLE, TOO_HIGH..) => u8::MAX,
            (port::KARNAK_SAMPLE, level) => (level / 2) as u8,
            _ => UNREADABLE,
        }
    }

    pub fn write(&mut self, port: u8, value: u8, now: u64) {
        match port {
            port::KARNAK_TIMER if value & RUNS == 0 => {
                *self = Self {
                    control: value,
                    ..Self::default()
                }
            }
            // A new period waits for the running one to end.
            port::KARNAK_TIMER => {
                self.control = value;
                self.next_tick = self.next_tick.or(Some(now + self.period()));
            }
            port::KARNAK_CODE if self.control & RUNS != 0 => {
                self.decode(if self.is_low_nibble_next {
                    value
                } else {
                    value >> 4
                });
                self.is_low_nibble_next ^= true;
            }
            _ => {}
        }
    }

    fn period(&self) -> u64 {
        (u64::from(self.control & !RUNS) + 1) * CYCLES_PER_COUNT
    }

    fn decode(&mut self, code: u8) {
        let size = usize::from(code % SIGN);
        let step = u16::from(STEPS[self.scale][size]);
        self.level = (self.level
            + if code & SIGN == 0 {
                step
            } else {
                LEVEL_RANGE - step
            })
            % LEVEL_RANGE;
        self.scale = self
            .scale
            .saturating_add_signed(SCALE_STEPS[size])
            .min(LARGEST_SCALE);
    }
}

impl Default for Karnak {
    fn default() -> Self {
        Self {
            control: 0,
            next_tick: None,
            pulse_ends_at: 0,
            level: MIDDLE,
            scale: 0,
            is_low_nibble_next: false,
        }
    }
}

#[cfg(feature = "serde")]
impl Karnak {
    pub fn normalise(&mut self, now: u64) {
        let latest = now + u64::from(RUNS) * CYCLES_PER_COUNT;
        let next_tick = self.next_tick.unwrap_or(latest).clamp(now + 1, latest);
        self.next_tick = (self.control & RUNS != 0).then_some(next_tick);
        self.pulse_ends_at = self.pulse_ends_at.min(now + PULSE_CYCLES);
        self.level %= LEVEL_RANGE;
        self.scale = self.scale.min(LARGEST_SCALE);
    }
}
