//! What people bring from other emulators: archives, patches, saves, and their own name.

use std::io::Read;

use flate2::read::ZlibEncoder;
use witch_tests::cartridge::{Cartridge, EEPROM, PROBE};
use witch_tests::patch::{bps, ips, ups};
use witch_tests::{Finished, Sandbox, project_file};

use crate::cartridges::zip;

const KIB: usize = 1 << 10;

/// It sends one letter through the serial port.
fn saying(letter: u8) -> Vec<u8> {
    let mut image = PROBE.image();
    let code = [0xB0, 0x80, 0xE6, 0xB3, 0xB0, letter, 0xE6, 0xB1, 0xF4];
    let start = image.len() - KIB;
    image[start..][..code.len()].copy_from_slice(&code);
    image
}

fn run(sandbox: &Sandbox, arguments: &str) -> Finished {
    sandbox.run(&format!("{arguments} --headless --frames 3 --serial stdio"))
}

/// From each folder of saves.
fn saved(sandbox: &Sandbox, extension: &str) -> Vec<Vec<u8>> {
    let folders = sandbox
        .list("data/saves")
        .into_iter()
        .filter(|it| it.starts_with("a-"));
    folders
        .map(|it| sandbox.bytes(&format!("data/saves/{it}/a.{extension}")))
        .collect()
}

#[test]
fn a_7z_opens_like_a_zip_and_one_that_cannot_is_refused_with_the_cause() {
    let sandbox = Sandbox::default();
    let fixture =
        |name| std::fs::read(project_file(&format!("tests/fixtures/7z/{name}.7z"))).unwrap();
    for (name, file) in [
        ("solid", "a.7z"),
        ("lzma", "A.7Z"),
        ("ppmd", "a.ws"),
        ("solid", "a.zip"),
    ] {
        sandbox.write(file, fixture(name));
        assert_eq!(run(&sandbox, file).succeeded().stdout, "7", "{name}");
    }
    for (bytes, cause) in [
        (fixture("password"), "password"),
        (fixture("secret-names"), "password"),
        (fixture("far"), "64 MiB of other files"),
        (fixture("vast"), "64 MiB"),
        (fixture("solid")[..99].into(), "cut off"),
        (b"Not Found".into(), "not a whole 7z"),
    ] {
        sandbox.write("bad.7z", bytes);
        run(&sandbox, "bad.7z").refused(&["bad.7z", cause]);
    }
}

#[test]
fn a_patch_that_is_named_after_the_rom_or_its_archive_is_applied_with_a_notice() {
    let (rom, result) = (saying(b'J'), saying(b'E'));
    for (file, name, patch) in [
        ("a.wsc", "a.ips", ips(&rom, &result)),
        ("a.wsc", "A.BPS", bps(&rom, &result)),
        ("a.wsc", "a.wsc.ups", ups(&rom, &result)),
        ("set.zip", "set.ups", ups(&rom, &result)),
        ("set.zip", "a.ips", bps(&rom, &result)),
    ] {
        let sandbox = Sandbox::default();
        sandbox.write("a.wsc", &rom);
        sandbox.write("set.zip", zip(&[("a.wsc", &rom)]));
        sandbox.write(name, patch);
        let finished = run(&sandbox, file);
        assert_eq!(finished.succeeded().stdout, "E", "{name}");
        assert!(finished.stderr.contains(name), "{}", finished.stderr);
        assert_eq!(run(&sandbox, &format!("{file} --no-patch")).stdout, "J");
        assert_eq!(sandbox.bytes("a.wsc"), rom);
    }
}

#[test]
fn a_patch_may_be_named_lie_in_the_archive_or_go_on_top_of_another() {
    let (sandbox, [first, second, third]) = (Sandbox::default(), b"123".map(saying));
    sandbox.write(
        "a.zip",
        zip(&[("b.wsc", &first), ("b.bps", &bps(&first, &second))]),
    );
    assert_eq!(run(&sandbox, "a.zip --record a.replay").stdout, "2");
    sandbox.write("other.ups", ups(&first, &third));
    assert_eq!(run(&sandbox, "a.zip --patch other.ups").stdout, "3");
    sandbox.write("a.ips", ips(&first, &second));
    sandbox.write("a.bps1", bps(&second, &third));
    assert_eq!(run(&sandbox, "a.zip").stdout, "3");
    assert_eq!(run(&sandbox, "a.replay").stdout, "2");
    sandbox.write("c.zip", zip(&[("old/b.bps", b"?"), ("b.wsc", &first)]));
    assert!(
        run(&sandbox, "c.zip")
            .succeeded()
            .stderr
            .contains("old/b.bps is not applied")
    );
}

