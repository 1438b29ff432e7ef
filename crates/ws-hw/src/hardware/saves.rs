//! What outlasts the power: save memories and the cartridge's clock.

use alloc::{borrow::Cow, vec::Vec};

use super::Hardware;
use crate::{ClockState, Memory, Variant, WrongSize, port};

/// Some emulators give the smallest SRAM only a quarter of its size.
const SMALLEST_SRAM: usize = 0x8000;
const QUARTER_SRAM: usize = SMALLEST_SRAM / 4;

impl Hardware {
    /// The raw image of a memory, as other emulators store it, if that memory is fitted.
    pub fn memory(&self, kind: Memory) -> Option<Cow<'_, [u8]>> {
        match kind {
            Memory::ConsoleEeprom if self.variant() == Variant::PocketChallenge => None,
            Memory::ConsoleEeprom => Some(self.eeprom.chip.bytes.as_slice().into()),
            _ => self.cartridge.memory(kind),
        }
    }

    /// Does as [`Hardware::memory`] without allocating, if `image` has room. It is left empty if that
    /// memory is not fitted.
    pub fn copy_memory(&self, kind: Memory, image: &mut Vec<u8>) {
        image.clear();
        match kind {
            Memory::Sram => self.cartridge.sram.append_to(image),
            _ => image.extend_from_slice(&self.memory(kind).unwrap_or_default()),
        }
    }

    /// Fills a memory as if it had held this image at power-on, so call it before anything runs.
    ///
    /// The image must have the memory's size, but 32 KiB of SRAM also take 8 KiB, and mirror them.
    pub fn load_memory(&mut self, kind: Memory, image: &[u8]) -> Result<(), WrongSize> {
        let fitted = self.memory(kind);
        let sizes = (fitted.as_deref().map(<[u8]>::len), image.len());
        if kind == Memory::Sram && sizes == (Some(SMALLEST_SRAM), QUARTER_SRAM) {
            return self.load_memory(kind, &image.repeat(SMALLEST_SRAM / QUARTER_SRAM));
        }
        WrongSize::check(kind, fitted.as_deref(), image)?;
        if kind == Memory::ConsoleEeprom {
            self.eeprom.chip.bytes = image.into();
            self.finish_boot();
        } else {
            self.cartridge.load_memory(kind, image);
        }
        Ok(())
    }

    /// The cartridge's real-time clock as it stands now, if it has one.
    pub fn real_time_clock(&self) -> Option<ClockState> {
        Some(self.cartridge.rtc.as_ref()?.state(self.cycles()))
    }

    /// Sets the cartridge's clock, if it has one. A field that is out of range gets its lowest value.
    pub fn set_real_time_clock(&mut self, state: ClockState) {
        if let Some(rtc) = &mut self.cartridge.rtc {
            rtc.set_state(state, self.clock.now);
        }
    }

    /// The part of the boot ROM's work that depends on the footer and on the console's EEPROM.
    pub(super) fn finish_boot(&mut self) {
        if let Some(footer) = self.cartridge.footer() {
            self.system
                .write(port::SYSTEM_CONTROL, footer.rom_speed().bits());
            if self.variant() != Variant::PocketChallenge {
                self.eeprom.note_cartridge(footer);
            }
        }
        if let Some(settings) = self.eeprom.settings() {
            self.sound.write(port::MASTER_VOLUME, settings);
        }
    }
}
