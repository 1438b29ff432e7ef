//! Looking at the hardware without changing it.

use super::Hardware;
use crate::bits::{Interrupts, SerialStatus};
use crate::{Video, address, port};

impl Hardware {
    /// The tiles, maps, sprites and palettes.
    pub fn video(&self) -> Video<'_> {
        Video::new(&self.display, self.system.mode, &self.ram)
    }

    /// The byte at an address.
    pub fn peek(&self, address: u32) -> u8 {
        self.load(address)
    }

    /// Reads a port, and leaves a byte that waits there for the program.
    pub fn peek_port(&mut self, port: u8) -> u8 {
        let before = (self.serial.clone(), self.cartridge.rtc.clone());
        let value = self.input(port);
        (self.serial, self.cartridge.rtc) = before;
        value
    }

    /// What each port would read as, if anything answers it.
    pub fn peek_ports(&self) -> [Option<u8>; 256] {
        let mut copy = self.clone();
        core::array::from_fn(|port| {
            let port = port as u8;
            self.can_read(port).then(|| copy.peek_port(port))
        })
    }

    /// Whether any memory answers at this address, on this model and in this mode.
    pub fn has_memory_at(&self, address: u32) -> bool {
        match address::wrap(address) {
            at @ ..address::SRAM => at < self.system.ram_size(),
            address::SRAM..address::ROM_0 => self.cartridge.fills_sram_window(),
            address::ROM_0.. => true,
        }
    }

    /// Whether a write to this address reaches RAM, SRAM or the flash's commands.
    pub fn is_writable(&self, address: u32) -> bool {
        match address::wrap(address) {
            ..address::SRAM => self.has_memory_at(address),
            address::SRAM..address::ROM_0 => self.cartridge.takes_writes(),
            address::ROM_0.. => false,
        }
    }

    /// Whether the program has asked for the power to go off at its next `HLT`.
    pub fn wants_power_off(&self) -> bool {
        self.system.wants_power_off()
    }

    /// Whether an interrupt is pending, or can come with no further write to a port.
    pub fn can_interrupt(&self) -> bool {
        let display = |port| self.display.read(port, self.system.mode);
        let reaches = |line| line <= display(port::LAST_LINE);
        let mut sources = self.timers.coming();
        if reaches(crate::VBLANK_LINE) {
            sources |= Interrupts::VBLANK | Interrupts::KEY;
        } else {
            sources -= Interrupts::FRAME_TIMER;
        }
        sources.set(Interrupts::LINE_MATCH, reaches(display(port::LINE_MATCH)));
        sources.set(
            Interrupts::CARTRIDGE,
            self.cartridge.rtc.is_some()
                || self
                    .cartridge
                    .karnak
                    .is_some_and(|it| it.next_tick().is_some()),
        );
        let serial = Interrupts::SERIAL_READY | Interrupts::SERIAL_RECEIVED;
        sources.set(serial, self.serial.status().contains(SerialStatus::ON));
        let enabled = self.interrupts.read(port::INTERRUPT_ENABLE);
        self.interrupt_request().is_some()
            || self.interrupts.is_nmi_due
            || sources.bits() & enabled != 0
    }
}
