//! The commands of the WonderWitch's flash chip, an MBM29DL400TC.

use core::ops::Range;

use super::banks::KIB;
use super::rom::{ERASED, Rom};
use crate::CYCLES_PER_SECOND;

pub const FLASH_SIZE: usize = 512 * KIB;
const SECTOR_STARTS: [usize; 14] = [
    0x0_0000, 0x1_0000, 0x2_0000, 0x3_0000, 0x4_0000, 0x5_0000, 0x6_0000, 0x6_4000, 0x6_C000,
    0x6_E000, 0x7_0000, 0x7_2000, 0x7_4000, 0x7_C000,
];
/// The maker's number and the chip's, as words.
const IDENTITY: [u8; 4] = [0x04, 0x00, 0x0C, 0x22];
const IDENTITY_ADDRESS_MASK: usize = 0xFF;
/// Of a status, only this bit comes from the stored byte.
const STATUS_DATA_BIT: u8 = 1 << 7;
const STATUS_DONE: u8 = 1 << 2;
const STATUS_TOGGLE: u8 = 1 << 6;
/// One half can be read while the other is busy.
const SECOND_HALF: usize = 0x6_0000;
/// The data sheet's typical times: 8 microseconds for a byte, and a second for a sector.
const PROGRAM_CYCLES: u64 = (8 * CYCLES_PER_SECOND as u64).div_ceil(1_000_000);
const ERASE_CYCLES: u64 = CYCLES_PER_SECOND as u64;

const COMMAND_ADDRESS_MASK: usize = 0xFFF;
const COMMAND_ADDRESS: usize = 0xAAA;
const UNLOCK_FIRST: (usize, u8) = (COMMAND_ADDRESS, 0xAA);
const UNLOCK_SECOND: (usize, u8) = (0x555, 0x55);

mod command {
    pub const ERASE_CHIP: u8 = 0x10;
    pub const FAST_MODE: u8 = 0x20;
    pub const ERASE_SECTOR: u8 = 0x30;
    pub const ERASE: u8 = 0x80;
    pub const IDENTIFY: u8 = 0x90;
    pub const LEAVE_FAST_MODE: u8 = 0x90;
    pub const PROGRAM: u8 = 0xA0;
}

/// How far a sequence of writes has come.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "snake_case"))]
pub enum Flash {
    #[default]
    Reading,
    HalfUnlocked,
    Unlocked,
    Identifying,
    Programming,
    Erasing,
    ErasingHalfUnlocked,
    ErasingUnlocked,
    Fast,
    FastProgramming,
    LeavingFast,
}

/// The time after a change, whose bytes are stored already.
#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Busy {
    until: u64,
    halves: [bool; 2],
    status: u8,
}

impl Busy {
    fn changing(place: Range<usize>, value: u8, until: u64) -> Self {
        Self {
            until,
            halves: [place.start < SECOND_HALF, place.end > SECOND_HALF],
            status: !value & STATUS_DATA_BIT,
        }
    }

    pub fn poll(&mut self, offset: usize, now: u64) -> Option<u8> {
        (now < self.until && self.halves[usize::from(offset >= SECOND_HALF)]).then(|| {
            self.status ^= STATUS_TOGGLE;
            self.status
        })
    }
}

impl Flash {
    /// What is read through the SRAM window. The ROM windows always give the stored byte.
    pub fn read(self, offset: usize, stored: u8) -> u8 {
        match self {
            Self::Identifying => *IDENTITY.get(offset & IDENTITY_ADDRESS_MASK).unwrap_or(&0),
            Self::Fast | Self::FastProgramming | Self::LeavingFast => {
                stored & STATUS_DATA_BIT | STATUS_DONE
            }
            _ => stored,
        }
    }

    /// A write that comes too early is obeyed all the same.
    pub fn write(&mut self, offset: usize, value: u8, rom: &mut Rom, now: u64) -> Busy {
        let mut busy = Busy::default();
        let programmed = rom.image()[offset] & value;
        let mut change = |place: Range<usize>, byte, cycles| {
            rom.fill(place.clone(), byte);
            busy = Busy::changing(place, byte, now + cycles);
        };
        let mut program = || change(offset..offset + 1, programmed, PROGRAM_CYCLES);
        *self = match (*self, (offset & COMMAND_ADDRESS_MASK, value)) {
            (Self::Reading | Self::Identifying, UNLOCK_FIRST) => Self::HalfUnlocked,
            (Self::HalfUnlocked, UNLOCK_SECOND) => Self::Unlocked,
            (Self::Unlocked, (COMMAND_ADDRESS, command::IDENTIFY)) => Self::Identifying,
            (Self::Unlocked, (COMMAND_ADDRESS, command::PROGRAM)) => Self::Programming,
            (Self::Unlocked, (COMMAND_ADDRESS, command::ERASE)) => Self::Erasing,
            (Self::Unlocked, (COMMAND_ADDRESS, command::FAST_MODE)) => Self::Fast,
            (Self::Erasing, UNLOCK_FIRST) => Self::ErasingHalfUnlocked,
            (Self::ErasingHalfUnlocked, UNLOCK_SECOND) => Self::ErasingUnlocked,
            (Self::Fast, (_, command::PROGRAM)) => Self::FastProgramming,
            (Self::Fast, (_, command::LEAVE_FAST_MODE)) => Self::LeavingFast,
            (Self::Programming, _) => {
                program();
                Self::Reading
            }
            (Self::FastProgramming, _) => {
                program();
                Self::Fast
            }
            (Self::ErasingUnlocked, (_, command::ERASE_SECTOR)) => {
                change(sector_at(offset), ERASED, ERASE_CYCLES);
                Self::Reading
            }
            (Self::ErasingUnlocked, (COMMAND_ADDRESS, command::ERASE_CHIP)) => {
                change(
                    0..FLASH_SIZE,
                    ERASED,
                    SECTOR_STARTS.len() as u64 * ERASE_CYCLES,
                );
                Self::Reading
            }
            // The reset command, and whatever fits no sequence.
            _ => Self::Reading,
        };
        busy
    }
}

fn sector_at(offset: usize) -> Range<usize> {
    let next = SECTOR_STARTS.partition_point(|&start| start <= offset);
    SECTOR_STARTS[next - 1]..*SECTOR_STARTS.get(next).unwrap_or(&FLASH_SIZE)
}
