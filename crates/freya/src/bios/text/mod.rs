//! INT 13h: text in a window of one screen.
//!
//! In the ASCII mode the font is loaded as tiles, and printing changes the map. In the other modes
//! each cell has a tile of its own, and printing redraws it.

pub mod cursor;
mod font;
mod numeric;
pub mod reading;
pub mod typeface;

use super::call::{Arguments, Outcome, Progress};
use super::rect::{self, Rect};
use super::screen::{self, TILES, palette_bits};
use super::variables::{
    ANK_COUNT, ANK_FIRST, ANK_FONT, ANK_HAS_COLOR, CURSOR, SJIS_ROUTINE, TEXT_BASE, TEXT_MODE,
    TEXT_PALETTE, TEXT_SCREEN, TEXT_WINDOW,
};
use crate::machine::Machine;
use crate::memory::Far;
use numeric::Format;
use typeface::Shape;

const ASCII_MODE: u8 = 0;
const MIXED_MODE: u8 = 1;
const FULL_WIDTH_MODE: u8 = 2;
const SCREEN_2: u8 = 1;
const WHOLE_SCREEN: Rect = Rect::new(0, 0, 28, 18);
/// The whole screen's cells take the tiles from this one to the last.
const WHOLE_SCREEN_BASE: u16 = 8;
const NO_GLYPH: u16 = 0x8000;

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
pub enum Function {
    ScreenInit = 0x00,
    WindowInit = 0x01,
    SetMode = 0x02,
    GetMode = 0x03,
    PutChar = 0x04,
    PutString = 0x05,
    PutSubstring = 0x06,
    PutNumeric = 0x07,
    FillChar = 0x08,
    SetPalette = 0x09,
    GetPalette = 0x0A,
    SetAnkFont = 0x0B,
    SetSjisFont = 0x0C,
    GetFontdata = 0x0D,
    SetScreen = 0x0E,
    GetScreen = 0x0F,
    CursorDisplay = 0x10,
    CursorStatus = 0x11,
    CursorSetLocation = 0x12,
    CursorGetLocation = 0x13,
    CursorSetType = 0x14,
    CursorGetType = 0x15,
}

impl Function {
    pub fn call(
        self,
        machine: &mut Machine,
        arguments: Arguments,
        progress: &mut Progress,
    ) -> Outcome {
        let Arguments { al, bl, bh, cx, .. } = arguments;
        let Arguments { dx, ds_dx, .. } = arguments;
        let start = (bl.into(), bh.into());
        match self {
            Self::ScreenInit => {
                let base = match machine.get(TEXT_MODE) {
                    ASCII_MODE => TILES.saturating_sub(typeface::single_byte_range(machine).1),
                    _ => WHOLE_SCREEN_BASE,
                };
                open_window(machine, WHOLE_SCREEN, base);
            }
            Self::WindowInit => open_window(machine, arguments.rect, dx),
            Self::SetMode => machine.set(TEXT_MODE, bl),
            Self::GetMode => machine.answer_with(TEXT_MODE),
            Self::PutChar => Window::current(machine).put(machine, start, cx, progress)?,
            Self::PutString => put_string(machine, start, ds_dx, u16::MAX, progress)?,
            Self::PutSubstring => put_string(machine, start, ds_dx, cx, progress)?,
            Self::PutNumeric => put_numeric(machine, start, arguments, progress)?,
            Self::FillChar => {
                let window = Window::current(machine);
                while progress.done < cx {
                    let place = (progress.done.wrapping_add(start.0), start.1);
                    window.put(machine, place, dx, progress)?;
                    progress.done += 1;
                }
            }
            Self::SetPalette => machine.set(TEXT_PALETTE, bl),
            Self::GetPalette => machine.answer_with(TEXT_PALETTE),
            Self::SetAnkFont => {
                machine.set(ANK_FONT, ds_dx);
                machine.set(ANK_FIRST, bl);
                machine.set(ANK_HAS_COLOR, bh != 0);
                machine.set(ANK_COUNT, cx);
            }
            Self::SetSjisFont => machine.set(SJIS_ROUTINE, Far::new(arguments.bx, dx)),
            Self::GetFontdata => {
                let shape = typeface::shape(machine, cx, progress)?;
                machine.write_bytes(ds_dx, &shape.unwrap_or(Shape::BLANK).outline());
                machine.answer(shape.map_or(NO_GLYPH, |_| 0));
            }
            Self::SetScreen => machine.set(TEXT_SCREEN, al),
            Self::GetScreen => machine.answer_with(TEXT_SCREEN),
            Self::CursorDisplay => cursor::display(machine, al != 0),
            Self::CursorStatus => cursor::answer_status(machine),
            Self::CursorSetLocation => cursor::place(machine, arguments.rect),
            Self::CursorGetLocation => machine.answer_with(CURSOR),
            Self::CursorSetType => cursor::set_type(machine, bl, arguments.cl),
            Self::CursorGetType => cursor::answer_type(machine),
        }
        Ok(())
    }
}

