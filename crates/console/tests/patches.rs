//! The three formats of patches.

use console::open::patch::{Fault, apply};
use proptest::collection::vec;
use proptest::prelude::*;
use witch_tests::patch::{bps, ips, number, sealed, ups};

#[test]
fn an_ips_has_runs_grows_the_rom_with_zeros_and_may_cut_it() {
    let records = b"PATCH\0\0\x01\0\x02XY\0\0\x06\0\0\0\x03Z";
    for (end, expected) in [
        (&b"EOF"[..], &b"aXYd\0\0ZZZ"[..]),
        (b"EOF\0\0\x02", b"aX"),
        (b"EOF\0\x01\0", b"aXYd\0\0ZZZ"),
        (b"EOF by somebody", b"aXYd\0\0ZZZ"),
    ] {
        assert_eq!(apply(&[records, end].concat(), b"abcd").unwrap(), expected);
    }
    assert!(matches!(apply(records, b"abcd"), Err(Fault::Damaged)));
}

#[test]
fn an_ips_can_write_at_the_offset_that_spells_its_end() {
    let image = apply(b"PATCHEOF\0\x01XEOF", &[]).unwrap();
    assert_eq!((image.len(), image.last()), (0x45_4F47, Some(&b'X')));
}

#[test]
fn a_bps_copies_from_the_rom_the_patch_and_what_it_has_just_written() {
    let action = |kind: usize, length: usize| number((length - 1) * 4 + kind);
    let body = [
        [number(2), b"hi".into()].concat(),
        action(0, 2),
        [action(1, 1), b"X".into()].concat(),
        [action(2, 2), number(4 * 2)].concat(),
        [action(2, 1), number(5 * 2 + 1)].concat(),
        [action(3, 5), number(4 * 2)].concat(),
    ];
    let (rom, result) = (b"abcdef", b"abXefbfbfbf");
    assert_eq!(
        apply(&sealed(*b"BPS1", rom, result, &body.concat()), rom).unwrap(),
        result
    );
}

#[test]
fn a_patch_that_writes_too_much_is_refused() {
    let runs = [
        b"PATCH".into(),
        b"\0\0\0\0\0\xFF\xFFZ".repeat(100_000),
        b"EOF".into(),
    ]
    .concat();
    let vast = sealed(*b"UPS1", b"a", &vec![0; 65 << 20], &[]);
    for patch in [runs, vast] {
        assert!(matches!(apply(&patch, b"a"), Err(Fault::TooLarge)));
    }
}

proptest! {
    #![proptest_config(witch_tests::seeded(256))]

    #[test]
    fn every_format_gives_its_result(rom in vec(0..3_u8, 1..400), result in vec(0..3_u8, 1..400)) {
        for format in [ips, bps, ups] {
            prop_assert_eq!(&apply(&format(&rom, &result), &rom).unwrap(), &result);
        }
    }

    #[test]
    fn a_bps_or_a_ups_knows_its_rom_its_result_and_its_own_bytes(rom in vec(any::<u8>(), 2..99), place: prop::sample::Index) {
        let result = [&rom[..], b"more"].concat();
        for mut patch in [bps(&rom, &result), ups(&rom, &result)] {
            let is_refused = matches!(apply(&patch, &rom[1..]), Err(Fault::OtherRom { .. }));
            prop_assert!(is_refused && matches!(apply(&patch, &result), Err(Fault::AlreadyApplied)));
            *place.get_mut(&mut patch[4..]) ^= 1;
            prop_assert!(matches!(apply(&patch, &rom), Err(Fault::Damaged)));
        }
    }
}
