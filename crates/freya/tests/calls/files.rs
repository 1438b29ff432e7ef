//! The file system's library.

use std::collections::BTreeMap;

use freya::{Notice, keep_only_lasting, put_in_ram0};
use proptest::prelude::*;
use ws_hw::{Hardware, Memory, Model};

use crate::any_input::config;
use crate::bench::*;

const ROOT: u16 = 0x02F2;
const KERN: u16 = 0x0332;
const ROM0: u16 = 0x0372;
const RAM0: u16 = 0x03B2;
const READ: u16 = 4;
const WRITE: u16 = 2;
const NAME: u16 = 0x1F00;

impl Bench {
    pub fn file_system(&self) -> u32 {
        self.os_long(RAM0 + 0x38)
    }

    #[track_caller]
    fn fs(&mut self, method: u16, arguments: &[u16]) -> u32 {
        let result = self.method(self.file_system(), method, arguments);
        assert_eq!([0xC1, 0xCE].map(|port| self.port(port)), [2, 0]);
        result
    }

    fn by_name(&mut self, method: u16, directory: u16, name: &str, more: &[u16]) -> u32 {
        self.put(NAME, &[name.as_bytes(), &[0]].concat());
        self.fs(method, &[&[directory, DATA, NAME, DATA], more].concat())
    }

    fn open(&mut self, directory: u16, name: &str, mode: u16) -> u16 {
        self.by_name(0x1E, directory, name, &[mode, 0]) as u16
    }

    fn write(&mut self, handle: u16, bytes: &[u8]) -> u16 {
        self.put(BUFFER, bytes);
        self.fs(0x2A, &[handle, BUFFER, DATA, bytes.len() as u16]) as u16
    }

    fn read(&mut self, handle: u16, length: u16) -> Vec<u8> {
        let length = self.fs(0x26, &[handle, BUFFER, DATA, length]) as u16;
        self.bytes(DATA, BUFFER, length)
    }

    fn seek(&mut self, handle: u16, offset: i32, whence: u16) -> u32 {
        let [low, high] = split(offset as u32);
        self.fs(0x2E, &[handle, low, high, whence])
    }

    fn append(&mut self, directory: u16, name: &str, bytes: &[u8]) -> u16 {
        let handle = self.open(directory, name, WRITE);
        self.seek(handle, 0, 2);
        let written = self.write(handle, bytes);
        self.fs(0x22, &[handle]);
        written
    }

    fn contents(&mut self, directory: u16, name: &str) -> Option<Vec<u8>> {
        let handle = Some(self.open(directory, name, READ)).filter(|&handle| handle < 16)?;
        let chunks = std::iter::repeat_with(|| self.read(handle, 0x4000));
        let bytes = chunks
            .take_while(|chunk| !chunk.is_empty())
            .flatten()
            .collect();
        self.fs(0x22, &[handle]);
        Some(bytes)
    }

    fn create(&mut self, name: &str, blocks: u16) -> u16 {
        let mut entry = with_header(name.as_bytes(), 6, &[]).split_off(0x40);
        entry[0x30..0x32].copy_from_slice(&blocks.to_le_bytes());
        self.put(BUFFER, &entry);
        self.fs(0x3E, &[RAM0, DATA, BUFFER, DATA]) as u16
    }

    /// A console that is switched off, with what this one's battery has kept.
    fn switched_off(&self) -> Hardware {
        self.switched_off_with(&[])
    }

    fn switched_off_with(&self, companions: &[freya::File]) -> Hardware {
        let program = file("bench", 7, &program_content(&[]));
        let mut hardware = install(Model::Color, &program, companions);
        let mut sram = self.hardware.cartridge().sram().into_owned();
        keep_only_lasting(&mut sram);
        hardware.load_memory(Memory::Sram, &sram).unwrap();
        hardware
    }
}

fn with_data() -> Bench {
    Bench::with(
        &[],
        &[file("data", 6, b"0123456789"), file("locked", 0x08, b"x")],
    )
}

