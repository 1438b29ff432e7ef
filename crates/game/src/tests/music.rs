//! The sound driver, playing the game's own tunes and effects.

use std::collections::HashSet;

use proptest::prelude::*;
use proptest::sample::select;

use super::all_stages;
use crate::assets::{Assets, Sfx, Tune};
use crate::bots::lab::frames_of;
use crate::engine::music::Sequence;
use crate::engine::sound::{Driver, Voices};
use crate::play::Area;

/// A channel at full volume has died away after this many frames.
const FADE_FRAMES: usize = 8;
const LONGEST_EFFECT: usize = 200;
const LONGEST_LOOP: usize = 6500;
const JINGLES: [Tune; 2] = [Tune::GameOver, Tune::StageClear];

/// The pitch and volume of each channel that can be heard.
type Heard = [Option<(u16, u8)>; 4];

fn frames_in(seconds: usize) -> usize {
    seconds * ws_hw::CYCLES_PER_SECOND as usize / ws_hw::CYCLES_PER_FRAME as usize
}

/// The note nearest to a value of the pitch port, counted from A4.
fn semitones(pitch: u16) -> i32 {
    let hertz = 96000.0 / f64::from(2048 - pitch);
    (12.0 * (hertz / 440.0).log2()).round() as i32
}

fn looping_tunes() -> impl Iterator<Item = Tune> {
    Tune::ALL.into_iter().filter(|tune| !JINGLES.contains(tune))
}

fn after_introduction(tune: Tune, frames: usize) -> Vec<Heard> {
    let mut driver = playing(tune);
    run(&mut driver, frames_in(7));
    run(&mut driver, frames).iter().map(heard).collect()
}

pub(super) fn playing(tune: Tune) -> Driver<Assets> {
    let mut driver = Driver::<Assets>::default();
    driver.play(tune);
    driver
}

pub(super) fn run(driver: &mut Driver<Assets>, frames: usize) -> Vec<Voices> {
    (0..frames).map(|_| driver.step()).collect()
}

fn heard(voices: &Voices) -> Heard {
    voices
        .channels
        .map(|voice| (voice.volume != 0).then_some((voice.pitch, voice.volume)))
}

fn is_silent(voices: &Voices) -> bool {
    heard(voices) == [None; 4]
}

fn sound_of(effects: &[Sfx]) -> Vec<Heard> {
    let mut driver = Driver::<Assets>::default();
    for &effect in effects {
        driver.effect(effect);
    }
    run(&mut driver, LONGEST_EFFECT).iter().map(heard).collect()
}

fn boss_tunes() -> impl Iterator<Item = Tune> {
    let areas = all_stages().flat_map(|stage| stage.areas);
    areas.filter_map(|area| match *area {
        Area::Boss(_, tune) | Area::Appeal(_, tune) => Some(tune),
        _ => None,
    })
}

/// The frames after which a tune's sound first repeats.
fn period(tune: Tune) -> usize {
    let frames = after_introduction(tune, 2 * LONGEST_LOOP);
    let repeats = |&shift: &usize| frames[..LONGEST_LOOP] == frames[shift..][..LONGEST_LOOP];
    (1..=LONGEST_LOOP).find(repeats).unwrap()
}

#[test]
fn each_stage_and_each_boss_has_a_tune_of_its_own() {
    let tunes = all_stages().map(|stage| stage.tune).chain(boss_tunes());
    assert_eq!(tunes.collect::<HashSet<_>>().len(), 12);
}

#[test]
fn stage_tunes_repeat_after_45_seconds_and_boss_tunes_after_40_without_their_introductions() {
    let stages = all_stages().map(|stage| (stage.tune, 45));
    for (tune, seconds) in stages.chain(boss_tunes().map(|tune| (tune, 40))) {
        let period = period(tune);
        assert!(period >= frames_in(seconds), "{tune:?}: {period}");
        assert!(frames_of(tune) >= period + frames_in(2), "{tune:?}");
    }
}

