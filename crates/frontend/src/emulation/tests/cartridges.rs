//! Slots, rewinding, replays and dropped files, with a cartridge.

use console::Game;
use session::{Notices, open};
use tempfile::TempDir;
use witch_tests::cartridge::PROBE;
use ws_hw::Keys;

use super::{Command, Outcome, Scenario};

/// A folder with the probe in it, and a scenario with that.
fn probe(options: &str) -> (TempDir, Scenario) {
    let folder = TempDir::new().unwrap();
    let file = folder.path().join("a.wsc");
    std::fs::write(&file, PROBE.image()).unwrap();
    let scenario = Scenario::of(&format!("{} {options}", file.display()));
    (folder, scenario)
}

fn sram(outcome: &Outcome, name: &str) -> Vec<u8> {
    outcome.bytes(&format!("saves/{}/{name}", outcome.list("saves")[0]))
}

#[test]
fn a_slot_brings_its_picture_back_and_rewinding_undoes_the_load() {
    let picture_after = |commands: Vec<Command>| {
        let (_folder, scenario) = probe("");
        let mut scenario = scenario
            .send(20, Command::Pause(true))
            .send(21, Command::SaveState(3));
        for command in commands {
            scenario = scenario.send(30, command);
        }
        let outcome = scenario.send(31, Command::Rewind(false)).until(40);
        outcome.frame().pictures[0].clone()
    };
    let after_steps = |count, more: Vec<Command>| {
        picture_after((0..count).map(|_| Command::Step).chain(more).collect())
    };
    let (saved, later) = (after_steps(0, vec![]), after_steps(9, vec![]));
    assert_ne!(later, saved);
    assert_eq!(after_steps(9, vec![Command::LoadState(3)]), saved);
    assert_eq!(after_steps(9, vec![Command::LoadState(4)]), later);
    let undone = after_steps(9, vec![Command::LoadState(3), Command::Rewind(true)]);
    assert!((5..=9).any(|count| after_steps(count, vec![]) == undone));
}

#[test]
fn a_rewind_takes_keys_out_of_the_replay_and_the_save() {
    let (_folder, scenario) = probe("--record @/a.replay");
    let outcome = scenario
        .hold(10, Keys::Y1)
        .hold(100, Keys::Y2)
        .hold(120, Keys::empty())
        .send(120, Command::Rewind(true))
        .send(140, Command::Rewind(false))
        .until(200);
    assert_eq!(sram(&outcome, "a.sav")[..3], [1, 0, 0x10]);
    let mut playback = open::replay::open(
        Game::BUILT_IN,
        &outcome.path("a.replay"),
        open::replay::NO_PROGRAM,
        &Notices::default(),
    )
    .unwrap()
    .play();
    while !playback.is_over() {
        playback.run_frame();
    }
    assert_eq!(playback.first_difference(), None);
    assert_eq!(playback.console().save_data(), sram(&outcome, "a.sav"));
}

#[test]
fn a_save_outlasts_a_reset_and_a_visit_to_the_game() {
    let (folder, scenario) = probe("");
    let outcome = scenario
        .send(3, Command::Reset)
        .send(6, Command::Open(None))
        .send(9, Command::Open(Some(folder.path().join("a.wsc"))))
        .until(12);
    assert_eq!(sram(&outcome, "a.sav")[0], 3);
}

#[test]
fn a_dropped_save_restarts_the_cartridge_unless_it_does_not_fit() {
    let (folder, scenario) = probe("");
    let drop_save = |name: &str, size| {
        let file = folder.path().join(name);
        std::fs::write(&file, vec![40; size]).unwrap();
        Command::Open(Some(file))
    };
    let outcome = scenario
        .send(3, drop_save("short.ram", 100))
        .send(6, drop_save("whole.ram", 32 << 10))
        .until(12);
    let boots = ["a.sav", "a.sav.backup-1"].map(|name| sram(&outcome, name)[0]);
    assert_eq!((boots, outcome.host.opened.len()), ([41, 1], 0));
}
