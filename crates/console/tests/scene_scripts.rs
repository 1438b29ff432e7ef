//! What a scene's commands mean, and what is said about mistakes in them.

use console::scene::{Bench, Error, Scene};
use proptest::prelude::*;
use ws_hw::{Bus, Model, address, bits::SystemMode, port};

fn failures(text: &str) -> Result<Vec<String>, Error> {
    let failures = Scene::parse(text)?.run()?;
    Ok(failures.iter().map(ToString::to_string).collect())
}

#[track_caller]
fn assert_passes(text: &str) {
    Scene::parse(text).unwrap().assert_passes();
}

#[track_caller]
fn assert_refused(text: &str, line: Option<usize>, cause: &str) {
    let error = failures(text).expect_err(cause);
    assert!(error.to_string().contains(cause), "no {cause:?} in {error}");
    assert_eq!(error.line(), line, "{error}");
}

fn open(bytes: &[u8]) -> Result<Scene, Error> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, bytes).unwrap();
    Scene::open(&file)
}

#[test]
fn all_ram_starts_as_zero_and_the_console_in_mono_mode() {
    let mut bench = Bench::new(Model::Color);
    let color = SystemMode::COLOR.bits();
    assert_eq!(bench.read_port(port::SYSTEM_MODE) & color, 0);
    bench.write_port(port::SYSTEM_MODE, color);
    assert!((0..address::COLOR_RAM_SIZE).all(|at| bench.read(at) == 0));
}

#[test]
fn fill_repeats_its_bytes_over_exactly_its_length() {
    assert_passes("model mono\nfill 1 5 aa bb\nexpect peek 0 00 aa bb aa bb aa 00");
}

#[test]
fn noise_is_the_top_byte_of_xorshift32() {
    // From 1 the states are 0x00042021, 0x04080601, 0x9dcca8c5 and 0x1255994f.
    assert_passes("model mono\nnoise 0 4 1\nexpect peek 0 00 04 9d 12 00");
}

#[test]
fn the_last_byte_of_ram_can_be_used() {
    assert_passes("model mono\npoke 0x3fff 5a\nexpect peek 0x3fff 5a");
    assert_passes("model color\nout 0x60 0x80\nfill 0 65536 5a\nexpect peek 0xffff 5a");
}

#[test]
fn a_mask_hides_the_other_bits_and_only_those() {
    let text = "model mono\nwait line 0x35\nexpect in 2 5 mask 15\nexpect in 2 0x20 mask 0xf0";
    let failure =
        "line 4: port 0x02: expected 0x20 (32), actual 0x30 (48), which is 0x35 under mask 0xf0";
    assert_eq!(failures(text).unwrap(), [failure]);
}

#[test]
fn a_long_peek_is_shown_from_its_first_wrong_byte() {
    let zeros = " 00".repeat(100);
    let text = format!("model mono\npoke 98 07\nexpect peek 0{zeros}");
    let failure = "line 3: RAM at 0x0062: expected 00 00, actual 07 00 \
                   (1 of 100 bytes wrong, the first at 0x0062)";
    assert_eq!(failures(&text).unwrap(), [failure]);
}

#[test]
#[should_panic(expected = "line 2: RAM at 0x0000: expected 01, actual 00")]
fn assert_passes_panics_with_the_failure() {
    assert_passes("model mono\nexpect peek 0 01");
}