#[test]
fn a_stage_tune_has_sections_whose_melodies_share_little() {
    /// So many notes in a row are a figure.
    const FIGURE: usize = 4;
    for tune in all_stages().map(|stage| stage.tune) {
        let melody = &<&Sequence>::from(tune).tracks[0];
        let notes = melody.notes[melody.loop_start.unwrap().into()..].iter();
        let notes: Vec<_> = notes.map(|note| (note.key, note.frames)).collect();
        let (early, late) = notes.split_at(notes.len() / 2);
        let is_new = |figure: &&[_]| !early.windows(FIGURE).any(|known| known == *figure);
        let new = late.windows(FIGURE).filter(is_new).count();
        assert!(new > late.len() / 2, "{tune:?}");
    }
}

#[test]
fn every_part_of_a_looping_tune_plays_and_rests_in_any_20_seconds() {
    for tune in looping_tunes() {
        let frames = after_introduction(tune, 2 * LONGEST_LOOP);
        for (channel, least_percent) in [50, 50, 35, 10].into_iter().enumerate() {
            let mut stretches = frames.windows(frames_in(20)).step_by(frames_in(1));
            let flaw = stretches.position(|frames| {
                let busy = frames.iter().filter(|it| it[channel].is_some()).count();
                !(frames.len() * least_percent / 100..frames.len()).contains(&busy)
            });
            assert_eq!(flaw, None, "{tune:?}, channel {}", channel + 1);
        }
    }
}

#[test]
fn looping_tunes_have_a_moving_melody_an_octave_above_a_moving_bass() {
    for tune in looping_tunes() {
        let frames = after_introduction(tune, LONGEST_LOOP);
        let [melody, bass] = [0, 1].map(|channel| {
            let tones = frames.iter().filter_map(|frame| frame[channel]);
            let mut keys: Vec<_> = tones.map(|(pitch, _)| semitones(pitch)).collect();
            keys.sort_unstable();
            let median = keys[keys.len() / 2];
            keys.dedup();
            assert!(keys.len() >= 8, "{tune:?}, channel {}", channel + 1);
            median
        });
        assert!(melody >= bass + 12, "{tune:?}");
    }
}

#[test]
fn jingles_end_within_five_seconds() {
    for tune in JINGLES {
        let frames = run(&mut playing(tune), 1000);
        let last_sound = frames.iter().rposition(|voices| !is_silent(voices));
        let expected = Some(frames_in(3))..Some(frames_in(5));
        assert!(expected.contains(&last_sound), "{tune:?}: {last_sound:?}");
    }
}

#[test]
fn every_name_fits_a_line_of_the_sound_test() {
    let tunes = Tune::ALL.map(Tune::name);
    for name in tunes.into_iter().chain(Sfx::ALL.map(Sfx::name)) {
        assert!(name.len() <= 16, "{name}");
    }
}

#[test]
fn no_effect_has_a_part_for_the_melody_or_bass_channel() {
    for effect in Sfx::ALL {
        let is_spared = |frame: &Heard| frame[..2] == [None; 2];
        assert!(sound_of(&[effect]).iter().all(is_spared), "{effect:?}");
    }
}

#[test]
fn the_din_of_battle_never_cuts_off_a_signal() {
    use Sfx::*;
    for signal in [Death, Extend, Warning, FullMultiplier, VerdictReady, Charge] {
        let alone = sound_of(&[signal]);
        for din in [Shot, Hit, Graze, Gem, Item, EnemyFire, BigExplosion, Beam] {
            let mixed = sound_of(&[signal, din]);
            let is_intact = alone.iter().zip(&mixed).all(|(a, b)| a[2] == b[2]);
            assert!(is_intact, "{din:?} cuts off {signal:?}");
        }
    }
}

#[test]
fn the_melody_never_jumps_far_in_volume() {
    for tune in Tune::ALL {
        for pair in run(&mut playing(tune), 5000).windows(2) {
            let [before, after] =
                [0, 1].map(|at| pair[at].channels[0].levels().iter().sum::<u8>() / 2);
            assert!(
                before.abs_diff(after) <= 5,
                "{}: {before} to {after}",
                tune.name()
            );
        }
    }
}

#[test]
fn every_effect_sounds_at_once_ends_and_is_like_no_other() {
    for effect in Sfx::ALL {
        let sound = sound_of(&[effect]);
        assert_ne!(sound[0], [None; 4], "{}", effect.name());
        assert_eq!(sound.last(), Some(&[None; 4]), "{}", effect.name());
        let alike = Sfx::ALL
            .into_iter()
            .filter(|&other| sound_of(&[other]) == sound);
        assert_eq!(alike.count(), 1);
    }
}