#[test]
fn directories_are_listed_by_slot_with_the_free_ones() {
    let mut bench = with_data();
    for (directory, table, slots) in [(ROOT, ROOT, 16), (ROM0, 0x16F2, 128), (RAM0, 0x06F2, 64)] {
        assert_eq!(bench.fs(0x0A, &[directory, DATA]), far(DATA, table));
        assert_eq!(bench.fs(0x0E, &[directory, DATA]), u32::from(slots));
        let mut entry = |slot| bench.fs(0x12, &[directory, DATA, slot, BUFFER, DATA]);
        assert_eq!([slots, slots - 1].map(&mut entry), [0x8003, 0]);
        assert_eq!(bench.word(DATA, BUFFER + 0x30), 0xFFFF);
    }
    bench.fs(0x12, &[ROM0, DATA, 1, BUFFER, DATA]);
    assert_eq!(bench.string(far(DATA, BUFFER)), "data");
    assert_eq!(bench.bytes(DATA, BUFFER + 0x2C, 8), words(&[10, 0, 1, 6]));
    assert_eq!(bench.by_name(0x16, ROM0, "data", &[OTHER_BUFFER, DATA]), 0);
    assert_eq!(
        bench.bytes(DATA, OTHER_BUFFER, 64),
        bench.sram(3, 0x16F2 + 64, 64)
    );
    for name in ["dat", "DATA", "", "../rom0/data"] {
        assert_eq!(bench.by_name(0x16, ROM0, name, &[BUFFER, DATA]), 0x8001);
    }
    assert_eq!(bench.fs(0x0E, &[ROM0 + 1, DATA]), 0x8000);
}

#[test]
fn files_in_flash_are_mapped_at_the_start_of_a_segment() {
    let mut bench = with_data();
    let [offset, segment] = split(bench.by_name(0x1A, ROM0, "data", &[]));
    assert_eq!(
        (offset, bench.bytes(segment, 0, 10)),
        (0, b"0123456789".to_vec())
    );
    assert_eq!(bench.by_name(0x1A, KERN, "@pfs", &[]), bench.file_system());
    bench.append(RAM0, "save", b"x");
    for (directory, name) in [(ROM0, "absent"), (ROM0, "locked"), (RAM0, "save")] {
        assert_eq!(bench.by_name(0x1A, directory, name, &[]), 0);
    }
}

#[test]
fn reading_and_seeking_stay_within_the_file_and_show_in_the_handle_table() {
    let mut bench = with_data();
    assert_eq!([0, 0].map(|_| bench.open(ROM0, "data", READ)), [0, 1]);
    assert_eq!(bench.read(1, 4), b"0123");
    let handle = [0x00, 0x04, 0x0E, 0x12].map(|field| bench.os_long(0x72 + 32 + field));
    assert_eq!(handle, [far(DATA, ROM0), far(DATA, 0x16F2 + 64), 10, 4]);
    let seeks = [(2, 1), (-99, 1), (70_000, 0), (-3, 2)];
    assert_eq!(
        seeks.map(|(offset, whence)| bench.seek(1, offset, whence)),
        [6, 0, 10, 7]
    );
    assert_eq!(bench.seek(1, 7, 0x1234), 7);
    assert_eq!(
        [1, 1, 0].map(|handle| bench.read(handle, 5)),
        [&b"789"[..], b"", b"01234"]
    );
    assert_eq!(
        [1, 1, 16].map(|handle| bench.fs(0x22, &[handle])),
        [0, 0x8005, 0x8005]
    );
}

#[test]
fn a_file_is_read_across_the_banks_of_flash() {
    let bytes: Vec<_> = (0..150_000_u32).map(|index| (index % 251) as u8).collect();
    let mut bench = Bench::with(&[], &[file("large", 4, &bytes)]);
    assert!(bench.contents(ROM0, "large") == Some(bytes));
}

#[test]
fn modes_are_obeyed_and_can_be_changed() {
    let mut bench = with_data();
    assert_eq!(bench.open(RAM0, "absent", READ), 0x8001);
    assert_eq!(bench.open(ROM0, "locked", WRITE), 0x8002);
    assert_eq!(bench.open(KERN, "new", WRITE), 0x8002);
    assert_eq!(bench.by_name(0x42, KERN, "@pfs", &[]), 0x8002);
    bench.append(RAM0, "save", b"x");
    assert_eq!(bench.by_name(0x32, RAM0, "save", &[READ]), 0);
    assert_eq!(bench.open(RAM0, "save", WRITE), 0x8002);
    let handle = bench.open(RAM0, "save", READ);
    assert_eq!(bench.write(handle, b"y"), 0x8002);
    assert_eq!(bench.by_name(0x32, RAM0, "save", &[WRITE]), 0);
    assert_eq!(bench.open(RAM0, "save", READ), 0x8002);
}