#[test]
fn a_patch_for_another_rom_is_refused_and_one_that_the_rom_has_is_skipped() {
    let (sandbox, [first, second, third]) = (Sandbox::default(), b"123".map(saying));
    sandbox.write("a.bps", bps(&first, &second));
    sandbox.write("a.wsc", third);
    run(&sandbox, "a.wsc").refused(&["a.wsc", "a.bps", "another ROM", "--no-patch"]);
    run(&sandbox, "a.wsc --patch none.ips").refused(&["none.ips"]);
    run(&sandbox, "a.bps").refused(&["--patch"]);
    sandbox.write("a.wsc", second);
    assert!(
        run(&sandbox, "a.wsc")
            .succeeded()
            .stderr
            .contains("has it already")
    );
}

#[test]
fn a_patched_game_has_its_own_states_and_replays_and_starts_from_the_plain_ones_save() {
    let (sandbox, rom) = (Sandbox::default(), PROBE.image());
    let mut result = rom.clone();
    result[0] = 0;
    sandbox.write("a.wsc", &rom);
    run(
        &sandbox,
        "a.wsc --data-dir data --record plain.replay --save-state plain.state",
    )
    .succeeded();
    sandbox.write("elsewhere.ips", ips(&rom, &result));
    run(
        &sandbox,
        "a.wsc --patch elsewhere.ips --data-dir data --record patched.replay",
    )
    .succeeded();
    let mut boots: Vec<_> = saved(&sandbox, "sav").iter().map(|it| it[0]).collect();
    boots.sort_unstable();
    assert_eq!(boots, [1, 2]);
    sandbox.write("newer.ips", ips(&rom, &[&[1], &rom[1..]].concat()));
    run(&sandbox, "a.wsc --patch newer.ips --data-dir data").succeeded();
    assert!(saved(&sandbox, "sav").iter().any(|it| it[0] == 3));

    sandbox.run("test plain.replay patched.replay").succeeded();
    std::fs::rename(sandbox.path("elsewhere.ips"), sandbox.path("a.ips")).unwrap();
    sandbox.run("test plain.replay patched.replay").succeeded();
    let finished = run(&sandbox, "a.wsc --load-state plain.state");
    assert!(
        finished.status == Some(2) && finished.stderr.contains("a.wsc with the patch a.ips"),
        "{finished:?}"
    );
}

fn rzip(bytes: &[u8]) -> Vec<u8> {
    let header = [
        &b"#RZIPv\x01#\0\0\x02\0"[..],
        &(bytes.len() as u64).to_le_bytes(),
    ]
    .concat();
    bytes.chunks(128 * KIB).fold(header, |file, chunk| {
        let mut packed = Vec::new();
        ZlibEncoder::new(chunk, <_>::default())
            .read_to_end(&mut packed)
            .unwrap();
        [file, (packed.len() as u32).to_le_bytes().into(), packed].concat()
    })
}