#[test]
fn the_higher_priority_wins_whichever_comes_first() {
    let death = sound_of(&[Sfx::Death]);
    assert_eq!(sound_of(&[Sfx::Death, Sfx::Explosion]), death);
    assert_eq!(sound_of(&[Sfx::Explosion, Sfx::Death]), death);
}

#[test]
fn an_effect_restarts_itself_and_frees_its_channel_when_it_ends() {
    let mut driver = Driver::<Assets>::default();
    driver.effect(Sfx::Extend);
    let opening = run(&mut driver, 10);
    driver.effect(Sfx::Extend);
    assert_eq!(run(&mut driver, LONGEST_EFFECT)[..10], opening);
    driver.effect(Sfx::Hit);
    assert_eq!(heard(&driver.step()), sound_of(&[Sfx::Hit])[0]);
}

#[test]
fn explosions_are_noise_and_shots_are_not() {
    for (effect, noise) in [(Sfx::Explosion, Some(0)), (Sfx::Shot, None)] {
        let mut driver = Driver::<Assets>::default();
        driver.effect(effect);
        assert_eq!(driver.step().noise, noise);
    }
}

#[test]
fn held_fire_is_heard_and_costs_the_music_nothing() {
    let mut driver = playing(Tune::Stage1);
    let (mut shots_heard, mut drums_lost) = (0, 0);
    for (frame, music) in run(&mut playing(Tune::Stage1), 4000).iter().enumerate() {
        if frame % 4 == 0 {
            driver.effect(Sfx::Shot);
        }
        let mixed = driver.step();
        assert_eq!(mixed.channels[..3], music.channels[..3]);
        if mixed.channels[3] != music.channels[3] {
            shots_heard += 1;
            // The shot may cut short the fade after a drum has ended.
            drums_lost += usize::from(music.channels[3].volume > 0x22);
        }
    }
    assert!(shots_heard > 1600, "{shots_heard}");
    assert_eq!(drums_lost, 0);
}

#[test]
fn held_music_is_silent_lets_effects_play_and_goes_on_where_it_was() {
    let expected = run(&mut playing(Tune::Stage1), 600);
    let mut driver = playing(Tune::Stage1);
    run(&mut driver, 337);
    driver.hold_music(true);
    assert!(run(&mut driver, 50)[FADE_FRAMES..].iter().all(is_silent));
    driver.effect(Sfx::Pause);
    let pause: Vec<_> = run(&mut driver, LONGEST_EFFECT).iter().map(heard).collect();
    assert_eq!(pause, sound_of(&[Sfx::Pause]));
    driver.hold_music(false);
    assert!(run(&mut driver, 263) == expected[337..]);
}

#[test]
fn a_stopped_tune_fades_and_a_new_one_lifts_the_hold() {
    let mut driver = playing(Tune::Title);
    run(&mut driver, 10);
    driver.stop();
    let frames = run(&mut driver, 100);
    assert!(!is_silent(&frames[0]) && frames[FADE_FRAMES..].iter().all(is_silent));
    driver.hold_music(true);
    driver.play(Tune::Title);
    assert_eq!(driver.step(), playing(Tune::Title).step());
}

proptest! {
    #![proptest_config(witch_tests::seeded(32))]

    #[test]
    fn effects_spare_melody_and_bass_and_the_music_returns_in_time(
        script in prop::collection::vec((select(&Sfx::ALL[..]), 0..40usize), 1..60),
    ) {
        let (mut mixed, mut music) = (playing(Tune::Stage1), playing(Tune::Stage1));
        for (effect, frames) in script {
            mixed.effect(effect);
            for _ in 0..frames {
                prop_assert_eq!(&mixed.step().channels[..2], &music.step().channels[..2]);
            }
        }
        let afterwards = |driver| -> Vec<_> { run(driver, 300)[LONGEST_EFFECT..].iter().map(heard).collect() };
        prop_assert_eq!(afterwards(&mut mixed), afterwards(&mut music));
    }
}
