//! Loops, includes and the other ways to a shorter script.

use std::fs;

use console::scene::{Error, Scene};
use tempfile::TempDir;

/// Runs the first of these files. The messages are without the folder.
fn run(files: &[(&str, &str)]) -> Result<Vec<String>, String> {
    let folder = TempDir::new().unwrap();
    for (name, text) in files {
        let file = folder.path().join(name);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        fs::write(file, text.replace("; ", "\n")).unwrap();
    }
    let local = |text: String| {
        text.replace(folder.path().to_str().unwrap(), "")
            .replace(['/', '\\'], "")
    };
    let failures = Scene::open(folder.path().join(files[0].0)).and_then(|it| it.run());
    let failures = failures.map_err(|error: Error| local(error.to_string()))?;
    Ok(failures.iter().map(|it| local(it.to_string())).collect())
}

fn run_one(text: &str) -> Result<Vec<String>, String> {
    run(&[("a.scene", &format!("model color; {text}"))])
}

#[test]
fn loops_nest_and_their_numbers_stand_for_numbers_and_bytes() {
    let text = "for a 1 3; FOR b $a 3; poke $b $A; END; end; expect peek 0 00 01 02 03 00; \
                for c 9 1 step 4; poke 0 $c; end; expect peek 0 01; for d 4294967295 4294967295; end";
    assert_eq!(run_one(text), Ok(vec![]));
}

#[test]
fn ports_have_names_and_a_word_goes_to_two() {
    let text = "outw Pitch+2 0x0123; expect in 0x82 0x23; expect in PITCH+3 1; out voice_sample 7; expect in volume+1 7";
    assert_eq!(run_one(text), Ok(vec![]));
}

#[test]
fn a_colour_that_is_written_after_some_cycles_shows_from_that_pixel() {
    let text = "out system_mode 0x80; poke 0xfe02 0f 00; wait line 10; wait cycles 100; out backdrop 1; wait frames 1; \
                expect pixel 99 9 0x000; expect pixel 100 9 0x00f; expect pixel 0 10 0x00e";
    assert_eq!(
        run_one(text).unwrap(),
        ["a.scene:10: pixel (0, 10): expected 0x00e, actual 0x00f"]
    );
}

#[test]
fn a_failure_names_its_file_its_turn_and_its_include() {
    let files = [
        (
            "a.scene",
            "include parts/start.inc; for n 1 2; include \"parts/my check.inc\"; end",
        ),
        ("parts/start.inc", "include model.inc; poke 0 01"),
        ("parts/model.inc", "\u{FEFF}model mono\r\n"),
        ("parts/my check.inc", "# A comment; expect peek 0 $n"),
    ];
    let failure = "partsmy check.inc:2: RAM at 0x0000: expected 02, actual 01 (included at a.scene:3, with $n = 2)";
    assert_eq!(run(&files).unwrap(), [failure]);
}

#[test]
fn includes_that_form_a_circle_are_a_mistake() {
    let error = run(&[
        ("a.scene", "include b.inc"),
        ("b.inc", "include c.inc"),
        ("c.inc", "include ./b.inc"),
    ])
    .unwrap_err();
    assert!(
        error.starts_with("c.inc:1: cannot include") && error.contains("circle"),
        "{error}"
    );
}

#[test]
fn each_mistake_is_reported_with_its_line_and_cause() {
    for (text, cause) in [
        (
            "repeat 3",
            "2: unknown command `repeat`; a loop is `for NAME",
        ),
        ("for n 1 2; out 0 0", "2: this `for` has no `end`"),
        ("end", "2: this `end` has no `for`"),
        ("for n 1 2; end n", "3: extra word `n`"),
        ("for 1 2", "2: `1` is no name"),
        (
            "for n 1 2; for N 1 2; end; end",
            "3: a loop round this one is called `N` too",
        ),
        (
            "for n 1 2; end; out 0 $n",
            "4: `n` is not the name of a `for`",
        ),
        (
            "for n 255 256; poke 0 $n; end",
            "3: the byte `$n` is out of range: 0 to 255 (0xff) (with $n = 256)",
        ),
        ("out display_contrl 0", "did you mean `DISPLAY_CONTROL`?"),
        ("out pitch+8 0", "the offset `8` is out of range"),
        ("outw 0xff 0", "no port follows"),
        ("include gone.inc", "2: cannot include gone.inc"),
        (
            "wait frames 1; expect screen a.png region 200 0 25 1",
            "the width `25` is out of range",
        ),
        (
            "for n 0 4294967295; end",
            "2: this passes a scene's limit of 1000000 commands",
        ),
        (
            "for a 1 1000; for b 1 1000; out 0 0; end; end",
            "limit of 1000000 commands",
        ),
        (
            "for n 1 101; wait frames 1000; end",
            "limit of 100000 frames",
        ),
        ("wait cycles 4294967295", "limit of 100000 frames"),
        (
            "for n 1 257; fill 0 65536 00; end",
            "limit of 16777216 bytes",
        ),
        (
            "for n 0 1000; expect silence; end",
            "limit of 1000 checks of sound",
        ),
    ] {
        let error = run_one(text).unwrap_err();
        assert!(error.contains(cause), "no {cause:?} in {error}");
    }
}

#[test]
fn includes_that_double_at_each_level_are_refused() {
    let names: Vec<_> = (0..25).map(|level| format!("{level}.inc")).collect();
    let texts: Vec<_> = (1..25)
        .map(|next| format!("include {next}.inc; include {next}.inc"))
        .collect();
    let mut files = vec![("a.scene", "include 0.inc"), ("24.inc", "")];
    files.extend(
        names
            .iter()
            .zip(&texts)
            .map(|(name, text)| (&**name, &**text)),
    );
    assert!(run(&files).unwrap_err().contains("limit of 10000 includes"));
}

#[test]
fn a_line_reports_its_first_failures_and_counts_the_rest() {
    let failures = run_one("for i 1 500\nexpect in line 0\nend\nexpect in line 1").unwrap();
    assert_eq!(failures.len(), 21);
    assert!(failures[19].ends_with("this line failed 480 more times"));
}

#[test]
fn a_wait_that_begins_in_mid_frame_has_its_whole_time() {
    let wait = |frames| {
        run_one(&format!(
            "wait line 143; wait until in line 142 within {frames} frames"
        ))
    };
    assert_eq!([0, 1].map(|frames| wait(frames).unwrap().len()), [1, 0]);
}

#[test]
fn a_text_in_another_encoding_is_a_mistake() {
    let error = run_one("expect not text \"\u{FFFD}\"").unwrap_err();
    assert!(error.contains("not UTF-8"), "{error}");
}
