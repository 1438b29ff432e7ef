//! The cartridge: ROM or flash, save memory, a clock, and the mapper that reaches them.

mod banks;
mod calendar;
mod eeprom;
mod flash;
mod footer;
mod karnak;
mod ports;
mod rom;
mod rtc;
mod sram;
#[cfg(feature = "serde")]
mod state;

use alloc::{borrow::Cow, vec, vec::Vec};

use crate::{Memory, address};
use banks::{BANK_SIZE, Banks, KIB, WINDOWS};
pub use calendar::ClockState;
use eeprom::CartridgeEeprom;
use flash::{Busy, FLASH_SIZE, Flash};
pub use footer::{Footer, SaveMemory};
pub use karnak::Karnak;
use rom::Rom;
use rtc::Rtc;
use sram::Sram;
#[cfg(feature = "serde")]
pub use state::CartridgeState;

const SRAM_WINDOW: usize = address::SRAM as usize / BANK_SIZE;
const WONDERWITCH_SRAM_SIZE: usize = 256 * KIB;
/// The name of the WonderWitch's font, and where its flash has it.
const WONDERWITCH_MARK: (&[u8], usize) = (b"ELISA", 0x7_0000);

/// A cartridge. Its clones share the ROM and the SRAM for as long as they are the same.
#[derive(educe::Educe)]
#[educe(Clone)]
pub struct Cartridge {
    rom: Rom,
    footer: Option<Footer>,
    has_mapper_2003_ports: bool,
    banks: Banks,
    pub(crate) sram: Sram,
    eeprom: Option<CartridgeEeprom>,
    flash: Option<Flash>,
    flash_busy: Busy,
    pub(crate) rtc: Option<Rtc>,
    pub(crate) karnak: Option<Karnak>,
    /// Where each window starts in the ROM. This and the next follow from the banks.
    rom_offsets: [usize; WINDOWS],
    sram_offset: usize,
}

impl Cartridge {
    /// The most ROM that a mapper reaches. Of a longer image, only the end is used.
    pub const MAX_ROM_SIZE: usize = 64 * KIB * KIB;

    /// A cartridge of mapper 2001 with this ROM and SRAM, either of which may be empty. Its footer
    /// goes unread: the ROM is fast and 16 bits wide.
    ///
    /// A ROM is anchored at its end, so one whose size is no power of two is padded in front.
    #[expect(clippy::needless_pass_by_value, reason = "the SRAM is handed over")]
    pub fn new(rom: &[u8], sram: Vec<u8>) -> Self {
        let size = rom.len().min(Self::MAX_ROM_SIZE).next_power_of_two();
        Self::with_chips(Rom::new(rom, size), &sram)
    }

    /// An empty slot.
    pub fn none() -> Self {
        Self::new(&[], Vec::new())
    }

    /// The cartridge that a ROM image's footer describes, or a WonderWitch if the image is the
    /// flash of one. It has the bank ports of both mappers, since footers are not reliable.
    pub fn from_image(image: &[u8]) -> Self {
        let footer = Footer::of(image);
        let (mark, place) = WONDERWITCH_MARK;
        if image.len() == FLASH_SIZE
            && footer.suits_wonderwitch()
            && image[place..].starts_with(mark)
        {
            return Self::wonderwitch(image);
        }
        let (sram, eeprom) = match footer.save_memory() {
            Some(SaveMemory::Sram(size)) => (vec![0; size], None),
            Some(SaveMemory::Eeprom(size)) => (Vec::new(), Some(CartridgeEeprom::new(size))),
            None => (Vec::new(), None),
        };
        Self {
            footer: Some(footer),
            has_mapper_2003_ports: true,
            eeprom,
            rtc: footer.has_clock().then(Rtc::default),
            ..Self::new(image, sram)
        }
    }

    /// A WonderWitch, whatever the footer says: mapper 2003, a clock, 256 KiB of SRAM and 512 KiB
    /// of flash, which ends with this image. Flash with no program in it is fast and 16 bits wide.
    pub fn wonderwitch(flash_image: &[u8]) -> Self {
        let rom = Rom::new(flash_image, FLASH_SIZE);
        Self {
            footer: Some(Footer::of(flash_image)).filter(|footer| footer.starts_with_jump()),
            has_mapper_2003_ports: true,
            flash: Some(Flash::default()),
            rtc: Some(Rtc::default()),
            ..Self::with_chips(rom, &vec![0; WONDERWITCH_SRAM_SIZE])
        }
    }

    fn with_chips(rom: Rom, sram: &[u8]) -> Self {
        let mut cartridge = Self {
            rom,
            footer: None,
            has_mapper_2003_ports: false,
            banks: Banks::default(),
            sram: Sram::new(sram),
            eeprom: None,
            flash: None,
            flash_busy: Busy::default(),
            rtc: None,
            karnak: None,
            rom_offsets: [0; WINDOWS],
            sram_offset: 0,
        };
        cartridge.map_windows();
        cartridge
    }