#[test]
fn each_mistake_is_reported_with_its_line_and_cause() {
    for (command, cause) in [
        (
            "expcet in 2 0",
            "unknown command `expcet`; did you mean `expect`?",
        ),
        ("jump 3", "unknown command `jump`; use one of model, out,"),
        ("wait frame 2", "did you mean `frames`?"),
        ("expect", "is missing; use one of in, peek, screen"),
        ("model color", "`model` is given twice"),
        ("out 0x60", "the value is missing"),
        ("out 0x60 1 2", "extra word `2`"),
        ("out 256 0", "the port `256` is out of range: 0 to 255"),
        ("out 0 99999999999999999999", "out of range"),
        ("out 0 ff", "`ff` is not a number"),
        ("out 0 -1", "`-1` is not a number"),
        ("out 0 0x", "`0x` is not a number"),
        ("poke 0", "the list of bytes is missing"),
        ("poke 0 1", "`1` is not a byte"),
        ("poke 0 +1", "`+1` is not a byte"),
        ("poke 0 0x11", "`0x11` is not a byte"),
        (
            "poke 0x3fff 00 00",
            "reaches 0x4000, past the end of the mono",
        ),
        ("expect peek 0x4000 00", "past the end"),
        ("fill 0 0 00", "the length `0` is out of range"),
        ("noise 0 0x4001 1", "past the end"),
        ("noise 0 1 0", "the seed `0` is out of range"),
        ("keys a up", "unknown key `up`"),
        (
            "wait line 159",
            "line 159 never comes: the frame ends with line 158",
        ),
        ("expect in 2 0x10 mask 0x0f", "bits outside the mask"),
        ("expect in 2 0 mask 0", "the mask `0` is out of range"),
        ("expect in 2 0 mask", "the mask is missing"),
        ("expect screen a.scene", "does not end in .png"),
        ("expect screen /a.png", "not relative"),
        ("expect screen a.png", "no picture is finished yet"),
    ] {
        let text = format!("# A comment\nmodel mono\n\n{command}\nexpect peek 0 00\n");
        assert_refused(&text, Some(4), cause);
    }
}

#[test]
fn a_scene_needs_a_model_first_and_something_to_check() {
    assert_refused("\nout 0 0\nmodel mono", Some(2), "starts with `model");
    assert_refused("model colour", Some(1), "did you mean `color`?");
    assert_refused("# Nothing\n", None, "no commands");
    assert_refused("model mono\nwait frames 1", None, "no `expect`");
}

#[test]
fn each_limit_is_reached_and_then_refused() {
    for (command, times, cause) in [
        ("wait frames 50000\n", 2, "limit of 100000 frames"),
        ("fill 0 65536 00\n", 256, "limit of 16777216 bytes"),
        ("expect screen a.png\n", 1000, "limit of 1000 pictures"),
    ] {
        let text = format!("model color\n{}", command.repeat(times));
        Scene::parse(&text).unwrap();
        assert_refused(&(text + command), Some(times + 2), cause);
    }
    let mut script = b"model mono #".to_vec();
    script.resize(4 << 20, b' ');
    open(&script).unwrap();
    script.push(b' ');
    assert!(open(&script).unwrap_err().to_string().contains("4 MiB"));
}

#[test]
fn endless_dma_is_cut_short() {
    let copies = "out 0x41 0\nout 0x47 0xff\nout 0x48 0x80\n".repeat(400);
    let text = format!("model color\nout 0x60 0x80\n{copies}expect peek 0 00");
    let error = failures(&text).unwrap_err();
    assert!(error.to_string().contains("cycles of DMA"), "{error}");
}

#[test]
fn a_script_means_the_same_however_it_was_saved() {
    let clean = "model mono\n\npoke 0x1a fe # café\nkeys start\nexpect peek 0x1a ab\n";
    let marked = format!("\u{FEFF}{clean}");
    let latin_1 = clean.chars().map(|character| character as u8).collect();
    let saved: [Vec<u8>; 9] = [
        clean.trim_end().into(),
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        clean.replace(' ', "\t ").into(),
        clean.to_uppercase().into(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        marked.into(),
        latin_1,
    ];
    for bytes in saved {
        let failure = open(&bytes).unwrap().run().unwrap()[0].to_string();
        let expected = ":5: RAM at 0x001a: expected ab, actual fe";
        assert!(failure.ends_with(expected), "{failure} from {bytes:?}");
    }
}

proptest! {
    #![proptest_config(witch_tests::seeded(256))]

    #[test]
    fn any_line_runs_or_gets_a_printable_error_on_that_line(
        command in "out|poke|fill|noise|keys|wait (line|frames)|expect (in|peek|screen)|",
        words in "( (0|1|ff|0x3fff|0xffff|65536|4294967295|mask|a|a\\.png|[^\r\n]{1,50})){0,4}",
    ) {
        let text = format!("model mono\n{command}{words}\nexpect peek 0 00");
        // Waiting 65536 frames is allowed, and slow.
        let outcome = if command == "wait frames" {
            Scene::parse(&text).map(drop)
        } else {
            failures(&text).map(drop)
        };
        if let Err(error) = outcome {
            prop_assert_eq!(error.line(), Some(2));
            prop_assert!(!error.to_string().contains(char::is_control));
        }
    }
}
