//! The command line, headless.

use console::Craft;
use console::replay::Replay;
use witch_tests::{Image, Running, Sandbox};

const SAMPLES_PER_FRAME: usize = 318;

#[test]
fn an_animation_is_written_and_a_pipe_gets_no_progress() {
    let sandbox = Sandbox::default();
    let run = sandbox.run("--headless --frames 40 --animation a.png --dump-frames frames");
    assert_eq!(run.succeeded().stderr, "");
    assert!(sandbox.image("a.png") == sandbox.image("frames/000001.png"));
    let bytes = sandbox.bytes("a.png");
    assert_eq!(bytes.windows(4).filter(|tag| tag == b"fcTL").count(), 40);
}

#[test]
fn a_headless_run_reports_its_frames_and_prints_nothing() {
    let sandbox = Sandbox::default();
    let run = sandbox.run("--headless --frames 60 --report report.json");
    assert_eq!(
        (run.succeeded().stdout.as_str(), run.stderr.as_str()),
        ("", "")
    );
    let report = sandbox.json("report.json");
    assert_eq!(report["frames"], 60);
    assert!(report["seconds"].as_f64().unwrap() > 0.0);
    for counter in ["sprites_dropped", "late_writes", "audio_underruns"] {
        assert_eq!(report[counter], 0, "{counter}");
    }
    assert_eq!(report["game"]["screen"], "title");
    assert!(report["game"]["ship"].is_null());
}

#[test]
fn scripted_keys_start_a_battle_and_move_the_ship_on_both_models() {
    let sandbox = Sandbox::default();
    for model in ["mono", "color"] {
        let ship_x = |direction| {
            let keys = format!("--keys 30:{direction} --keys 20:START");
            let options = format!("--model {model} --frames 200 --report report.json {keys}");
            sandbox
                .run(&format!("run --headless {options}"))
                .succeeded();
            let game = &sandbox.json("report.json")["game"];
            assert_eq!(game["screen"], "battle");
            game["ship"]["x"].as_i64().unwrap()
        };
        let (left, still, right) = (ship_x("y1"), ship_x(""), ship_x("y3"));
        assert!(
            left < still && still < right,
            "{model}: {left} {still} {right}"
        );
    }
}

#[test]
fn the_screenshot_is_the_last_dumped_frame() {
    let sandbox = Sandbox::default();
    sandbox
        .run("--headless --frames 40 --screenshot last.png --dump-frames a/b")
        .succeeded();
    let expected: Vec<_> = (1..=40).map(|number| format!("{number:06}.png")).collect();
    assert_eq!(sandbox.list("a/b"), expected);
    assert_eq!(sandbox.image("last.png"), sandbox.image("a/b/000040.png"));
}

#[test]
fn the_upright_picture_is_the_raw_one_turned_anticlockwise() {
    let sandbox = Sandbox::default();
    sandbox
        .run("--headless --frames 60 --screenshot upright.png")
        .succeeded();
    sandbox
        .run("--headless --frames 60 --screenshot raw.png --raw")
        .succeeded();
    let raw = sandbox.image("raw.png");
    assert_eq!(raw.size, (224, 144));
    assert!(!raw.is_blank());
    assert_eq!(
        sandbox.image("upright.png"),
        Image::from_fn((144, 224), |x, y| raw.at(223 - y, x))
    );
}

#[test]
fn only_the_mono_model_is_all_gray() {
    let sandbox = Sandbox::default();
    for (option, is_gray) in [
        ("--model mono", true),
        ("--model COLOR", false),
        ("", false),
    ] {
        sandbox
            .run(&format!(
                "--headless --frames 60 --screenshot a.png {option}"
            ))
            .succeeded();
        let pixels = sandbox.image("a.png").pixels;
        assert_eq!(
            pixels.iter().all(|&[r, g, b]| r == g && g == b),
            is_gray,
            "{option}"
        );
    }
}

