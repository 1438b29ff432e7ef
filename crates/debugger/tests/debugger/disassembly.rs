//! Code as text.

use debugger::{Address, Instruction};

use crate::{CODE, PROGRAM, boot, code, run_frame};

fn assert_reads(cases: &[(&[u8], &str)]) {
    for &(bytes, text) in cases {
        let instruction = Instruction::at(&boot(bytes), code(0));
        assert_eq!(instruction.text, text);
        assert_eq!(instruction.end(), code(bytes.len() as u16), "{text}");
    }
}

#[test]
fn defined_instructions_read_as_in_nasm() {
    assert_reads(&[
        (&[0xB8, 0x34, 0x12], "mov ax, 0x1234"),
        (&[0x80, 0x46, 0xFE, 0x10], "add byte [bp-2], 0x10"),
        (&[0xEB, 0xFC], "jmp 0xFFFE"),
        (&[0x9A, 0x34, 0x12, 0x00, 0xF0], "call 0xF000:0x1234"),
        (&[0xC8, 0x10, 0x00, 0x01], "enter 0x10, 1"),
        (&[0x60], "pusha"),
        (&[0xD6], "salc"),
        (&[0x8E, 0xC8], "mov cs, ax"),
        (&[0xE6, 0xB5], "out 0xB5, al ; KEYPAD"),
        (&[0xE5, 0x82], "in ax, 0x82 ; PITCH+2"),
    ]);
}

#[test]
fn prefixes_have_none_of_their_later_meanings() {
    assert_reads(&[
        (&[0x2E, 0x26, 0x8B, 0x07], "mov ax, [es:bx]"),
        (&[0xF3, 0x2E, 0xA5], "rep cs movsw"),
        (&[0xF3, 0xA6], "repe cmpsb"),
        (&[0xF3, 0x90], "rep nop"),
        (&[0xF2, 0xC3], "repne ret"),
        (&[0x3E, 0xFF, 0x56, 0x02], "call word [ds:bp+2]"),
        (&[0xF0, 0x40], "lock inc ax"),
    ]);
    let endless = Instruction::at(&boot(&[0x2E; 99]), code(0));
    assert_eq!(endless.text, "db 0x2E ; prefix");
}

#[test]
fn undefined_encodings_say_what_the_v30mz_does() {
    assert_reads(&[
        (&[0x0F], "nop ; undefined"),
        (&[0x66], "nop ; undefined"),
        (&[0xD8, 0x06], "nop ; undefined"),
        (&[0xF7, 0x0E, 0x00, 0x00], "nop ; undefined"),
        (&[0xD0, 0xF0], "clear al, 1 ; undefined"),
        (&[0x8E, 0xF8], "mov ds, ax ; undefined"),
        (&[0xC6, 0xC8, 0x20], "mov al, 0x20 ; undefined"),
        (&[0xFE, 0xF3], "push bx ; undefined"),
        (&[0x8D, 0xDA], "lea bx, [bp+dx] ; undefined"),
        (&[0xFE, 0xD9], "call far [bx+cx] ; undefined"),
    ]);
}

#[test]
fn every_encoding_has_a_text_and_the_length_that_the_cpu_takes() {
    let mut compared = 0;
    // Each mode and middle field, with the form that can be a plain offset.
    let operands = (6..=u8::MAX).step_by(8);
    let pairs = operands.flat_map(|operand| (0..=u8::MAX).map(move |opcode| [opcode, operand]));
    for pair in pairs {
        let console = boot(&[pair[0], pair[1], 0, 0, 0, 0, 0, 0]);
        let instruction = Instruction::at(&console, code(0));
        assert!(!instruction.text.contains("bad"), "{pair:02X?}");

        let mut frame = console::Stepper::new(console.clone(), &console);
        frame.step();
        let cpu = loop {
            frame.step();
            let cpu = frame.console().cpu().unwrap();
            if !cpu.is_within_instruction() {
                break cpu;
            }
        };
        let mut words = instruction.text.split(' ');
        let transfers = ["j", "call", "ret", "loop"];
        let is_transfer = words.any(|word| transfers.iter().any(|it| word.starts_with(it)));
        if Address::of_code(cpu).segment == CODE && !is_transfer {
            assert_eq!(Address::of_code(cpu), instruction.end(), "{pair:02X?}");
            compared += 1;
        }
    }
    assert!(compared > 6800, "{compared}");
}

#[test]
fn reading_backwards_finds_each_instruction_of_a_program() {
    let console = boot(PROGRAM);
    for instruction in Instruction::list(&console, code(0)).take(23) {
        let found = Instruction::before(&console, instruction.end());
        assert_eq!(found, instruction.address);
    }
}

#[test]
fn the_instruction_before_a_sleeping_cpu_is_its_hlt() {
    // A jump over padding, which reads as `push sp` together with the `hlt`.
    let mut console = boot(&[0xEB, 0x01, 0xFF, 0xF4]);
    assert_eq!(Instruction::before(&console, code(4)), code(2));
    run_frame(&mut console);
    assert_eq!(Instruction::before(&console, code(4)), code(3));
}

#[test]
fn the_cpu_takes_for_undefined_just_what_the_disassembly_marks() {
    let is_past_a_prefix = |cpu: &v30mz::Cpu| cpu.is_within_instruction() && !cpu.is_repeating();
    for opcode in 0..=u8::MAX {
        for operand in (0..8).flat_map(|middle| [middle << 3, 0xC0 | middle << 3]) {
            let earlier = crate::boot(&[opcode, operand]);
            let text = debugger::Instruction::at(&earlier, crate::code(0)).text;
            let mut stepper = console::Stepper::new(earlier.clone(), &earlier);
            // The footer's jump comes first.
            stepper.step();
            while stepper.step().is_some() && is_past_a_prefix(stepper.console().cpu().unwrap()) {}
            let mut hazards = stepper
                .console()
                .hazards()
                .iter()
                .map(|it| it.describe(&debugger::Symbols::default()));
            assert_eq!(
                hazards.any(|it| it.contains("undefined")),
                text.contains("undefined"),
                "{opcode:02X} {operand:02X}"
            );
        }
    }
}
