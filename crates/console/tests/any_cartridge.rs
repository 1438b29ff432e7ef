//! No cartridge makes the emulator panic or hang, and none makes a steady frame allocate.

use console::{Console, Plan};
use proptest::prelude::*;
use proptest::sample::select;
use ws_hw::{CYCLES_PER_LINE, Cartridge, Hardware, Keys, Model};

const MOV_AL: u8 = 0xB0;
const OUT: u8 = 0xE6;
const HLT: u8 = 0xF4;
const JUMP_TO_THE_LAST_4_KIB: [u8; 5] = [0xEA, 0x00, 0x00, 0x00, 0xFF];

/// Random bytes soon halt, or loop in a corner. These go on for longer, and write to many ports.
fn busy_images() -> impl Strategy<Value = Vec<u8>> {
    let piece = prop_oneof![
        3 => any::<(u8, u8)>().prop_map(|(port, value)| [MOV_AL, value, OUT, port]),
        1 => any::<[u8; 4]>().prop_filter("a halt", |bytes| !bytes.contains(&HLT)),
    ];
    prop::collection::vec(piece, 1024).prop_map(|pieces| {
        let mut image = pieces.concat();
        image[4096 - 16..][..5].copy_from_slice(&JUMP_TO_THE_LAST_4_KIB);
        image
    })
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 0, ..witch_tests::seeded(100) })]

    #[test]
    fn every_frame_of_random_code_ends_within_three_long_frames(
        image in prop_oneof![prop::collection::vec(any::<u8>(), 0..5000), busy_images()],
        model in select(&[Model::Mono, Model::Color]),
    ) {
        let mut console = Console::boot(Hardware::new(model, Cartridge::from_image(&image)));
        for _ in 0..10 {
            let start = console.cycles();
            console.run_frame(Keys::all());
            let lines = (console.cycles() - start) / u64::from(CYCLES_PER_LINE);
            prop_assert!(lines <= 3 * 256, "{lines} lines");
        }
    }
}

#[test]
fn a_steady_frame_and_a_copy_into_a_spare_console_allocate_nothing() {
    let bench = Cartridge::wonderwitch(include_bytes!("../../../roms/bench/cpu.wsc"));
    for mut console in [
        Console::boot(Hardware::new(Model::Color, bench)),
        Console::judgehit(Model::Color).launching(Plan::default()),
    ] {
        let mut spare = console.clone();
        let mut run = |frames| {
            for _ in 0..frames {
                console.run_frame(Keys::X4);
                spare.clone_from(&console);
                spare.run_frame(Keys::X4);
            }
        };
        run(600);
        assert_eq!(allocation_counter::measure(|| run(200)).count_total, 0);
        console.run_frame(Keys::X4);
        assert!(spare.picture() == console.picture() && spare.samples() == console.samples());
    }
}
