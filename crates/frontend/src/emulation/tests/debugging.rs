//! Breakpoints and steps, against the clock.

use debugger::Motion;
use ws_hw::Keys;

use super::{BATTLE, Command, Scenario};

const AT_THE_KEYS: &str = "--break read:KEYPAD";

fn remove_it() -> Command {
    Command::SetBreakpoint("read KEYPAD".parse().unwrap(), false)
}

#[test]
fn a_stop_holds_the_console_within_a_frame_however_time_is_bent() {
    let outcome = Scenario::of(AT_THE_KEYS)
        .send(0, Command::FastForward(true))
        .send(0, Command::Inspect(true))
        .until(60);
    let frame = outcome.frame();
    let reason = frame.debugging.stop.as_deref().unwrap();
    assert!(reason.starts_with("read B5 KEYPAD"), "{reason}");
    let finished = frame.console.as_ref().unwrap().counters().frames;
    assert_eq!(outcome.frames(), finished + 1);
    assert!(outcome.frames() < 30);
}

#[test]
fn stops_and_steps_change_nothing_that_a_run_writes() {
    let run = format!("{BATTLE} --frames 200 --record @/a.replay --wav @/a.wav");
    let plain = Scenario::of(&run).hold(0, Keys::X4).until(400);
    let mut scenario = Scenario::of(&run).hold(0, Keys::X4).send(
        100,
        Command::SetBreakpoint("read KEYPAD".parse().unwrap(), true),
    );
    for time in 110..210 {
        let motion = [Motion::StepInto, Motion::Continue][time as usize % 2];
        scenario = scenario.send(time, Command::Go(motion));
    }
    let debugged = scenario
        .send(220, remove_it())
        .send(220, Command::Go(Motion::Continue))
        .until(400);
    assert!(debugged.host.elapsed > plain.host.elapsed);
    for name in ["a.replay", "a.wav"] {
        assert!(plain.bytes(name) == debugged.bytes(name), "{name}");
    }
}

#[test]
fn a_reset_or_a_rewind_ends_a_stop() {
    for command in [Command::Reset, Command::Rewind(true)] {
        let outcome = Scenario::of(AT_THE_KEYS)
            .send(50, remove_it())
            .send(51, command)
            .until(55);
        assert_eq!(outcome.frame().debugging.stop, None);
    }
}

#[test]
fn a_poke_takes_a_run_off_the_record_and_leaves_a_recording_that_plays() {
    let outcome = Scenario::of(&format!("{BATTLE} --record @/a.replay"))
        .send(0, Command::Inspect(true))
        .send(100, Command::Poke(0x1_7000, vec![0x5A]))
        .until(150);
    let console = outcome.frame().console.as_ref().unwrap();
    assert!(console.hardware().peek(0x1_7000) == 0x5A && console.run().unwrap().is_assisted);
    let replay = console::replay::Replay::open(outcome.path("a.replay")).unwrap();
    assert!(replay.flaw().is_none() && replay.frames() < outcome.frames());
}
