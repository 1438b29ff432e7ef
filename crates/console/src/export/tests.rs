//! Exported cartridges on our own CPU.

use std::path::Path;

use walkdir::WalkDir;
use ws_hw::{CYCLES_PER_FRAME, Cartridge, Hardware, Keys, Model, Picture, address};

use super::Exported;
use super::scene::sram;
use crate::core::hazards::Hazards;
use crate::core::machine::{FrameEnd, Machine};
use crate::replay::{Recorder, Replay};
use crate::scene::{Action, Check, Scene, compare_with_png};
use crate::{Autopilot, Console, Difficulty, Mode, Plan, Style};

fn slot(exported: &Exported) -> Hardware {
    Hardware::new(exported.model, Cartridge::from_image(&exported.image))
}

fn report(hardware: &Hardware, offset: u16) -> u8 {
    hardware.peek(address::SRAM + u32::from(offset))
}

/// Holds the keys that the cartridge asks for, and collects the pictures that it points out.
fn play(hardware: &mut Hardware) -> Vec<Picture> {
    let mut machine = Machine::after_boot(hardware.variant());
    let mut pictures = Vec::new();
    while report(hardware, sram::DONE) != 1 {
        assert!(hardware.cycles() < 2000 * u64::from(CYCLES_PER_FRAME));
        let keys = [sram::KEYS, sram::KEYS + 1].map(|at| report(hardware, at));
        hardware.hold_keys(Keys::from_bits_truncate(u16::from_le_bytes(keys)));
        let finished = hardware.pictures_finished();
        machine.step(
            hardware,
            FrameEnd::after(hardware),
            &mut Hazards::default(),
            None,
        );
        let wanted = usize::from(report(hardware, sram::PICTURE));
        if hardware.pictures_finished() > finished && wanted > pictures.len() {
            pictures.push(hardware.picture().clone());
        }
    }
    pictures
}

/// The lines of the expectations that the scene's cartridge does not meet.
fn unmet_lines(path: &Path) -> Vec<usize> {
    let mut scene = Scene::open(path).unwrap();
    // A cartridge cannot hear itself.
    scene.steps.retain(|step| {
        !step.action.check().is_some_and(Check::is_of_the_sound)
            && !matches!(step.action, Action::PlugHeadphones(_))
    });
    let exported =
        super::scene(&scene).unwrap_or_else(|error| panic!("{}: {error}", path.display()));
    let is_held = exported
        .warnings
        .iter()
        .all(|it| !it.contains("cannot be repeated"));
    assert!(is_held, "{}: {:?}", path.display(), exported.warnings);
    let mut hardware = slot(&exported);
    let mut pictures = play(&mut hardware).into_iter();
    let mut readings = (sram::READINGS..).map(|at| report(&hardware, at));
    let unmet = scene.steps.iter().filter(|step| match step.action.check() {
        Some(Check::Port { value, mask, .. }) => readings.next().unwrap() & mask != *value,
        Some(Check::Memory { bytes, .. }) => {
            readings.by_ref().take(bytes.len()).collect::<Vec<_>>() != *bytes
        }
        Some(Check::Screen(name, _)) => {
            let difference = compare_with_png(&pictures.next().unwrap(), path.with_file_name(name));
            difference.unwrap().is_some()
        }
        _ => false,
    });
    unmet.filter_map(|step| step.place.line).collect()
}

#[test]
fn every_scene_gives_the_same_results_as_a_cartridge() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/scenes");
    let paths = WalkDir::new(folder)
        .into_iter()
        .map(|entry| entry.unwrap().into_path());
    let scenes: Vec<_> = paths
        .filter(|path| path.extension().is_some_and(|end| end == "scene"))
        .collect();
    assert!(scenes.len() > 161);
    let results = scenes.iter().map(|path| (path, unmet_lines(path)));
    let failures: Vec<_> = results.filter(|(_, lines)| !lines.is_empty()).collect();
    assert!(failures.is_empty(), "{failures:#?}");
}

/// The picture that the cartridge ends on, and the warnings.
fn held(text: &str) -> (Picture, Vec<String>) {
    let exported = super::scene(&Scene::parse(&text.replace("; ", "\n")).unwrap()).unwrap();
    let mut console = Console::boot(slot(&exported));
    (0..40).for_each(|_| console.run_frame(Keys::empty()));
    (console.picture().clone(), exported.warnings)
}

const TWO_COLORS: &str = "model color; out 0x60 0x80; poke 0xfe00 00 0f f0 00";