#[test]
fn the_wav_is_as_long_as_the_run_audible_and_centred() {
    let sandbox = Sandbox::default();
    sandbox
        .run("--headless --frames 400 --keys 20:start --keys 30:x4 --wav a.wav")
        .succeeded();
    let sound = sandbox.sound("a.wav");
    assert_eq!(sound.rate, 24_000);
    assert!(sound.samples.len().abs_diff(400 * SAMPLES_PER_FRAME) < SAMPLES_PER_FRAME);
    assert!(sound.loudness() > 0.01, "{}", sound.loudness());
    assert!(sound.offset().abs() < 0.002, "{}", sound.offset());
}

#[cfg(unix)]
#[test]
fn a_signal_ends_the_run_with_every_file_whole() {
    for signal in ["TERM", "INT"] {
        let sandbox = Sandbox::default();
        let arguments = "--headless --frames 1000000 --report r.json --wav a.wav --dump-frames f";
        let mut witch = Running::start(&mut sandbox.witch(arguments));
        witch.wait_until("it runs", |_| sandbox.path("f/000005.png").exists());
        witch.signal(signal);
        witch.wait().succeeded();
        let frames = sandbox.list("f").len();
        assert_eq!(sandbox.json("r.json")["frames"], frames);
        let samples = sandbox.sound("a.wav").samples.len();
        assert!(samples.abs_diff(frames * SAMPLES_PER_FRAME) < SAMPLES_PER_FRAME);
    }
}

#[test]
fn each_mode_begins_in_either_ship_and_is_named_in_the_report_and_in_its_replay() {
    for (option, mode, category) in [
        ("", "arcade", "hard"),
        ("--boss-rush", "boss_rush", "rush-hard"),
        ("--score-attack", "score_attack", "attack-hard"),
        ("--practice 2-3", "practice", "practice-hard"),
    ] {
        for (number, craft) in [(1, Craft::Advocate), (2, Craft::Amicus)] {
            let sandbox = Sandbox::default();
            let run = "--headless --frames 9 --data-dir . --report r.json --difficulty hard";
            sandbox
                .run(&format!("{run} --ship {number} {option}"))
                .succeeded();
            let game = &sandbox.json("r.json")["game"];
            assert!(game["mode"] == mode && game["multiplier"] == 1, "{game}");
            let file = sandbox.path(&format!("replays/run-000001-{category}-0.replay"));
            let replay = Replay::open(file).unwrap();
            let mut playback = replay.play();
            (0..9).for_each(|_| playback.run_frame());
            assert_eq!(playback.console().game().unwrap().plan.craft(), craft);
        }
    }
}

#[test]
fn bad_usage_is_refused_with_its_cause() {
    let sandbox = Sandbox::default();
    for (arguments, cause) in [
        ("--headless", "--frames"),
        ("--headless --frames 0", "1 or more"),
        ("--keys 30", "FRAME:KEY+KEY"),
        ("--keys soon:a", "'soon' is not a frame number"),
        ("--keys 30:a+fire", "unknown key 'fire'"),
        ("--model swan", "mono, color, crystal"),
        ("--scale 0", "--scale"),
        ("--practice 6", "they are 1 to 5"),
        ("--practice 5-16", "stage 5 has 1 to 15"),
        ("--ship 3", "1 (the Advocate) or 2 (the Amicus)"),
        (
            "--score-attack --boss-rush",
            "'--boss-rush' cannot be used with '--score-attack'",
        ),
        (
            "--score-attack --practice 1",
            "'--score-attack' cannot be used with '--practice'",
        ),
        ("--scale 2 run", "after the command"),
        ("game.wsc", "cannot run game.wsc"),
        ("run game.fx", "cannot run game.fx"),
        ("--headless --frames 9999999 --wav a.wav", "12 hours"),
        ("--headless --frames 1 --wav a --report ./a", "two outputs"),
        ("--headless --frames 1 --animation a.GIF", "animated PNG"),
        ("--headless --frames 1 --screenshot a.jpg", "name it .png"),
        ("--headless --frames 1 --wav a.mp3", "name it .wav"),
    ] {
        sandbox.run(arguments).refused(&[cause]);
    }
    assert!(sandbox.list(".").is_empty());
}

