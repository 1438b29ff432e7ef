//! ELF files and NASM maps, and the breakpoints that are written with their names.

use std::fs;

use console::{Software, Symbols};
use debugger::Breakpoint;
use witch_tests::project_file;

use crate::{Target, files};

const FIXTURES: &str = "tests/fixtures/symbols";

pub const SYMBOLS: Target = Target {
    name: "symbols",
    run: |input| {
        let file = tempfile::NamedTempFile::new().unwrap();
        fs::write(&file, input).unwrap();
        Symbols::open(&file, Some(&program())).is_ok_and(|symbols| {
            symbols.names().all(|name| {
                symbols
                    .address_of(name)
                    .is_some_and(|at| symbols.describe(at).is_some() || at < 0x100)
            })
        })
    },
    seeds: || [files(FIXTURES, "map"), files(FIXTURES, "elf")].concat(),
};

pub const BREAKPOINT: Target = Target {
    name: "breakpoint",
    run: |input| {
        let symbols =
            Symbols::open(project_file(FIXTURES).join("all.map"), Some(&program())).unwrap();
        let breakpoint = Breakpoint::parse(&String::from_utf8_lossy(input), &symbols);
        breakpoint
            .inspect(|it| assert_eq!(it.to_string().parse(), Ok(*it)))
            .is_ok()
    },
    seeds: || {
        [
            "tick+4",
            "read:KEYPAD",
            "write PITCH+2",
            "change count..count+1F",
            "access 0:1F00..1F0F",
        ]
        .map(Vec::from)
        .into()
    },
};

fn program() -> Software {
    Software::cartridge("count.ws", &files(FIXTURES, "ws")[0])
}
