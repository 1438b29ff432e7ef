//! The debugger, on small programs.

mod disassembly;
mod ports;
mod stops;
mod symbols;
mod syntax;
mod traces;

use console::{Console, Stepper};
use debugger::Address;
use witch_tests::cartridge::PROBE;
use ws_hw::{Cartridge, Hardware, Keys, Model};

/// The segment of the code.
const CODE: u16 = 0xFFC0;

fn code(offset: u16) -> Address {
    Address {
        segment: CODE,
        offset,
    }
}

fn boot(code: &[u8]) -> Console {
    let mut image = PROBE.image();
    let start = image.len() - 1024;
    image[start..][..code.len()].copy_from_slice(code);
    Console::boot(Hardware::new(Model::Color, Cartridge::from_image(&image)))
}

fn boot_wonderwitch(file: &[u8]) -> Console {
    let program = freya::File::parse("a.fx", file).unwrap();
    let flash = freya::Installer::new(&program).unwrap().finish();
    Console::boot(Hardware::new(Model::Color, Cartridge::wonderwitch(&flash)))
}

const HITCHECK: &[u8] = include_bytes!("../../../../roms/hitcheck.fx");

fn run_frame(console: &mut Console) -> Stepper {
    let earlier = console.clone();
    console.run_frame(Keys::empty());
    Stepper::new(earlier, console)
}

/// Each frame, calls a routine that calls itself once, and sleeps until a handler has counted the frame.
#[rustfmt::skip]
const PROGRAM: &[u8] = &[
    0x31, 0xC9,                         // 00 xor cx, cx
    0x8E, 0xD9,                         // 02 mov ds, cx
    0xC7, 0x06, 0x38, 0x00, 0x2A, 0x00, // 04 mov word [0x38], 0x2A
    0x8C, 0x0E, 0x3A, 0x00,             // 0A mov [0x3A], cs
    0xB0, 0x08,                         // 0E mov al, 8
    0xE6, 0xB0,                         // 10 out 0xB0, al
    0xB0, 0x40,                         // 12 mov al, 0x40
    0xE6, 0xB2,                         // 14 out 0xB2, al
    0xFB,                               // 16 sti
    0xB1, 0x02,                         // 17 mov cl, 2
    0xE8, 0x03, 0x00,                   // 19 call 0x1F
    0xF4,                               // 1C hlt
    0xEB, 0xF8,                         // 1D jmp 0x17
    0x51,                               // 1F push cx
    0x49,                               // 20 dec cx
    0x74, 0x03,                         // 21 jz 0x26
    0xE8, 0xF9, 0xFF,                   // 23 call 0x1F
    0x59,                               // 26 pop cx
    0xF3, 0xAA,                         // 27 rep stosb
    0xC3,                               // 29 ret
    0x26, 0xFE, 0x06, 0x00, 0x01,       // 2A inc byte [es:0x100]
    0xE6, 0xB6,                         // 2F out 0xB6, al
    0xCF,                               // 31 iret
];
