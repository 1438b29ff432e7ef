//! The figures along the top and the bottom of a battle.

use super::{captions, verdict};
use crate::assets::common;
use crate::engine::art::TILE;
use crate::engine::gamemath::SECOND;
use crate::play::world::BossStatus;
use crate::play::world::scoring::{FULL_CHARGE, LONGEST_VERDICT, MAX_MULTIPLIER, Scoring};
use crate::play::{COLUMNS, ROWS, Text, World, ink, layer};
use crate::screens::gauge;

const BOTTOM: usize = ROWS - 1;
/// The score's, and that of a boss's health.
const BOSS_ROWS: usize = 2;
const VERDICT_COLUMN: usize = 9;
/// The gauge goes on from here with the overcharge.
const OVERCHARGE_COLUMN: usize = 14;
const HEALTH_CELLS: usize = COLUMNS - 3;
/// A clock turns gold for its last seconds.
const LAST_SECONDS: u16 = 5;

pub fn show(world: &mut World) {
    let (text, run) = (&mut world.text, &world.run);
    let blinks = !world.is_frozen && (world.clock / 8).is_multiple_of(2);
    let scoring = &run.scoring;
    let ink = if run.is_assisted {
        ink::DIM
    } else {
        ink::PLAIN
    };
    text.print(0, 0, ink, format_args!("{:08}", run.score));
    let ink = match scoring.multiplier() {
        _ if scoring.is_verdict_active() => ink::gold_if(blinks, ink::PLAIN),
        1 => ink::DIM,
        MAX_MULTIPLIER => ink::GOLD,
        _ => ink::PLAIN,
    };
    text.print_right(0, ink, format_args!("*{}", scoring.multiplier()));

    for column in 0..run.lives {
        text.picture(column.into(), BOTTOM, &common::LIFE_ICON, 0);
    }
    text.print(6, BOTTOM, ink::DIM, format_args!("P{}", run.power + 1));
    show_verdict(text, scoring, blinks);

    if let Some(seconds) = run.frames_left.map(|frames| frames.div_ceil(SECOND)) {
        let ink = ink::gold_if(seconds <= 2 * LAST_SECONDS && blinks, ink::PLAIN);
        text.print(
            10,
            0,
            ink,
            format_args!("{}:{:02}", seconds / 60, seconds % 60),
        );
    } else if let Some(boss) = world.boss.filter(|boss| boss.kind.phases.len() > 1) {
        let line = format_args!("{}/{}", boss.phase + 1, boss.kind.phases.len());
        text.print(10, 0, ink::DIM, line);
    }
    if let Some(boss) = &world.boss {
        show_boss(text, boss);
        if boss.can_be_sealed() && run.can_earn_seals() {
            let is_now = blinks && scoring.is_ready();
            text.tinted(
                0,
                2,
                &common::SEAL,
                is_now.into(),
                ink::gold_if(is_now, ink::DIM),
            );
            text.print(1, 2, ink::gold_if(is_now, ink::DIM), "SEAL");
        }
    }
    if !world.is_frozen {
        verdict::step(world);
    }
    // A grade waits for the scales to go.
    let is_clear = !world.payout.is_some_and(verdict::has_scales);
    if let Some(card) = world.grade_card.as_mut().filter(|_| is_clear) {
        captions::grade(&mut world.text, *card);
        card.frames_left -= u16::from(!world.is_frozen);
        world.grade_card.take_if(|card| card.frames_left == 0);
    }
    keep_clear_of_enemies(world);
    if !world.is_frozen {
        dim_captions_near_bullets(world);
    }
}

/// Letters are as large and as white as bullets, and would hide them.
fn dim_captions_near_bullets(world: &mut World) {
    const REACH: i32 = 3 * TILE / 2;
    let cells = |pixel: i32, first: usize, end: usize| {
        let cell = |pixel: i32| ((pixel / TILE).max(0) as usize).clamp(first, end);
        cell(pixel - REACH + TILE / 2)..cell(pixel + REACH + 3 * TILE / 2)
    };
    let worded = world.text.rows_with_words(BOSS_ROWS..BOTTOM);
    for at in world.bullets.iter().map(|it| it.position.pixel()) {
        let (columns, rows) = (
            cells(at.x, 0, COLUMNS),
            cells(at.y, worded.start, worded.end),
        );
        world.text.recolor(columns, rows, ink::DIM);
    }
}

/// Enemies pass under the figures. Bullets still go over them.
fn keep_clear_of_enemies(world: &mut World) {
    let top_rows = match (world.boss, world.grade_card) {
        (Some(_), _) => BOSS_ROWS as i32,
        (None, Some(_)) => captions::NOTICE_ROW as i32 + 1,
        (None, None) => 1,
    };
    let between = top_rows * TILE..=(BOTTOM as i32 - 1) * TILE;
    world
        .sprites
        .sink_where(|piece| piece.layer == layer::ENEMY && !between.contains(&piece.y.into()));
}

/// A gavel and a bar: the charge and then the overcharge, or what is left of a Verdict.
fn show_verdict(text: &mut Text, scoring: &Scoring, blinks: bool) {
    let ink = match (scoring.is_ready(), blinks) {
        (true, true) => ink::PLAIN,
        (true, false) => ink::GOLD,
        (false, _) => ink::DIM,
    };
    text.tinted(VERDICT_COLUMN, BOTTOM, &common::VERDICT_ICON, 0, ink);
    let first = VERDICT_COLUMN + 1;
    if scoring.is_verdict_active() {
        let left = scoring.verdict_frames_left();
        return gauge::show(
            text,
            first..COLUMNS,
            BOTTOM,
            left,
            LONGEST_VERDICT,
            ink::PLAIN,
        );
    }
    let (charge, full) = (u16::from(scoring.charge), u16::from(FULL_CHARGE));
    let ink = ink::gold_if(scoring.is_ready(), ink::DIM);
    gauge::show(text, first..OVERCHARGE_COLUMN, BOTTOM, charge, full, ink);
    if let Some(over) = charge.checked_sub(full) {
        let ink = ink::gold_if(over == full && blinks, ink::PLAIN);
        gauge::show(text, OVERCHARGE_COLUMN..COLUMNS, BOTTOM, over, full, ink);
    }
}

fn show_boss(text: &mut Text, boss: &BossStatus) {
    let phase = &boss.kind.phases[usize::from(boss.phase)];
    gauge::show(text, 0..HEALTH_CELLS, 1, boss.hp, phase.hp, ink::PLAIN);
    match boss.frames_left.map(|frames| frames.div_ceil(SECOND)) {
        Some(seconds) => {
            text.print_right(1, ink::gold_if(seconds <= LAST_SECONDS, ink::DIM), seconds);
        }
        None if boss.hp > 0 => {
            if boss.phase == 0 && boss.kind.title.is_empty() {
                text.print_centered(11, ink::PLAIN, boss.kind.name);
            }
            text.print_centered(13, ink::GOLD, phase.name);
        }
        None => {}
    }
}
