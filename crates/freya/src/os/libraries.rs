//! Opens indirect libraries: files that start with a table of methods, and run where they lie.

use ws_hw::{CYCLES_PER_LINE, LINES_PER_FRAME, VBLANK_LINE};

use super::call::{Arguments, Fault, Result};
use super::fs::directory::Directory;
use super::kern::{METHOD_COUNT, METHODS};
use crate::file::shift_jis;
use crate::machine::{Machine, Notice};
use crate::memory::{Far, Stored};

const SUCCESS: u16 = 0;

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
enum Method {
    Open = 1,
    OpenSystem = 2,
}

pub fn call(machine: &mut Machine, number: u8, arguments: &mut Arguments) {
    let directories: &[Directory] = match Method::try_from(number).ok() {
        Some(Method::Open) => &[Directory::Rom0, Directory::Kern],
        Some(Method::OpenSystem) => &[Directory::Kern],
        None => return,
    };
    let (name, buffer) = (arguments.next_name(machine), arguments.next(machine));
    let result = open(machine, directories, &name, buffer);
    machine.answer(result.map_or_else(|fault| fault as u16, |()| SUCCESS));
}

/// Copies the table to the buffer, with pointers that can be called.
fn open(machine: &mut Machine, directories: &[Directory], name: &[u8], buffer: Far) -> Result<()> {
    let found = directories.iter().find_map(|&directory| {
        let (_, file) = directory.find(machine, name).ok()?;
        Some((directory, file))
    });
    if found.is_none() {
        machine.notice = Some(Notice::MissingLibrary(shift_jis::decode(name)));
    }
    let (directory, file) = found.ok_or(Fault::NotFound)?;
    let count: u16 = machine.read(file.place.plus(METHOD_COUNT));
    if u32::from(METHODS) + u32::from(count) * u32::from(Far::SIZE) > file.length {
        return Err(Fault::Error);
    }
    machine.write(buffer, file.place);
    machine.write(buffer.plus(METHOD_COUNT), count);
    for index in 0..count {
        let mut method: Far = machine.read(file.place.plus(METHODS).element(index, Far::SIZE));
        if directory != Directory::Kern {
            method.segment = method.segment.wrapping_add(file.place.segment);
        }
        machine.write(buffer.plus(METHODS).element(index, Far::SIZE), method);
    }
    if directory != Directory::Kern {
        last_until_after_vblank(machine);
    }
    Ok(())
}

/// The WTD driver installs itself at the wrong vectors if VBlank comes while it starts up, which it
/// does at once after being opened. This gives it a whole frame.
fn last_until_after_vblank(machine: &mut Machine) {
    let frame = u32::from(LINES_PER_FRAME);
    let end_line = u32::from(machine.hardware.line()) + machine.cycles / CYCLES_PER_LINE;
    let lines = (u32::from(VBLANK_LINE) + 2 + frame - end_line % frame) % frame;
    machine.cycles += lines * CYCLES_PER_LINE;
}
