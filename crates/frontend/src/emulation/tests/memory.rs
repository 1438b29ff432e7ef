//! What the emulation's thread allocates.

use super::{Outcome, Scenario};

/// By now the history for rewinding is full, and uses its oldest snapshots again.
const SETTLED: u32 = 4000;

fn assert_settles(mut scenario: Scenario) -> Outcome {
    scenario.settling = SETTLED;
    let outcome = scenario.until(SETTLED + 300);
    assert!(outcome.frames() >= u64::from(SETTLED + 300));
    assert_eq!(outcome.allocations, 0);
    outcome
}

#[test]
fn a_steady_frame_of_battle_allocates_nothing() {
    // Within one part of a practice, so that no score or grade has to be saved.
    let outcome = assert_settles(Scenario::of("--practice 3 --autopilot"));
    assert_eq!(outcome.report["game"]["screen"], "battle");
}

#[test]
fn nor_does_one_of_a_program_with_run_ahead_and_the_speaker() {
    for name in ["roms/bench/video.wsc", "roms/hitcheck.fx"] {
        let file = witch_tests::project_file(name);
        assert_settles(Scenario::of(file.to_str().unwrap()).with(|settings| {
            settings.play.run_ahead_in_cartridges = true;
            settings.sound.speaker = true;
        }));
    }
}
