//! What a trace tells.

use console::{Console, FrameInput, SerialBytes, Stepper};
use debugger::Tracer;
use proptest::prelude::*;
use witch_tests::wonderwitch::{ECHO, program};
use ws_hw::Keys;

use crate::{HITCHECK, PROGRAM, boot, boot_wonderwitch, run_frame};

/// Each frame's lines, less their times and their padding.
fn traces<const N: usize>(mut console: Console) -> [Vec<String>; N] {
    let mut tracer = Tracer::default();
    let plain = |line: &str| {
        line.split_whitespace()
            .skip(1)
            .collect::<Vec<_>>()
            .join(" ")
    };
    [(); N].map(|()| {
        let text = tracer.trace(1, run_frame(&mut console));
        text.lines().skip(1).map(plain).collect()
    })
}

#[test]
fn a_trace_has_a_line_for_each_instruction_interrupt_and_port_access() {
    let [first, second] = traces(boot(PROGRAM));
    assert_eq!(first[0], "FFFF:0000 EA0000C0FF jmp 0xFFC0:0 CS=FFC0");
    assert_eq!(first[1], "FFC0:0000 31C9 xor cx, cx CX=0000 F=-----Z-P-");
    assert_eq!(first.last().unwrap(), "FFC0:001C F4 hlt");
    assert_eq!(
        second[..5],
        [
            "interrupt 0E vblank SP=1FFA F=-----Z-P-",
            "FFC0:002A 26FE060001 inc byte [es:0x100] F=---------",
            "FFC0:002F E6B6 out 0xB6, al ; INTERRUPT_ACKNOWLEDGE",
            "write B6 INTERRUPT_ACKNOWLEDGE = 40 vblank",
            "FFC0:0031 CF iret SP=2000 F=--I--Z-P-",
        ]
    );
    let strings = second.iter().filter(|line| line.contains("rep stosb"));
    assert_eq!(strings.count(), 2);
}

#[test]
fn a_string_that_outlasts_a_frame_is_continued_in_the_next() {
    // dec cx, five times; rep lodsb
    let [first, second] = traces(boot(&[0x49, 0x49, 0x49, 0x49, 0x49, 0xF3, 0xAC]));
    assert!(first.last().unwrap().contains("F3AC rep lodsb "));
    assert!(second[0].starts_with("FFC0:0005 F3AC rep lodsb ; continued "));
}

#[test]
fn code_that_changes_itself_is_shown_as_the_prefetch_queue_has_it() {
    #[rustfmt::skip]
    let in_ram = [
        0xD4, 0x0A,                         // 100 aam, while the queue fills
        0x26, 0xC6, 0x06, 0x08, 0x01, 0x4B, // 102 mov byte [es:0x108], 0x4B
        0x43,                               // 108 inc bx, and then dec bx
        0xEB, 0xFD,                         // 109 jmp 0x108
    ];
    // mov di, 0x100; each byte by mov al and stosb; jmp 0:0x100
    let mut code = vec![0xBF, 0x00, 0x01];
    code.extend(in_ram.iter().flat_map(|&byte| [0xB0, byte, 0xAA]));
    code.extend([0xEA, 0x00, 0x01, 0x00, 0x00]);
    let [lines] = traces(boot(&code));
    let mut visits = lines.iter().filter(|line| line.starts_with("0000:0108"));
    assert!(visits.next().unwrap().contains("43 inc bx BX=0044"));
    assert!(visits.next().unwrap().contains("4B dec bx BX=0043"));
}

#[test]
fn the_steps_of_a_wonderwitch_program_make_its_system_calls_and_take_its_serial_input() {
    let echo = program("echo", ECHO);
    for (file, echoes) in [(HITCHECK, false), (&echo, true)] {
        let (mut console, mut sent) = (boot_wonderwitch(file), 0);
        for _ in 0..30 {
            let earlier = console.clone();
            console.run_frame(FrameInput {
                serial: SerialBytes::first_of(b"abc"),
                ..Keys::X2.into()
            });
            let mut frame = Stepper::new(earlier, &console);
            while frame.step().is_some() {}
            let copy = frame.console();
            assert_eq!(
                (copy.cycles(), copy.cpu()),
                (console.cycles(), console.cpu())
            );
            assert!(copy.picture() == console.picture());
            assert_eq!(copy.serial_output(), console.serial_output());
            sent += copy.serial_output().len();
        }
        assert_eq!(sent > 0, echoes);
    }
}

proptest! {
    #![proptest_config(witch_tests::seeded(24))]

    #[test]
    fn any_code_is_traced_and_its_steps_are_foreseen_and_end_as_the_frame_did(
        code in proptest::collection::vec(any::<u8>(), 1000),
    ) {
        let (mut console, mut tracer) = (boot(&code), Tracer::default());
        for number in 1..=2 {
            let mut frame = run_frame(&mut console);
            prop_assert!(tracer.trace(number, frame.clone()).is_ascii());
            while let (will_execute, Some(step)) = (frame.will_execute(), frame.step()) {
                prop_assert_eq!(will_execute, step == v30mz::Step::Executed);
            }
            let copy = frame.console();
            prop_assert_eq!((copy.cycles(), copy.cpu()), (console.cycles(), console.cpu()));
        }
    }
}
