//! `--trace`, and what can be checked of `--break` without a window.

use witch_tests::cartridge::PROBE;
use witch_tests::{Sandbox, project_file};

const RUN: &str = "a.wsc --headless --frames 4";

fn with_a_cartridge() -> Sandbox {
    let sandbox = Sandbox::default();
    sandbox.write("a.wsc", PROBE.image());
    sandbox
}

fn trace(sandbox: &Sandbox, arguments: &str) -> String {
    let finished = sandbox.run(&format!("{arguments} --trace t.txt"));
    assert_eq!(finished.succeeded().stderr, "");
    String::from_utf8(sandbox.bytes("t.txt")).unwrap()
}

#[test]
fn a_cartridges_trace_has_its_instructions_and_its_ports_by_name() {
    let text = trace(&with_a_cartridge(), &format!("{RUN} --keys 2:y2"));
    for expected in [
        "FFC0:0008  26FE060000     inc byte [es:0]",
        "  write 60 SYSTEM_MODE = 80 color\n",
        "  write 81 PITCH+1 = 07\n",
        "  read B5 KEYPAD = 12 y\n",
    ] {
        assert!(text.contains(expected), "no {expected} in {text}");
    }
    assert_eq!(text.matches("frame ").count(), 4);
}

#[test]
fn a_wonderwitch_programs_trace_has_the_ports_that_its_system_calls_use() {
    let sandbox = Sandbox::default();
    std::fs::copy(project_file("roms/hitcheck.fx"), sandbox.path("a.fx")).unwrap();
    let text = trace(&sandbox, "a.fx --headless --frames 20");
    let mut lines = text.lines();
    for expected in [
        "int 0x12",
        "write F7 (system call)",
        "write 06 SPRITE_COUNT = 20",
        "iret",
    ] {
        assert!(lines.any(|line| line.contains(expected)), "{expected}");
    }
}

#[test]
fn the_games_trace_has_only_ports_and_its_replay_gives_the_same() {
    let sandbox = Sandbox::default();
    let text = trace(&sandbox, "--headless --frames 40 --record a.replay");
    assert!(text.contains("read B5 KEYPAD") && text.contains("write 00 DISPLAY_CONTROL"));
    assert!(!text.contains(':'));
    assert_eq!(trace(&sandbox, "a.replay --headless"), text);
}

#[test]
fn tracing_changes_nothing_else_that_a_run_writes() {
    let sandbox = with_a_cartridge();
    for program in ["a.wsc", "--difficulty hard"] {
        let outputs = |extra: &str| {
            let run = "--headless --frames 90 --keys 9:x4+y1";
            let files = "--animation o.png --wav o.wav --record o.replay";
            sandbox
                .run(&format!("{program} {run} {files} {extra}"))
                .succeeded();
            ["o.png", "o.wav", "o.replay"].map(|name| sandbox.bytes(name))
        };
        assert!(outputs("") == outputs("--trace t.txt"), "{program}");
    }
}

#[test]
fn a_trace_can_begin_with_a_later_frame() {
    let sandbox = with_a_cartridge();
    let whole = trace(&sandbox, RUN);
    let end = trace(&sandbox, &format!("{RUN} --trace-from 3"));
    assert!(end.starts_with("frame 3 ") && whole.ends_with(&end));
    let too_late = sandbox.run(&format!("{RUN} --trace t.txt --trace-from 5"));
    too_late.refused(&["--trace-from 5", "last frame"]);

    sandbox
        .run("--headless --frames 4 --record a.replay")
        .succeeded();
    let short = sandbox.run("a.replay --headless --trace t.txt --trace-from 5");
    assert!(short.succeeded().stderr.contains("t.txt is empty"));
    assert_eq!(sandbox.bytes("t.txt"), b"");
}

#[test]
fn a_trace_that_cannot_be_written_is_an_error_and_harms_no_file() {
    let sandbox = with_a_cartridge();
    for (file, cause) in [
        ("no/t.txt", "cannot write no/t.txt"),
        (".", "cannot write ."),
        ("a.wsc", "an input"),
        ("b.wsc", "cartridge"),
        ("r.json --report r.json", "two outputs"),
    ] {
        let finished = sandbox.run(&format!("{RUN} --trace {file}"));
        finished.refused(&[cause]);
    }
    assert_eq!(sandbox.list("."), ["a.wsc"]);
    assert!(sandbox.bytes("a.wsc") == PROBE.image());
}

#[test]
#[cfg(target_os = "linux")]
fn a_full_disk_ends_the_run_with_one_error_and_the_other_files_are_written() {
    let sandbox = with_a_cartridge();
    let finished = sandbox.run(&format!("{RUN} --trace /dev/full --report r.json"));
    finished.refused(&["cannot write /dev/full", "No space left"]);
    assert_eq!(finished.stderr.lines().count(), 1);
    assert_eq!(sandbox.json("r.json")["frames"], 1);
}

#[test]
fn a_breakpoint_needs_a_place() {
    let sandbox = with_a_cartridge();
    let misspelt = sandbox.run("a.wsc --break write:KEYPADS");
    misspelt.refused(&["KEYPADS", "a port's name"]);
    let in_the_game = sandbox.run("--break F000:0000");
    in_the_game.refused(&["F000:0000", "no code"]);
}
