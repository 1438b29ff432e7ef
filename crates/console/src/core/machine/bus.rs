//! The wires between the CPU and the rest of the hardware.

use v30mz::{Code, Event, Registers, Size};
use ws_hw::port::{FLASH_WINDOW, NMI_CONTROL, SERIAL_DATA, SERIAL_STATUS, SYSTEM_MODE};
use ws_hw::{CYCLES_PER_LINE, Hardware, address};

use crate::core::access::{Accesses, Direction, Moment, PortAccess};
use crate::core::hazards::Hazards;

/// A program can keep the line counter from ever finishing a picture. Its frame ends after this.
const LONGEST_FRAME: u64 = 257 * CYCLES_PER_LINE as u64;
/// Memory is present or missing in pieces of this size.
const PAGE_SIZE: u32 = address::MONO_RAM_SIZE;
const PAGES_BEFORE_ROM: u32 = address::ROM_0 / PAGE_SIZE;

#[derive(Clone, Copy)]
pub struct FrameEnd {
    pictures_before: u64,
    give_up_at: u64,
}

impl FrameEnd {
    pub fn after(hardware: &Hardware) -> Self {
        Self {
            pictures_before: hardware.pictures_finished(),
            give_up_at: hardware.cycles() + LONGEST_FRAME,
        }
    }

    #[inline]
    pub fn has_come(self, hardware: &Hardware) -> bool {
        hardware.pictures_finished() != self.pictures_before || hardware.cycles() >= self.give_up_at
    }
}

/// When the CPU stops within a frame, because the host has something to do.
pub struct Pause {
    pub at_cycle: u64,
    pub is_for_a_gate: bool,
}

/// Who hears of what the CPU does.
pub struct Observers<'a> {
    pub hazards: &'a mut Hazards,
    /// A debugger's.
    pub accesses: Option<&'a mut Accesses>,
}

pub struct CpuBus<'a> {
    hardware: &'a mut Hardware,
    end: FrameEnd,
    pause: &'a mut Pause,
    observers: Observers<'a>,
    /// For reads and for writes, a bit for each page whose accesses the observers hear of.
    watched_pages: [u64; 2],
    /// The RAM that the CPU reaches and no observer hears of.
    plain_size: u32,
}

impl<'a> CpuBus<'a> {
    pub fn new(
        hardware: &'a mut Hardware,
        end: FrameEnd,
        pause: &'a mut Pause,
        observers: Observers<'a>,
    ) -> Self {
        let mut bus = Self {
            hardware,
            end,
            pause,
            observers,
            watched_pages: [u64::MAX; 2],
            plain_size: 0,
        };
        bus.choose_pages();
        bus
    }

    fn choose_pages(&mut self) {
        if self.observers.accesses.is_some() {
            return;
        }
        let (mut readable, mut writable) = (u64::MAX << PAGES_BEFORE_ROM, 0);
        for page in 0..PAGES_BEFORE_ROM {
            readable |= u64::from(self.hardware.has_memory_at(page * PAGE_SIZE)) << page;
            writable |= u64::from(self.hardware.is_writable(page * PAGE_SIZE)) << page;
        }
        self.watched_pages = [!readable, !writable];
        // Busy flash needs the time that a push before its read would tell.
        let is_plain = !self.hardware.has_flash_in_view();
        self.plain_size = u32::from(is_plain) * self.hardware.ram().len() as u32;
    }

    fn after_writing(&mut self, port: u16) {
        if matches!(port as u8, SYSTEM_MODE | FLASH_WINDOW) {
            self.choose_pages();
        }
        let is_gate = port == u16::from(freya::GATE_PORT);
        if is_gate || matches!(port as u8, SERIAL_DATA | SERIAL_STATUS | NMI_CONTROL) {
            self.pause.at_cycle = 0;
            self.pause.is_for_a_gate |= is_gate;
        }
    }

    fn note_port(&mut self, direction: Direction, port: u16, value: u8) {
        if let Some(accesses) = &mut self.observers.accesses {
            let moment = Moment::of(self.hardware);
            accesses.add_port(
                PortAccess {
                    moment,
                    direction,
                    port,
                    value,
                },
                self.hardware,
            );
        }
    }
}

