//! The cartridge's memories, a bank of 64 KiB at a time.

use alloc::vec::Vec;

use ws_hw::{Bus, port};

use super::Machine;
use crate::memory::Far;

pub const BANK_SIZE: usize = 0x1_0000;
pub const ERASED: u8 = 0xFF;
const SMALLEST_SECTOR: usize = 0x2000;

/// The flash chip's commands, as the offsets and the bytes to write.
const UNLOCK: [(u16, u8); 2] = [(0xAAA, 0xAA), (0x555, 0x55)];
const PROGRAM: (u16, u8) = (0xAAA, 0xA0);
const ERASE: (u16, u8) = (0xAAA, 0x80);
const ERASE_SECTOR: u8 = 0x30;
/// It also ends the chip's busy time, which a service does not wait for.
const RESET: u8 = 0xF0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bank {
    Sram(u8),
    Flash(u8),
}

impl Bank {
    pub const RAM0: Self = Self::Sram(0);
    pub const PROCESS: Self = Self::Sram(2);
    pub const OS: Self = Self::Sram(3);

    /// Programs number the banks of flash from 8000h.
    pub fn numbered(number: u16) -> Self {
        if number < 0x8000 {
            Self::Sram(number as u8)
        } else {
            Self::Flash(number as u8)
        }
    }
}

impl Machine<'_> {
    pub fn map(&mut self, bank: Bank) {
        let (Bank::Sram(number) | Bank::Flash(number)) = bank;
        self.output(port::SRAM_BANK, number);
        self.output(port::FLASH_WINDOW, matches!(bank, Bank::Flash(_)));
    }

    /// Does some work with a bank at segment 1000h, and leaves the mapping as it was.
    pub fn with_bank<T>(&mut self, bank: Bank, work: impl FnOnce(&mut Self) -> T) -> T {
        let number: u8 = self.input(port::SRAM_BANK);
        let window: u8 = self.input(port::FLASH_WINDOW);
        self.map(bank);
        let result = work(self);
        self.output(port::SRAM_BANK, number);
        self.output(port::FLASH_WINDOW, window);
        result
    }

    pub fn read_bank(&mut self, bank: Bank, offset: u16, length: usize) -> Vec<u8> {
        self.with_bank(bank, |machine| {
            machine.read_bytes(Far::sram(offset), length)
        })
    }

    /// In flash, this can only clear bits.
    pub fn write_bank(&mut self, bank: Bank, offset: u16, bytes: &[u8]) {
        let start = Far::sram(offset);
        self.with_bank(bank, |machine| match bank {
            Bank::Sram(_) => machine.write_bytes(start, bytes),
            Bank::Flash(_) => {
                let changes = bytes.iter().enumerate();
                for (index, &byte) in changes.filter(|&(_, &byte)| byte != ERASED) {
                    machine.command_flash(PROGRAM);
                    machine.write(start.plus(index as u16), byte);
                }
                machine.hardware.write(start.linear(), &[RESET]);
            }
        });
    }

    /// Stores bytes that end within the bank, even if flash has to be erased for them.
    pub fn overwrite_bank(&mut self, bank: Bank, offset: u16, bytes: &[u8]) {
        let sets_bits = |old: Vec<u8>| old.iter().zip(bytes).any(|(old, new)| new & !old != 0);
        if matches!(bank, Bank::Flash(_)) && sets_bits(self.read_bank(bank, offset, bytes.len())) {
            let mut whole = self.read_bank(bank, 0, BANK_SIZE);
            whole[offset.into()..][..bytes.len()].copy_from_slice(bytes);
            self.erase_flash(bank);
            self.write_bank(bank, 0, &whole);
        } else {
            self.write_bank(bank, offset, bytes);
        }
    }

    pub fn erase_flash(&mut self, bank: Bank) {
        self.with_bank(bank, |machine| {
            for sector in (0..=u16::MAX).step_by(SMALLEST_SECTOR) {
                machine.command_flash(ERASE);
                machine.command_flash((sector, ERASE_SECTOR));
            }
            machine.hardware.write(Far::sram(0).linear(), &[RESET]);
        });
        // The host fills the bank, so the program may not ask for this at no cost.
        self.cycles = self.cycles.saturating_add(BANK_SIZE as u32);
    }

    fn command_flash(&mut self, command: (u16, u8)) {
        for (offset, byte) in UNLOCK.into_iter().chain([command]) {
            self.write(Far::sram(offset), byte);
        }
    }
}
