//! What a homebrew author runs: `--strict`, `--break`, the report, `test --watch` and the sample project.

use std::fs;

use witch_tests::{Running, Sandbox, project_file};

fn with_a_program() -> Sandbox {
    let sandbox = Sandbox::default();
    for name in ["count.ws", "all.map"] {
        fs::copy(
            project_file(&format!("tests/fixtures/symbols/{name}")),
            sandbox.path(name),
        )
        .unwrap();
    }
    sandbox
}

#[test]
fn hazards_are_counted_and_under_strict_they_are_printed_and_fail_the_run() {
    let sandbox = with_a_program();
    let run = "count.ws --headless --symbols all.map --report r.json --frames";
    assert_eq!(sandbox.run(&format!("{run} 9")).succeeded().stderr, "");
    assert_eq!(sandbox.json("r.json")["hazards"], 1);
    sandbox.run(&format!("{run} 3 --strict")).succeeded();
    let finished = sandbox.run(&format!("{run} 9 --strict"));
    let expected = "witch: hazard in frame 4, FFC0:002D (tick.spoil): a write to ROM at FFC00\nwitch: 1 hazard\n";
    assert_eq!((finished.status, &*finished.stderr), (Some(1), expected));
}

#[test]
fn the_report_says_whether_the_program_ended_and_why() {
    let sandbox = with_a_program();
    fs::copy(project_file("roms/hitcheck.fx"), sandbox.path("a.fx")).unwrap();
    for (run, reason) in [
        ("count.ws --frames 3", None),
        ("count.ws --frames 9", Some("power_off")),
        ("a.fx --keys 9:start", Some("exit")),
    ] {
        sandbox
            .run(&format!("{run} --headless --report r.json"))
            .succeeded();
        let report = sandbox.json("r.json");
        assert_eq!(
            (report["ended"].as_bool(), report["end_reason"].as_str()),
            (Some(reason.is_some()), reason)
        );
    }
}

#[test]
fn a_headless_breakpoint_prints_the_registers_and_the_last_instructions() {
    let sandbox = with_a_program();
    let run = "count.ws --headless --symbols all.map --report r.json --break tick.spoil";
    sandbox.run(&format!("{run} --frames 3")).succeeded();
    let finished = sandbox.run(run);
    let lines: Vec<_> = finished.stderr.lines().collect();
    assert_eq!(
        (finished.status, lines.len()),
        (Some(1), 19),
        "{finished:?}"
    );
    assert!(
        lines[0].contains("frame 4") && lines[1].contains("AX=0003"),
        "{finished:?}"
    );
    assert!(
        lines[17].contains("jne") && lines[18].starts_with("> FFC0:002D  tick.spoil"),
        "{finished:?}"
    );
    assert_eq!(sandbox.json("r.json")["frames"], 4);
    sandbox
        .run("count.ws --headless --break tick")
        .refused(&["--break tick", "--symbols"]);
}

#[test]
fn tests_run_again_when_a_script_or_what_it_names_changes_comes_or_goes() {
    let sandbox = with_a_program();
    fs::create_dir(sandbox.path("tests")).unwrap();
    sandbox.write(
        "tests/a.scene",
        "load ../build/a.ws\nwait until exit within 9 frames",
    );
    let mut witch = Running::start(&mut sandbox.witch("test tests --watch"));
    let mut runs = 0;
    let mut expect = |totals: &str| {
        witch.wait_until(totals, |it| {
            it.stderr().matches("waiting for").count() > runs && it.stdout().ends_with(totals)
        });
        runs = witch.stderr().matches("waiting for").count();
    };
    expect("0 passed, 1 failed\n");
    for _ in 0..2 {
        fs::create_dir(sandbox.path("build")).unwrap();
        fs::copy(sandbox.path("count.ws"), sandbox.path("build/a.ws")).unwrap();
        expect("1 passed, 0 failed\n");
        fs::remove_dir_all(sandbox.path("build")).unwrap();
        expect("0 passed, 1 failed\n");
    }
    sandbox.write("tests/b.scene", "model mono\nexpect peek 0 00");
    expect("1 passed, 1 failed\n");
}

#[test]
#[ignore = "needs nasm"]
fn a_copy_of_the_sample_project_builds_and_passes_until_its_game_is_broken() {
    let sandbox = Sandbox::default();
    let copied = sandbox
        .command("cp")
        .arg("-r")
        .arg(project_file("roms/sample"))
        .arg("mine")
        .status();
    assert!(copied.unwrap().success());
    let test = || {
        Running::start(
            sandbox
                .command("sh")
                .arg("mine/test.sh")
                .env("WITCH", Sandbox::binary()),
        )
        .wait()
    };
    assert_eq!(test().succeeded().stdout, "2 passed, 0 failed\n");
    let source = String::from_utf8(sandbox.bytes("mine/game.asm")).unwrap();
    sandbox.write(
        "mine/game.asm",
        source.replace("96000 / 440", "96000 / 480"),
    );
    let finished = test();
    assert!(
        finished.status == Some(1) && finished.stdout.contains("480.0 Hz"),
        "{finished:?}"
    );
}
