//! What sets the SwanCrystal and the Pocket Challenge apart.

use ws_hw::bits::Interrupts;
use ws_hw::{Bus, Cartridge, Keys, Memory, Variant, port};

use crate::bench::Bench;

const RUNS: u8 = 0x80;

fn pocket_challenge() -> Bench {
    Bench::new(
        Variant::PocketChallenge,
        Cartridge::from_image(&vec![0x11; 0x1_0000]),
    )
}

#[test]
fn a_crystal_says_so_and_has_its_own_panel() {
    for (variant, expected) in [
        (Variant::Crystal, [0x80, 0x01, 0x00, 0xD0, 0xEE]),
        (Variant::Color, [0x00, 0xF3, 0xFE, 0, 0]),
    ] {
        let mut bench = Bench::new(variant, Cartridge::none());
        let ports = [
            (port::POWER, 0xFE),
            (port::PANEL_CONTROL, 0xFF),
            (port::BACK_PORCH, 0xFE),
            (port::PANEL_SETUP, 1),
            (port::PANEL_SETUP + 7, 1),
        ];
        let readings = ports.map(|(port, value)| {
            bench.write_port(port, value);
            bench.read_port(port)
        });
        assert_eq!(readings, expected);
    }
}

#[test]
fn a_pocket_challenge_starts_dark_with_its_boot_rom_in_view() {
    let mut bench = pocket_challenge();
    assert_eq!(bench.read_port(port::PANEL_CONTROL), 0);
    assert_eq!(bench.read_bytes(0xF_EFFF), [0x11, 0x90]);
    bench.write_port(port::SYSTEM_CONTROL, 1);
    bench.write_port(port::SYSTEM_CONTROL, 0);
    assert_eq!(bench.read_bytes(0xF_EFFF), [0x11, 0x11]);
}

#[test]
fn a_pocket_challenge_has_no_eeprom_and_no_speaker() {
    let mut bench = pocket_challenge();
    bench.plug_headphones(false);
    assert!(bench.has_headphones() && bench.memory(Memory::ConsoleEeprom).is_none());
    for (command, start) in [(0x140, 0x20), (0x180, 0x10)] {
        bench.write_port_word(port::EEPROM_COMMAND, command);
        bench.write_port(port::EEPROM_CONTROL, start);
    }
    assert_eq!(bench.register(port::EEPROM_DATA, 2), 0xFFFF);
}

#[test]
fn a_pocket_challenge_has_nine_keys_and_a_bit_that_is_always_set() {
    let mut bench = pocket_challenge();
    for (key, expected) in [
        (Keys::Y2 | Keys::Y4, 0x2222),
        (Keys::B, 0x2322),
        (Keys::A, 0x2622),
        (Keys::Y1, 0x2A22),
        (Keys::Y3, 0x2232),
        (Keys::START, 0x2262),
        (Keys::X2, 0x22A2),
        (Keys::X4, 0x2223),
        (Keys::X3, 0x2226),
        (Keys::X1, 0x222A),
    ] {
        bench.hold_keys(key);
        let rows = [0x00, 0x10, 0x20, 0x40].into_iter().fold(0, |rows, row| {
            bench.write_port(port::KEYPAD, row);
            rows << 4 | u16::from(bench.read_port(port::KEYPAD) & 0x0F)
        });
        assert_eq!(rows, expected, "{key:?}");
    }
}

#[test]
fn karnaks_timer_holds_the_line_for_8_cycles_in_each_period() {
    let mut bench = pocket_challenge();
    bench.enable(Interrupts::CARTRIDGE);
    bench.write_port(port::KARNAK_TIMER, RUNS | 2);
    let pending = (1..100).filter(|_| {
        bench.spend(1);
        bench.take_interrupts();
        bench.interrupt_request().is_some()
    });
    assert!(pending.eq((48..56).chain(96..100)));
    assert_eq!(bench.read_port(port::KARNAK_TIMER), RUNS | 2);
    bench.write_port(port::KARNAK_TIMER, 2);
    bench.take_interrupts();
    bench.spend(999);
    assert_eq!(bench.interrupt_request(), None);
}

#[test]
fn karnak_decodes_high_and_low_nibbles_in_turn_and_is_reset_when_it_stops() {
    let mut bench = pocket_challenge();
    let mut decode = |control, codes: &[u8]| {
        bench.write_port(port::KARNAK_TIMER, control);
        let sample = |&code| {
            bench.write_port(port::KARNAK_CODE, code);
            bench.read_port(port::KARNAK_SAMPLE)
        };
        codes.iter().map(sample).collect::<Vec<_>>()
    };
    // The steps are +10, -19, +33, +64, +117 and +214, from 256.
    assert_eq!(
        decode(RUNS, &[0x7F, 0x7F, 0x77, 0x77, 0x77, 0x77]),
        [133, 123, 140, 172, 230, 255]
    );
    assert_eq!(decode(0, &[0x77]), [0x80]);
    assert_eq!(decode(RUNS, &[0xFF; 6]), [123, 113, 97, 65, 6, 0]);
}
