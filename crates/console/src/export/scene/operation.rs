//! What a cartridge can do of a scene.

use std::iter;

use ws_hw::{Bus, CYCLES_PER_FRAME, Hardware, Keys, VBLANK_LINE, port};

use crate::core::film::Call;
use crate::export::result::ExportError;
use crate::scene::{Action, Check, Place, Scene};

/// A polling loop looks at its port about this often.
pub const POLLING_CYCLES: u32 = 16;

#[derive(Clone, Copy)]
pub enum Operation<'a> {
    /// A write.
    Call(Call<&'a [u8]>),
    Keys(Keys),
    Wait(Wait),
    ReadPort {
        port: u8,
        mask: u8,
    },
    ReadMemory {
        address: u32,
        length: usize,
    },
    /// Points out the last picture, for whoever watches to judge.
    Picture,
}

#[derive(Clone, Copy)]
pub enum Wait {
    Line(u8),
    Cycles(u32),
    /// Until the port has this value, or until it has another.
    Port {
        port: u8,
        value: u8,
        mask: u8,
        is_equal: bool,
        frames: u32,
    },
}

pub type Placed<'a> = (&'a Place, Operation<'a>);

pub fn of(scene: &Scene) -> Result<Vec<Placed<'_>>, ExportError> {
    if let Some((place, _)) = &scene.program {
        return Err(ExportError::at(
            place,
            "a cartridge cannot `load` another program",
        ));
    }
    let mut operations = Vec::new();
    for step in &scene.steps {
        let (operation, times) = match step.action {
            Action::WaitFrames(frames) => {
                (Operation::Wait(Wait::Line(VBLANK_LINE)), frames as usize)
            }
            Action::Listen => continue,
            ref action => (
                single(action).map_err(|cause| ExportError::at(&step.place, cause))?,
                1,
            ),
        };
        operations.extend(iter::repeat_n((&step.place, operation), times));
    }
    Ok(operations)
}

fn single(action: &Action) -> Result<Operation<'_>, &'static str> {
    let check = action.check();
    Ok(match (action, check.map(Check::subject)) {
        (&Action::Call(Call::WaitLine { line }), _) => Operation::Wait(Wait::Line(line)),
        (
            Action::Call(Call::WritePort {
                port: port::SRAM_BANK | port::ROM_BANK_1,
                ..
            }),
            _,
        ) => {
            return Err("the cartridge needs this bank port for itself");
        }
        (Action::Call(call), _) => Operation::Call(call.map(Vec::as_slice)),
        (&Action::Keys(keys), _) => Operation::Keys(keys),
        (&Action::WaitCycles(cycles), _) => Operation::Wait(Wait::Cycles(cycles)),
        (&Action::WaitUntil(_, frames), Some(&Check::Port { port, value, mask })) => {
            let is_equal = !matches!(check, Some(Check::Not(_)));
            Operation::Wait(Wait::Port {
                port,
                value,
                mask,
                is_equal,
                frames,
            })
        }
        (_, Some(&Check::Port { port, mask, .. })) => Operation::ReadPort { port, mask },
        // With no program, waiting changes no RAM.
        (_, Some(&Check::Memory { address, ref bytes })) => Operation::ReadMemory {
            address,
            length: bytes.len(),
        },
        (Action::WaitUntil(..), _) => {
            return Err("a cartridge can `wait until` a port or RAM only");
        }
        (_, Some(Check::Screen(..) | Check::Pixel { .. } | Check::Text(_))) => Operation::Picture,
        (_, Some(_)) => return Err("a cartridge cannot check its own sound or serial output"),
        (Action::PlugHeadphones(_) | Action::Battery { .. }, _) => {
            return Err("a cartridge cannot choose what is plugged in, or its battery");
        }
        _ => return Err("a cartridge cannot look for hazards"),
    })
}

impl Wait {
    /// Waits as a scene does, in steps of a line at most, and shows the hardware to `watch` after each.
    pub fn play(
        self,
        hardware: &mut Hardware,
        mut watch: impl FnMut(&Hardware),
    ) -> Result<(), String> {
        const LINE: u64 = ws_hw::CYCLES_PER_LINE as u64;
        let start = hardware.cycles();
        let (stride, longest) = match self {
            Self::Line(_) => (LINE, 256 * LINE),
            Self::Cycles(cycles) => (LINE, cycles.into()),
            Self::Port { frames, .. } => (
                u64::from(POLLING_CYCLES / 2),
                u64::from(frames) * u64::from(CYCLES_PER_FRAME),
            ),
        };
        loop {
            let now = hardware.cycles();
            match self {
                Self::Line(line) if now > start && hardware.line() == line => return Ok(()),
                Self::Port {
                    port,
                    value,
                    mask,
                    is_equal,
                    ..
                } if (hardware.read_port(port) & mask == value) == is_equal => {
                    return Ok(());
                }
                _ if now < start + longest => {}
                Self::Line(line) => return Err(format!("line {line} never comes")),
                Self::Cycles(_) => return Ok(()),
                Self::Port { .. } => {
                    return Err("this never holds, so the cartridge would wait for ever".into());
                }
            }
            hardware.idle((now + 1).next_multiple_of(stride).min(start + longest) - now);
            hardware.clear_samples();
            watch(hardware);
        }
    }
}
