//! Saves on the disk, ours and those of other emulators.

use std::fs::{self, File};
use std::io::Write;
use std::time::{Duration, SystemTime};

use flate2::{Compression, write::GzEncoder};
use witch_tests::cartridge::{
    CLOCK_PROBE, COUNT_IN_CONSOLE, COUNT_IN_EEPROM, Cartridge, EEPROM, PLAY, PROBE, START,
};
use witch_tests::{Running, Sandbox};

use super::{play, sandbox_with, saved};

const SRAM_SIZE: usize = 32 << 10;
const EEPROM_PROBE: Cartridge = Cartridge {
    code: &[START, COUNT_IN_EEPROM, PLAY],
    save: EEPROM,
    ..PROBE
};

/// The probes count their boots in the first byte.
fn boots(sandbox: &Sandbox, name: &str) -> u8 {
    sandbox.bytes(&saved(sandbox, name))[0]
}

fn touch(sandbox: &Sandbox, name: &str) {
    let file = File::options().write(true).open(sandbox.path(name));
    let later = SystemTime::now() + Duration::from_mins(1);
    file.unwrap().set_modified(later).unwrap();
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut packer = GzEncoder::new(Vec::new(), Compression::fast());
    packer.write_all(bytes).unwrap();
    packer.finish().unwrap()
}

#[test]
fn sram_is_a_raw_file_that_follows_the_cartridge_and_not_its_name() {
    let sandbox = sandbox_with(PROBE);
    assert_eq!(play(&sandbox, "a.wsc --keys 1:y1").stderr, "");
    sandbox.write("renamed.wsc", PROBE.image());
    assert_eq!(play(&sandbox, "renamed.wsc").stderr, "");
    let file = saved(&sandbox, "a.sav");
    let mut expected = vec![0; SRAM_SIZE];
    expected[..3].copy_from_slice(&[2, 0, 0x10]);
    assert_eq!(sandbox.bytes(&file), expected);
    assert_eq!(sandbox.list(&saved(&sandbox, "")), ["a.sav"]);

    sandbox.write("a.wsc", CLOCK_PROBE.image());
    play(&sandbox, "a.wsc");
    assert_eq!(sandbox.bytes(&file), expected);
    assert_eq!(sandbox.list("data/saves").len(), 2);
}

#[test]
fn both_eeproms_last_and_each_model_has_its_own() {
    let sandbox = sandbox_with(EEPROM_PROBE);
    let counter = Cartridge {
        code: &[START, COUNT_IN_CONSOLE, PLAY],
        ..PROBE
    };
    sandbox.write("b.wsc", counter.image());
    for arguments in ["a.wsc", "b.wsc", "a.wsc", "b.wsc --model mono", "b.wsc"] {
        assert_eq!(play(&sandbox, arguments).stderr, "");
    }
    for (file, size, count) in [
        (saved(&sandbox, "a.eeprom").as_str(), 128, 1),
        ("data/saves/color.ieeprom", 2048, 2),
        ("data/saves/mono.ieeprom", 128, 1),
    ] {
        let bytes = sandbox.bytes(file);
        assert_eq!(
            (bytes.len(), &bytes[..2]),
            (size, &[count, 0][..]),
            "{file}"
        );
    }
}

#[test]
fn flash_that_a_program_writes_is_kept_and_its_file_is_not_changed() {
    #[rustfmt::skip]
    const PROGRAM_A_BYTE: &[u8] = &[
        0xB0, 0x01, 0xE6, 0xCE,             // flash in the SRAM's window
        0xB0, 0x00, 0xE6, 0xC1,             // bank 0
        0x26, 0xC6, 0x06, 0xAA, 0x0A, 0xAA, // unlock
        0x26, 0xC6, 0x06, 0x55, 0x05, 0x55,
        0x26, 0xC6, 0x06, 0xAA, 0x0A, 0xA0, // program
        0x26, 0xC6, 0x06, 0x00, 0x00, 0x42,
        0xEB, 0xFE,                         // jmp $
    ];
    let writer = Cartridge {
        code: &[START, PROGRAM_A_BYTE],
        ..PROBE
    };
    let sandbox = sandbox_with(writer);
    play(&sandbox, "a.wsc --flash");
    let flash = sandbox.bytes(&saved(&sandbox, "a.flash"));
    assert_eq!((flash.len(), flash[0]), (512 << 10, 0x42));
    assert_eq!(sandbox.bytes("a.wsc"), writer.image());
}

