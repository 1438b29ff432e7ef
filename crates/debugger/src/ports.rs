//! The ports, under the names that the source and the docs give them.

use console::{Direction, PortAccess};
use ws_hw::Hardware;
use ws_hw::port::Register;

/// `KEYPAD`, or `PITCH+3` for a later byte of a register.
pub fn name_of(port: u8) -> Option<String> {
    Register::at(port).map(|register| match port - register.port {
        0 => register.name.to_owned(),
        offset => format!("{}+{offset:X}", register.name),
    })
}

/// Such as `write 00 DISPLAY_CONTROL = 05 screen_1 sprites`.
pub fn describe(access: PortAccess) -> String {
    let port = Hardware::narrow_port(access.port);
    let name = port.and_then(name_of);
    let is_gate = access.port == u16::from(freya::GATE_PORT);
    let text = format!(
        "{} {:02X} {} = {:02X} {}",
        verb(access.direction),
        access.port,
        name.as_deref().unwrap_or(if is_gate {
            "(system call)"
        } else {
            "(unmapped)"
        }),
        access.value,
        port.map_or_else(String::new, |port| bit_names(port, access.value))
    );
    text.trim_end().to_owned()
}

pub fn bit_names(port: u8, byte: u8) -> String {
    Register::at(port).map_or_else(String::new, |register| register.bit_names(byte))
}

pub fn verb(direction: Direction) -> &'static str {
    match direction {
        Direction::Read => "read",
        Direction::Write => "write",
    }
}
