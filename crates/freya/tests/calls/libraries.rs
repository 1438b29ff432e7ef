//! Indirect libraries.

use freya::Notice;
use ws_hw::Bus;

use crate::bench::*;

const OPEN: u16 = 0x0A;
const OPEN_SYSTEM: u16 = 0x0E;

/// Its method 1, in its second paragraph, returns its argument.
fn echo_library(name: &str, method_count: u16) -> freya::File {
    let table = words(&[0, 0, method_count, 0, 0, 0, 1, 0]);
    // push bp; mov bp, sp; mov ax, [bp + 6]; pop bp; retf
    let method = [0x55, 0x89, 0xE5, 0x8B, 0x46, 0x06, 0x5D, 0xCB];
    file(name, 0x20, &[&table[..], &method].concat())
}

fn open(bench: &mut Bench, method: u16, name: &str) -> u16 {
    bench.put(BUFFER, &[name.as_bytes(), &[0]].concat());
    let arguments = [BUFFER, DATA, OTHER_BUFFER, DATA];
    bench.method(bench.long(DATA, 0x0C), method, &arguments) as u16
}

#[test]
fn opening_copies_just_the_table_with_segments_that_can_be_called() {
    let mut bench = Bench::with(&[], &[file("data", 6, &[1; 200]), echo_library("@echo", 2)]);
    bench.put(OTHER_BUFFER, &[0xAA; 20]);
    assert_eq!(open(&mut bench, OPEN, "@echo"), 0);
    assert_eq!(bench.word(DATA, OTHER_BUFFER + 4), 2);
    assert_eq!(bench.word(DATA, OTHER_BUFFER + 14), 0xAAAA);
    assert_eq!(
        bench.method(far(DATA, OTHER_BUFFER), 0x0A, &[0x1234]),
        0x1234
    );
    assert_eq!(bench.notices, []);
}

#[test]
fn a_library_has_most_of_a_frame_to_start_in_whenever_it_is_opened() {
    for line in [0, 70, 143, 150] {
        let mut bench = Bench::with(&[], &[echo_library("@echo", 2)]);
        bench.hardware.wait_line(line);
        open(&mut bench, OPEN, "@echo");
        let line = bench.hardware.line();
        assert!((145..155).contains(&line), "{line}");
    }
}

#[test]
fn icons_that_a_library_sets_are_told_from_the_programs() {
    // mov ah, lcd_set_segments; int 0x12; retf
    let content = [words(&[0, 0, 1, 10, 0]), vec![0xB4, 0x1D, 0xCD, 0x12, 0xCB]].concat();
    let mut bench = Bench::with(&[], &[file("@icons", 0x20, &content)]);
    open(&mut bench, OPEN, "@icons");
    bench.method(far(DATA, OTHER_BUFFER), 0x06, &[]);
    assert!(freya::has_library_set_icons(&bench.hardware));
    bench.call(int(0x12, 0x1D));
    assert!(!freya::has_library_set_icons(&bench.hardware));
}

#[test]
fn rom0_comes_before_kern_but_not_for_open_system() {
    let mut bench = Bench::with(&[], &[echo_library("@pfs", 2), echo_library("@echo", 2)]);
    for (method, count) in [(OPEN, 2), (OPEN_SYSTEM, 19)] {
        assert_eq!(open(&mut bench, method, "@pfs"), 0);
        assert_eq!(bench.word(DATA, OTHER_BUFFER + 4), count);
    }
    assert_ne!(open(&mut bench, OPEN_SYSTEM, "@echo"), 0);
}

#[test]
fn the_systems_libraries_describe_themselves() {
    let mut bench = Bench::new();
    for (name, class) in [("@ilib", "IlibIL"), ("@proc", "ProcIL"), ("@pfs", "FsIL")] {
        assert_eq!(open(&mut bench, OPEN, name), 0);
        let [info, segment] = split(bench.method(far(DATA, OTHER_BUFFER), 0x06, &[]));
        let strings = [0, 4].map(|field| bench.string(bench.long(segment, info + field)));
        assert_eq!(strings, [class, name]);
    }
}

#[test]
fn an_absent_library_fails_and_the_user_is_told_its_file() {
    let mut bench = Bench::new();
    for (name, file) in [
        ("@sound", " sound102.il "),
        ("@wtd.IL", " wtd.il "),
        ("\x1B[", "\u{FFFD}["),
    ] {
        assert_eq!(open(&mut bench, OPEN, name), 0x8001);
        let notice = bench.notices.pop().unwrap().to_string();
        assert!(
            notice.contains(file) && !notice.contains('\x1B'),
            "{notice}"
        );
    }
}

#[test]
fn a_table_that_is_longer_than_its_file_is_not_copied() {
    let mut bench = Bench::with(&[], &[echo_library("@echo", 5)]);
    assert_eq!(open(&mut bench, OPEN, "@echo"), 0x8000);
    assert_eq!(bench.long(DATA, OTHER_BUFFER), 0);
}

#[test]
fn the_screenshot_library_is_stood_in_for() {
    let mut bench = Bench::new();
    assert_eq!(open(&mut bench, OPEN, "@bmpsaver"), 0);
    assert_eq!(bench.notices, []);
    assert_eq!(bench.method(far(DATA, OTHER_BUFFER), 0x22, &[]), 0xFFFF);
    assert_eq!(bench.notices, [Notice::MissingLibrary("@bmpsaver".into())]);
}
