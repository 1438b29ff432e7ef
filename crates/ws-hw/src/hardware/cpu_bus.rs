//! What a CPU needs beyond the [`Bus`](crate::Bus): words, wait states and the interrupt line.
//!
//! Addresses here have 20 bits at most.

use super::Hardware;
use super::ports::TIMERS_END;
use crate::bits::SystemMode;
use crate::system::OPEN_BUS;
use crate::{Model, address, port};

const WINDOW_SIZE: u32 = 0x1_0000;
/// A port number above FF acts as its low byte, unless it has this bit or that byte is too high.
const NO_MIRROR: u16 = 1 << 8;
const END_OF_MIRRORED_PORTS: u8 = 0xB8;

impl Hardware {
    /// A byte, the two of a word, or a run of code.
    #[inline]
    pub fn read_bytes<const N: usize>(&self, address: u32) -> [u8; N] {
        let is_in_one_rom_window = address >= address::ROM_0
            && address % WINDOW_SIZE <= WINDOW_SIZE - N as u32
            && address + N as u32 <= self.system.end_of_cartridge();
        let bytes = if is_in_one_rom_window {
            self.cartridge.rom_bytes_from(address)
        } else {
            self.ram().get(address as usize..).unwrap_or_default()
        };
        match bytes.first_chunk() {
            Some(bytes) => *bytes,
            None => self.read_bytes_singly(address),
        }
    }

    #[inline(never)]
    fn read_bytes_singly<const N: usize>(&self, address: u32) -> [u8; N] {
        core::array::from_fn(|index| self.load(address + index as u32))
    }

    /// Does as [`Hardware::read_bytes`] for an operand, which a busy flash chip answers with its status.
    #[inline]
    pub fn read_operand<const N: usize>(&mut self, address: u32) -> [u8; N] {
        let is_timed =
            self.system.times_writes && (address::SRAM..address::ROM_0).contains(&address);
        let status = is_timed.then(|| self.cartridge.poll_flash(address, self.clock.now));
        status
            .flatten()
            .map_or_else(|| self.read_bytes(address), |status| [status; N])
    }

    /// The internal RAM, as far as this model and this mode reach it.
    #[inline]
    pub fn ram(&self) -> &[u8] {
        &self.ram[..self.system.ram_size() as usize]
    }

    /// Reads a byte or a word of RAM, at a multiple of its size, whatever the mode.
    #[inline]
    pub fn read_ram<const N: usize>(&self, address: u16) -> [u8; N] {
        self.ram.as_chunks().0[usize::from(address) / N]
    }

    /// Writes one there, unless the display or the sound could tell that it comes so many cycles
    /// early. Says whether it has.
    #[inline]
    pub fn write_ram_early<const N: usize>(&mut self, at: u16, bytes: [u8; N], by: u32) -> bool {
        let can_tell = self.clock.now + u64::from(by) >= self.clock.next_event || self.is_read(at);
        if !can_tell {
            self.ram.as_chunks_mut().0[usize::from(at) / N] = bytes;
        }
        !can_tell
    }

    /// Whether reading it changes nothing, and gives one value for the [`Hardware::quiet_cycles`].
    /// Only those that programs poll are listed.
    pub fn is_steady_port(port: u16) -> bool {
        matches!(
            u8::try_from(port),
            Ok(port::LINE | port::LINE_MATCH | port::TIMER_COUNTERS
                ..TIMERS_END | port::INTERRUPT_PENDING | port::KEYPAD)
        )
    }

    /// While it has, the time has to be right for reads of memory too.
    #[inline]
    pub fn has_flash_in_view(&self) -> bool {
        self.cartridge.has_flash_in_view()
    }

