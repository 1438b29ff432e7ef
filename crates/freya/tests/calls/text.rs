//! INT 13h.

use std::collections::HashSet;

use encoding_rs::SHIFT_JIS;

use crate::bench::*;

const HIRAGANA_A: u16 = 0x82A0;

fn text(function: u8) -> Call {
    int(0x13, function)
}

fn in_mode(mode: u16) -> Bench {
    let mut bench = Bench::new();
    bench.call(text(0x02).bx(mode));
    bench.call(text(0x00));
    bench
}

fn cell(bench: &Bench, x: u16, y: u16) -> u16 {
    bench.word(0, 0x1800 + 64 * y + 2 * x)
}

/// The first bit plane of the tile in a cell of screen 2.
fn shape_at(bench: &Bench, x: u16, y: u16) -> Vec<u8> {
    let tile = bench.bytes(0, 0x2000 + 16 * (cell(bench, x, y) % 512), 16);
    tile.into_iter().step_by(2).collect()
}

fn glyph(bench: &mut Bench, code: impl Into<u16>) -> Option<Vec<u8>> {
    let status = bench.call(text(0x0D).cx(code.into()).dx(OTHER_BUFFER));
    (status == 0).then(|| bench.bytes(DATA, OTHER_BUFFER, 8))
}

/// A row of the ASCII mode's screen, with `~` where nothing was printed.
fn row(bench: &Bench, y: u16, length: u16) -> String {
    let letter = |x| match (cell(bench, x, y) - 384) as u8 {
        0 => '~',
        code => code.into(),
    };
    (0..length).map(letter).collect()
}

#[test]
fn the_mode_the_palette_and_the_screen_are_stored() {
    let mut bench = Bench::new();
    assert_eq!(
        [0x03, 0x0A, 0x0F].map(|get| bench.call(text(get))),
        [1, 0, 1]
    );
    for setter in [text(0x02).bx(2), text(0x09).bx(5), text(0x0E).al(0)] {
        bench.call(setter);
    }
    assert_eq!(
        [0x03, 0x0A, 0x0F].map(|get| bench.call(text(get))),
        [2, 5, 0]
    );
    bench.call(text(0x00));
    assert_eq!((bench.word(0, 0x1000), cell(&bench, 0, 0)), (5 << 9 | 8, 0));
}

#[test]
fn the_ascii_mode_loads_the_font_at_the_top_and_prints_into_the_map() {
    let mut bench = in_mode(0);
    assert_eq!(
        [(27, 17), (28, 17)].map(|(x, y)| cell(&bench, x, y)),
        [384, 0]
    );
    bench.call(text(0x09).bx(3));
    bench.call(text(0x04).at(2, 1).cx(0x41));
    assert_eq!(cell(&bench, 2, 1), 3 << 9 | (384 + 0x41));
    assert_eq!(Some(shape_at(&bench, 2, 1)), glyph(&mut bench, b'A'));
}

#[test]
fn the_mixed_mode_gives_each_cell_of_the_window_a_tile_and_redraws_that() {
    let mut bench = Bench::new();
    bench.call(text(0x01).rect(4, 5, 3, 2).dx(100));
    let cells = [(3, 5), (4, 5), (6, 5), (4, 6), (7, 6)].map(|(x, y)| cell(&bench, x, y));
    assert_eq!(cells, [0, 100, 102, 103, 0]);
    bench.put(BUFFER, b"A\x82\xA0\xB1\0");
    assert_eq!(bench.call(text(0x05).at(1, 0).dx(BUFFER)), 3);
    assert_eq!(cell(&bench, 5, 5), 101);
    for (x, y, code) in [(5, 5, 0x41), (6, 5, HIRAGANA_A), (4, 6, 0xB1)] {
        assert_eq!(Some(shape_at(&bench, x, y)), glyph(&mut bench, code));
    }
    bench.call(text(0x01).rect(4, 5, 3, 2).dx(100));
    assert_eq!(shape_at(&bench, 5, 5), [0; 8]);
}

