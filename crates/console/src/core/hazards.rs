//! What an emulator forgives, and a real console may not.

use std::{fmt, mem};

use v30mz::{Event, Registers, Segment, Size, Word};
use ws_hw::bits::SystemMode;
use ws_hw::port::{LINEAR_BANK, Register, SYSTEM_MODE};
use ws_hw::{Hardware, Model, ReusedVec, address};

use super::access::Direction;
use super::film::Call;
use super::symbols::Symbols;

/// Something that a program did, which may go wrong on a real console.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Hazard {
    kind: Kind,
    frame: u64,
    /// CS and IP. A hosted game has none.
    code: Option<(u16, u16)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    RomWrite(u32),
    NoMemory(Direction, u32, Model),
    NoPort(Direction, u16, Model),
    NoCode,
    Stack(u32),
    DivisionError,
    UndefinedOpcode(u8),
    UnsetVector(u8),
    EndlessHalt,
}

impl Hazard {
    /// A console notes no more than this many.
    pub const MOST: usize = 256;

    /// Such as `frame 3, F000:0120 (draw+4): a division error`.
    pub fn describe(&self, symbols: &Symbols) -> String {
        let code = self
            .code
            .map(|(cs, ip)| format!(", {}", symbols.place(cs, ip)));
        format!(
            "frame {}{}: {}",
            self.frame,
            code.unwrap_or_default(),
            self.kind
        )
    }

    /// Whether the two are of one kind and at one place.
    pub fn repeats(&self, other: &Self) -> bool {
        let linear = |it: &Self| it.code.map(|(cs, ip)| v30mz::linear(cs, ip));
        let is_in_place = match self.kind {
            // A CPU that has run away passes through thousands of places.
            Kind::NoCode => true,
            _ if self.code.is_none() => self.kind == other.kind,
            _ => linear(self) == linear(other),
        };
        is_in_place && mem::discriminant(&self.kind) == mem::discriminant(&other.kind)
    }
}

/// The first hazard of each kind at each place.
#[derive(educe::Educe, Default)]
#[educe(Clone)]
pub struct Hazards {
    /// The one under way, counted from 1.
    pub frame: u64,
    pub found: ReusedVec<Hazard>,
}

impl Hazards {
    pub fn judge_event(&mut self, event: Event, ip: u16, cpu: &Registers, hardware: &Hardware) {
        if let Some(kind) = Kind::of_event(event, cpu, hardware)
            && !kind.is_a_habit(v30mz::linear(cpu[Segment::Cs], ip), hardware)
        {
            self.add(kind, Some((cpu[Segment::Cs], ip)));
        }
    }

    /// Takes a hosted game's call before it is done, with the length of any bytes.
    pub fn judge_call(&mut self, call: Call<usize>, hardware: &Hardware) {
        let kind = match call {
            Call::Read { address } => Kind::of_memory(Direction::Read, address, hardware),
            Call::Write { address, bytes } => [0, bytes.saturating_sub(1) as u32]
                .map(|offset| address.wrapping_add(offset))
                .into_iter()
                .find_map(|at| Kind::of_memory(Direction::Write, at, hardware)),
            Call::ReadPort { port } => Kind::of_port(Direction::Read, port.into(), hardware),
            Call::WritePort { port, .. } => Kind::of_port(Direction::Write, port.into(), hardware),
            Call::WaitLine { .. } => None,
        };
        if let Some(kind) = kind {
            self.add(kind, None);
        }
    }

    fn add(&mut self, kind: Kind, code: Option<(u16, u16)>) {
        let frame = self.frame;
        let hazard = Hazard { kind, frame, code };
        if self.found.len() < Hazard::MOST && !self.found.iter().any(|it| it.repeats(&hazard)) {
            self.found.push(hazard);
        }
    }
}

impl Kind {
    /// Start-up code, that of the Wonderful toolchain too, changes bits of `SYSTEM_MODE` without
    /// asking for the model: `IN`, `AND` or `OR`, and `OUT`. Only turning colour on needs a Color.
    fn is_a_habit(self, code: u32, hardware: &Hardware) -> bool {
        const IN: u8 = 0xE4;
        const OR: u8 = 0x0C;
        const AND: u8 = 0x24;
        const OUT: u8 = 0xE6;
        const OUT_OFFSET: u32 = 4;
        let start = match self {
            Self::NoPort(Direction::Read, ..) => code,
            Self::NoPort(Direction::Write, ..) => code.wrapping_sub(OUT_OFFSET),
            _ => return false,
        };
        match std::array::from_fn(|index| hardware.peek(start.wrapping_add(index as u32))) {
            [IN, SYSTEM_MODE, AND, _, OUT, SYSTEM_MODE] => true,
            [IN, SYSTEM_MODE, OR, bits, OUT, SYSTEM_MODE] => bits & SystemMode::COLOR.bits() == 0,
            _ => false,
        }
    }