    /// Writes a byte, or the two of a word at an even address.
    #[expect(
        clippy::inline_always,
        reason = "it is part of every instruction that stores"
    )]
    #[inline(always)]
    pub fn write_bytes<const N: usize>(&mut self, address: u32, bytes: [u8; N]) {
        if address < self.system.ram_size() {
            self.store_in_ram(address as u16, bytes);
        } else {
            self.write_bytes_outside_ram(address, bytes);
        }
    }

    #[cold]
    #[inline(never)]
    fn write_bytes_outside_ram<const N: usize>(&mut self, address: u32, bytes: [u8; N]) {
        for (at, byte) in (address..).zip(bytes) {
            self.store(at, byte);
        }
    }

    /// The cycles that a byte at this address takes, or a word if the address is even.
    #[inline]
    pub fn memory_cycles(&self, address: u32, is_word: bool) -> u32 {
        match address {
            ..address::SRAM => 1,
            address::SRAM..address::ROM_0 => self.access_cycles(address) << u32::from(is_word),
            address::ROM_0.. => self.system.rom_cycles(is_word),
        }
    }

    /// The cycles that a byte at this port takes, or a word if the port is even.
    #[inline]
    pub fn port_cycles(&self, port: u16, is_word: bool) -> u32 {
        if !u8::try_from(port).is_ok_and(|port| port >= port::LINEAR_BANK) {
            return 1;
        }
        let waits = self.system.mode.contains(SystemMode::CARTRIDGE_PORT_WAIT);
        (1 + u32::from(waits)) << u32::from(is_word)
    }

    /// Reads a port by its 16-bit number.
    pub fn read_wide_port(&mut self, port: u16) -> u8 {
        match Self::narrow_port(port) {
            Some(port) if self.takes_only_words(port) => OPEN_BUS,
            Some(port) => self.input(port),
            None => self.system.unmapped_port(),
        }
    }

    /// Writes a port by its 16-bit number.
    pub fn write_wide_port(&mut self, port: u16, value: u8) {
        if let Some(port) = Self::narrow_port(port).filter(|&it| !self.takes_only_words(it)) {
            self.output(port, value);
        }
    }

    /// Reads the word at an even port, by its 16-bit number.
    pub fn read_wide_port_word(&mut self, port: u16) -> u16 {
        let unmapped = [self.system.unmapped_port(); 2];
        u16::from_le_bytes(
            Self::narrow_port(port).map_or(unmapped, |low| [self.input(low), self.input(low | 1)]),
        )
    }

    /// Writes the word at an even port, by its 16-bit number.
    pub fn write_wide_port_word(&mut self, port: u16, value: u16) {
        if let Some(low) = Self::narrow_port(port) {
            self.output(low, value as u8);
            self.output(low | 1, (value >> 8) as u8);
        }
    }

    /// A flaw of the mono model's chip.
    fn takes_only_words(&self, port: u8) -> bool {
        self.model() == Model::Mono
            && [port::EEPROM_DATA + 1, port::EEPROM_COMMAND + 1].contains(&port)
    }

    /// Whether NMI has been raised since the last call.
    pub fn take_nmi(&mut self) -> bool {
        core::mem::take(&mut self.interrupts.is_nmi_due)
    }

    /// The vector of the highest pending interrupt.
    #[inline]
    pub fn interrupt_request(&self) -> Option<u8> {
        self.interrupts.request()
    }

    /// The CPU has halted. If the program has asked for it, the power goes off now: the LCD is
    /// blank, the sound ends, and no interrupt wakes the CPU.
    pub fn notice_halt(&mut self) {
        if self.system.wants_power_off() {
            for port in [
                port::INTERRUPT_ENABLE,
                port::PANEL_CONTROL,
                port::ICONS,
                port::SOUND_OUTPUT,
            ] {
                self.output(port, 0);
            }
            self.output(port::INTERRUPT_ACKNOWLEDGE, u8::MAX);
        }
    }

    /// The port that a 16-bit number reaches, if any does.
    #[inline]
    pub fn narrow_port(port: u16) -> Option<u8> {
        let low = port as u8;
        let is_mirror = port & NO_MIRROR == 0 && low < END_OF_MIRRORED_PORTS;
        (port == u16::from(low) || is_mirror).then_some(low)
    }
}
