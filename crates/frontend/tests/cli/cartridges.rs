//! Cartridges as people have them on their disks.

use std::fs::File;
use std::io::{Cursor, Write};

use witch_tests::cartridge::{Cartridge, PROBE};
use witch_tests::{Image, Running, Sandbox};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const RUN: &str = "--headless --frames 20";
const MIB: usize = 1 << 20;

fn picture(sandbox: &Sandbox, arguments: &str) -> Image {
    let finished = sandbox.run(&format!("{arguments} {RUN} --screenshot last.png"));
    assert_eq!(finished.succeeded().stderr, "");
    sandbox.image("last.png")
}

pub fn zip(entries: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in entries {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn replace_all(mut bytes: Vec<u8>, old: &[u8], new: &[u8]) -> Vec<u8> {
    while let Some(at) = bytes.windows(old.len()).position(|other| other == old) {
        bytes[at..at + old.len()].copy_from_slice(new);
    }
    bytes
}

#[test]
fn a_cartridge_takes_keys_and_gives_pictures_sound_and_a_report_and_stores_nothing() {
    let sandbox = Sandbox::default();
    sandbox.write("a.wsc", PROBE.image());
    let idle = picture(&sandbox, "a.wsc --wav a.wav --report a.json");
    assert_eq!(idle.size, (224, 144));
    assert_ne!(idle, picture(&sandbox, "run a.wsc --keys 5:y1+a"));
    assert!(sandbox.sound("a.wav").loudness() > 0.01);
    let report = sandbox.json("a.json");
    assert_eq!(
        (report["frames"].as_u64(), report.get("game")),
        (Some(20), None)
    );
    assert_eq!(sandbox.list("."), ["a.json", "a.wav", "a.wsc", "last.png"]);
}

#[test]
fn the_footer_turns_the_picture_and_with_the_extension_chooses_the_model() {
    let sandbox = Sandbox::default();
    let plain = Cartridge {
        uses_color: false,
        ..PROBE
    };
    sandbox.write("color.ws", PROBE.image());
    sandbox.write("plain.ws", plain.image());
    sandbox.write("plain.wsc", plain.image());
    sandbox.write("plain.zip", zip(&[("plain.wsc", &plain.image())]));
    for (arguments, is_color) in [
        ("color.ws", true),
        ("color.ws --model mono", false),
        ("plain.ws", false),
        ("plain.ws --model color", true),
        ("plain.wsc", true),
        ("plain.zip", true),
    ] {
        let [red, green, blue] = picture(&sandbox, arguments).at(0, 0);
        assert_eq!(red != green || green != blue, is_color, "{arguments}");
    }
    sandbox.write(
        "tall.wsc",
        Cartridge {
            is_vertical: true,
            ..PROBE
        }
        .image(),
    );
    assert_eq!(picture(&sandbox, "tall.wsc").size, (144, 224));
    assert_eq!(picture(&sandbox, "tall.wsc --raw").size, (224, 144));
}

#[test]
fn odd_sizes_names_and_zips_all_give_the_same_picture() {
    let (sandbox, image) = (Sandbox::default(), PROBE.image());
    sandbox.write("a.wsc", &image);
    let expected = picture(&sandbox, "a.wsc");
    let padded = |size: usize| [&vec![0; size - image.len()], &image[..]].concat();
    let untidy = zip(&[
        ("readme.txt", b"hello"),
        ("__MACOSX/games/._a.wsc", b"a resource fork"),
        ("games/._a.wsc", b"another"),
        ("games/A.WSC", &image),
    ]);
    for (name, bytes) in [
        ("trimmed.wsc", image[image.len() - 1024..].to_vec()),
        ("192.wsc", padded(192 << 10)),
        ("768.wsc", padded(768 << 10)),
        ("3.wsc", padded(3 * MIB)),
        ("LOUD.WSC", image.clone()),
        ("ゲーム.wsc", image.clone()),
        ("renamed.wsc", untidy.clone()),
        ("UNTIDY.ZIP", untidy),
    ] {
        sandbox.write(name, bytes);
        assert_eq!(picture(&sandbox, name), expected, "{name}");
    }
    sandbox.write("dump.bin", &image);
    assert_eq!(picture(&sandbox, "dump.bin --flash"), expected);
}

#[test]
fn a_file_that_cannot_be_run_is_refused_with_its_name_and_the_cause() {
    let (sandbox, image) = (Sandbox::default(), PROBE.image());
    let good = zip(&[("a.wsc", &image)]);
    // Its second letter ends in the byte of a backslash.
    let (stand_in, shift_jis) = (b"QQQQ.ws", b"\x83\x51\x83\x5C.ws");
    let several = zip(&[("a.wsc", &image), ("QQQQ.ws", &image)]);
    let [size, vast] = [image.len() as u32, 1 << 31].map(u32::to_le_bytes);
    let mut damaged = good.clone();
    damaged[60] ^= 1;
    for (name, bytes, cause) in [
        ("empty.ws", Vec::new(), "empty"),
        ("tiny.ws", vec![0xEA; 15], "too small"),
        ("footer.ws", vec![0xEA; 16], "too small"),
        ("text.wsc", b"Not Found\n".repeat(30), "too small"),
        ("a.gb", image.clone(), ".wsc"),
        ("none.zip", zip(&[("a.txt", &image)]), "no cartridge"),
        (
            "several.zip",
            replace_all(several, stand_in, shift_jis),
            "(a.wsc, ゲソ.ws)",
        ),
        ("hollow.zip", zip(&[("a.ws", b"")]), "empty"),
        (
            "cut.zip",
            good[..good.len() / 2].to_vec(),
            "not a whole zip",
        ),
        ("ends.zip", b"PK\x05\x06".repeat(MIB), "is damaged"),
        ("damaged.zip", damaged, "a.wsc in it"),
        ("bomb.zip", replace_all(good, &size, &vast), "64 MiB"),
    ] {
        sandbox.write(name, bytes);
        sandbox
            .run(&format!("{name} {RUN}"))
            .refused(&[name, cause]);
    }
    let huge = File::create(sandbox.path("huge.ws")).unwrap();
    huge.set_len(64 * MIB as u64 + 1).unwrap();
    std::fs::create_dir(sandbox.path("folder.ws")).unwrap();
    sandbox.write("a.wsc", image.repeat(5));
    for (arguments, words) in [
        ("huge.ws", ["huge.ws", "64 MiB"]),
        ("gone.ws", ["gone.ws", "No such file"]),
        ("gone", ["gone", "No such file"]),
        ("folder.ws", ["folder.ws", "not a regular file"]),
        ("a.wsc --flash", ["a.wsc", "512 KiB"]),
        ("a.wsc tiny.ws", ["a.wsc", "tiny.ws"]),
        ("a.wsc --boss-rush", ["a.wsc", "Judgehit"]),
        ("a.wsc --wav tiny.ws", ["tiny.ws", "named like"]),
    ] {
        sandbox.run(&format!("{arguments} {RUN}")).refused(&words);
    }
}

#[test]
fn a_zip_that_understates_its_size_is_stopped_at_the_limit() {
    let sandbox = Sandbox::default();
    let size = 64 * MIB + 0x1234;
    let [real, claimed] = [size as u32, 1 << 16].map(u32::to_le_bytes);
    let bomb = zip(&[("a.ws", &vec![0; size])]);
    sandbox.write("a.zip", replace_all(bomb, &real, &claimed));
    sandbox
        .run(&format!("a.zip {RUN}"))
        .refused(&["a.zip", "64 MiB"]);
}

#[test]
fn a_name_cannot_steer_the_terminal() {
    let sandbox = Sandbox::default();
    sandbox.write("a.zip", zip(&[("\x1b[2J\n.ws", b"")]));
    for name in ["a.zip", "\x1b[2J.ws"] {
        let finished = sandbox.run(&format!("{name} {RUN}"));
        finished.refused(&["\\u{1b}[2J"]);
        assert!(!finished.stderr.trim_end().contains(char::is_control));
    }
}

#[test]
#[cfg(unix)]
fn a_name_stays_one_line_of_text_in_the_log_and_in_a_state() {
    let (sandbox, name) = (Sandbox::default(), "\x1b[2J\n.ws");
    sandbox.write(name, PROBE.image());
    sandbox.write("other.ws", PROBE.image().repeat(2));
    let mut witch = sandbox.witch(&format!("-v {RUN} --data-dir data --save-state a.state"));
    let logged = Running::start(witch.arg(name)).wait();
    let refused = sandbox.run(&format!("other.ws {RUN} --load-state a.state"));
    for finished in [logged, refused] {
        let text = finished.stderr;
        assert!(text.contains("\\u{1b}[2J\\n"), "{text:?}");
    }
}

#[test]
fn random_bytes_run_to_the_last_frame() {
    let sandbox = Sandbox::default();
    for seed in 1..=24_u64 {
        let mut state = seed;
        let mut next = || {
            state = state
                .wrapping_mul(6_364_136_223_846_793_005)
                .wrapping_add(1);
            (state >> 56) as u8
        };
        let image: Vec<_> = (0..(64 << 10) + seed * 9999).map(|_| next()).collect();
        sandbox.write("a.ws", image);
        let options = ["--model mono", "--model color", "--flash"][seed as usize % 3];
        let outputs = "--report a.json --inspect sheets --data-dir data";
        sandbox
            .run(&format!("a.ws --headless --frames 40 {options} {outputs}"))
            .succeeded();
        assert_eq!(sandbox.json("a.json")["frames"], 40, "seed {seed}");
    }
}