#[test]
fn text_is_drawn_in_the_fonts_colours() {
    let mut bench = in_mode(1);
    bench.call(int(0x12, 0x05).bx(1 << 2 | 2));
    bench.call(text(0x04).cx(0x41));
    let rows = glyph(&mut bench, b'A').unwrap().into_iter();
    assert_eq!(
        bench.bytes(0, 0x2080, 16),
        rows.flat_map(|row| [!row, row]).collect::<Vec<_>>()
    );
}

#[test]
fn the_shift_jis_mode_prints_ascii_in_its_full_width_forms() {
    let mut bench = in_mode(2);
    for (narrow, wide) in " 09AZaz!#(/:@[_{}"
        .bytes()
        .zip("　０９ＡＺａｚ！＃（／：＠［＿｛｝".chars())
    {
        let code = SHIFT_JIS.encode(&wide.to_string()).0.to_vec();
        bench.call(text(0x04).cx(narrow.into()));
        let expected = glyph(&mut bench, u16::from_be_bytes([code[0], code[1]]));
        assert_eq!(Some(shape_at(&bench, 0, 0)), expected, "{wide}");
    }
}

#[test]
fn the_font_has_all_of_ascii_the_kana_and_both_levels_of_kanji() {
    let mut bench = Bench::new();
    let ascii: HashSet<_> = (b' '..=b'~')
        .filter_map(|code| glyph(&mut bench, code))
        .collect();
    assert_eq!(ascii.len(), 95);
    let trails = || (0x40..=0xFC).filter(|&trail| trail != 0x7F);
    let leads = (0x88..=0x9F).chain(0xE0..=0xEA);
    let kanji = leads.flat_map(|lead| trails().map(move |trail: u16| lead << 8 | trail));
    assert_eq!(
        kanji.filter_map(|code| glyph(&mut bench, code)).count(),
        6355
    );
    assert!(
        (0x829F..=0x82F1_u16)
            .chain(0xA1..=0xDF)
            .all(|code| glyph(&mut bench, code).is_some())
    );
    // The letter L, and the kanji for "one", show which way up and round the glyphs are.
    let letter = glyph(&mut bench, b'L').unwrap();
    assert!(letter[2].trailing_zeros() >= 4 && letter[6].count_ones() > 5);
    assert_eq!(
        glyph(&mut bench, 0x88EA_u16).unwrap()[3..],
        [0xFE, 0, 0, 0, 0]
    );
    assert_eq!(
        [0x817F, 0x8540, 0xFFFF_u16].map(|code| glyph(&mut bench, code)),
        [None, None, None]
    );
}

#[test]
fn strings_wrap_to_the_first_column_and_stop_at_their_limit() {
    let mut bench = in_mode(0);
    bench.call(text(0x01).rect(0, 0, 4, 4).dx(384));
    bench.put(BUFFER, b"ab\ncdefg\0");
    assert_eq!(bench.call(text(0x05).at(2, 0).dx(BUFFER)), 8);
    assert_eq!(bench.call(text(0x06).at(3, 2).cx(2).dx(BUFFER)), 2);
    bench.call(text(0x08).at(1, 3).cx(2).dx(b'*'.into()));
    assert_eq!(
        [0, 1, 2, 3].map(|y| row(&bench, y, 5)),
        ["~~ab~", "\ncde~", "fg~a~", "b**~~"]
    );
}

#[test]
fn numbers_follow_their_flags_on_the_screen_and_in_memory() {
    for (value, width, flags, expected, length) in [
        (42, 5, 0x00, "   42", 5),
        (42, 5, 0x02, "00042", 5),
        (42, 5, 0x04, "42", 5),
        (65535, 2, 0x00, "65535", 5),
        (0xFFD6, 5, 0x08, "  -42", 5),
        (0xFFD6, 5, 0x0A, "00-42", 5),
        (0x8000, 1, 0x0C, "-32768", 6),
        (0xFAB, 4, 0x0D, "0FAB", 4),
        (42, 0, 0x00, "", 0),
    ] {
        let mut bench = in_mode(0);
        let call = |flags: u16| text(0x07).cx(flags << 8 | width).dx(value);
        assert_eq!(bench.call(call(flags).at(0, 1)), length);
        assert_eq!(row(&bench, 1, 7).trim_end_matches('~'), expected);
        bench.put(BUFFER, b"left over");
        assert_eq!(bench.call(call(flags | 0x80).bx(BUFFER)), length);
        assert_eq!(bench.string(far(DATA, BUFFER)), expected);
    }
}