    fn of_event(event: Event, cpu: &Registers, hardware: &Hardware) -> Option<Self> {
        match event {
            Event::Memory {
                address, is_write, ..
            } => {
                let kind = Self::of_memory(Direction::of(is_write), address, hardware)?;
                // SP has moved already.
                let top = cpu[Word::Sp].wrapping_sub(if is_write { 0 } else { 2 });
                let top = v30mz::linear(cpu[Segment::Ss], top);
                Some(if address.wrapping_sub(top) < 2 {
                    Self::Stack(top)
                } else {
                    kind
                })
            }
            Event::Fetch { address } => (!hardware.has_memory_at(address)).then_some(Self::NoCode),
            Event::Port {
                port,
                size,
                is_write,
            } => {
                let judge = |port| Self::of_port(Direction::of(is_write), port, hardware);
                // Programs often reach a lone port with a word.
                judge(port).filter(|_| size == Size::Byte || judge(port.wrapping_add(1)).is_some())
            }
            // RAM starts as zeros here, and as anything on a real console.
            Event::Interrupt { vector, handler: 0 } => Some(Self::UnsetVector(vector)),
            Event::DivisionError => Some(Self::DivisionError),
            Event::UndefinedOpcode { opcode } => Some(Self::UndefinedOpcode(opcode)),
            Event::Halt if hardware.can_interrupt() || hardware.wants_power_off() => None,
            Event::Halt if freya::has_ended(cpu) && freya::is_installed(hardware) => None,
            Event::Halt => Some(Self::EndlessHalt),
            _ => None,
        }
    }

    fn of_memory(direction: Direction, at: u32, hardware: &Hardware) -> Option<Self> {
        let at = at % address::END;
        if hardware.has_memory_at(at) {
            (direction == Direction::Write && !hardware.is_writable(at))
                .then_some(Self::RomWrite(at))
        } else {
            Some(Self::NoMemory(direction, at, hardware.model()))
        }
    }

    fn of_port(direction: Direction, port: u16, hardware: &Hardware) -> Option<Self> {
        let answers = Hardware::narrow_port(port).is_some_and(|port| hardware.has_port(port))
            || port == u16::from(freya::GATE_PORT) && freya::is_installed(hardware);
        (!answers).then(|| Self::NoPort(direction, port, hardware.model()))
    }
}

impl fmt::Display for Kind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const COLOR_ONLY: &str = "which needs a colour mode";
        const NOT_ON_MONO: &str = "which the mono model lacks";
        let access = |direction| match direction {
            Direction::Read => "a read of",
            Direction::Write => "a write to",
        };
        match *self {
            Self::RomWrite(at) => write!(f, "a write to ROM at {at:05X}"),
            Self::NoMemory(direction, at @ address::SRAM.., _) => {
                write!(
                    f,
                    "{} SRAM at {at:05X}, but the cartridge has none",
                    access(direction)
                )
            }
            Self::NoMemory(direction, at, model) => {
                let cause = if model == Model::Mono {
                    NOT_ON_MONO
                } else {
                    COLOR_ONLY
                };
                write!(f, "{} RAM at {at:05X}, {cause}", access(direction))
            }
            Self::NoPort(direction, port, model) => {
                write!(f, "{} port {port:02X}", access(direction))?;
                let Some(register) = Hardware::narrow_port(port).and_then(Register::at) else {
                    return write!(f, ", which does not exist");
                };
                let cause = match (register.port, model) {
                    (LINEAR_BANK.., _) => "which the cartridge lacks",
                    (_, Model::Mono) => NOT_ON_MONO,
                    (_, Model::Color) => COLOR_ONLY,
                };
                write!(f, " ({}), {cause}", register.name)
            }
            Self::NoCode => write!(f, "code runs where there is no memory"),
            Self::Stack(at) => write!(f, "the stack is outside RAM, at {at:05X}"),
            Self::DivisionError => write!(f, "a division error"),
            Self::UndefinedOpcode(opcode) => write!(f, "an undefined opcode, {opcode:02X}"),
            Self::UnsetVector(vector) => {
                write!(f, "interrupt {vector:02X}, whose vector was never set")
            }
            Self::EndlessHalt => write!(f, "a halt that no interrupt can end"),
        }
    }
}