#[test]
fn a_file_in_flash_can_be_read_whatever_its_mode() {
    let mut bench = Bench::with(&[], &[file("tune", 0, b"abc")]);
    assert_eq!(bench.contents(ROM0, "tune"), Some(b"abc".to_vec()));
}

#[test]
fn sixteen_files_can_be_open_and_ram0_holds_sixty_four() {
    let mut bench = with_data();
    assert!((0..16).all(|handle| bench.open(ROM0, "data", READ) == handle));
    assert_eq!(bench.open(ROM0, "data", READ), 0x8000);
    assert!((0..64).all(|number| bench.create(&number.to_string(), 1) == 0));
    assert_eq!(bench.create("one more", 1), 0x8004);
}

#[test]
fn blocks_are_reserved_freed_and_moved_together() {
    let mut bench = Bench::new();
    let space = |bench: &mut Bench| bench.fs(0x4E, &[RAM0, DATA]);
    assert_eq!(space(&mut bench), 0x1_0000);
    assert_eq!(
        [("a", 500), ("b", 13)].map(|(name, blocks)| bench.create(name, blocks)),
        [0, 0x8004]
    );
    bench.append(RAM0, "b", b"kept");
    assert_eq!(space(&mut bench), 11 * 128);
    assert_eq!(
        [0, 0].map(|_| bench.by_name(0x42, RAM0, "a", &[])),
        [0, 0x8001]
    );
    assert_eq!(bench.fs(0x4A, &[RAM0, DATA]), 0);
    assert_eq!(bench.sram(0, 0, 4), b"kept");
    assert_eq!(bench.contents(RAM0, "b").unwrap(), b"kept");
    assert_eq!(bench.fs(0x46, &[RAM0, DATA]), 0);
    assert_eq!(
        (space(&mut bench), bench.contents(RAM0, "b")),
        (0x1_0000, None)
    );
}

#[test]
fn a_write_overwrites_in_place_and_stamps_the_time() {
    let mut bench = Bench::new();
    bench.append(RAM0, "save", b"first");
    bench.put(BUFFER, &[3, 4, 5, 6, 7, 8, 10]);
    bench.call(int(0x16, 0x03).dx(BUFFER));
    let handle = bench.open(RAM0, "save", READ | WRITE);
    assert_eq!(
        (bench.write(handle, b"bu"), bench.read(handle, 9)),
        (2, b"rst".to_vec())
    );
    assert_eq!(bench.contents(RAM0, "save").unwrap(), b"burst");
    let time = 3 << 25 | 4 << 21 | 5 << 16 | 7 << 11 | 8 << 5 | 5;
    assert_eq!(bench.os_long(0x06F2 + 0x34), time);
}

#[test]
fn freezing_and_melting_are_refused_by_name() {
    let mut bench = with_data();
    assert_eq!(
        [0x36, 0x3A].map(|method| bench.by_name(method, ROM0, "data", &[])),
        [0x8000; 2]
    );
    assert_eq!(bench.notices, ["freeze", "melt"].map(Notice::Unsupported));
}

#[test]
fn a_file_in_rom0_can_be_rewritten_without_harm_to_its_neighbours() {
    let mut bench = with_data();
    let handle = bench.open(ROM0, "data", WRITE);
    assert_eq!(bench.write(handle, b"\xFF\xFE"), 2);
    assert_eq!(bench.append(ROM0, "data", &[7; 200]), 200);
    let expected = [&b"\xFF\xFE23456789"[..], &[7; 200]].concat();
    assert_eq!(bench.contents(ROM0, "data"), Some(expected));
    assert_eq!(bench.bytes(CODE, 0, ROUTINE), program_content(&[]));
}

