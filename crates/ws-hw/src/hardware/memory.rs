//! The memory map, and the general DMA that copies within it.

use super::Hardware;
use crate::address;
use crate::bits::SystemMode;
use crate::dma::GeneralDma;
use crate::system::OPEN_BUS;

impl Hardware {
    #[inline]
    pub(super) fn load(&self, address: u32) -> u8 {
        match address::wrap(address) {
            // The boot ROM's contents are not ours to give.
            at if at >= self.system.end_of_cartridge() => OPEN_BUS,
            at @ address::SRAM.. => self.cartridge.read(at),
            at if at < self.system.ram_size() => self.ram[at as usize],
            _ => OPEN_BUS,
        }
    }

    pub(super) fn store(&mut self, address: u32, value: u8) {
        match address::wrap(address) {
            at @ address::SRAM.. => self.cartridge.write(at, value, self.clock.now),
            at if at < self.system.ram_size() => self.store_in_ram(at as u16, [value]),
            _ => {}
        }
    }

    /// The address is a multiple of the size.
    #[expect(
        clippy::inline_always,
        reason = "it is part of every instruction that stores"
    )]
    #[inline(always)]
    pub(super) fn store_in_ram<const N: usize>(&mut self, address: u16, bytes: [u8; N]) {
        let index = usize::from(address) / N;
        if self.is_read(address) && self.read_ram(address) != bytes {
            self.before_ram_change(address.into());
        }
        self.ram.as_chunks_mut().0[index] = bytes;
    }

    /// Whether the display or the sound has to catch up before a change there.
    #[inline]
    pub(super) fn is_read(&self, address: u16) -> bool {
        self.display.reads(address.into()) || self.sound.reads(address.into())
    }

    #[cold]
    #[inline(never)]
    fn before_ram_change(&mut self, address: u32) {
        if self.sound.reads(address) {
            self.catch_up_sound();
        }
        self.display
            .before_ram_change(address, self.clock.cycle_of_line(), &self.ram);
    }

    /// How long one byte at this address takes.
    pub(super) fn access_cycles(&self, address: u32) -> u32 {
        let waits = match address {
            ..address::SRAM => false,
            address::SRAM..address::ROM_0 => self.system.mode.contains(SystemMode::SRAM_WAIT),
            address::ROM_0.. => self.system.has_rom_wait(),
        };
        1 + u32::from(waits)
    }

    /// Runs a whole copy. The rest of the hardware goes on meanwhile.
    pub(super) fn run_general_dma(&mut self) {
        if self.general_dma_can_go_on() {
            self.advance(GeneralDma::START_CYCLES);
        }
        while self.general_dma_can_go_on() {
            self.advance(GeneralDma::CYCLES_PER_WORD);
            let word: [u8; 2] = self.read_bytes(self.general_dma.source);
            self.write_bytes(self.general_dma.destination.into(), word);
            self.general_dma.advance();
        }
        self.catch_up_sound();
    }

    /// The source has to answer a word in one cycle, which SRAM and slow ROM cannot.
    fn general_dma_can_go_on(&self) -> bool {
        let source_is_fast = match self.general_dma.source {
            ..address::SRAM => true,
            address::SRAM..address::ROM_0 => false,
            address::ROM_0.. => self.system.has_fast_rom(),
        };
        source_is_fast && self.general_dma.length != 0
    }
}