#[test]
fn a_save_of_another_emulator_is_copied_from_where_people_put_it() {
    let sram = vec![40; SRAM_SIZE];
    for (cartridge, name, bytes, ours) in [
        (PROBE, "a.ram", sram.clone(), "a.sav"),
        (PROBE, "A.SAV", sram.clone(), "a.sav"),
        (PROBE, "a.srm", vec![40; 8 << 10], "a.sav"),
        (PROBE, "data/a.sav", gzip(&sram), "a.sav"),
        (EEPROM_PROBE, "a.eeprom", vec![40; 128], "a.eeprom"),
        (EEPROM_PROBE, "data/saves/a.sav", vec![40; 128], "a.eeprom"),
    ] {
        let sandbox = sandbox_with(cartridge);
        fs::create_dir_all(sandbox.path("data/saves")).unwrap();
        sandbox.write(name, &bytes);
        assert!(play(&sandbox, "a.wsc").stderr.contains(name), "{name}");
        assert_eq!(play(&sandbox, "a.wsc").stderr, "");
        assert_eq!(boots(&sandbox, ours), 42, "{name}");
        assert_eq!(sandbox.bytes(name), bytes);
    }
}

#[test]
fn a_newer_save_is_pointed_out_and_importing_it_keeps_a_backup() {
    let sandbox = sandbox_with(PROBE);
    play(&sandbox, "a.wsc");
    sandbox.write("a.ram", vec![40; SRAM_SIZE]);
    touch(&sandbox, "a.ram");
    assert!(play(&sandbox, "a.wsc").stderr.contains("--import-save"));
    play(&sandbox, "a.wsc --import-save a.ram");
    assert_eq!(boots(&sandbox, "a.sav"), 41);
    assert_eq!(boots(&sandbox, "a.sav.backup-1"), 2);

    sandbox.write("short.sav", [0; 100]);
    sandbox.write("bomb.sav", gzip(&vec![0; 3 << 20]));
    for (name, cause) in [
        ("short.sav", "32768 bytes, not 100"),
        ("bomb.sav", "2 MiB"),
        ("gone.sav", "No such file"),
        ("a.rtc", "has nothing"),
        ("a.txt", ".sav"),
    ] {
        let run = format!("a.wsc --headless --frames 5 --data-dir data --import-save {name}");
        sandbox.run(&run).refused(&[name, cause]);
    }
    assert_eq!(boots(&sandbox, "a.sav"), 41);
}

#[test]
fn a_save_of_8_kib_is_compared_with_a_newer_or_older_one_as_if_it_repeated() {
    const HALT: &[u8] = &[0xF4];
    let sandbox = sandbox_with(Cartridge {
        code: &[HALT],
        ..PROBE
    });
    sandbox.write("a.srm", [1, 2].repeat(4 << 10));
    assert!(play(&sandbox, "a.wsc").stderr.contains("took a copy"));
    touch(&sandbox, "a.srm");
    assert!(!play(&sandbox, "a.wsc").stderr.contains("a.srm"));

    sandbox.write(&saved(&sandbox, "a.sav"), [1; 8 << 10]);
    sandbox.write("a.srm", [1, 2].map(|it| vec![it; SRAM_SIZE / 2]).concat());
    touch(&sandbox, "a.srm");
    assert!(play(&sandbox, "a.wsc").stderr.contains("a.srm is newer"));
}