#[test]
fn a_save_loads_with_a_trailer_with_padding_packed_or_oversized() {
    let data = |size: usize| (0..size).map(|at| (at % 251) as u8).collect::<Vec<_>>();
    for (save, name, file, expected) in [
        (0x02, "a.sav", data(32 * KIB + 512), data(32 * KIB)),
        (0x01, "a.sav", data(8 * KIB + 12), data(8 * KIB).repeat(4)),
        (0x05, "A.SAV", data(512 * KIB + 512), data(512 * KIB)),
        (0x03, "a.srm", data(1024 * KIB), data(128 * KIB)),
        (0x04, "a.srm", rzip(&data(2048 * KIB)), data(256 * KIB)),
        (0x02, "inner.srm", rzip(&data(32 * KIB)), data(32 * KIB)),
        (EEPROM, "a.sav", data(2 * KIB + 512), data(128)),
        (EEPROM, "a.sav", data(128 + 512), data(128)),
        (0x50, "a.sav", data(2 * KIB + 12), data(KIB)),
        (EEPROM, "a.EEP", data(128), data(128)),
    ] {
        let (sandbox, halt) = (
            Sandbox::default(),
            Cartridge {
                code: &[&[0xF4]],
                save,
                ..PROBE
            },
        );
        sandbox.write("a.zip", zip(&[("inner.wsc", &halt.image())]));
        sandbox.write(name, &file);
        run(&sandbox, "a.zip --data-dir data").succeeded();
        let extension = if save < EEPROM { "sav" } else { "eeprom" };
        assert!(
            saved(&sandbox, extension) == [expected],
            "{name} of {} bytes",
            file.len()
        );
        assert!(sandbox.bytes(name) == file);
    }
}

#[test]
fn a_packed_save_that_is_cut_off_or_vast_is_refused() {
    let sandbox = Sandbox::default();
    sandbox.write("a.wsc", PROBE.image());
    for (file, cause) in [
        (rzip(&vec![1; 32 * KIB])[..40].to_vec(), "cut off"),
        (rzip(&vec![0; 3 << 20]), "2 MiB"),
    ] {
        sandbox.write("b.srm", file);
        run(&sandbox, "a.wsc --import-save b.srm").refused(&["b.srm", cause]);
    }
}

#[test]
fn the_owner_of_the_settings_is_in_the_eeprom_of_each_console() {
    let sandbox = Sandbox::default();
    let code = &[witch_tests::cartridge::COUNT_IN_CONSOLE, &[0xF4]];
    sandbox.write("a.wsc", Cartridge { code, ..PROBE }.image());
    sandbox.write(
        "settings.toml",
        "[owner]\nname = 'Al 9♥'\nbirthday = 1989-12-04\nsex = 'Female'\nblood_group = 'ab'",
    );
    for model in ["mono", "color", "crystal"] {
        assert_eq!(
            run(&sandbox, &format!("a.wsc --data-dir . --model {model}"))
                .succeeded()
                .stderr,
            ""
        );
        let eeprom = sandbox.bytes(&format!("saves/{model}.ieeprom"));
        assert_eq!(eeprom[0x60..0x67], [0x0B, 0x16, 0, 0x0A, 0x25, 0, 0]);
        assert_eq!(eeprom[0x70..0x76], [0x19, 0x89, 0x12, 0x04, 2, 4]);
    }
    sandbox.write(
        "settings.toml",
        "[owner]\nname = 'Zoë'\nbirthday = '1989-02-30'",
    );
    let remarks = run(&sandbox, "a.wsc --data-dir .").stderr;
    assert!(
        remarks.contains("line 2: owner.name") && remarks.contains("line 3: owner.birthday"),
        "{remarks}"
    );
}

#[test]
fn a_replay_and_a_state_keep_their_console() {
    let sandbox = Sandbox::default();
    sandbox.write("a.wsc", PROBE.image());
    sandbox.write(
        "a.pc2",
        [
            &[0; 16][..],
            &saying(b'P')[127 * KIB..],
            &vec![0; 63 * KIB - 16],
        ]
        .concat(),
    );
    assert_eq!(run(&sandbox, "a.pc2").succeeded().stdout, "P");
    for (program, name) in [
        ("a.wsc --model crystal", "SwanCrystal"),
        ("a.pc2", "Pocket Challenge"),
        ("--model crystal", "SwanCrystal"),
    ] {
        sandbox
            .run(&format!(
                "{program} --headless --frames 3 --record a.replay"
            ))
            .succeeded();
        sandbox.run("test a.replay").succeeded();
        sandbox
            .run("a.replay --headless --model color")
            .refused(&[name]);
    }
    run(&sandbox, "a.wsc --model crystal --save-state a.state").succeeded();
    run(&sandbox, "a.wsc --load-state a.state --model color").refused(&["SwanCrystal"]);
}