#[test]
fn a_programs_own_font_is_loaded_by_the_next_initialisation() {
    for (depth, first_plane_of_b) in [(0, [9, 10, 11, 12]), (1, [17, 19, 21, 23])] {
        let mut bench = in_mode(0);
        bench.put(BUFFER, &(1..=48).collect::<Vec<_>>());
        bench.call(text(0x0B).at(b'a', depth).cx(3).dx(BUFFER));
        bench.call(text(0x00));
        bench.call(text(0x04).cx(b'b'.into()));
        assert_eq!([0, 1].map(|x| cell(&bench, x, 0)), [510, 509]);
        assert_eq!(shape_at(&bench, 0, 0)[..4], first_plane_of_b);
    }
}

#[test]
fn a_programs_own_routine_finds_the_glyphs_of_pairs_until_it_is_taken_away() {
    #[rustfmt::skip]
    let routine = [
        0x3D, 0xA1, 0x82,   // cmp ax, 0x82A1
        0xF5,               // cmc
        0xB9, 0x00, 0x10,   // mov cx, DATA
        0xBE, 0x00, 0x30,   // mov si, 0x3000
        0xCB,               // retf
    ];
    let mut bench = Bench::with(&routine, &[]);
    let built_in = glyph(&mut bench, HIRAGANA_A);
    bench.put(0x3000, &[7; 8]);
    bench.put(BUFFER, b"\x82\xA0A\x82\xA2\x82\xA0\0");
    bench.call(text(0x00));
    bench.call(text(0x0C).bx(CODE).dx(ROUTINE));
    assert_eq!(bench.call(text(0x05).dx(BUFFER)), 4);
    assert_eq!(
        [0, 2, 3].map(|x| shape_at(&bench, x, 0)),
        [[7; 8], [0; 8], [7; 8]]
    );
    assert_eq!(Some(shape_at(&bench, 1, 0)), glyph(&mut bench, b'A'));
    assert_eq!(glyph(&mut bench, 0x82A2_u16), None);
    bench.call(text(0x0C));
    assert_eq!(glyph(&mut bench, HIRAGANA_A), built_in);
}

#[test]
fn the_cursor_is_placed_from_the_screens_corner_whatever_the_window() {
    let mut bench = in_mode(1);
    bench.call(text(0x01).rect(5, 4, 9, 9).dx(0));
    bench.call(text(0x12).rect(2, 1, 1, 1));
    bench.call(text(0x10).al(1));
    assert_eq!(
        [(2, 1), (7, 5)].map(|(x, y)| cell(&bench, x, y) >> 9),
        [1, 0]
    );
}

#[test]
fn the_cursor_blinks_by_the_palette_and_leaves_none_behind() {
    let mut bench = in_mode(1);
    let palettes = |bench: &Bench| [2, 3, 4, 5].map(|x| cell(bench, x, 1) >> 9);
    assert_eq!(
        [0x11, 0x15].map(|get| bench.call(text(get))),
        [0, 30 << 8 | 1]
    );
    bench.call(text(0x12).rect(2, 1, 2, 1));
    assert_eq!(bench.call_long(text(0x13)), 0x0102_0102);
    bench.call(text(0x14).bx(6).cx(3));
    bench.run_frames(1);
    bench.call(text(0x10).al(1));
    let statuses = [(); 7].map(|()| {
        let status = bench.call(text(0x11));
        assert_eq!(
            palettes(&bench),
            if status == 3 { [6, 6, 0, 0] } else { [0; 4] }
        );
        bench.run_frames(1);
        status
    });
    assert_eq!(statuses, [3, 3, 3, 1, 1, 1, 3]);
    bench.call(text(0x14).bx(6).cx(0));
    bench.call(text(0x12).rect(4, 1, 1, 1));
    bench.run_frames(4);
    assert_eq!(palettes(&bench), [0, 0, 6, 0]);
    bench.call(text(0x10).al(0));
    assert_eq!((palettes(&bench), bench.call(text(0x11))), ([0; 4], 0));
}
