//! The methods of the file system's library.

use alloc::vec::Vec;

use super::handle::{self, Handle};
use super::{backup, directory::Directory};
use crate::bios::clock;
use crate::file::entry::{Entry, Mode, NAME_SIZE};
use crate::file::shift_jis;
use crate::machine::{Machine, Notice};
use crate::memory::Far;
use crate::os::call::{Arguments, Fault, Result};

const SUCCESS: u32 = 0;
const FROM_HERE: u16 = 1;
const FROM_THE_END: u16 = 2;

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
enum Method {
    Entries = 1,
    CountEntries = 2,
    GetEntry = 3,
    FindEntry = 4,
    Mmap = 5,
    Open = 6,
    Close = 7,
    Read = 8,
    Write = 9,
    Seek = 10,
    Chmod = 11,
    Freeze = 12,
    Melt = 13,
    Create = 14,
    Unlink = 15,
    NewFs = 16,
    Defrag = 17,
    Space = 18,
}

pub fn call(machine: &mut Machine, number: u8, arguments: &mut Arguments) {
    let Ok(method) = Method::try_from(number) else {
        return;
    };
    let result = match method {
        Method::Freeze => return machine.refuse("freeze", Fault::Error as u16),
        Method::Melt => return machine.refuse("melt", Fault::Error as u16),
        Method::Close | Method::Read | Method::Write | Method::Seek => {
            on_handle(machine, method, arguments)
        }
        _ => on_directory(machine, method, arguments),
    };
    // A long that reports a fault is negative, as the int is.
    let number = result.unwrap_or_else(|fault| fault as u16 as i16 as u32);
    match method {
        Method::Entries | Method::Mmap => machine.answer(result.unwrap_or(Far::NULL.into())),
        Method::Seek | Method::Space => machine.answer(number),
        _ => machine.answer(number as u16),
    }
}

fn on_directory(machine: &mut Machine, method: Method, arguments: &mut Arguments) -> Result<u32> {
    let directory = Directory::at(arguments.next(machine))?;
    match method {
        Method::Entries => return Ok(directory.table().into()),
        Method::CountEntries => return Ok(directory.slots().into()),
        Method::Space => return Ok(directory.free_bytes(machine)),
        Method::GetEntry => {
            let (slot, out) = (arguments.next(machine), arguments.next(machine));
            if slot >= directory.slots() {
                return Err(Fault::OutOfRange);
            }
            let entry = directory.entry(machine, slot);
            machine.write_bytes(out, &entry.to_bytes());
        }
        Method::Create => {
            let place = arguments.next(machine);
            let mut entry = Entry::from_bytes(&machine.read_array(place));
            entry.mode -= Mode::DIRECTORY;
            entry.library = Far::NULL;
            directory.create(machine, entry)?;
        }
        Method::NewFs => {
            directory.check_writable()?;
            for (slot, file) in directory.files(machine) {
                unlink(machine, directory, slot, &file);
            }
        }
        Method::Defrag => {
            directory.check_writable()?;
            directory.compact(machine, None);
        }
        _ => return on_name(machine, method, directory, arguments),
    }
    Ok(SUCCESS)
}

fn on_name(
    machine: &mut Machine,
    method: Method,
    directory: Directory,
    arguments: &mut Arguments,
) -> Result<u32> {
    let name = arguments.next_name(machine);
    if method == Method::Open {
        let mode = Mode::from_bits_retain(arguments.next(machine));
        return open(machine, directory, &name, mode).map(u32::from);
    }
    let (slot, mut file) = match method {
        Method::FindEntry | Method::Mmap => find_to_read(machine, directory, &name)?,
        _ => directory.find(machine, &name)?,
    };
    match method {
        Method::FindEntry => match arguments.next(machine) {
            Far::NULL => {}
            out => machine.write_bytes(out, &file.to_bytes()),
        },
        Method::Mmap if directory == Directory::Ram0 || file.mode.contains(Mode::NO_MMAP) => {
            return Err(Fault::NotPermitted);
        }
        Method::Mmap => return Ok(file.place.into()),
        Method::Chmod => {
            directory.check_writable()?;
            file.mode = Mode::from_bits_retain(arguments.next(machine)) - Mode::DIRECTORY;
            directory.update(machine, slot, &file);
        }
        _ => {
            directory.check_writable()?;
            unlink(machine, directory, slot, &file);
        }
    }
    Ok(SUCCESS)
}

