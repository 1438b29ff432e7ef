//! The tables of [`port`](crate::port) and [`bits`](crate::bits) as data, for debuggers, scripts
//! and `docs/ports.md`.

use alloc::{format, string::String, vec::Vec};

use crate::port::REGISTERS;

const VALUES_PER_ROW: u8 = 8;

/// One register, or a row of like ones.
pub struct Register {
    /// As the source spells it.
    pub name: &'static str,
    /// Its first port.
    pub port: u8,
    /// What it does, in Markdown.
    pub about: &'static str,
    /// Those that have names.
    pub bits: &'static [Bits],
    /// Ports in each value, lowest first.
    pub(crate) width: u8,
    pub(crate) values: u8,
}

/// One bit of a port, or several that go together.
#[non_exhaustive]
pub struct Bits {
    /// As the source spells it.
    pub name: &'static str,
    /// Which they are.
    pub mask: u8,
    /// What they do, in Markdown.
    pub about: &'static str,
}

macro_rules! registers {
    ($(
        $(#[doc = $about:literal])+
        $name:ident = $port:literal $([$width:literal; $values:literal])? $(: $flags:ident)?,
    )*) => {
        $(
            $(#[doc = $about])+
            $(#[doc = concat!("See [`crate::bits::", stringify!($flags), "`].")])?
            pub const $name: u8 = $port;
        )*

        /// All of them, in the order of their ports.
        pub const REGISTERS: &[Register] = &[$(Register {
            name: stringify!($name),
            port: $name,
            about: concat!($($about),+).trim_ascii(),
            bits: [$(crate::bits::$flags::BITS,)? &[]][0],
            width: [$($width,)? 1][0],
            values: [$($values,)? 1][0],
        },)*];
    };
}

/// `bitflags!`, with each flag's description kept.
macro_rules! port_flags {
    ($(
        $(#[$doc:meta])+
        pub struct $flags:ident: u8 {
            $(#[doc = $about:literal] const $name:ident = $mask:expr;)+
        }
    )*) => {$(
        bitflags::bitflags! {
            $(#[$doc])+
            #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
            pub struct $flags: u8 {
                $(#[doc = $about] const $name = $mask;)+
            }
        }

        impl $flags {
            pub(crate) const BITS: &[crate::port::Bits] = &[$(crate::port::Bits {
                name: stringify!($name),
                mask: $mask,
                about: $about.trim_ascii(),
            },)+];
        }
    )*};
}

pub(crate) use {port_flags, registers};

impl Register {
    /// The one with this name, in any letter case.
    pub fn named(name: &str) -> Option<&'static Self> {
        let mut all = REGISTERS.iter();
        all.find(|register| register.name.eq_ignore_ascii_case(name))
    }

    /// The one that this port belongs to.
    pub fn at(port: u8) -> Option<&'static Self> {
        let mut all = REGISTERS.iter();
        all.find(|register| (register.port..=register.last_port()).contains(&port))
    }

    /// Its highest port.
    pub fn last_port(&self) -> u8 {
        self.port + self.width * self.values - 1
    }

    /// The names of the bits that are set in this byte, in lower case.
    pub fn bit_names(&self, byte: u8) -> String {
        let holds = |whole: u8, part: u8| whole & part == part;
        let set = || self.bits.iter().filter(|bits| holds(byte, bits.mask));
        let is_part = |it: &Bits| set().any(|all| all.mask != it.mask && holds(all.mask, it.mask));
        let names: Vec<_> = set().filter(|it| !is_part(it)).map(|it| it.name).collect();
        names.join(" ").to_lowercase()
    }

    /// Its lines in a listing of [`Hardware::peek_ports`](crate::Hardware::peek_ports).
    pub fn rows(&self, ports: &[Option<u8>; 256]) -> impl Iterator<Item = String> {
        let row = |first: u8| {
            let port_of = |value: u8| self.port + value * self.width;
            let mut words: Vec<_> = (first..self.values.min(first + VALUES_PER_ROW))
                .map(|value| hex(&ports[port_of(value).into()..][..self.width.into()]))
                .collect();
            let byte = ports[usize::from(self.port)].filter(|_| !self.bits.is_empty());
            words.extend(byte.map(|byte| self.bit_names(byte)));
            format!(
                "{:02X} {:21} {}",
                port_of(first),
                self.name,
                words.join(" ")
            )
        };
        (0..self.values).step_by(VALUES_PER_ROW.into()).map(row)
    }
}

fn hex(bytes: &[Option<u8>]) -> String {
    let digits = |byte: &Option<u8>| byte.map_or_else(|| "--".into(), |byte| format!("{byte:02X}"));
    bytes.iter().rev().map(digits).collect()
}