#[test]
fn what_is_written_to_rom0_lasts_until_it_is_removed_or_the_pcs_file_changes() {
    let mut bench = Bench::with(&[], &[file("data", 6, b"one")]);
    for name in ["data", "new", "gone"] {
        bench.append(ROM0, name, b"+");
    }
    bench.by_name(0x42, ROM0, "gone", &[]);
    for (on_the_pc, expected) in [("one", "one+"), ("two", "two"), ("one", "one+")] {
        bench = Bench::start(bench.switched_off_with(&[file("data", 6, on_the_pc.as_bytes())]));
        let files = ["data", "new", "gone"].map(|name| bench.contents(ROM0, name));
        assert_eq!(files, [Some(expected.into()), Some("+".into()), None]);
    }
    let missing = Notice::MissingFile {
        directory: "/rom0",
        name: "gone".into(),
    };
    assert_eq!(bench.notices, [missing]);
}

#[test]
fn an_open_file_of_rom0_is_kept_at_the_exit_and_one_too_large_is_reported() {
    let mut bench = Bench::with(&[], &[file("large", 6, &vec![1; 48 * 1024 + 1])]);
    bench.append(ROM0, "large", b"+");
    assert_eq!(bench.notices, [Notice::NotKept("large".into())]);
    let handle = bench.open(ROM0, "open", WRITE);
    bench.write(handle, b"+");
    bench.begin(int(0x10, 0));
    bench.run_frames(1);
    let contents = Bench::start(bench.switched_off()).contents(ROM0, "open");
    assert_eq!(contents.unwrap(), b"+");
}

#[test]
fn a_file_from_the_pc_replaces_its_namesake_unless_it_is_the_one_that_the_program_changed() {
    let mut bench = Bench::new();
    for (from_the_pc, expected) in [("one", "one+"), ("one", "one++"), ("two", "two+")] {
        let mut hardware = bench.switched_off();
        put_in_ram0(&mut hardware, &file("save", 6, from_the_pc.as_bytes())).unwrap();
        bench = Bench::start(hardware);
        bench.append(RAM0, "save", b"+");
        assert_eq!(bench.contents(RAM0, "save").unwrap(), expected.as_bytes());
    }
}

#[test]
fn a_file_from_the_pc_that_does_not_fit_costs_no_save() {
    let mut bench = Bench::new();
    bench.append(RAM0, "save", b"precious");
    let mut hardware = bench.switched_off();
    let error = put_in_ram0(&mut hardware, &file("big", 6, &vec![1; 0x1_0000])).unwrap_err();
    assert!(
        error.to_string().contains("/ram0 has only 65408 left"),
        "{error}"
    );
    assert_eq!(
        Bench::start(hardware).contents(RAM0, "save").unwrap(),
        b"precious"
    );
}

proptest! {
    #![proptest_config(config(12))]

    #[test]
    fn both_directories_keep_every_byte_through_growing_removing_and_restarts(
        directory in prop::sample::select(vec![RAM0, ROM0]),
        steps in prop::collection::vec((0..5_u8, 0..8_u8, 1..12_000_usize, any::<u8>()), 30),
    ) {
        let (mut bench, mut expected) = (Bench::new(), BTreeMap::<String, Vec<u8>>::new());
        for (name, action, length, seed) in steps {
            let name = name.to_string();
            // Only so much of /rom0 is kept.
            let length = if directory == ROM0 { length / 8 } else { length };
            match action {
                0 => bench = Bench::start(bench.switched_off()),
                1 => {
                    bench.by_name(0x42, directory, &name, &[]);
                    expected.remove(&name);
                }
                _ => {
                    let bytes: Vec<_> = (0..length).map(|index| (index % 253) as u8 ^ seed).collect();
                    let free = bench.fs(0x4E, &[directory, DATA]) as usize;
                    let written = Some(bench.append(directory, &name, &bytes)).filter(|&count| count < 0x8000);
                    let written = usize::from(written.unwrap_or(0));
                    prop_assert!(written == length || length > free);
                    expected.entry(name).or_default().extend(&bytes[..written]);
                }
            }
        }
        for (name, bytes) in expected {
            prop_assert!(bench.contents(directory, &name) == Some(bytes));
        }
    }
}