#[expect(
    clippy::inline_always,
    reason = "these are part of nearly every instruction"
)]
impl v30mz::Bus for CpuBus<'_> {
    #[inline(always)]
    fn read(&mut self, address: u32) -> u8 {
        self.hardware.read_operand::<1>(address)[0]
    }

    #[inline(always)]
    fn read_word(&mut self, address: u32) -> u16 {
        u16::from_le_bytes(self.hardware.read_operand(address))
    }

    #[inline(always)]
    fn fetch(&mut self, address: u32) -> Code {
        self.hardware.read_bytes(address)
    }

    #[inline(always)]
    fn write(&mut self, address: u32, value: u8) {
        self.hardware.write_bytes(address, [value]);
    }

    #[inline(always)]
    fn write_word(&mut self, address: u32, value: u16) {
        self.hardware.write_bytes(address, value.to_le_bytes());
    }

    fn read_port(&mut self, port: u16) -> u8 {
        let value = self.hardware.read_wide_port(port);
        self.note_port(Direction::Read, port, value);
        value
    }

    fn write_port(&mut self, port: u16, value: u8) {
        self.note_port(Direction::Write, port, value);
        self.hardware.write_wide_port(port, value);
        self.after_writing(port);
    }

    fn read_port_word(&mut self, port: u16) -> u16 {
        let value = self.hardware.read_wide_port_word(port);
        for (port, byte) in (port..=port + 1).zip(value.to_le_bytes()) {
            self.note_port(Direction::Read, port, byte);
        }
        value
    }

    fn write_port_word(&mut self, port: u16, value: u16) {
        for (port, byte) in (port..=port + 1).zip(value.to_le_bytes()) {
            self.note_port(Direction::Write, port, byte);
        }
        self.hardware.write_wide_port_word(port, value);
        self.after_writing(port);
        self.after_writing(port + 1);
    }

    #[inline(always)]
    fn spend(&mut self, cycles: u32) {
        self.hardware.advance(cycles);
    }

    #[inline(always)]
    fn read_plain(&self, address: u32, size: Size) -> Option<u16> {
        (address < self.plain_size).then(|| match size {
            Size::Byte => u8::from_le_bytes(self.hardware.read_ram(address as u16)).into(),
            Size::Word => u16::from_le_bytes(self.hardware.read_ram(address as u16)),
        })
    }

    #[inline(always)]
    fn write_plain(&mut self, address: u32, size: Size, value: u16, early_by: u32) -> bool {
        let (at, hardware) = (address as u16, &mut *self.hardware);
        address < self.plain_size
            && match size {
                Size::Byte => hardware.write_ram_early(at, [value as u8], early_by),
                Size::Word => hardware.write_ram_early(at, value.to_le_bytes(), early_by),
            }
    }

    /// A frame that is given up ends with a line, and replays depend on that.
    fn allows_skipping(&self) -> bool {
        self.hardware.cycles() + u64::from(CYCLES_PER_LINE) < self.end.give_up_at
    }

    fn is_steady_port(&self, port: u16) -> bool {
        Hardware::is_steady_port(port)
    }

    #[inline(always)]
    fn memory_waits(&self, address: u32, size: Size) -> u32 {
        self.hardware.memory_cycles(address, size == Size::Word) - 1
    }

    #[inline(always)]
    fn port_waits(&self, port: u16, size: Size) -> u32 {
        self.hardware.port_cycles(port, size == Size::Word) - 1
    }

    #[inline(always)]
    fn interrupt_request(&self) -> Option<u8> {
        self.hardware.interrupt_request()
    }

    #[inline(always)]
    fn quiet_cycles(&self) -> Option<u32> {
        let until_pause = self.pause.at_cycle.saturating_sub(self.hardware.cycles());
        let is_over = self.end.has_come(self.hardware) || until_pause == 0;
        let quiet = if self.hardware.has_flash_in_view() {
            0
        } else {
            self.hardware.quiet_cycles()
        };
        (!is_over).then(|| until_pause.min(quiet.into()) as u32)
    }

    fn halt(&mut self) {
        self.hardware.notice_halt();
    }

    #[inline(always)]
    fn watches(&self, address: u32, is_write: bool) -> bool {
        self.watched_pages[usize::from(is_write)].wrapping_shr(address / PAGE_SIZE) & 1 != 0
    }

    #[inline]
    fn note(&mut self, event: Event, ip: u16, registers: &Registers) {
        let Observers { hazards, accesses } = &mut self.observers;
        hazards.judge_event(event, ip, registers, self.hardware);
        if let (
            Some(accesses),
            Event::Memory {
                address,
                size,
                is_write,
            },
        ) = (accesses, event)
        {
            let length = 1 + u32::from(size == Size::Word);
            accesses.add_memory(Direction::of(is_write), address, length);
        }
    }
}