#[test]
fn a_save_of_another_size_is_never_lost() {
    let sandbox = sandbox_with(PROBE);
    play(&sandbox, "a.wsc");
    for (size, backup, count) in [
        (100, "a.sav.unusable-1", 1),
        (SRAM_SIZE + 1, "a.sav.unusable-2", 1),
        (3 << 20, "a.sav.unusable-3", 1),
        (8 << 10, "a.sav.backup-1", 8),
    ] {
        sandbox.write(&saved(&sandbox, "a.sav"), vec![7; size]);
        let notices = play(&sandbox, "a.wsc").stderr;
        assert!(
            notices.contains(backup) && notices.lines().count() == 1,
            "{notices}"
        );
        assert_eq!(sandbox.bytes(&saved(&sandbox, backup)), vec![7; size]);
        assert_eq!(boots(&sandbox, "a.sav"), count);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_cartridge_named_in_shift_jis_takes_its_own_save_and_not_its_neighbours() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = Sandbox::default();
    let path = |name| sandbox.path(".").join(std::ffi::OsStr::from_bytes(name));
    let cartridge = path(b"\x82\xA0.wsc");
    std::fs::write(&cartridge, PROBE.image()).unwrap();
    for (save, is_taken) in [(b"\x82\xA2.sav", false), (b"\x82\xA0.sav", true)] {
        std::fs::write(path(save), vec![7; SRAM_SIZE]).unwrap();
        let mut witch = sandbox.witch(&format!("--headless --frames 1 --data-dir {is_taken}"));
        let notices = Running::start(witch.arg(&cartridge)).wait().stderr;
        assert_eq!(notices.contains("took a copy"), is_taken, "{notices}");
    }
}

#[test]
fn a_save_is_on_the_disk_before_the_run_ends() {
    let sandbox = sandbox_with(PROBE);
    let mut witch =
        Running::start(&mut sandbox.witch("a.wsc --headless --frames 999999999 --data-dir data"));
    witch.wait_until("the save is written", |_| {
        sandbox.path("data/saves").exists()
            && !sandbox.list("data/saves").is_empty()
            && sandbox.path(&saved(&sandbox, "a.sav")).exists()
    });
    witch.signal("KILL");
    witch.wait();
    assert_eq!(boots(&sandbox, "a.sav"), 1);
}

#[test]
fn the_clock_starts_at_the_hosts_date_and_runs_while_the_power_is_off() {
    let sandbox = sandbox_with(CLOCK_PROBE);
    let date = || {
        play(&sandbox, "a.wsc");
        sandbox.bytes(&saved(&sandbox, "a.sav"))[4..7].to_vec()
    };
    assert!(date()[0] >= 0x25);
    let file = saved(&sandbox, "a.rtc");
    assert_eq!(sandbox.bytes(&file).len(), 18);
    let three_days_ago = SystemTime::UNIX_EPOCH.elapsed().unwrap().as_secs() - 3 * 24 * 60 * 60;
    let clock = [0x03, 0x12, 0x30, 2, 0x08, 0, 0, 0x40];
    let ares = [&clock[..], &three_days_ago.to_le_bytes(), &[0, 0]].concat();
    sandbox.write(&file, &ares);
    assert_eq!(date(), [0x04, 0x01, 0x02]);
    assert_eq!(sandbox.bytes(&file), ares);
}

#[test]
fn without_a_data_folder_a_headless_run_knows_no_save_and_no_date() {
    let sandbox = sandbox_with(CLOCK_PROBE);
    let picture = |options: &str| {
        let run = format!("a.wsc --headless --frames 5 --screenshot a.png {options}");
        sandbox.run(&run).succeeded();
        sandbox.image("a.png")
    };
    let first = picture("");
    sandbox.write("a.sav", vec![40; SRAM_SIZE]);
    assert_eq!(picture(""), first);
    assert_ne!(picture("--import-save a.sav"), first);
    assert_eq!(sandbox.list("."), ["a.png", "a.sav", "a.wsc"]);
}
