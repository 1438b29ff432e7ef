//! INT 11h: the keys, which are sampled once a frame.

use ws_hw::bits::{Interrupts, KeyRows};
use ws_hw::port;

use super::call::{Arguments, Outcome, Pause};
use super::hooks;
use super::variables::{
    KEYS_HELD, KEYS_HIT, KEYS_REPEATED, REPEAT_COUNTDOWN, REPEAT_DELAY, REPEAT_RATE,
};
use crate::machine::Machine;
use crate::memory::Variable;

const DEFAULT_RATE: u8 = 5;
const DEFAULT_DELAY: u8 = 15;
/// Each row of the keypad is a nibble of the key word, from the highest down.
const ROWS: [KeyRows; 3] = [KeyRows::Y, KeyRows::X, KeyRows::BUTTONS];

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
pub enum Function {
    PressCheck = 0x00,
    HitCheck = 0x01,
    Wait = 0x02,
    SetRepeat = 0x03,
    GetRepeat = 0x04,
    HitCheckWithRepeat = 0x05,
}

impl Function {
    pub fn call(self, machine: &mut Machine, Arguments { bl, bh, .. }: Arguments) -> Outcome {
        match self {
            Self::PressCheck => take(machine, KEYS_HELD),
            Self::Wait if machine.get(KEYS_HIT) == 0 => {
                hooks::keep_ticking(machine);
                return Err(Pause::Halt);
            }
            Self::HitCheck | Self::Wait => take(machine, KEYS_HIT),
            Self::HitCheckWithRepeat => take(machine, KEYS_REPEATED),
            Self::SetRepeat => {
                machine.set(REPEAT_RATE, bl);
                machine.set(REPEAT_DELAY, bh);
            }
            Self::GetRepeat => {
                let both = [machine.get(REPEAT_RATE), machine.get(REPEAT_DELAY)];
                machine.answer(u16::from_le_bytes(both));
            }
        }
        Ok(())
    }
}

pub fn start(machine: &mut Machine) {
    machine.set(REPEAT_RATE, DEFAULT_RATE);
    machine.set(REPEAT_DELAY, DEFAULT_DELAY);
}

/// The keys that are held now. This leaves all rows chosen, so that any key can interrupt.
pub fn scan(machine: &mut Machine) -> u16 {
    let held = ROWS.into_iter().fold(0, |word, row| {
        machine.output(port::KEYPAD, row.bits());
        word << 4 | u16::from(machine.input::<u8>(port::KEYPAD) & 0xF)
    });
    machine.output(port::KEYPAD, KeyRows::all().bits());
    held
}

pub fn sample(machine: &mut Machine) {
    let held = scan(machine);
    let new = held & !machine.get(KEYS_HELD);
    machine.set(KEYS_HELD, held);
    let (repeated, countdown) = match machine.get(REPEAT_COUNTDOWN) {
        _ if new != 0 => (new, machine.get(REPEAT_DELAY)),
        0 | 1 => (held, machine.get(REPEAT_RATE)),
        countdown => (0, countdown - 1),
    };
    machine.set(REPEAT_COUNTDOWN, countdown);
    machine.update(KEYS_HIT, |keys| keys | new);
    machine.update(KEYS_REPEATED, |keys| keys | repeated);
}

/// Answers with a set of keys, and clears both latches.
fn take(machine: &mut Machine, keys: Variable<u16>) {
    // A program that polls after removing its VBlank hook would never see a key again.
    if machine.input::<u8>(port::INTERRUPT_ENABLE) & Interrupts::VBLANK.bits() == 0 {
        sample(machine);
    }
    machine.answer_with(keys);
    machine.set(KEYS_HIT, 0);
    machine.set(KEYS_REPEATED, 0);
}
