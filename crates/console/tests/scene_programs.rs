//! Scenes that load a program.

use std::fs;

use console::scene::{Blessing, Error, Scene};
use console::{Console, Saves, Software};
use proptest::prelude::*;
use tempfile::TempDir;
use witch_tests::cartridge::PROBE;
use witch_tests::project_file;
use witch_tests::wonderwitch::{ECHO, program};
use ws_hw::{Keys, Model, Orientation};

fn folder() -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    let files = files::entries(&project_file("tests/fixtures/symbols"));
    for file in files.into_iter().chain([project_file("roms/hitcheck.fx")]) {
        fs::copy(&file, folder.path().join(file.file_name().unwrap())).unwrap();
    }
    fs::write(folder.path().join("my probe.wsc"), PROBE.image()).unwrap();
    fs::write(folder.path().join("echo.fx"), program("echo", ECHO)).unwrap();
    folder
}

fn open(folder: &TempDir, text: &str) -> Result<Scene, Error> {
    let file = folder.path().join("a.scene");
    fs::write(&file, text.replace("; ", "\n")).unwrap();
    Scene::open(file)
}

fn failures(text: &str) -> Vec<String> {
    let failures = open(&folder(), text).unwrap().run().unwrap();
    failures
        .iter()
        .map(|it| it.to_string().split_once("a.scene:").unwrap().1.into())
        .collect()
}

#[track_caller]
fn assert_passes(text: &str) {
    assert_eq!(failures(text), [""; 0]);
}

#[test]
fn a_wait_ends_at_the_instruction_at_which_its_check_holds() {
    assert_passes(
        "load count.ws; symbols all.map; wait until peek count 02 within 3 frames; expect pc tick+4; \
         wait until reg al 0x32 within 1 frame; expect pc tick.send+2; expect reg cs 0xffc0; \
         wait until in line 100 within 1 frames; expect in line 100; expect peek 0000:0200 02",
    );
}

#[test]
fn each_wait_for_one_address_is_for_another_arrival() {
    assert_passes(
        "load count.ws; symbols all.map; for n 0 4; wait until pc tick within 2 frames; expect peek count $n; end",
    );
}

#[test]
fn every_form_of_symbols_gives_the_same_addresses() {
    for file in ["all.map", "symbols.map", "linear.elf", "offsets.elf"] {
        assert_passes(&format!(
            "load count.ws; symbols {file}; expect pc footer; wait until pc TICK within 2 frames; \
             expect pc 0xffc22; poke count 41; expect peek 0x200 41"
        ));
    }
}

#[test]
fn serial_output_is_matched_once_and_in_order() {
    let text = r#"load count.ws; wait until serial "12" within 4 frames; wait until exit within 9 frames; \
        expect not serial "2"; expect serial "4"; expect serial "3""#;
    let failure = "6: serial output: expected \"3\", actual \"5\"\n  the CPU had switched off at FFC0:0022, on line 144, after 7 frames";
    assert_eq!(failures(&text.replace("\\\n", "")), [failure]);
}

#[test]
fn a_wait_that_runs_out_says_what_was_there_and_where_the_cpu_was() {
    let failure = "3: not within 2 frames: RAM at 0x0200: expected 07, actual 01\n  \
                   the CPU was asleep at FFC0:0011 (start.frame+5), on line 144, after 2 frames";
    assert_eq!(
        failures("load count.ws; symbols all.map; wait until peek count 07 within 2 frames"),
        [failure]
    );
}

#[test]
fn a_hazard_fails_the_scene_only_after_strict() {
    let failure = "4: hazard in frame 4, FFC0:002D (tick.spoil): a write to ROM at FFC00";
    assert_eq!(
        failures("load count.ws; symbols all.map; strict; wait frames 9"),
        [failure]
    );
    assert_passes("load count.ws; wait frames 4; strict; wait frames 9");
    assert_eq!(
        failures("model mono; strict; out system_mode 0x80").len(),
        1
    );
}

#[test]
fn text_is_read_from_the_tiles_of_a_wonderwitch_program() {
    let start = "load hitcheck.fx; strict; wait until text \"HitCheck 当たり判定\" within 9 frames";
    assert_passes(&format!(
        "{start}; expect not text \"hitcheck\"; keys start; wait until exit within 9 frames"
    ));
    let failure = &failures(&format!("{start}; wait frames 3; expect text \"Exit\""))[0];
    assert!(
        failure.contains("\n  | X pad: move      Start: exit\n"),
        "{failure}"
    );
}

#[test]
fn what_is_sent_reaches_the_program_and_a_hash_in_quotes_is_text() {
    assert_passes(
        r#"load echo.fx; send "a #\"\x00あ"; wait until serial "a #\"\x00" within 9 frames # no more; wait until serial "あ" within 9 frames"#,
    );
}