#[test]
fn an_unwritable_output_is_refused_before_the_run_and_old_files_stay() {
    let sandbox = Sandbox::default();
    sandbox.write("file", "RIFF....WAVE");
    for option in ["--screenshot", "--report", "--dump-frames", "--data-dir"] {
        let run = sandbox.run(&format!(
            "--headless --frames 9 --wav file {option} file/out"
        ));
        run.refused(&["file/out", "os error"]);
        assert_eq!(sandbox.bytes("file"), b"RIFF....WAVE");
    }
    sandbox
        .run("--headless --frames 9 --wav missing/a.wav")
        .refused(&["missing/a.wav"]);
}

#[test]
fn a_write_that_fails_during_the_run_stops_it_and_the_report_is_still_written() {
    let sandbox = Sandbox::default();
    std::fs::create_dir_all(sandbox.path("f/000003.png")).unwrap();
    sandbox
        .run("--headless --frames 9 --dump-frames f --report r.json")
        .refused(&["000003.png"]);
    assert_eq!(sandbox.json("r.json")["frames"], 3);
}

#[cfg(target_os = "linux")]
#[test]
fn with_no_display_it_says_what_to_install_and_mentions_headless() {
    let sandbox = Sandbox::default();
    sandbox
        .run("--report r.json")
        .refused(&["no display", "apt install", "--headless"]);
    assert_eq!(sandbox.json("r.json")["frames"], 0);
}

#[test]
fn logging_is_turned_on_by_an_option_or_the_environment() {
    let sandbox = Sandbox::default();
    let by_option = sandbox.run("-v run --headless --frames 3");
    let mut witch = sandbox.witch("--headless --frames 3");
    let by_variable = Running::start(witch.env("RUST_LOG", "info")).wait();
    for run in [by_option, by_variable] {
        assert!(run.succeeded().stderr.contains("ran 3 frames"), "{run:?}");
    }
}

#[test]
fn inspect_writes_five_sheets_and_changes_nothing_else() {
    let sandbox = Sandbox::default();
    let run = "--headless --frames 200 --difficulty easy --keys 30:x4";
    sandbox
        .run(&format!("{run} --screenshot plain.png"))
        .succeeded();
    sandbox
        .run(&format!(
            "{run} --screenshot inspected.png --inspect new/sheets"
        ))
        .succeeded();
    assert_eq!(sandbox.bytes("plain.png"), sandbox.bytes("inspected.png"));
    let sheets = [
        ("palettes.png", (128, 128)),
        ("screen-1.png", (256, 256)),
        ("screen-2.png", (256, 256)),
        ("sprites.png", (256, 32)),
        ("tiles.png", (256, 256)),
    ];
    assert_eq!(sandbox.list("new/sheets"), sheets.map(|(name, _)| name));
    for (name, size) in sheets {
        let file = std::io::Cursor::new(sandbox.bytes(&format!("new/sheets/{name}")));
        let mut reader = png::Decoder::new(file).read_info().unwrap();
        let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
        let info = reader.next_frame(&mut bytes).unwrap();
        assert_eq!((info.width, info.height), size, "{name}");
        let pixels = bytes.as_chunks::<4>().0;
        assert!(pixels.iter().any(|pixel| *pixel != pixels[0]), "{name}");
    }
    sandbox
        .run(&format!("{run} --inspect plain.png"))
        .refused(&["plain.png", "not a folder"]);
}

#[test]
fn the_manual_and_the_completions_know_the_options_of_every_command() {
    let sandbox = Sandbox::default();
    for command in [
        "manual",
        "completions bash",
        "completions zsh",
        "completions fish",
    ] {
        let text = sandbox.run(command).succeeded().stdout.clone();
        for option in ["autopilot", "junit", "practice"] {
            assert!(text.contains(option), "`{command}` lacks {option}");
        }
    }
}
