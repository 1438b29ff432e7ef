//! A program in machine code, on the CPU.

mod bus;
mod cable;

use freya::Notice;
use v30mz::{Chip, Cpu, Flags, Segment, Step, Word};
use ws_hw::{Hardware, Model, Variant};

use crate::core::access::{Accesses, Direction, Moment, PortAccess};
use crate::core::hazards::Hazards;
use crate::core::input::SerialBytes;
pub use bus::FrameEnd;
use bus::{CpuBus, Observers, Pause};
use cable::Cable;

/// A program that has more to complain of in one frame is not heard.
const MOST_NOTICES: usize = 16;
/// Its boot ROM jumps there, and not to the footer.
const POCKET_CHALLENGE_ENTRY: (u16, u16) = (0x4000, 0x0010);

/// The CPU of a console.
#[derive(Clone)]
pub struct Machine {
    cpu: Cpu,
    /// This and the notices last for one frame.
    pub cable: Cable,
    pub notices: Vec<Notice>,
}

impl Machine {
    /// The CPU as the boot ROM leaves it, about to take the jump in the cartridge's footer.
    pub fn after_boot(variant: Variant) -> Self {
        let (chip, ds, flags, [ax, bx, dx, si, di]) = match variant.model() {
            Model::Mono => (Chip::Aswan, 0xFF00, 0xF082, [0xFF85, 0x40, 5, 0x23D, 0x40D]),
            Model::Color => (
                Chip::Sphinx,
                0xFE00,
                0xF086,
                [0xFF87, 0x43, 1, 0x435, 0x40B],
            ),
        };
        let mut cpu = Cpu::new(chip);
        let registers = &mut cpu.registers;
        registers[Word::Ax] = ax;
        registers[Word::Bx] = bx;
        registers[Word::Cx] = 4;
        registers[Word::Dx] = dx;
        registers[Word::Si] = si;
        registers[Word::Di] = di;
        registers[Word::Sp] = 0x2000;
        registers[Segment::Ds] = ds;
        registers.flags = Flags::from_bits(flags);
        if variant == Variant::PocketChallenge {
            (registers[Segment::Cs], registers.ip) = POCKET_CHALLENGE_ENTRY;
        }
        Self {
            cpu,
            cable: Cable::default(),
            notices: Vec::new(),
        }
    }

    pub fn begin_frame(&mut self, serial: SerialBytes, hardware: &mut Hardware) {
        self.cable.begin_frame(serial, hardware);
        self.notices.clear();
    }

    pub fn cpu(&self) -> &Cpu {
        &self.cpu
    }

    pub fn restore(&mut self, cpu: Cpu) {
        self.cpu = cpu;
    }

    /// Runs until the frame's end, or to the first instruction that begins at or after a cycle.
    pub fn run(
        &mut self,
        hardware: &mut Hardware,
        end: FrameEnd,
        until: u64,
        hazards: &mut Hazards,
    ) {
        while !end.has_come(hardware) && hardware.cycles() < until {
            self.drive(hardware, (end, until), hazards, None, |cpu, bus| {
                cpu.run(bus);
            });
        }
    }

    /// Steps until the frame's end give the same result as [`Machine::run`].
    pub fn step(
        &mut self,
        hardware: &mut Hardware,
        end: FrameEnd,
        hazards: &mut Hazards,
        accesses: Option<&mut Accesses>,
    ) -> Step {
        self.drive(hardware, (end, u64::MAX), hazards, accesses, |cpu, bus| {
            cpu.step(bus)
        })
    }

    /// Lets the CPU work, and then does what it has paused for.
    fn drive<T>(
        &mut self,
        hardware: &mut Hardware,
        (end, until): (FrameEnd, u64),
        hazards: &mut Hazards,
        mut accesses: Option<&mut Accesses>,
        work: impl FnOnce(&mut Cpu, CpuBus<'_>) -> T,
    ) -> T {
        if hardware.take_nmi() {
            self.cpu.raise_nmi();
        }
        let mut pause = Pause {
            at_cycle: self
                .cable
                .next_arrival()
                .map_or(until, |cycle| cycle.min(until)),
            is_for_a_gate: false,
        };
        let observers = Observers {
            hazards,
            accesses: accesses.as_deref_mut(),
        };
        let result = work(
            &mut self.cpu,
            CpuBus::new(hardware, end, &mut pause, observers),
        );
        if pause.is_for_a_gate && freya::is_installed(hardware) {
            self.cable.attend(hardware);
            let notice = self.serve(hardware, accesses.map(|it| &mut it.ports));
            let has_room = self.notices.len() < MOST_NOTICES;
            let news = notice.filter(|notice| has_room && !self.notices.contains(notice));
            self.notices.extend(news);
        }
        self.cable.attend(hardware);
        result
    }

    fn serve(
        &mut self,
        hardware: &mut Hardware,
        accesses: Option<&mut Vec<PortAccess>>,
    ) -> Option<Notice> {
        let registers = &mut self.cpu.registers;
        let Some(accesses) = accesses else {
            return freya::serve(registers, hardware, None);
        };
        let (moment, mut log) = (Moment::of(hardware), Vec::new());
        let notice = freya::serve(registers, hardware, Some(&mut log));
        accesses.extend(log.iter().map(|used| PortAccess {
            moment,
            direction: Direction::of(used.is_write),
            port: used.port.into(),
            value: used.value,
        }));
        notice
    }

    pub fn has_ended(&self, hardware: &Hardware) -> bool {
        freya::has_ended(&self.cpu.registers) && freya::is_installed(hardware)
    }
}
