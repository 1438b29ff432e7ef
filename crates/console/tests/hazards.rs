//! What counts as a hazard.

use console::{Console, Ending, Stepper, Symbols};
use witch_tests::cartridge::{PROBE, SRAM};
use ws_hw::{Cartridge, Hardware, Keys, Model};

/// After `XOR AX, AX`, `MOV DS, AX`, and before an endless loop.
fn boot(model: Model, save: u8, code: &[u8]) -> Console {
    let mut image = witch_tests::cartridge::Cartridge { save, ..PROBE }.image();
    let (start, code) = (
        image.len() - 1024,
        [&[0x31, 0xC0, 0x8E, 0xD8], code, &[0xEB, 0xFE]].concat(),
    );
    image[start..][..code.len()].copy_from_slice(&code);
    Console::boot(Hardware::new(model, Cartridge::from_image(&image)))
}

fn hazards(mut console: Console) -> Vec<String> {
    let earlier = console.clone();
    console.run_frame(Keys::empty());
    let mut stepper = Stepper::new(earlier, &console);
    while stepper.step().is_some() {}
    assert_eq!(stepper.console().hazards(), console.hazards());
    let texts = console
        .hazards()
        .iter()
        .map(|it| it.describe(&Symbols::default()));
    texts
        .map(|text| text.replace("frame 1, FFC0:", ""))
        .collect()
}

#[test]
#[rustfmt::skip]
fn each_kind_is_reported_once_at_its_instruction() {
    let cases: [(Model, &[u8], &str); 13] = [
        // mov [cs:0], al, again and again
        (Model::Color, &[0x2E, 0xA2, 0, 0, 0xEB, 0xFA], "0004: a write to ROM at FFC00"),
        // mov ax, [0x3FFF]
        (Model::Mono, &[0xA1, 0xFF, 0x3F], "0004: a read of RAM at 04000, which the mono model lacks"),
        // mov di, 0x3FF0; mov cx, 99; rep stosb
        (Model::Color, &[0xBF, 0xF0, 0x3F, 0xB9, 99, 0, 0xF3, 0xAA], "000A: a write to RAM at 04000, which needs a colour mode"),
        // push 0x1000; pop ds; mov al, [0]
        (Model::Color, &[0x68, 0, 0x10, 0x1F, 0xA0, 0, 0], "0008: a read of SRAM at 10000, but the cartridge has none"),
        (Model::Mono, &[0xE6, 0x60], "0004: a write to port 60 (SYSTEM_MODE), which the mono model lacks"),
        (Model::Color, &[0xE4, 0x48], "0004: a read of port 48 (DMA_CONTROL), which needs a colour mode"),
        (Model::Color, &[0xE6, 0xF7], "0004: a write to port F7, which does not exist"),
        // mov sp, 0; push ax
        (Model::Mono, &[0xBC, 0, 0, 0x50], "0007: the stack is outside RAM, at 0FFFE"),
        // mov word [2], 0xFFC0; mov word [0], 0x12; div al
        (Model::Color, &[0xC7, 6, 2, 0, 0xC0, 0xFF, 0xC7, 6, 0, 0, 0x12, 0, 0xF6, 0xF0], "0010: a division error"),
        (Model::Color, &[0x90, 0x26, 0x0F], "0005: an undefined opcode, 0F"),
        // mov word [0], `jmp $`; int 0x20
        (Model::Color, &[0xC7, 6, 0, 0, 0xEB, 0xFE, 0xCD, 0x20], "000A: interrupt 20, whose vector was never set"),
        (Model::Color, &[0xFB, 0xF4], "0005: a halt that no interrupt can end"),
        // Only a timer that is stopped may interrupt.
        (Model::Color, &[0xB0, 0x80, 0xE6, 0xB2, 0xF4], "0008: a halt that no interrupt can end"),
    ];
    for (model, code, expected) in cases {
        assert_eq!(hazards(boot(model, 0, code)), [expected]);
    }
    let runaway = hazards(boot(Model::Mono, 0, &[0xEA, 0, 0x40, 0, 0]));
    assert_eq!(runaway, ["frame 1, 0000:4000: code runs where there is no memory"]);
}

#[test]
#[rustfmt::skip]
fn what_working_programs_do_is_no_hazard() {
    let cases: [(Model, &[u8]); 6] = [
        // Colour mode, and then its RAM
        (Model::Color, &[0xB0, 0x80, 0xE6, 0x60, 0xA2, 0, 0x40]),
        // A word at a lone port
        (Model::Color, &[0xE5, 0x60]),
        // Start-up code that makes sure of mono mode
        (Model::Mono, &[0xE4, 0x60, 0x24, 0x1F, 0xE6, 0x60]),
        // A stack in SRAM
        (Model::Color, &[0xB4, 0x10, 0x8E, 0xD0, 0x50]),
        // A halt with interrupts masked, which VBlank still ends
        (Model::Color, &[0xFA, 0xB0, 0x40, 0xE6, 0xB2, 0xF4]),
        // Switching off
        (Model::Color, &[0xB0, 1, 0xE6, 0x62, 0xF4]),
    ];
    for (model, code) in cases {
        assert_eq!(hazards(boot(model, SRAM, code)), [""; 0], "{code:02X?}");
    }
    let turns_colour_on = [0xE4, 0x60, 0x0C, 0x80, 0xE6, 0x60];
    assert_eq!(hazards(boot(Model::Mono, SRAM, &turns_colour_on)).len(), 2);
}

#[test]
fn a_program_ends_by_a_halt_or_by_switching_off() {
    let endings = [&[][..], &[0xF4], &[0xB0, 1, 0xE6, 0x62, 0xF4]].map(|code| {
        let mut console = boot(Model::Color, 0, code);
        console.run_frame(Keys::empty());
        console.ending()
    });
    assert_eq!(endings, [None, Some(Ending::Halt), Some(Ending::PowerOff)]);
}

#[test]
fn judgehit_has_no_hazard_on_either_model() {
    for model in [Model::Mono, Model::Color] {
        let mut console = Console::judgehit(model).launching(console::Plan::default());
        (0..600).for_each(|_| console.run_frame(Keys::X4));
        assert_eq!(console.hazards(), []);
    }
}