pub fn start(machine: &mut Machine) {
    machine.set(TEXT_MODE, MIXED_MODE);
    machine.set(TEXT_SCREEN, SCREEN_2);
    machine.set(TEXT_WINDOW, WHOLE_SCREEN);
    machine.set(TEXT_BASE, WHOLE_SCREEN_BASE);
}

fn open_window(machine: &mut Machine, rect: Rect, base: u16) {
    machine.set(TEXT_WINDOW, rect);
    machine.set(TEXT_BASE, base);
    let window = Window::current(machine);
    let cells = rect.cells(window.map);
    if window.mode == ASCII_MODE {
        let (first, count) = typeface::single_byte_range(machine);
        for index in 0..count.min(TILES) {
            let shape = typeface::single_byte_shape(machine, first + index);
            let tile = base.wrapping_add(index) % TILES;
            shape.unwrap_or(Shape::BLANK).draw(machine, tile);
        }
        for cell in cells {
            machine.write(cell, window.cell_word(0));
        }
    } else {
        for (index, cell) in (0..).zip(cells) {
            Shape::BLANK.draw(machine, window.cell_word(index) % TILES);
            machine.write(cell, window.cell_word(index));
        }
    }
}

/// `progress.mark` counts the bytes that have been drawn.
fn put_string(
    machine: &mut Machine,
    start: Place,
    text: Far,
    limit: u16,
    progress: &mut Progress,
) -> Outcome {
    let window = Window::current(machine);
    while progress.done < limit {
        let (code, length) = match machine.read_array(text.plus(progress.mark)) {
            [0, _] => break,
            [lead, 0] if font::starts_pair(lead) => break,
            [lead, trail] if font::starts_pair(lead) => (u16::from_be_bytes([lead, trail]), 2),
            [byte, _] => (byte.into(), 1),
        };
        window.put(machine, window.after(start, progress.done), code, progress)?;
        progress.done += 1;
        progress.mark = progress.mark.wrapping_add(length);
    }
    machine.answer(progress.done);
    Ok(())
}

fn put_numeric(
    machine: &mut Machine,
    start: Place,
    arguments: Arguments,
    progress: &mut Progress,
) -> Outcome {
    let (format, width) = (Format::from_bits_retain(arguments.ch), arguments.cl);
    let text = format.apply(arguments.dx, width);
    if format.contains(Format::STORE) {
        machine.write_bytes(arguments.ds_bx, &[text.as_bytes(), &[0]].concat());
    } else {
        let window = Window::current(machine);
        while let Some(&digit) = text.as_bytes().get(usize::from(progress.done)) {
            let place = window.after(start, progress.done);
            window.put(machine, place, digit.into(), progress)?;
            progress.done += 1;
        }
    }
    machine.answer(width.max(text.len() as u8));
    Ok(())
}

/// A column and a row, from the window's corner.
type Place = (u16, u16);

struct Window {
    map: Far,
    rect: Rect,
    mode: u8,
    base: u16,
    palette: u8,
}

impl Window {
    fn current(machine: &mut Machine) -> Self {
        let screen = machine.get(TEXT_SCREEN);
        Self {
            map: screen::map(machine, screen),
            rect: machine.get(TEXT_WINDOW),
            mode: machine.get(TEXT_MODE),
            base: machine.get(TEXT_BASE),
            palette: machine.get(TEXT_PALETTE),
        }
    }

    fn cell_word(&self, tiles_after_base: u16) -> u16 {
        (self.base.wrapping_add(tiles_after_base) % TILES) | palette_bits(self.palette)
    }

    /// Where the next character goes when so many have been drawn.
    fn after(&self, (x, y): Place, drawn: u16) -> Place {
        let width = u16::from(self.rect.width).max(1);
        let in_first_row = width.saturating_sub(x).max(1);
        match drawn.checked_sub(in_first_row) {
            None => (x + drawn, y),
            Some(rest) => (rest % width, (y + 1).wrapping_add(rest / width)),
        }
    }

    fn put(
        &self,
        machine: &mut Machine,
        (x, y): Place,
        code: u16,
        progress: &mut Progress,
    ) -> Outcome {
        let corner = rect::cell(self.map, self.rect.x.into(), self.rect.y.into());
        let cell = rect::cell(corner, x, y);
        let code = match self.mode {
            ASCII_MODE => {
                let (first, _) = typeface::single_byte_range(machine);
                machine.write(cell, self.cell_word(code.wrapping_sub(first)));
                return Ok(());
            }
            FULL_WIDTH_MODE => font::widened(code),
            _ => code,
        };
        let shape = typeface::shape(machine, code, progress)?;
        let tile = machine.read::<u16>(cell) % TILES;
        shape.unwrap_or(Shape::BLANK).draw(machine, tile);
        Ok(())
    }
}
