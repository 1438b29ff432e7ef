//! The key matrix.

use ws_hw::bits::{Interrupts, KeyRows};
use ws_hw::{Bus, Keys, port};

use crate::bench::Bench;

const READINGS: [(&str, u8); 11] = [
    ("y1", 0x11),
    ("y2", 0x12),
    ("y3", 0x14),
    ("y4", 0x18),
    ("X1", 0x21),
    ("X2", 0x22),
    ("X3", 0x24),
    ("X4", 0x28),
    ("Start", 0x42),
    ("a", 0x44),
    ("b", 0x48),
];

#[test]
fn each_key_has_a_name_and_one_bit_in_one_row() {
    let mut bench = Bench::mono();
    for (name, reading) in READINGS {
        let key = Keys::named(name).unwrap();
        bench.hold_keys(key);
        bench.write_port(port::KEYPAD, reading);
        assert_eq!(bench.read_port(port::KEYPAD), reading, "{name}");
        assert_eq!(Keys::from_reading(reading), key);
        bench.write_port(port::KEYPAD, !reading);
        assert_eq!(bench.read_port(port::KEYPAD), !reading & 0x70, "{name}");
    }
    assert_eq!(Keys::named("x5"), None);
}

#[test]
fn only_a_new_press_in_a_chosen_row_interrupts() {
    let mut bench = Bench::mono();
    bench.write_port(port::KEYPAD, KeyRows::X.bits());
    bench.write_port(port::INTERRUPT_ENABLE, Interrupts::KEY.bits());
    for (keys, interrupts) in [
        (Keys::A, false),
        (Keys::X1, true),
        (Keys::X1, false),
        (Keys::X1 | Keys::X2, true),
        (Keys::X2, false),
    ] {
        bench.hold_keys(keys);
        bench.write_port(port::NEXT_LINE, 143);
        bench.wait_line(143);
        assert!(bench.take_interrupts().is_empty());
        bench.run_frames(1);
        assert_eq!(
            bench.take_interrupts() == Interrupts::KEY,
            interrupts,
            "{keys:?}"
        );
    }
}

#[test]
fn the_sound_button_lights_the_volumes_icons_for_128_frames() {
    for (mut bench, levels) in [
        (Bench::color(), &[0x14, 0x18, 0x10, 0x1C][..]),
        (Bench::mono(), &[0x18, 0x10, 0x1C]),
    ] {
        bench.plug_headphones(false);
        assert_eq!(bench.read_port(port::SYSTEM_ICONS), 0);
        for &icons in levels {
            bench.press_sound_button();
            assert_eq!(bench.read_port(port::SYSTEM_ICONS), icons);
        }
        bench.plug_headphones(true);
        let later = [127, 1].map(|frames| {
            bench.run_frames(frames);
            bench.read_port(port::SYSTEM_ICONS)
        });
        assert_eq!(later, [0x02, 0]);
    }
}
