//! Starts the one program, and ends it.

use alloc::{vec, vec::Vec};

use v30mz::{Segment, Word};
use ws_hw::{CYCLES_PER_FRAME, port};

use super::fs::{self, directory::Directory};
use super::kern::Library;
use crate::bios;
use crate::bios::variables::{OS_AREA, OS_AREA_POINTER, PROCESS_ID, RUNNING_BLOCK, STACK_TOP};
use crate::file::entry::Entry;
use crate::machine::Machine;
use crate::machine::bank::{BANK_SIZE, Bank};
use crate::memory::{Far, Stored, gate::Stub};

/// The program's own path, as when it is picked from the OS's menu.
const ARGUMENT_COUNT: u16 = 1;
const CANNOT_LOAD: u16 = u16::MAX;
/// Sprites show in the second picture after they are written, and the first may be half over.
const FRAMES_TO_SHOW_THE_END: u32 = 3;

/// The process control block, at the start of the process's bank.
mod block {
    use crate::memory::{Far, Variable};

    pub const ID: Variable<u32> = Variable::at(Far::sram(0x04));
    pub const NUMBER: Variable<u32> = Variable::at(Far::sram(0x08));
    pub const ILIB: Variable<Far> = Variable::at(Far::sram(0x0C));
    pub const PROCESS: Variable<Far> = Variable::at(Far::sram(0x10));
    pub const DIRECTORY: Variable<Far> = Variable::at(Far::sram(0x14));
    pub const PATH: Far = Far::sram(0x18);
    pub const PATH_SIZE: usize = 64;
    pub const ARGV: Variable<u16> = Variable::at(Far::sram(0x58));
    pub const RESOURCE: Variable<Far> = Variable::at(Far::sram(0x5A));
    pub const HEAP: Variable<u16> = Variable::at(Far::sram(0x5E));
    pub const SIZE: u16 = 0x60;
}

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
enum Method {
    Load = 1,
    Run = 2,
    Exec = 3,
    Exit = 4,
    Yield = 5,
    Suspend = 6,
    Resume = 7,
    Swap = 8,
}

pub fn call(machine: &mut Machine, number: u8) {
    match Method::try_from(number).ok() {
        Some(Method::Exit) => exit(machine),
        Some(Method::Load) => machine.refuse("ProcIL load", Far::NULL),
        Some(Method::Run) => machine.refuse("ProcIL run", CANNOT_LOAD),
        Some(Method::Exec) => machine.refuse("ProcIL exec", CANNOT_LOAD),
        Some(Method::Yield) => machine.refuse("ProcIL yield", CANNOT_LOAD),
        Some(Method::Suspend) => machine.refuse("ProcIL suspend", CANNOT_LOAD),
        Some(Method::Resume) => machine.refuse("ProcIL resume", CANNOT_LOAD),
        Some(Method::Swap) => machine.refuse("ProcIL swap", CANNOT_LOAD),
        None => {}
    }
}

/// Sets the system up, and calls the program's load routine.
pub fn boot(machine: &mut Machine) {
    machine.write_bytes(Far::iram(0), &[0; STACK_TOP as usize]);
    bios::start(machine);
    fs::mount(machine);
    machine.set(OS_AREA_POINTER, OS_AREA);
    machine.set(RUNNING_BLOCK, PROCESS_ID);
    machine.with_bank(Bank::OS, |machine| fill_block(machine, 0));
    machine.map(Bank::PROCESS);
    machine.write_bytes(Far::sram(0), &vec![0; BANK_SIZE]);
    machine.registers[Segment::Ss] = 0;
    machine.registers[Word::Sp] = STACK_TOP;
    machine.registers[Segment::Ds] = Far::SRAM_SEGMENT;
    machine.registers[Segment::Es] = Far::SRAM_SEGMENT;
    let load_routine = machine.program().place;
    machine.push(Stub::Loaded.address());
    machine.return_to(load_routine, true);
    // On a real cartridge all this is over before the user picks the program.
    machine.cycles = 0;
}

/// The load routine has overwritten the control block, and returned the run entry.
pub fn run(machine: &mut Machine) {
    let entry = Far::new(machine.registers[Word::Dx], machine.registers[Word::Ax]);
    machine.map(Bank::PROCESS);
    fill_block(machine, PROCESS_ID);
    let program = machine.program();
    machine.set(block::RESOURCE, program.resource());
    let argv = machine.get(block::ARGV).max(block::SIZE);
    lay_out_arguments(machine, argv, &program);
    machine.push(argv);
    machine.push(ARGUMENT_COUNT);
    machine.push(Stub::Exit.address());
    machine.return_to(entry, true);
}

/// Silences the sound and stops the CPU for good. The picture stays.
pub fn exit(machine: &mut Machine) {
    fs::methods::close_all(machine);
    bios::sound::init(machine);
    machine.output(port::SOUND_DMA_CONTROL, 0_u8);
    machine.output(port::INTERRUPT_ENABLE, 0_u8);
    machine.output(port::INTERRUPT_ACKNOWLEDGE, u8::MAX);
    machine.return_to(Stub::Ended.address(), false);
    machine.cycles = FRAMES_TO_SHOW_THE_END * CYCLES_PER_FRAME;
}

/// The parent's id and block number, which follow the process's own, are 0.
fn fill_block(machine: &mut Machine, id: u16) {
    machine.set(block::ID, id.into());
    machine.set(block::NUMBER, id.into());
    machine.set(block::ILIB, Library::Ilib.table());
    machine.set(block::PROCESS, Library::Process.table());
    machine.set(block::DIRECTORY, Directory::Rom0.pointer());
    let mut path = Vec::from(Directory::Rom0.path());
    path.resize(block::PATH_SIZE, 0);
    machine.write_bytes(block::PATH, &path);
}

/// Writes the pointer, a null one and the string, and starts the heap after them.
fn lay_out_arguments(machine: &mut Machine, argv: u16, program: &Entry) {
    let string = Far::sram(argv).element(ARGUMENT_COUNT + 1, u16::SIZE);
    let pointers = [string.offset, 0].map(u16::to_le_bytes);
    let directory = Directory::Rom0.path().as_bytes();
    let path = [directory, b"/", program.name(), b"\0"].concat();
    machine.write_bytes(Far::sram(argv), pointers.as_flattened());
    machine.write_bytes(string, &path);
    let end = string.plus(path.len() as u16);
    machine.set(block::ARGV, argv);
    machine.set(block::HEAP, end.plus(end.offset % 2).offset);
}