    /// The same chips behind the KARNAK mapper, which has no clock.
    pub(crate) fn with_karnak(self) -> Self {
        Self {
            has_mapper_2003_ports: true,
            rtc: None,
            karnak: Some(Karnak::default()),
            ..self
        }
    }

    /// The footer that the console boots by, if the cartridge came from an image.
    pub fn footer(&self) -> Option<Footer> {
        self.footer
    }

    /// The ROM or the flash, padded to a power of two.
    pub fn rom(&self) -> &[u8] {
        self.rom.image()
    }

    /// The battery-backed memory.
    pub fn sram(&self) -> Cow<'_, [u8]> {
        self.sram.contents()
    }

    /// Up to 64 KiB of it, with no copy. A bank that is not fitted is empty.
    pub fn sram_bank(&self, number: usize) -> &[u8] {
        self.sram.bank(number)
    }

    pub(crate) fn memory(&self, kind: Memory) -> Option<Cow<'_, [u8]>> {
        match kind {
            Memory::Sram => (self.sram.size() > 0).then(|| self.sram()),
            Memory::CartridgeEeprom => Some(self.eeprom.as_ref()?.chip.bytes.as_slice().into()),
            Memory::Flash => self.flash.map(|_| self.rom().into()),
            Memory::ConsoleEeprom => None,
        }
    }

    /// The memory is fitted, and the image has its size.
    pub(crate) fn load_memory(&mut self, kind: Memory, image: &[u8]) {
        match (kind, &mut self.eeprom) {
            (Memory::Sram, _) => self.sram = Sram::new(image),
            (Memory::CartridgeEeprom, Some(eeprom)) => eeprom.chip.bytes = image.into(),
            (Memory::Flash, _) => self.rom = Rom::new(image, FLASH_SIZE),
            _ => {}
        }
    }

    pub(crate) fn fills_sram_window(&self) -> bool {
        self.banks.rom_in_sram_window || self.sram.size() > 0
    }

    /// In the SRAM's window.
    pub(crate) fn takes_writes(&self) -> bool {
        if self.banks.rom_in_sram_window {
            self.flash.is_some()
        } else {
            self.sram.size() > 0
        }
    }

    /// The byte at an address from 10000 on.
    #[inline]
    pub(crate) fn read(&self, address: u32) -> u8 {
        if address >= address::ROM_0 {
            self.rom.mirrored()[self.rom_offset(address)]
        } else if self.banks.rom_in_sram_window {
            self.read_rom_in_sram_window(address)
        } else {
            self.sram.read(self.sram_offset + in_window(address))
        }
    }

    pub(crate) fn has_flash_in_view(&self) -> bool {
        self.banks.rom_in_sram_window && self.flash.is_some()
    }

    /// What the flash answers in the SRAM's window in place of its data, while it is busy.
    pub(crate) fn poll_flash(&mut self, address: u32, now: u64) -> Option<u8> {
        let offset = self.rom_offset(address);
        self.has_flash_in_view()
            .then(|| self.flash_busy.poll(offset, now))?
    }

    /// The ROM from an address in one of its windows to its end: to the window's end at least.
    #[inline]
    pub(crate) fn rom_bytes_from(&self, address: u32) -> &[u8] {
        &self.rom.mirrored()[self.rom_offset(address)..]
    }

    #[inline]
    pub(crate) fn write(&mut self, address: u32, value: u8, now: u64) {
        if address >= address::ROM_0 {
            return;
        }
        if self.banks.rom_in_sram_window {
            self.write_rom_in_sram_window(address, value, now);
        } else {
            self.sram
                .write(self.sram_offset + in_window(address), value);
        }
    }

    #[cold]
    fn read_rom_in_sram_window(&self, address: u32) -> u8 {
        let offset = self.rom_offset(address);
        let stored = self.rom.mirrored()[offset];
        self.flash
            .map_or(stored, |flash| flash.read(offset, stored))
    }

    #[cold]
    fn write_rom_in_sram_window(&mut self, address: u32, value: u8, now: u64) {
        let offset = self.rom_offset(address);
        if let Some(flash) = &mut self.flash {
            self.flash_busy = flash.write(offset, value, &mut self.rom, now);
        }
    }

    #[inline]
    fn rom_offset(&self, address: u32) -> usize {
        self.rom_offsets[address as usize / BANK_SIZE % WINDOWS] + in_window(address)
    }

    fn map_windows(&mut self) {
        self.rom_offsets = core::array::from_fn(|window| self.rom.wrap(self.banks.offset(window)));
        self.sram_offset = self.sram.wrap(self.banks.offset(SRAM_WINDOW));
    }
}

#[inline]
fn in_window(address: u32) -> usize {
    address as usize % BANK_SIZE
}