fn find_to_read(machine: &mut Machine, directory: Directory, name: &[u8]) -> Result<(u16, Entry)> {
    let found = directory.find(machine, name);
    if found.is_err() && matches!(directory, Directory::Rom0 | Directory::Ram0) {
        machine.notice = Some(Notice::MissingFile {
            directory: directory.path(),
            name: shift_jis::decode(name),
        });
    }
    found
}

fn unlink(machine: &mut Machine, directory: Directory, slot: u16, file: &Entry) {
    directory.remove(machine, slot);
    if directory == Directory::Rom0 {
        backup::forget(machine, file.name());
    }
}

/// Opening for writing creates the file if need be. It never shortens one: the kit's `fopen`
/// makes this same call for `"w"` and for `"a"`.
fn open(machine: &mut Machine, directory: Directory, name: &[u8], mode: Mode) -> Result<u16> {
    let (slot, file) = match directory.find(machine, name) {
        Err(_) if mode.contains(Mode::WRITE) && name.len() <= NAME_SIZE => {
            let mut entry = Entry::new(name, Mode::DATA);
            entry.stamp(clock::now(machine));
            directory.create(machine, entry)?
        }
        Err(_) => find_to_read(machine, directory, name)?,
        Ok(found) => found,
    };
    let mut allowed = file.mode;
    // Real data files have had a mode of 0, and flash is open to all anyway.
    if directory == Directory::Rom0 {
        allowed |= Mode::READ;
    }
    if allowed.contains(Mode::DIRECTORY) || !allowed.contains(mode & Mode::DATA) {
        return Err(Fault::NotPermitted);
    }
    Handle::open(machine, directory, slot, mode)
}

fn on_handle(machine: &mut Machine, method: Method, arguments: &mut Arguments) -> Result<u32> {
    let number = arguments.next(machine);
    let handle = Handle::numbered(machine, number)?;
    match method {
        Method::Read => {
            let (buffer, length) = (arguments.next(machine), arguments.next(machine));
            read(machine, &handle, buffer, length)
        }
        Method::Write => {
            let (buffer, length) = (arguments.next(machine), arguments.next(machine));
            write(machine, handle, buffer, length)
        }
        Method::Seek => {
            let (offset, whence) = (arguments.next::<u32>(machine), arguments.next(machine));
            Ok(seek(machine, &handle, offset as i32, whence))
        }
        _ => {
            close(machine, &handle);
            Ok(SUCCESS)
        }
    }
}

pub fn close_all(machine: &mut Machine) {
    for number in 0..handle::COUNT {
        if let Ok(handle) = Handle::numbered(machine, number) {
            close(machine, &handle);
        }
    }
}

fn close(machine: &mut Machine, handle: &Handle) {
    if handle.directory == Directory::Rom0 && handle.mode.contains(Mode::WRITE) {
        backup::save(machine, handle.slot, &handle.file);
    }
    handle.free(machine);
}

fn read(machine: &mut Machine, handle: &Handle, buffer: Far, length: u16) -> Result<u32> {
    handle.check_mode(Mode::READ)?;
    let (directory, file, position) = (handle.directory, &handle.file, handle.position);
    let length = (file.length - position).min(length.into());
    let bytes = directory.read(machine, file, position, length as usize);
    machine.write_bytes(buffer, &bytes);
    handle.seek(machine, position + length);
    Ok(length)
}

/// The file grows as needed. If it cannot, as much is written as its blocks hold.
fn write(machine: &mut Machine, mut handle: Handle, buffer: Far, length: u16) -> Result<u32> {
    handle.check_mode(Mode::WRITE)?;
    let (directory, slot, position) = (handle.directory, handle.slot, handle.position);
    directory.check_writable()?;
    let file = &mut handle.file;
    let wanted_end = position + u32::from(length);
    let growth = directory.grow(machine, slot, file, wanted_end);
    let end = wanted_end.min(file.reserved());
    if end == position {
        return growth.map(|()| 0);
    }
    let bytes: Vec<u8> = machine.read_bytes(buffer, (end - position) as usize);
    directory.write(machine, file, position, &bytes);
    file.length = file.length.max(end);
    file.stamp(clock::now(machine));
    directory.update(machine, slot, file);
    handle.seek(machine, end);
    Ok(end - position)
}

/// The kit's `fopen` leaves `whence` to chance, with an offset that is meant from the start.
fn seek(machine: &mut Machine, handle: &Handle, offset: i32, whence: u16) -> u32 {
    let origin = match whence {
        FROM_HERE => handle.position,
        FROM_THE_END => handle.file.length,
        _ => 0,
    };
    let position = origin.saturating_add_signed(offset).min(handle.file.length);
    handle.seek(machine, position);
    position
}
