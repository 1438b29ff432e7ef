//! Scenery drawn as text: blocks, maps and deep patterns.

use proptest::prelude::*;

use super::drawing::{FILE, INK, body, distinct_tiles, drawn, keys, pixels, rows};
use super::screen::{seen_in_map, seen_in_run};
use super::{assert_fails, assert_refused, compile, compile_for, seeded};
use crate::Orientation::{self, Horizontal, Vertical};
use crate::art::Art;

const GAPS: &str = "  .........\n";

fn art(orientation: Orientation, sections: &str) -> Result<Art, String> {
    compile_for(orientation, &[(FILE, format!("{INK}{sections}"))]).map(|it| it.art)
}

/// What a map shows for a key of [`INK`].
fn inked(key: u8) -> (Option<u16>, u8) {
    let colors = [None, Some(0xf00), Some(0x0f0), Some(0x00f), Some(0xabc)];
    (colors[usize::from(key)], drawn(key).1)
}

/// A block of each key, in a palette of its own.
fn blocks(keys: impl Iterator<Item = char>) -> String {
    let solid = rows(&"1".repeat(16), 16);
    let block = |(key, number)| {
        format!("palette p{number} scenery\n  1 {number:03x} 0\nblock {key} p{number}\n{solid}")
    };
    keys.zip(0..).map(block).collect()
}

proptest! {
    #![proptest_config(seeded(32))]

    #[test]
    fn an_upright_map_shows_its_blocks_with_the_bottom_row_first(keys in keys(32, 32)) {
        let text = format!("map m\n  ab.......\n  cd.......\nblock abcd ink\n{}", body(&keys));
        let art = art(Vertical, &text).unwrap();
        for (x, y) in pixels(144, 32) {
            prop_assert_eq!(seen_in_map(&art, Vertical, "m", (x, y)), keys[y].get(x).copied().map(inked));
        }
    }

    #[test]
    fn a_level_map_shows_its_blocks_from_the_left(keys in keys(16, 16)) {
        let text = format!("map m\n  .a\n{}block a ink\n{}", rows("..", 8), body(&keys));
        let art = art(Horizontal, &text).unwrap();
        for (x, y) in pixels(32, 144) {
            let expected = (x >= 16 && y < 16).then(|| inked(keys[y][x - 16]));
            prop_assert_eq!(seen_in_map(&art, Horizontal, "m", (x, y)), expected);
        }
    }

    #[test]
    fn each_shift_moves_a_deep_pattern_a_pixel_the_way_that_scenery_scrolls(keys in keys(24, 16)) {
        for (orientation, length) in [(Vertical, 16), (Horizontal, 24)] {
            let art = art(orientation, &format!("deep d ink\n{}", body(&keys))).unwrap();
            let shifts = &art.banks[0].contents.scenery.deeps["d"].shifts;
            prop_assert_eq!(shifts.len(), length);
            for (moved, &run) in shifts.iter().enumerate() {
                for (x, y) in pixels(24, 16) {
                    let (number, key) = match orientation {
                        Vertical => ((1 - y / 8) * 3 + x / 8, keys[(y + 16 - moved) % 16][x]),
                        Horizontal => (x / 8 * 2 + y / 8, keys[y][(x + moved) % 24]),
                    };
                    prop_assert_eq!(seen_in_run(&art, orientation, run, (number, 0), (x, y)), drawn(key));
                }
            }
        }
    }
}

#[test]
fn a_map_repeats_and_has_a_deep_pattern_only_if_it_names_one() {
    let tile = rows("11111111", 8);
    let text = format!("map with deep D\n{GAPS}map without\n{GAPS}deep d ink\n{tile}");
    let art = art(Vertical, &text).unwrap();
    let maps = art.banks[0].contents.scenery.maps.values();
    let options: Vec<_> = maps
        .map(|it| (it.options.repeats, it.options.deep.as_deref()))
        .collect();
    assert_eq!(options, [(true, Some("d")), (true, None)]);
}

#[test]
fn deep_patterns_take_the_tile_numbers_of_the_largest_and_blocks_take_none() {
    let (one, two) = (rows("11111111", 8), rows("11111111", 16));
    let blocks = blocks("a".chars());
    let text =
        format!("deep a ink\n{one}deep b ink\n{two}picture p ink\n{one}{blocks}map m\n  aaaaaaaaa");
    let bank = &art(Vertical, &text).unwrap().banks[0];
    assert_eq!((bank.tiles.count, bank.contents.tiles_taken()), (2, 4));
}