#[test]
fn the_model_is_the_programs_own_unless_one_is_given() {
    assert_passes("load count.ws; expect in system_control 2 mask 2");
    assert_passes("model mono; load \"my probe.wsc\"; expect in system_control 0 mask 2");
}

#[test]
fn each_mistake_is_reported_with_its_line_and_cause() {
    for (text, cause) in [
        ("model mono; out 0 0; load count.ws", "`load` comes once"),
        ("load count.ws; model mono", "`model` comes before `load`"),
        ("load gone.ws", "cannot run"),
        ("load all.map", "neither a cartridge"),
        (
            "load count.ws; symbols count.asm",
            "neither an ELF file nor a map",
        ),
        ("load count.ws; expect peek count 00", "symbols FILE"),
        (
            "load count.ws; symbols all.map; expect peek cuont 00",
            "did you mean `count`?",
        ),
        (
            "load count.ws; expect peek 0xfffff 00 00",
            "past the end of the address space",
        ),
        (
            "load count.ws; strict; poke 0x20000 00",
            "no RAM at 0x20000",
        ),
        ("load count.ws; wait until exit", "`within N frames`"),
        ("load count.ws; wait frames 1000001", "out of range"),
        ("load count.ws; expect serial ready", "double quotes"),
        ("load count.ws; expect serial \"ready", "closing quote"),
        ("load count.ws; expect serial \"\\q\"", "a backslash"),
        ("load count.ws; expect reg al 256", "out of range"),
        ("load hosted; expect reg ax 0", "runs without one"),
        (
            "model mono; wait until exit within 1 frames",
            "`load` one first",
        ),
    ] {
        let error = open(&folder(), text).and_then(|it| it.run()).unwrap_err();
        assert!(error.to_string().contains(cause), "no {cause:?} in {error}");
        assert_eq!(error.line(), Some(text.split("; ").count()), "{error}");
    }
}

#[test]
fn a_wait_for_a_picture_is_blessed_with_the_last_one_and_what_follows_from_its_first_showing() {
    let folder = folder();
    let text = "load hitcheck.fx; wait until screen a.png within 30 frames; keys x2; wait frames 9; expect screen b.png";
    let scene = open(&folder, text).unwrap();
    let mut written = 0;
    Blessing::default().bless(&scene, |_| written += 1).unwrap();
    assert_eq!(written, 2);
    scene.assert_passes();
}

/// The picture and the sound of whole frames, as a scene's files.
fn record(folder: &TempDir, mut console: Console, keys: Keys, frames: u64) {
    let mut samples = Vec::new();
    let start = console.hardware().pictures_finished();
    while console.hardware().pictures_finished() < start + frames {
        console.run_frame(keys);
        samples.extend_from_slice(console.samples());
    }
    fs::write(
        folder.path().join("a.png"),
        console::to_png(console.picture(), Orientation::Horizontal),
    )
    .unwrap();
    let spec = hound::WavSpec {
        channels: 2,
        sample_rate: 24_000,
        bits_per_sample: 16,
        sample_format: hound::SampleFormat::Int,
    };
    let mut wav = hound::WavWriter::create(folder.path().join("a.wav"), spec).unwrap();
    samples
        .as_flattened()
        .iter()
        .for_each(|&it| wav.write_sample(it).unwrap());
}

#[test]
fn the_hosted_game_shows_what_it_shows_in_whole_frames() {
    let folder = folder();
    record(&folder, Console::judgehit(Model::Color), Keys::empty(), 200);
    let text = "load hosted; strict; wait frames 100; \
                for n 1 100; wait line 7; wait cycles 999; expect in line 10 mask 0xfe; wait frames 1; end; \
                expect in line 144; expect screen a.png";
    open(&folder, text).unwrap().assert_passes();
}

proptest! {
    #![proptest_config(witch_tests::seeded(24))]

    #[test]
    fn stopping_and_looking_have_no_effect_on_a_program(cycles in 0..9000, line in 80..140, port in 0..=255) {
        let (folder, software) = (folder(), Software::cartridge("a.wsc", &PROBE.image()));
        record(&folder, software.power_on(Model::Color, &Saves::default()).unwrap(), Keys::X1, 6);
        let text = format!(
            "load \"my probe.wsc\"; keys x1; wait frames 1; for n 1 5; wait cycles {cycles}; expect in {port} 0 mask 1; \
             wait until in line {line} within 1 frames; wait frames 1; end; expect screen a.png; expect sound a.wav"
        );
        let failures = open(&folder, &text).unwrap().run().unwrap();
        prop_assert!(failures.iter().all(|it| it.to_string().contains("a.scene:6")), "{failures:?}");
    }
}