#[test]
fn the_checked_frame_is_repeated_whatever_comes_before_it_or_after() {
    for (before, after) in [
        ("out 1 0", ""),
        ("wait frames 2", "; poke 0xfe00 ff 0f; out 0x60 0"),
        ("wait line 150", "; wait frames 1"),
    ] {
        let split = "wait line 72; wait cycles 232; out 1 1; wait frames 1; expect screen s.png";
        let (picture, warnings) = held(&format!("{TWO_COLORS}; {before}; {split}{after}"));
        let rows = [0, 71, 72, 143].map(|y| [0, 223].map(|x| picture.pixel(x, y).word()));
        assert_eq!(
            rows,
            [[0xF00; 2], [0xF00; 2], [0x0F0; 2], [0x0F0; 2]],
            "{before}"
        );
        assert_eq!(warnings, [""; 0]);
    }
}

#[test]
fn the_repeated_frame_keeps_its_sprites_when_their_table_is_refilled_in_mid_frame() {
    let start = "model color; out system_mode 0xe0; noise 0xfe00 512 3; noise 0x4000 8192 5; noise 0x1800 512 9; \
        out sprite_base 0x0c; out sprite_count 64; out display_control 4; wait frames 2; wait line 50";
    let dma = "outw dma_source 0x4000; outw dma_destination 0x1800; outw dma_length 64; out dma_control 0x80";
    let [plain, others @ ..] =
        ["wait cycles 0", dma, "fill 0x17fc 8 40", "fill 0x1800 8 40"].map(|refill| {
            held(&format!(
                "{start}; {refill}; wait frames 1; expect screen s.png"
            ))
        });
    for (picture, warnings) in others {
        assert!(picture == plain.0, "{warnings:?}");
    }
}

#[test]
fn a_colour_that_is_written_in_mid_line_gets_a_warning_with_its_line() {
    let (_, warnings) = held(&format!(
        "{TWO_COLORS}; wait line 72; out 1 1; wait frames 1; expect pixel 0 0 0xf00"
    ));
    assert!(
        matches!(&warnings[..], [only] if only.starts_with("line 5: ") && only.contains("mid-line")),
        "{warnings:?}"
    );
}

#[test]
fn a_cartridge_waits_for_a_port_and_what_it_cannot_do_is_refused_by_its_line() {
    let wait = "wait line 0; wait until in line 50 within 1 frames; out 1 1; wait frames 1; expect pixel 0 0 0xf00";
    let (picture, _) = held(&format!("{TWO_COLORS}; {wait}"));
    assert_eq!([48, 50].map(|y| picture.pixel(0, y).word()), [0xF00, 0x0F0]);
    for command in [
        "load hosted",
        "output speaker",
        "strict",
        "expect tone 440",
        "wait until in line 200 within 2 frames",
    ] {
        let error =
            super::scene(&Scene::parse(&format!("model mono\n{command}")).unwrap()).unwrap_err();
        assert!(error.to_string().starts_with("line 2: "), "{error}");
    }
}

fn record(mut game: Console, frames: u64) -> Replay {
    let mut pilot = Autopilot::new(Style::Clean);
    let mut recorder = Recorder::start(&game, Vec::new()).unwrap();
    for _ in 0..frames {
        game.run_frame(game.ask(&mut pilot));
        recorder.add_frame(&game).unwrap();
    }
    Replay::from_bytes(recorder.finish(&game).unwrap()).unwrap()
}

fn assert_export_matches(game: Console, frames: u64) {
    let replay = record(game, frames);
    let mut cartridge = Console::boot(slot(&super::replay(&replay, None).unwrap()));
    let mut playback = replay.play();
    // A hosted frame ends a line later than a cartridge's, so the sound is compared as a whole.
    let (mut sound, mut hosted_sound) = (Vec::new(), Vec::new());
    for frame in 1..frames {
        playback.run_frame();
        cartridge.run_frame(Keys::empty());
        assert!(
            cartridge.picture() == playback.console().picture(),
            "frame {frame}"
        );
        sound.extend_from_slice(cartridge.samples());
        hosted_sound.extend_from_slice(playback.console().samples());
    }
    assert!(sound.windows(2).filter(|pair| pair[0] != pair[1]).count() > sound.len() / 4);
    let mut pairs = sound.iter().zip(&hosted_sound);
    assert_eq!(pairs.position(|(ours, hosted)| ours != hosted), None);
}

#[test]
fn an_exported_run_shows_the_same_pictures_and_plays_the_same_samples() {
    for model in [Model::Color, Model::Mono] {
        assert_export_matches(Console::judgehit(model), 3000);
        let boss_rush = Plan::new(Difficulty::Hard, Mode::BossRush).unwrap();
        assert_export_matches(Console::judgehit(model).launching(boss_rush), 3000);
    }
}

#[test]
fn an_export_ends_in_silence_wherever_it_is_cut() {
    let replay = record(Console::judgehit(Model::Color), 800);
    for frames in (700..800).step_by(9) {
        let mut cartridge = Console::boot(slot(&super::replay(&replay, Some(frames)).unwrap()));
        for _ in 0..frames + 2 {
            cartridge.run_frame(Keys::empty());
        }
        let samples = cartridge.samples();
        assert!(samples.iter().all(|it| *it == samples[0]), "{frames}");
    }
}
