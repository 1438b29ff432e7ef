//! Checks of sound.

use std::fs;

use console::scene::{Blessing, Mismatch, Scene};
use proptest::prelude::*;

const SQUARE: &str = "fill 0 8 ff";

/// Channel 1 plays this wave on the left, at 96000 / `period` Hz.
fn playing(wave: &str, period: u32) -> String {
    let pitch = 2048 - period;
    format!(
        "model color\n{wave}\noutw pitch {pitch}\nout volume 0xf0\nout sound_output 9\nout sound_control 1\nwait frames 1\nlisten\n"
    )
}

fn failures(text: &str) -> Vec<String> {
    let failures = Scene::parse(text).unwrap().run().unwrap();
    failures
        .iter()
        .map(|it| it.to_string().split_once(": ").unwrap().1.into())
        .collect()
}

#[test]
fn a_tone_may_be_off_by_one_percent_and_a_failure_gives_what_was_heard() {
    let checks = "wait frames 9\nexpect tone 476\nexpect tone 484.5 left\nexpect tone 475\nexpect tone 480 right\n\
                  expect silence right\nexpect level 0 7200\nexpect level 0 7200 right";
    let expected = [
        "sound: expected a tone of 475 Hz, actual a tone of 480.0 Hz",
        "sound on the right: expected a tone of 480 Hz, actual silence",
        "sound on the right: expected samples from 0 to 7200, actual samples from 0 to 0",
    ];
    assert_eq!(failures(&(playing(SQUARE, 200) + checks)), expected);
}

#[test]
fn noise_is_neither_a_tone_nor_silence() {
    let checks = "outw pitch+6 2000\nout volume+3 0xff\nout noise_control 0x18\nout sound_control 0x88\n\
                  listen\nwait frames 9\nexpect not silence\nexpect tone 2000";
    let failures = failures(&(playing(SQUARE, 200) + checks));
    assert!(
        matches!(&failures[..], [only] if only.contains("no steady tone")),
        "{failures:?}"
    );
}

#[test]
fn listen_forgets_and_a_wait_judges_the_latest_sound() {
    let checks = "wait frames 9\nout sound_control 0\nwait until silence within 5 frames\nexpect not silence\n\
                  listen\nwait frames 1\nexpect silence\nout sound_control 1\nwait until tone 480 within 5 frames\n\
                  listen\nwait until silence within 5 frames";
    let failures = failures(&(playing(SQUARE, 200) + checks));
    assert!(
        matches!(&failures[..], [only] if only.starts_with("not within 5 frames: sound: expected silence")),
        "{failures:?}"
    );
}

#[test]
fn a_check_of_no_sound_or_of_too_much_is_a_mistake() {
    for (wait, cause) in [
        ("", "no sound has been played"),
        ("wait frames 4600\n", "limit of 60 seconds"),
    ] {
        let scene = Scene::parse(&format!("model mono\n{wait}expect silence")).unwrap();
        assert!(
            scene.run().unwrap_err().to_string().contains(cause),
            "{cause}"
        );
    }
    Scene::parse("model mono\nwait frames 4600\nlisten\nwait frames 4500\nexpect silence")
        .unwrap()
        .assert_passes();
}

#[test]
fn a_blessed_sound_passes_and_another_fails_with_both_and_a_plot() {
    let folder = tempfile::tempdir().unwrap();
    let scene = |rest: &str| {
        let file = folder.path().join("a.scene");
        fs::write(
            &file,
            playing(SQUARE, 200) + "wait cycles 1280\n" + rest + "\nexpect sound a.wav",
        )
        .unwrap();
        Scene::open(file).unwrap()
    };
    let first = scene("wait frames 1");
    assert!(
        first
            .run()
            .unwrap_err()
            .to_string()
            .contains("a.wav is missing")
    );
    Blessing::default().bless(&first, |_| {}).unwrap();
    first.assert_passes();

    let short = &scene("").run().unwrap()[0];
    assert!(
        short
            .to_string()
            .ends_with("actual the end; the file has 318 samples, and 10 were played"),
        "{short}"
    );
    let failure = &scene("out volume 0xf1\nwait frames 1").run().unwrap()[0];
    assert!(matches!(failure.mismatch(), Mismatch::Sound(_)));
    let saved = failure.save_pictures(&folder.path().join("out")).unwrap();
    let [expected, actual, plot] = [0, 1, 2].map(|index| fs::read(&saved[index].1).unwrap());
    assert_eq!(expected, fs::read(folder.path().join("a.wav")).unwrap());
    assert!(actual != expected && actual.len() == expected.len() && plot.starts_with(b"\x89PNG"));
}

#[test]
fn a_wave_that_is_too_jagged_for_its_pitch_still_gets_an_answer() {
    for period in 1..150 {
        let checks = "wait frames 3\nexpect not tone 20";
        assert_eq!(
            failures(&(playing("noise 0 16 7", period) + checks)),
            [""; 0]
        );
    }
}

proptest! {
    #![proptest_config(witch_tests::seeded(256))]

    #[test]
    fn any_wave_is_heard_at_the_pitch_of_its_port(
        // No step of a wave may be much shorter than a sample.
        (wave, period) in prop_oneof![
            ("fill 0 8 ff|fill 0 4 ff|poke 0 00 11 22 33 44 55 66 77 88 99 aa bb cc dd ee ff", 20..200_u32),
            ("fill 0 8 ff|poke 0 0f|noise 0 16 [1-9][0-9]{3}", prop_oneof![128..300_u32, 300..=2048_u32]),
        ],
        frames in 4..40,
    ) {
        let check = format!("wait frames {frames}\nexpect tone {:.2}", 96000.0 / f64::from(period));
        prop_assert_eq!(failures(&(playing(&wave, period) + &check)), [""; 0]);
    }
}

#[test]
fn a_wait_for_the_end_of_a_note_is_not_fooled_by_a_moment_of_it() {
    for check in ["silence", "not tone 100", "level 0 0"] {
        let wait =
            format!("wait line 143\nlisten\nwait cycles 300\nwait until {check} within 9 frames");
        assert_eq!(
            failures(&(playing(SQUARE, 960) + &wait)).len(),
            1,
            "{check}"
        );
    }
    let short = "out volume 0\nwait frames 1\nlisten\nwait until silence within 1 frames";
    assert_eq!(failures(&(playing(SQUARE, 960) + short)), [""; 0]);
}

#[test]
fn far_too_much_sound_is_refused_before_it_is_played() {
    let error = Scene::parse("model mono\nwait frames 90000\nexpect tone 440").unwrap_err();
    assert!(error.to_string().contains("60 seconds"), "{error}");
}
