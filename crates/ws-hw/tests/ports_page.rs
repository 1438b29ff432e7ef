//! Makes `docs/ports.md` from the table of ports.

use std::fmt::Write;
use std::fs;

use ws_hw::port::{Bits, REGISTERS};

const INTRODUCTION: &str = "\
# Ports

<!-- Generated from crates/ws-hw/src/port.rs and bits.rs. `cargo test --test ports_page` says how. -->

These names work in [scenes](scenes.md) and [breakpoints](debugging.md#breakpoints), in any letter case, and are those
of `ws_hw::port`. `PITCH+2` is the third port of `PITCH`. Numbers are in hex, and a value's lowest byte comes first.

| Port | Name | Bits | Meaning |
| --- | --- | --- | --- |
";

/// Rustdoc's links lead nowhere on the page.
fn unlinked(about: &str) -> String {
    about
        .replace("[`port::", "`")
        .replace("[`", "`")
        .replace("`]", "`")
}

fn page() -> Result<String, std::fmt::Error> {
    let mut page = String::from(INTRODUCTION);
    for register in REGISTERS {
        write!(page, "| {:02X}", register.port)?;
        if register.last_port() > register.port {
            write!(page, "-{:02X}", register.last_port())?;
        }
        writeln!(
            page,
            " | `{}` | | {} |",
            register.name,
            unlinked(register.about)
        )?;
        for Bits {
            name, mask, about, ..
        } in register.bits
        {
            writeln!(page, "| | | {mask:02X} `{name}` | {} |", unlinked(about))?;
        }
    }
    Ok(page)
}

#[test]
fn the_page_of_ports_is_the_table_in_the_code() {
    let fresh = concat!(env!("CARGO_TARGET_TMPDIR"), "/ports.md");
    let page = page().unwrap();
    fs::write(fresh, &page).unwrap();
    let stored = include_str!("../../../docs/ports.md");
    assert!(
        stored.lines().eq(page.lines()),
        "run: cp {fresh} docs/ports.md"
    );
}
