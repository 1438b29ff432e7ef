//! The bus that a hosted program runs on: its logic is free, but each access takes time.

use ws_hw::bits::DmaControl;
use ws_hw::{Bus, CYCLES_PER_FRAME, CYCLES_PER_LINE, Hardware, VBLANK_LINE, port};

use super::bus_time::BusSpan;
use super::cost::{self, WritePlan};
use super::deadlines::Deadline;
use crate::core::film::Call;
use crate::core::hazards::Hazards;

/// A film from a file could wait for ever within one frame.
pub const LONGEST_FRAME: u64 = 4 * CYCLES_PER_FRAME as u64;

pub struct HostedBus<'a> {
    hardware: &'a mut Hardware,
    late_writes: u64,
    /// The line that it last waited for.
    awaited: Option<u8>,
    spans: Vec<BusSpan>,
    hazards: Option<&'a mut Hazards>,
}

impl<'a> HostedBus<'a> {
    pub fn new(hardware: &'a mut Hardware) -> Self {
        Self {
            hardware,
            late_writes: 0,
            awaited: None,
            spans: Vec::new(),
            hazards: None,
        }
    }

    /// Notes its spans in this empty list, whose memory is used again, and its hazards.
    pub fn noting_in(self, spans: Vec<BusSpan>, hazards: &'a mut Hazards) -> Self {
        Self {
            spans,
            hazards: Some(hazards),
            ..self
        }
    }

    pub fn late_writes(&self) -> u64 {
        self.late_writes
    }

    pub fn hardware(&self) -> &Hardware {
        self.hardware
    }

    /// When it was busy. Waiting is left out.
    pub fn into_spans(self) -> Vec<BusSpan> {
        self.spans
    }

    fn note_hazards(&mut self, call: Call<usize>) {
        if let Some(hazards) = &mut self.hazards {
            hazards.judge_call(call, self.hardware);
        }
    }

    /// Does an access, and notes when it took place.
    fn time(&mut self, deadline: Option<Deadline>, access: impl FnOnce(&mut Self)) {
        let (before, late_before) = (self.hardware.cycles(), self.late_writes);
        let start = u32::from(self.hardware.line()) * CYCLES_PER_LINE
            + (before % u64::from(CYCLES_PER_LINE)) as u32;
        access(self);
        let span = BusSpan {
            start,
            cycles: (self.hardware.cycles() - before) as u32,
            deadline,
            is_late: self.late_writes > late_before,
        };
        span.add_to(&mut self.spans);
    }

    /// Does a write, and counts it as late if any line that it took misses its deadline.
    fn judge(&mut self, deadline: Option<Deadline>, write: impl FnOnce(&mut Hardware)) {
        let lines_run = |hardware: &Hardware| hardware.cycles() / u64::from(CYCLES_PER_LINE);
        let (first_line, before) = (u64::from(self.hardware.line()), lines_run(self.hardware));
        write(self.hardware);
        let Some(deadline) = deadline else { return };
        let lines_per_frame = u64::from(self.hardware.read_port(port::LAST_LINE)) + 1;
        let mut lines = first_line..=first_line + lines_run(self.hardware) - before;
        self.late_writes +=
            u64::from(lines.any(|line| deadline.is_missed_on((line % lines_per_frame) as u8)));
    }

    /// A write that follows a wait for a line of the picture is a raster effect. It is meant for that
    /// line, so it has met its deadline if it also ends there.
    fn unless_meant(&self, deadline: Option<Deadline>, cycles: u32) -> Option<Deadline> {
        let line = self.hardware.line();
        let cycle = (self.hardware.cycles() % u64::from(CYCLES_PER_LINE)) as u32;
        let is_meant =
            self.awaited == Some(line) && line < VBLANK_LINE && cycle + cycles < CYCLES_PER_LINE;
        deadline.filter(|&it| !(is_meant && it == Deadline::Picture))
    }

