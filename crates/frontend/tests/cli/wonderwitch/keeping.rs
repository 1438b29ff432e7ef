//! Saves, states, replays and inspection of WonderWitch programs.

use witch_tests::wonderwitch::{ECHO, program};
use witch_tests::{Running, Sandbox};

use super::{corner, listing, picture, piped, with_a_folder, with_hitcheck};

/// The square hits once in each 29 frames of this.
const RUSH: &str = "hit.fx --keys 10:x2";
const SRAM_SIZE: usize = 256 << 10;

/// HitCheck's count, which is the first file of `/ram0`, as the disk has it.
fn stored_hits(sandbox: &Sandbox) -> Option<u16> {
    let mut folders = std::fs::read_dir(sandbox.path("data/saves")).ok()?;
    let sram =
        folders.find_map(|folder| std::fs::read(folder.ok()?.path().join("hit.sav")).ok())?;
    assert_eq!(sram.len(), SRAM_SIZE);
    Some(u16::from_le_bytes([sram[0], sram[1]]))
}

#[test]
fn ram0_survives_a_restart_and_a_change_of_companions() {
    let sandbox = with_hitcheck();
    sandbox.write("new.fr", "");
    for (companion, hits) in [("", 1), ("new.fr", 2)] {
        picture(
            &sandbox,
            &format!("{RUSH} {companion} --frames 50 --data-dir data"),
        );
        assert_eq!(stored_hits(&sandbox), Some(hits));
    }
    let restarted = picture(&sandbox, "hit.fx --frames 10 --data-dir data");
    assert_eq!(
        restarted,
        picture(&sandbox, &format!("{RUSH} --keys 68: --frames 80"))
    );
}

#[test]
#[cfg(unix)]
fn ram0_survives_a_kill() {
    let sandbox = with_hitcheck();
    let run = format!("{RUSH} --keys 100: --headless --data-dir data");
    let mut witch = Running::start(&mut sandbox.witch(&run));
    witch.wait_until("the hits are stored", |_| stored_hits(&sandbox) == Some(3));
    witch.signal("KILL");
    assert_eq!(witch.wait().status, None);
    picture(&sandbox, &format!("{RUSH} --frames 50 --data-dir data"));
    assert_eq!(stored_hits(&sandbox), Some(4));
}

#[test]
fn a_file_stays_in_ram0_and_one_that_no_longer_fits_is_left_out_with_a_notice() {
    let sandbox = with_a_folder();
    for name in ["a.fr", "b.fr"] {
        sandbox.write(name, vec![1; 40 << 10]);
    }
    let run = "game/LIST.DAT --data-dir data";
    assert_eq!(
        listing(&sandbox, &format!("{run} --ram0 a.fr")),
        "list @lib tune.fr a.fr"
    );
    let finished = sandbox.run(&format!("{run} --ram0 b.fr --headless --serial stdio"));
    assert_eq!(finished.succeeded().stdout, "list @lib tune.fr a.fr ");
    assert!(finished.stderr.contains("b.fr is left out"), "{finished:?}");
}

#[test]
fn a_state_goes_on_from_within_a_waiting_call() {
    let sandbox = with_hitcheck();
    picture(
        &sandbox,
        &format!("{RUSH} --frames 45 --save-state a.state"),
    );
    let resumed = picture(
        &sandbox,
        "hit.fx --load-state a.state --keys 0:x2 --frames 40",
    );
    assert_eq!(resumed, picture(&sandbox, &format!("{RUSH} --frames 85")));
    assert_ne!(corner(&resumed), (50, 50));
}

#[test]
fn a_replay_brings_its_serial_input_and_its_files() {
    let sandbox = with_a_folder();
    sandbox.write("echo.fx", program("echo", ECHO));
    let input: Vec<_> = (0..=255).cycle().take(3000).collect();
    let stdio = "--headless --serial stdio";
    piped(
        &sandbox,
        &format!("echo.fx {stdio} --record a.replay"),
        &input,
    );
    assert!(piped(&sandbox, &format!("a.replay {stdio}"), b"other input") == input);
    let names = listing(&sandbox, "game --ram0 echo.fx --record b.replay");
    assert_eq!(listing(&sandbox, "b.replay"), names);
    let finished = sandbox.run("test a.replay b.replay");
    assert!(finished.succeeded().stdout.contains("2 passed"));
}

#[test]
fn tracing_and_inspecting_see_the_same_run() {
    let sandbox = with_hitcheck();
    let plain = picture(&sandbox, &format!("{RUSH} --frames 20"));
    let watched = format!("{RUSH} --frames 20 --trace a.txt --inspect sheets");
    assert_eq!(picture(&sandbox, &watched), plain);
    let trace = String::from_utf8(sandbox.bytes("a.txt")).unwrap();
    let waits = trace.lines().filter(|line| line.contains("CD17")).count();
    assert!((17..=20).contains(&waits), "{waits}");
    picture(&sandbox, &format!("{RUSH} --frames 50 --inspect later"));
    let tiles = ["sheets", "later"].map(|folder| sandbox.bytes(&format!("{folder}/tiles.png")));
    assert!(tiles[0] != tiles[1], "the count is drawn into a tile");
}

#[test]
fn the_save_of_format_1_has_its_file_in_ram0() {
    let sandbox = with_hitcheck();
    let fixture = witch_tests::project_file("tests/fixtures/format-1-ram0.sav");
    std::fs::copy(fixture, sandbox.path("one-hit.sav")).unwrap();
    let run = format!("{RUSH} --frames 50 --data-dir data --import-save one-hit.sav");
    picture(&sandbox, &run);
    assert_eq!(stored_hits(&sandbox), Some(2));
}
