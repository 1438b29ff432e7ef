//! The text cursor: a rectangle of cells that blinks by changing their palette.
//!
//! Unlike text, it is placed from the screen's corner, not the window's.

use crate::bios::rect::Rect;
use crate::bios::screen::{PALETTE_MASK, change_cells, palette_bits};
use crate::bios::variables::{
    CURSOR, CURSOR_COUNTDOWN, CURSOR_IS_ENABLED, CURSOR_IS_LIT, CURSOR_PALETTE, CURSOR_PERIOD,
    TEXT_PALETTE, TEXT_SCREEN,
};
use crate::machine::Machine;

const DEFAULT_PALETTE: u8 = 1;
const DEFAULT_PERIOD: u8 = 30;

pub fn start(machine: &mut Machine) {
    machine.set(CURSOR, Rect::new(0, 0, 1, 1));
    set_type(machine, DEFAULT_PALETTE, DEFAULT_PERIOD);
}

pub fn display(machine: &mut Machine, is_enabled: bool) {
    machine.set(CURSOR_IS_ENABLED, is_enabled);
    restart(machine);
}

pub fn place(machine: &mut Machine, rect: Rect) {
    light(machine, false);
    machine.set(CURSOR, rect);
    restart(machine);
}

pub fn set_type(machine: &mut Machine, palette: u8, period: u8) {
    machine.set(CURSOR_PALETTE, palette);
    machine.set(CURSOR_PERIOD, period);
    restart(machine);
}

pub fn answer_status(machine: &mut Machine) {
    let (is_enabled, is_lit) = (machine.get(CURSOR_IS_ENABLED), machine.get(CURSOR_IS_LIT));
    machine.answer(u8::from(is_enabled) | u8::from(is_lit) << 1);
}

pub fn answer_type(machine: &mut Machine) {
    let both = [machine.get(CURSOR_PALETTE), machine.get(CURSOR_PERIOD)];
    machine.answer(u16::from_le_bytes(both));
}

/// Counts a frame. With a period of 0, the cursor is steady.
pub fn blink(machine: &mut Machine) {
    if !machine.get(CURSOR_IS_ENABLED) {
        return;
    }
    match machine.get(CURSOR_COUNTDOWN) {
        0 => {}
        1 => {
            let was_lit = machine.get(CURSOR_IS_LIT);
            light(machine, !was_lit);
        }
        countdown => machine.set(CURSOR_COUNTDOWN, countdown - 1),
    }
}

fn restart(machine: &mut Machine) {
    let is_enabled = machine.get(CURSOR_IS_ENABLED);
    light(machine, is_enabled);
}

fn light(machine: &mut Machine, is_lit: bool) {
    let period = machine.get(CURSOR_PERIOD);
    machine.set(CURSOR_COUNTDOWN, period);
    if !is_lit && !machine.get(CURSOR_IS_LIT) {
        return;
    }
    machine.set(CURSOR_IS_LIT, is_lit);
    let rect = machine.get(CURSOR);
    let palette = machine.get(if is_lit { CURSOR_PALETTE } else { TEXT_PALETTE });
    let screen = machine.get(TEXT_SCREEN);
    change_cells(machine, screen, rect, !PALETTE_MASK, palette_bits(palette));
}
