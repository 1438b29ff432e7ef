//! Skipping the rounds of a loop that polls changes nothing. Stepping skips none, and is the reference.

use console::{Console, Stepper};
use proptest::prelude::*;
use proptest::sample::select;
use witch_tests::cartridge::{FAST_AND_WIDE, footer, out};
use ws_hw::{Cartridge, Hardware, Keys, Model, port};

const NOP: u8 = 0x90;
const IN_AL: u8 = 0xE4;
const IN_AX: u8 = 0xE5;
const SLOW_AND_NARROW: u8 = 0x08;

/// It counts at an even address and at an odd one.
#[rustfmt::skip]
const HANDLER: [u8; 15] = [
    0xFF, 0x06, 0x80, 0x00, 0xFF, 0x06, 0x83, 0x00,     // inc word [0x80]; inc word [0x83]
    0x50, 0xB0, 0xFF, 0xE6, port::INTERRUPT_ACKNOWLEDGE, // push ax; mov al, 0xFF; out port, al
    0x58, 0xCF,                                          // pop ax; iret
];

/// Each reads something that changes in time into AX.
const READS: &[&[u8]] = &[
    &[IN_AL, port::LINE],
    &[IN_AX, port::LINE],
    &[IN_AX, port::TIMER_COUNTERS],
    &[IN_AL, port::SOUND_DMA_SOURCE],
    &[IN_AL, port::NOISE_REGISTER],
    &[0xA1, 0x80, 0x00],                         // mov ax, [0x80]
    &[0xA1, 0x83, 0x00],                         // mov ax, [0x83]
    &[0xFF, 0x06, 0x90, 0x00, 0xA1, 0x80, 0x00], // inc word [0x90]; mov ax, [0x80]
    &[0xFA, 0xA1, 0x80, 0x00, 0xFB],             // cli; mov ax, [0x80]; sti
];

fn jump_back(opcode: u8, over: &[u8]) -> Vec<u8> {
    [over, &[opcode, (over.len() as u8 + 2).wrapping_neg()]].concat()
}

/// Waits for each reading to change, in turn and for ever, and sums up the noise that it finds then.
fn poller(waits: &[(&[u8], usize)], dma_control: u8, rom_speed: u8) -> Console {
    let mut turn = Vec::new();
    for &(read, nops) in waits {
        turn.extend([read, &[0x89, 0xC3]].concat()); // mov bx, ax
        turn.extend(jump_back(
            0x74,
            &[read, &vec![NOP; nops], &[0x39, 0xD8]].concat(),
        )); // cmp ax, bx; je
        turn.extend([IN_AX, port::NOISE_REGISTER, 0x01, 0xC2]); // add dx, ax
    }
    let setup = [
        [0x31, 0xC0, 0x8E, 0xD8], // xor ax, ax; mov ds, ax
        [0x8C, 0x0E, 0x1E, 0x00], // mov [the line timer's vector + 2], cs
        out(port::SYSTEM_MODE, 0x80),
        out(port::PITCH + 6, 0xF0),
        out(port::PITCH + 7, 0x07),
        out(port::NOISE_CONTROL, 0x10),
        out(port::SOUND_CONTROL, 0x88),
        out(port::SOUND_DMA_LENGTH, 200),
        out(port::SOUND_DMA_CONTROL, dma_control),
        out(port::TIMER_RELOADS, 3),
        out(port::TIMER_CONTROL, 3),
        out(port::INTERRUPT_ENABLE, 0x80),
        [0xFB, NOP, NOP, NOP], // sti
    ];
    let code = [&HANDLER, setup.as_flattened(), &jump_back(0xEB, &turn)].concat();
    boot(code, HANDLER.len() as u8, rom_speed)
}

fn boot(mut image: Vec<u8>, entry: u8, rom_speed: u8) -> Console {
    image.resize(0x1_0000 - 16, 0);
    image.extend(footer((0xF000, entry.into()), true, rom_speed));
    Console::boot(Hardware::new(Model::Color, Cartridge::from_image(&image)))
}

/// The cycles are those of a build that skipped nothing.
#[test]
fn frames_that_never_finish_a_picture_are_given_up_when_they_always_were() {
    const COMPARE_WITH_100: [u8; 4] = [IN_AL, port::LINE, 0x3C, 100];
    // cli; xor ax, ax; mov ds, ax; mov es, ax; mov ss, ax; mov sp, 0x2000
    const START: [u8; 12] = *b"\xFA\x31\xC0\x8E\xD8\x8E\xC0\x8E\xD0\xBC\x00\x20";
    let turn = [
        &jump_back(0x72, &COMPARE_WITH_100)[..], // jb
        &out(port::NEXT_LINE, 1),
        &jump_back(0x73, &COMPARE_WITH_100), // jae
        &[0xFF, 0x06, 0x00, 0x01],           // inc word [0x100]
    ];
    let code = [&START[..], &jump_back(0xEB, &turn.concat())].concat();
    let mut console = boot(code, 0, FAST_AND_WIDE);
    let ends = [(); 50].map(|()| {
        console.run_frame(Keys::empty());
        console.cycles()
    });
    assert_eq!([ends[0], ends[49]], [66_048, 3_296_262]);
    assert_eq!(console.hardware().pictures_finished(), 0);
}

proptest! {
    #![proptest_config(witch_tests::seeded(150))]

    #[test]
    fn a_frame_of_polling_ends_as_it_does_in_steps(
        waits in prop::collection::vec((select(READS), 0..7_usize), 1..4),
        dma_control in select(&[0, 0x88, 0x8B]),
        rom_speed in select(&[FAST_AND_WIDE, SLOW_AND_NARROW]),
    ) {
        let mut console = poller(&waits, dma_control, rom_speed);
        for _ in 0..3 {
            let earlier = console.clone();
            console.run_frame(Keys::empty());
            let mut stepper = Stepper::new(earlier, &console);
            while stepper.step().is_some() {}
            let stepped = stepper.console();
            prop_assert_eq!((stepped.cycles(), stepped.cpu()), (console.cycles(), console.cpu()));
            prop_assert!(stepped.hardware().ram() == console.hardware().ram());
        }
        prop_assert!(console.hardware().peek(0x80) > 100, "the timer has interrupted");
    }
}