#[test]
fn a_deep_pattern_counts_towards_the_512_tiles() {
    let text = |height| {
        format!(
            "{}deep d ink\n{}",
            distinct_tiles(1..511),
            rows("11111111", height)
        )
    };
    assert!(art(Vertical, &text(8)).is_ok());
    assert_fails(
        art(Vertical, &text(16)),
        FILE,
        15,
        "bank `common` needs 513",
    );
}

#[test]
fn a_palette_in_slots_0_to_3_leaves_the_scenery_one_less() {
    let text = |slot| {
        format!(
            "map m\n  abcd.....\npalette fixed {slot}\n{}",
            blocks('a'..='d')
        )
    };
    assert!(art(Vertical, &text(4)).is_ok());
    assert_fails(art(Vertical, &text(3)), FILE, 6, "4 palettes, but 3 fit");
}

#[test]
fn a_banks_scenery_may_have_256_palettes_but_not_257() {
    let text = |count| blocks(('一'..).take(count));
    assert!(art(Vertical, &text(256)).is_ok());
    assert_refused(FILE, &text(257), 256 * 19 + 3, "256 palettes at most");
}

#[test]
fn blocks_and_deep_patterns_are_their_banks_own() {
    let common = format!(
        "{INK}{}deep d ink\n{}",
        blocks("a".chars()),
        rows("11111111", 8)
    );
    let stage = |text| compile(&[(FILE, &*common), ("art/stage/a.art", text)]);
    assert_fails(
        stage("map m\n  a........"),
        "art/stage/a.art",
        2,
        "no block `a`",
    );
    assert_fails(
        stage("map m deep d\n  ........."),
        "art/stage/a.art",
        1,
        "no deep pattern `d`",
    );
}

#[test]
fn the_section_that_fills_the_cartridge_is_refused() {
    let deep = |number| format!("deep d{number} ink\n{}", rows("12341234", 192));
    let text = |count| (0..count).map(deep).collect::<String>();
    assert_eq!(art(Vertical, &text(18)).unwrap().rom.len(), 62 << 16);
    assert_fails(
        art(Vertical, &text(20)),
        FILE,
        6 + 18 * 193,
        "of cartridge, but 4194304 fit",
    );
}

#[test]
fn a_mistake_in_scenery_names_its_file_line_and_cause() {
    let (tile, block) = (rows("11111111", 8), rows(&"1".repeat(16), 16));
    let refused = |text: &str, line: usize, cause| {
        assert_fails(art(Vertical, text), FILE, 5 + line, cause);
    };
    refused(&format!("block a ink\n{tile}"), 1, "16x16");
    refused(
        &format!("block ab ink\n{block}"),
        1,
        "2 blocks are named, but 1",
    );
    refused(&format!("block . ink\n{block}"), 1, "`.` is already taken");
    refused(
        &format!("block a ink\n{block}").repeat(2),
        18,
        "`a` is already taken",
    );
    refused(
        &format!("deep d ink\n{}", tile.repeat(25)),
        1,
        "24 tiles at most",
    );
    refused(
        &format!("deep d ink\n{}", rows("11111111 11111111", 8)),
        1,
        "one frame",
    );
    refused(
        &format!("deep d ink\n{tile}").repeat(2),
        10,
        "already has a deep `d`",
    );
    refused("map", 1, "map NAME [OPTIONS]");
    refused("map m", 1, "1 to 4096 blocks tall");
    refused(&format!("map m\n{}", GAPS.repeat(4097)), 1, "not 4097");
    refused("map m\n  ....x....", 2, "no block `x`");
    refused("map m\n  ....", 2, "9 blocks, not 4");
    refused(
        &format!("map m bands 144:4\n{GAPS}"),
        1,
        "a map of 256 pixels",
    );
}

#[test]
fn a_scenery_palette_serves_nothing_else() {
    let tile = rows("11111111", 8);
    for (head, cause) in [
        ("picture p land", "only for scenery"),
        ("font f land A", "only for scenery"),
        ("sprite s land", "slots 8-15"),
    ] {
        let text = format!("palette land scenery\n  1 fff 0\n{head}\n{tile}");
        assert_refused(FILE, &text, 3, cause);
    }
}

#[test]
fn a_level_map_has_nine_rows_of_one_length() {
    let map = |rows: String| art(Horizontal, &format!("map m\n{rows}"));
    assert_fails(map(rows("..", 8)), FILE, 6, "9 indented rows, not 8");
    assert_fails(map(rows("..", 8) + "  ."), FILE, 15, "2 blocks, not 1");
}