    fn deadline_of_dma(&mut self) -> Option<Deadline> {
        let mut word = |port| {
            u32::from(u16::from_le_bytes(
                [port, port + 1].map(|port| self.hardware.read_port(port)),
            ))
        };
        let (destination, length) = (word(port::DMA_DESTINATION), word(port::DMA_LENGTH));
        Deadline::for_memory(destination..destination + length, self.hardware)
    }
}

impl Bus for HostedBus<'_> {
    fn read(&mut self, address: u32) -> u8 {
        self.note_hazards(Call::Read { address });
        self.time(None, |bus| bus.hardware.advance(cost::read_memory()));
        self.hardware.read(address)
    }

    fn write(&mut self, address: u32, bytes: &[u8]) {
        if bytes.is_empty() {
            return;
        }
        self.note_hazards(Call::Write {
            address,
            bytes: bytes.len(),
        });
        let plan = WritePlan::of(address, bytes.len());
        let deadline = Deadline::for_memory(address..address + bytes.len() as u32, self.hardware);
        let cycles = plan.setup + plan.step * (bytes.len() / plan.unit) as u32;
        let deadline = self.unless_meant(deadline, cycles);
        let write = |hardware: &mut Hardware| {
            hardware.advance(plan.setup);
            match plan.unit {
                1 => write_units::<1>(hardware, address, bytes, plan.step),
                _ => write_units::<2>(hardware, address, bytes, plan.step),
            }
        };
        self.time(deadline, |bus| bus.judge(deadline, write));
    }

    fn read_port(&mut self, port: u8) -> u8 {
        self.note_hazards(Call::ReadPort { port });
        self.time(None, |bus| bus.hardware.advance(cost::read_port(port)));
        self.hardware.read_port(port)
    }

    fn write_port(&mut self, port: u8, value: u8) {
        self.note_hazards(Call::WritePort { port, value });
        let starts_dma = port == port::DMA_CONTROL && value & DmaControl::START.bits() != 0;
        let deadline = if starts_dma {
            self.deadline_of_dma()
        } else {
            self.unless_meant(Deadline::for_port(port), cost::write_port(port))
        };
        self.time(deadline, |bus| {
            bus.hardware.advance(cost::write_port(port));
            bus.judge(deadline, |hardware| hardware.write_port(port, value));
        });
    }

    fn wait_line(&mut self, line: u8) {
        self.hardware.advance(cost::WAIT_LINE);
        self.hardware.sleep_until_line(line);
        self.awaited = Some(line);
    }
}

/// Each unit takes effect after its cycles.
fn write_units<const N: usize>(hardware: &mut Hardware, address: u32, bytes: &[u8], cycles: u32) {
    let mut at = address;
    for &unit in bytes.as_chunks::<N>().0 {
        hardware.advance(cycles);
        hardware.write_bytes(at, unit);
        at = at.wrapping_add(N as u32);
    }
}

#[cfg(test)]
mod tests {
    use ws_hw::bits::{DisplayControl, SystemMode};
    use ws_hw::{Cartridge, Model, address};

    use super::*;

    const SPRITE_TABLE: u32 = 0x0E00;
    const MAP: u32 = 0x1000;

