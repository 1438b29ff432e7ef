//! The last 16 bytes of a ROM, which say what the cartridge holds.

use super::{banks::KIB, rom::ERASED};
use crate::Orientation;
use crate::bits::SystemControl;

const JUMP: usize = 0x0;
const PUBLISHER: usize = 0x6;
const COLOR: usize = 0x7;
const GAME: usize = 0x8;
const VERSION: usize = 0x9;
const SAVE: usize = 0xB;
const FLAGS: usize = 0xC;
const MAPPER: usize = 0xD;

const FAR_JUMP_OPCODE: u8 = 0xEA;
const USES_COLOR: u8 = 1 << 0;
const UNPROTECTED: u8 = 1 << 7;
const VERTICAL: u8 = 1 << 0;
const MAPPER_2003: u8 = 1;
const SRAM_256_KIB: u8 = 0x04;

/// Where a cartridge keeps its saves.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SaveMemory {
    /// This many bytes of SRAM.
    Sram(usize),
    /// This many bytes of EEPROM.
    Eeprom(usize),
}

/// What a ROM says of its cartridge. Its size code and checksum are often wrong, and go unread.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footer([u8; Self::SIZE]);

impl Footer {
    /// Its length in bytes.
    pub const SIZE: usize = 16;

    /// The footer of a ROM image. One that is too short counts as padded in front with `FF`.
    pub fn of(image: &[u8]) -> Self {
        let mut bytes = [ERASED; Self::SIZE];
        for (byte, &given) in bytes.iter_mut().rev().zip(image.iter().rev()) {
            *byte = given;
        }
        Self(bytes)
    }

    /// Whether it starts with a far jump, as that of every real cartridge does.
    pub fn starts_with_jump(self) -> bool {
        self.0[JUMP] == FAR_JUMP_OPCODE
    }

    /// The address that its jump leads to.
    pub fn entry(self) -> u32 {
        let word = |at: usize| u32::from(u16::from_le_bytes([self.0[at], self.0[at + 1]]));
        crate::address::wrap((word(JUMP + 3) << 4) + word(JUMP + 1))
    }

    /// The publisher's number.
    pub fn publisher(self) -> u8 {
        self.0[PUBLISHER]
    }

    /// The game's number among its publisher's.
    pub fn game(self) -> u8 {
        self.0[GAME]
    }

    /// Whether the program is meant for a Color.
    pub fn uses_color(self) -> bool {
        self.0[COLOR] & USES_COLOR != 0
    }

    /// Whether the console is held upright at the start.
    pub fn is_vertical(self) -> bool {
        self.0[FLAGS] & VERTICAL != 0
    }

    /// How the console is held at the start.
    pub fn orientation(self) -> Orientation {
        if self.is_vertical() {
            Orientation::Vertical
        } else {
            Orientation::Horizontal
        }
    }

    /// The save memory. An unknown code among those of SRAM gets the largest, and any other none.
    pub fn save_memory(self) -> Option<SaveMemory> {
        Some(match self.0[SAVE] {
            0x01 | 0x02 => SaveMemory::Sram(32 * KIB),
            0x03 => SaveMemory::Sram(128 * KIB),
            SRAM_256_KIB => SaveMemory::Sram(256 * KIB),
            0x05..=0x0F => SaveMemory::Sram(512 * KIB),
            0x10 => SaveMemory::Eeprom(128),
            0x20 => SaveMemory::Eeprom(2 * KIB),
            0x50 => SaveMemory::Eeprom(KIB),
            _ => return None,
        })
    }

    /// Whether there is a real-time clock.
    pub fn has_clock(self) -> bool {
        self.0[MAPPER] == MAPPER_2003
    }

    /// The bits that the boot ROM copies to the system control port, among others.
    pub(crate) fn rom_speed(self) -> SystemControl {
        SystemControl::from_bits_truncate(self.0[FLAGS]) - SystemControl::BOOT_ROM_LOCKED
    }

    pub(crate) fn protects_console_eeprom(self) -> bool {
        self.0[VERSION] & UNPROTECTED == 0
    }

    /// What the boot ROM copies to the console's EEPROM.
    pub(crate) fn identity(self) -> [u8; 3] {
        [PUBLISHER, COLOR, GAME].map(|place| self.0[place])
    }

    pub(super) fn suits_wonderwitch(self) -> bool {
        [PUBLISHER, GAME, SAVE, MAPPER].map(|place| self.0[place])
            == [0, 0, SRAM_256_KIB, MAPPER_2003]
    }
}
