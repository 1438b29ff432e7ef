//! INT 17h: hooks, waiting, sleep, the owner's details and IRAM.

use alloc::vec::Vec;

use ws_hw::bits::Interrupts;
use ws_hw::{Memory, port};

use super::call::{Arguments, Outcome, Pause, Progress};
use super::variables::{
    AWAKE_KEYS, KEEPALIVE_SOURCES, REMOTE, RESUME, SCRATCH, SCRATCH_POINTER, SLEEP_MINUTES, TICKS,
};
use super::{clock::from_bcd, display, heap, hooks, keys};
use crate::machine::Machine;
use crate::memory::Far;

/// 1.0.0, the only one that there was.
const VERSION: u16 = 0x1000;
const FAILED: u16 = u16::MAX;

/// The owner's details in the console's EEPROM: a name, and six bytes of BCD.
const OWNER: usize = 0x60;
const OWNER_SIZE: usize = 22;
/// The nearest ASCII to each letter of the name. The two after Z are a heart and a note.
const OWNER_LETTERS: &[u8] = b" 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ\x03\x0D+-?.";

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
pub enum Function {
    InterruptSetHook = 0x00,
    InterruptResetHook = 0x01,
    Wait = 0x02,
    GetTickCount = 0x03,
    Sleep = 0x04,
    SetSleepTime = 0x05,
    GetSleepTime = 0x06,
    SetAwakeKey = 0x07,
    GetAwakeKey = 0x08,
    SetKeepaliveInt = 0x09,
    GetOwnerinfo = 0x0A,
    Suspend = 0x0B,
    Resume = 0x0C,
    SetRemote = 0x0D,
    GetRemote = 0x0E,
    AllocIram = 0x0F,
    FreeIram = 0x10,
    GetMyIram = 0x11,
    GetVersion = 0x12,
    Swap = 0x13,
    SetResume = 0x14,
    GetResume = 0x15,
}

impl Function {
    pub fn call(
        self,
        machine: &mut Machine,
        arguments: Arguments,
        progress: &mut Progress,
    ) -> Outcome {
        let Arguments { al, bl, bx, cx, .. } = arguments;
        let Arguments { ds_bx, ds_dx, .. } = arguments;
        match self {
            Self::InterruptSetHook => hooks::install(machine, al, ds_bx, ds_dx),
            Self::InterruptResetHook => hooks::remove(machine, al, ds_bx),
            Self::Wait => wait(machine, cx, progress)?,
            Self::GetTickCount => machine.answer_with(TICKS),
            Self::Sleep => sleep(machine, progress)?,
            Self::SetSleepTime => machine.set(SLEEP_MINUTES, bl),
            Self::GetSleepTime => machine.answer_with(SLEEP_MINUTES),
            Self::SetAwakeKey => machine.set(AWAKE_KEYS, bx),
            Self::GetAwakeKey => machine.answer_with(AWAKE_KEYS),
            Self::SetKeepaliveInt => machine.set(KEEPALIVE_SOURCES, bl),
            Self::GetOwnerinfo => {
                let mut owner = owner(machine).unwrap_or_default();
                owner.truncate(cx.into());
                machine.write_bytes(ds_dx, &owner);
                machine.answer(0_u16);
            }
            Self::Suspend => machine.refuse("sys_suspend", FAILED),
            Self::Resume => machine.refuse("sys_resume", FAILED),
            Self::Swap => machine.refuse("sys_swap", FAILED),
            Self::SetRemote => machine.set(REMOTE, al),
            Self::GetRemote => machine.answer_with(REMOTE),
            Self::AllocIram => {
                let (caller, _) = machine.return_address();
                let block = heap::allocate(machine, cx, (bx == 0).then_some(caller.segment));
                if bx != 0 {
                    machine.write(Far::iram(bx), block);
                }
                machine.answer(block);
            }
            Self::FreeIram => heap::free(machine, bx),
            Self::GetMyIram => {
                let (caller, _) = machine.return_address();
                let block = heap::find(machine, caller.segment);
                machine.answer(block);
            }
            Self::GetVersion => machine.answer(VERSION),
            Self::SetResume => machine.set(RESUME, bx),
            Self::GetResume => machine.answer_with(RESUME),
        }
        Ok(())
    }
}

pub fn start(machine: &mut Machine) {
    machine.set(SCRATCH_POINTER, SCRATCH);
    machine.set(KEEPALIVE_SOURCES, Interrupts::KEY.bits());
}

/// `progress.mark` is the tick at which the wait began. For 0 frames, any interrupt ends it.
fn wait(machine: &mut Machine, frames: u16, progress: &mut Progress) -> Outcome {
    let now = machine.get(TICKS) as u16;
    if !progress.is_resumed {
        progress.mark = now;
    } else if now.wrapping_sub(progress.mark) >= frames {
        return Ok(());
    }
    hooks::keep_ticking(machine);
    Err(Pause::Halt)
}

/// `progress.mark` holds the sources that were enabled before.
fn sleep(machine: &mut Machine, progress: &mut Progress) -> Outcome {
    let (held, wanted) = (keys::scan(machine), machine.get(AWAKE_KEYS));
    if !progress.is_resumed {
        progress.mark = machine.input::<u8>(port::INTERRUPT_ENABLE).into();
        let sources = machine.get(KEEPALIVE_SOURCES) | Interrupts::KEY.bits();
        machine.output(port::INTERRUPT_ENABLE, sources);
        display::switch_panel(machine, false);
        Err(Pause::Halt)
    } else if held == 0 {
        Err(Pause::Halt)
    } else if held & wanted != wanted {
        // A second key may share the first one's wire, and so not interrupt.
        Err(Pause::Poll)
    } else {
        machine.output(port::INTERRUPT_ENABLE, progress.mark as u8);
        display::switch_panel(machine, true);
        Ok(())
    }
}

fn owner(machine: &Machine) -> Option<Vec<u8>> {
    let eeprom = machine.hardware.memory(Memory::ConsoleEeprom)?;
    let (name, digits) = eeprom.get(OWNER..OWNER + OWNER_SIZE)?.split_last_chunk()?;
    let [century, year, month, day, sex, blood] = digits.map(from_bcd);
    let year = u16::from(century) * 100 + u16::from(year);
    let letter = |&code: &u8| *OWNER_LETTERS.get(usize::from(code)).unwrap_or(&b' ');
    let name = name.iter().map(letter).chain(year.to_le_bytes());
    Some(name.chain([month, day, sex, blood]).collect())
}