    /// The cycles and the late writes of something done at the start of a line, with the display on.
    fn measure(line: u8, work: impl FnOnce(&mut HostedBus<'_>)) -> (u64, u64) {
        let mut hardware = Hardware::new(Model::Color, Cartridge::none());
        hardware.write_port(port::SYSTEM_MODE, SystemMode::COLOR.bits());
        hardware.write_port(port::SPRITE_BASE, (SPRITE_TABLE >> 9) as u8);
        hardware.write_port(port::MAP_BASE, 0x11 * (MAP >> 11) as u8);
        hardware.write_port(port::DISPLAY_CONTROL, DisplayControl::SCREEN_1.bits());
        hardware.wait_line(line);
        let start = hardware.cycles();
        let mut bus = HostedBus::new(&mut hardware);
        work(&mut bus);
        let late_writes = bus.late_writes();
        (hardware.cycles() - start, late_writes)
    }

    fn copy_by_dma(bus: &mut HostedBus<'_>, destination: u32, length: u16) {
        bus.write_port_word(port::DMA_DESTINATION, destination as u16);
        bus.write_port_word(port::DMA_LENGTH, length);
        bus.write_port(port::DMA_CONTROL, DmaControl::START.bits());
    }

    #[test]
    fn each_access_costs_its_instructions_and_dma_its_own_time() {
        assert_eq!(measure(0, |bus| bus.write_port(port::VOLUME, 0)).0, 8);
        assert_eq!(measure(0, |bus| _ = bus.read_port(port::KEYPAD)).0, 7);
        assert_eq!(measure(0, |bus| bus.write(0x100, &[0; 2])).0, 5);
        assert_eq!(measure(0, |bus| bus.write(0x100, &[0; 20])).0, 8 + 10 * 7);
        assert_eq!(measure(0, |bus| bus.write(0x101, &[0; 20])).0, 8 + 20 * 7);
        assert_eq!(
            measure(0, |bus| copy_by_dma(bus, 0x4000, 200)).0,
            5 * 8 + 5 + 200
        );
    }

    #[test]
    fn spans_hold_the_accesses_and_not_the_waits() {
        let mut spans = Vec::new();
        measure(140, |bus| {
            bus.write(SPRITE_TABLE, &[0; 2]);
            bus.write(SPRITE_TABLE + 2, &[0; 2]);
            bus.read_port(port::KEYPAD);
            bus.write_port(port::SCREEN_1_X, 1);
            bus.wait_line(158);
            bus.write_port(port::SCREEN_1_X, 1);
            spans.clone_from(&bus.spans);
        });
        let seen: Vec<_> = spans
            .iter()
            .map(|span| {
                (
                    span.start,
                    span.cycles,
                    span.is_late,
                    span.cycles_to_spare(),
                )
            })
            .collect();
        let expected = [
            (140 * 256, 10, false, Some(2 * 256 - 10)),
            (140 * 256 + 10, 7, false, None),
            (140 * 256 + 17, 8, true, None),
            (158 * 256, 8, false, Some(256 - 8)),
        ];
        assert_eq!(seen, expected);
    }

    #[test]
    fn the_sprite_table_is_late_from_line_142_until_it_has_been_copied() {
        let late = [141, 142, 144, 145]
            .map(|line| measure(line, |bus| bus.write(SPRITE_TABLE, &[0; 4])).1);
        assert_eq!(late, [0, 1, 1, 0]);
    }

    #[test]
    fn scroll_maps_and_palettes_are_late_outside_lines_145_to_158() {
        let writes: [fn(&mut HostedBus<'_>); 4] = [
            |bus| bus.write_port(port::SCREEN_1_X, 1),
            |bus| bus.write(MAP, &[0; 2]),
            |bus| bus.write(address::COLOR_PALETTES, &[0; 2]),
            |bus| copy_by_dma(bus, MAP, 2),
        ];
        for write in writes {
            assert_eq!(
                [144, 145, 158, 0].map(|line| measure(line, write).1),
                [1, 0, 0, 1]
            );
        }
    }

    #[test]
    fn a_raster_write_is_late_only_if_it_misses_the_line_that_was_waited_for() {
        let late_after = |line, work: usize| {
            measure(150, |bus| {
                bus.wait_line(line);
                bus.write(0x100, &vec![0; 2 * work]);
                bus.write_port(port::SCREEN_1_X, 1);
                bus.write(address::COLOR_PALETTES, &[0; 2]);
            })
            .1
        };
        let cases = [(60, 1), (60, 33), (60, 34), (60, 35), (143, 1), (144, 1)];
        assert_eq!(
            cases.map(|(line, work)| late_after(line, work)),
            [0, 0, 1, 2, 0, 2]
        );
    }

    #[test]
    fn a_write_that_starts_in_time_is_late_if_it_runs_past_its_deadline() {
        assert_eq!(measure(141, |bus| bus.write(SPRITE_TABLE, &[0; 512])).1, 1);
        assert_eq!(measure(158, |bus| bus.write(MAP, &[0; 128])).1, 1);
    }
}
