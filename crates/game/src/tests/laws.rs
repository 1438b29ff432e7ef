//! Laws that hold for any input.

use std::collections::HashSet;

use proptest::prelude::*;

use crate::engine::prelude::*;
use crate::engine::save::Save as _;
use crate::play::grade::Grade;
use crate::play::save::{BLOCK_SIZE, Entry, MAX_SCORE, MOST_STAGES, MOST_TABLES, Outcome};
use crate::play::{Craft, Difficulty, Mode, Plan, Save};

/// Mostly small boxes, and some that are over 128 pixels one way or both.
fn placed_boxes() -> impl Strategy<Value = (JudgeBox, Vec2)> {
    let extent = || prop_oneof![4 => (-9_i16..9, 0_i16..20), 1 => (-150_i16..0, 129_i16..160)];
    let coordinate = || -20 * ONE..20 * ONE;
    (extent(), extent(), coordinate(), coordinate()).prop_map(
        |((x1, width), (y1, height), x, y)| {
            (
                JudgeBox::new(x1..=x1 + width, y1..=y1 + height),
                Vec2::new(x, y),
            )
        },
    )
}

fn pixels((JudgeBox { x1, x2, y1, y2 }, position): (JudgeBox, Vec2)) -> HashSet<(i32, i32)> {
    let (left, top) = (position.x.div_euclid(ONE), position.y.div_euclid(ONE));
    (x1..=x2)
        .flat_map(|x| (y1..=y2).map(move |y| (left + i32::from(x), top + i32::from(y))))
        .collect()
}

proptest! {
    #![proptest_config(witch_tests::seeded(1500))]

    #[test]
    fn boxes_hit_exactly_when_they_share_a_pixel(a in placed_boxes(), b in placed_boxes()) {
        prop_assert_eq!(hit_check(a.0.at(a.1), b.0.at(b.1)), !pixels(a).is_disjoint(&pixels(b)));
    }

    #[test]
    fn polar_vectors_are_within_half_a_percent_of_the_true_ones(degrees in -720..720) {
        let Vec2 { x, y } = Vec2::polar(Angle::degrees(degrees), 1000);
        let (sine, cosine) = f64::from(degrees).to_radians().sin_cos();
        prop_assert!((f64::from(x) - 1000.0 * sine).hypot(f64::from(y) - 1000.0 * cosine) < 5.0);
    }

    #[test]
    fn an_aimed_bullet_passes_within_two_pixels_of_its_target(x in -144..144, y in -224..224) {
        let target = Vec2::pixels(x, y);
        let distance = f64::from(target.x).hypot(f64::from(target.y)) as i32;
        prop_assert!(Vec2::polar(target.angle(), distance).is_within(2, target));
    }

    #[test]
    fn a_save_reads_back_and_any_flipped_bit_is_noticed(
        entries in prop::collection::vec((0..MOST_TABLES, any::<[u8; 3]>(), 0..=MAX_SCORE, 0..MOST_STAGES as u8, any::<[u8; 5]>()), 0..12),
        bit in 0..8 * BLOCK_SIZE,
    ) {
        let mut save = Save::default();
        for (table, name, score, stage, picks) in entries {
            let [outcome, craft, difficulty, mode, grade] = picks.map(usize::from);
            let outcome = [Outcome::Stage(stage + 1), Outcome::Cleared, Outcome::WonTheAppeal][outcome % 3];
            (save.craft, save.difficulty) = (Craft::ALL[craft % 2], Difficulty::ALL[difficulty % 3]);
            save.tables[table].insert(Entry { name, score, outcome, craft: save.craft, is_old: craft > 127 });
            (save.tables[table].high_score, save.tables[table].old_high_score) = (score, score / 3);
            save.reach(stage, name[0] % 16);
            let plan = Plan::of(save.difficulty, [Mode::Arcade, Mode::ScoreAttack][mode % 2]);
            save.keep_grade(plan, stage, name[1] % 16, [Grade::C, Grade::B, Grade::A, Grade::S][grade % 4]);
            prop_assert!(save.tables[table].entries.is_sorted_by(|a, b| a.score >= b.score));
        }
        let mut block = save.encode();
        prop_assert_eq!(Save::read(&block), Ok(save));
        block[bit / 8] ^= 1 << (bit % 8);
        prop_assert!(Save::read(&block).is_err());
    }
}
