//! The calls of INT 11h to 18h. AH chooses the function, and results come in AX or DX:AX.

mod banks;
pub mod call;
pub mod clock;
pub mod display;
mod heap;
pub mod hooks;
mod keys;
mod rect;
mod screen;
mod serial;
pub mod sound;
mod system;
pub mod text;
pub mod variables;

use v30mz::Byte;
use ws_hw::bits::Interrupts;

use crate::machine::{Machine, Notice};
use call::{Arguments, Outcome, Progress, Service};
use text::cursor;

/// Sets the variables and the ports as programs inherit them. The variables start as zero.
pub fn start(machine: &mut Machine) {
    hooks::start(machine);
    keys::start(machine);
    display::start(machine);
    text::start(machine);
    cursor::start(machine);
    serial::start(machine);
    sound::init(machine);
    clock::start(machine);
    system::start(machine);
}

/// VBlank is also the BIOS's own tick.
pub fn interrupt(machine: &mut Machine, source: u8) {
    if hooks::bit_of(source) == Interrupts::VBLANK {
        machine.update(variables::TICKS, |ticks| ticks.wrapping_add(1));
        keys::sample(machine);
        cursor::blink(machine);
    }
    hooks::enter(machine, source);
}

pub fn call(machine: &mut Machine, vector: u8, progress: &mut Progress) -> Outcome {
    let function = machine.registers.byte(Byte::Ah);
    try_call(machine, vector, function, progress).unwrap_or_else(|| {
        machine.notice = Some(Notice::UnknownCall { vector, function });
        Ok(())
    })
}

fn try_call(machine: &mut Machine, vector: u8, ah: u8, progress: &mut Progress) -> Option<Outcome> {
    let arguments = Arguments::of(machine.registers);
    match Service::try_from(vector).ok()? {
        Service::Display => display::Function::try_from(ah)
            .ok()?
            .call(machine, arguments),
        Service::Sound => sound::Function::try_from(ah).ok()?.call(machine, arguments),
        Service::Clock => clock::Function::try_from(ah).ok()?.call(machine, arguments),
        Service::Banks => banks::Function::try_from(ah).ok()?.call(machine, arguments),
        Service::Keys => return Some(keys::Function::try_from(ah).ok()?.call(machine, arguments)),
        Service::Text => {
            return Some(
                text::Function::try_from(ah)
                    .ok()?
                    .call(machine, arguments, progress),
            );
        }
        Service::Serial => {
            return Some(
                serial::Function::try_from(ah)
                    .ok()?
                    .call(machine, arguments, progress),
            );
        }
        Service::System => {
            return Some(
                system::Function::try_from(ah)
                    .ok()?
                    .call(machine, arguments, progress),
            );
        }
    }
    Some(Ok(()))
}
