//! What to stop at, and how users write it.

use std::fmt;
use std::ops::Range;
use std::str::FromStr;

use console::{Direction, MemoryAccess, PortAccess, Symbols};
use ws_hw::Hardware;

use crate::syntax::{SyntaxError, hex};
use crate::{Address, Register, ports};

const LONGEST_RANGE: u32 = 0x1_0000;
/// A lower number or symbol after `read` or `write` is a port.
const FIRST_AFTER_THE_PORTS: u32 = 0x100;

/// A reason to stop.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Breakpoint {
    /// Before the instruction here.
    Code(Address),
    /// After the byte here has changed.
    Change(Address),
    /// After an access to one of a register's ports.
    Ports {
        /// The lowest.
        first: u8,
        /// The highest.
        last: u8,
        /// `None` is either.
        direction: Option<Direction>,
    },
    /// After one of several bytes has changed.
    Changes {
        /// The lowest.
        first: Address,
        /// How many they are.
        length: u32,
    },
    /// After an access to one of these bytes.
    Memory {
        /// The lowest.
        first: Address,
        /// How many they are.
        length: u32,
        /// `None` is either.
        direction: Option<Direction>,
    },
}

impl Breakpoint {
    /// Reads it as [`FromStr`] does, with symbols for addresses.
    pub fn parse(text: &str, symbols: &Symbols) -> Result<Self, SyntaxError> {
        let text = text.trim();
        let is_gap = |c: char| c.is_whitespace() || c == ':';
        let (word, rest) = text.split_once(is_gap).unwrap_or((text, ""));
        let rest = rest.trim_start_matches(is_gap);
        // A small constant is more likely a program's own name for a port.
        let named = |text: &str| {
            Address::named(text, symbols).filter(|it| {
                let label = symbols.name_at(it.linear());
                it.linear() >= FIRST_AFTER_THE_PORTS
                    || label.is_some_and(|it| it.eq_ignore_ascii_case(text))
            })
        };
        let in_memory = |direction| {
            let (first, length) = range(rest, symbols)?;
            Ok(Self::Memory {
                first,
                length,
                direction,
            })
        };
        let in_either = |direction| match Self::on_ports(rest, Some(direction)) {
            Ok(ports) if named(rest).is_none() => Ok(ports),
            _ => in_memory(Some(direction)).map_err(|error| match error {
                SyntaxError::Address => SyntaxError::Port,
                error => error,
            }),
        };
        if let Some(code) = named(text) {
            return Ok(Self::Code(code));
        }
        match word.to_ascii_lowercase().as_str() {
            "port" => Self::on_ports(rest, None),
            "read" => in_either(Direction::Read),
            "write" => in_either(Direction::Write),
            "access" => in_memory(None),
            "change" => range(rest, symbols).map(|(first, length)| match length {
                1 => Self::Change(first),
                _ => Self::Changes { first, length },
            }),
            _ if hex::<u32>(word).is_some() => text.parse().map(Self::Code),
            _ => Self::on_ports(text, None).or_else(|_| {
                Address::named(text, symbols)
                    .map(Self::Code)
                    .ok_or(SyntaxError::Kind)
            }),
        }
    }

    /// As it prints, with the symbol of its address.
    pub fn describe(mut self, symbols: &Symbols) -> String {
        let name = self.address().and_then(|at| symbols.describe(at.linear()));
        name.map_or_else(|| self.to_string(), |name| format!("{self} ({name})"))
    }

    pub(crate) fn address(&mut self) -> Option<&mut Address> {
        match self {
            Self::Code(first)
            | Self::Change(first)
            | Self::Changes { first, .. }
            | Self::Memory { first, .. } => Some(first),
            Self::Ports { .. } => None,
        }
    }

    /// The bytes whose change stops it.
    pub(crate) fn changing(self) -> Option<(Address, u32)> {
        match self {
            Self::Change(first) => Some((first, 1)),
            Self::Changes { first, length } => Some((first, length)),
            _ => None,
        }
    }

    /// The first of its bytes that the access reaches.
    pub(crate) fn catches_in_memory(self, access: MemoryAccess) -> Option<Address> {
        let Self::Memory {
            first,
            length,
            direction,
        } = self
        else {
            return None;
        };
        let reached = overlap(first, length, access);
        let is_caught = direction.is_none_or(|it| it == access.direction) && !reached.is_empty();
        is_caught.then(|| first.after(reached.start - first.linear()))
    }

    pub(crate) fn catches(self, access: PortAccess) -> bool {
        matches!(self, Self::Ports { first, last, direction }
            if direction.is_none_or(|direction| direction == access.direction)
                && Hardware::narrow_port(access.port)
                    .is_some_and(|port| (first..=last).contains(&port)))
    }

    fn on_ports(text: &str, direction: Option<Direction>) -> Result<Self, SyntaxError> {
        let one = |port: Option<u8>| port.map(|port| (port, port));
        let (first, last) = match text.split_once('+') {
            Some((name, offset)) => one(Register::named(name.trim()).and_then(|register| {
                let port = register.port.checked_add(hex(offset)?)?;
                (port <= register.last_port()).then_some(port)
            })),
            None => Register::named(text)
                .map(|register| (register.port, register.last_port()))
                .or(one(hex(text))),
        }
        .ok_or(SyntaxError::Port)?;
        Ok(Self::Ports {
            first,
            last,
            direction,
        })
    }
}

/// Two are equal if they stop at the same things.
impl PartialEq for Breakpoint {
    fn eq(&self, other: &Self) -> bool {
        let key = |breakpoint: &Self| match *breakpoint {
            Self::Code(first) | Self::Change(first) => (first.linear(), 1, None),
            Self::Changes { first, length } => (first.linear(), length, None),
            Self::Memory {
                first,
                length,
                direction,
            } => (first.linear(), length, direction),
            Self::Ports {
                first,
                last,
                direction,
            } => (first.into(), last.into(), direction),
        };
        std::mem::discriminant(self) == std::mem::discriminant(other) && key(self) == key(other)
    }
}

impl FromStr for Breakpoint {
    type Err = SyntaxError;

    fn from_str(text: &str) -> Result<Self, SyntaxError> {
        Self::parse(text, &Symbols::default())
    }
}

impl fmt::Display for Breakpoint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Code(at) => at.fmt(f),
            Self::Change(at) => write!(f, "change {at}"),
            Self::Changes { first, length } => write!(f, "change {}", range_text(first, length)),
            Self::Memory {
                first,
                length,
                direction,
            } => {
                write!(
                    f,
                    "{} {}",
                    direction.map_or("access", ports::verb),
                    range_text(first, length)
                )
            }
            Self::Ports {
                first,
                last,
                direction,
            } => {
                write!(f, "{} ", direction.map_or("port", ports::verb))?;
                match Register::at(first) {
                    Some(it) if (it.port, it.last_port()) == (first, last) => f.write_str(it.name),
                    Some(it) => write!(f, "{}+{:X}", it.name, first - it.port),
                    None => write!(f, "{first:02X}"),
                }
            }
        }
    }
}

/// `FIRST` or `FIRST..LAST`, as the first and a length. After a segment, the last may be an offset alone.
fn range(text: &str, symbols: &Symbols) -> Result<(Address, u32), SyntaxError> {
    let (start, end) = text
        .split_once("..")
        .or(text.split_once('-'))
        .unwrap_or((text, text));
    let first = Address::parse(start, symbols)?;
    let last = match hex(end) {
        Some(offset) if start.contains(':') => Address { offset, ..first },
        _ => Address::parse(end, symbols)?,
    };
    let span = last.linear().checked_sub(first.linear());
    Ok((
        first,
        span.filter(|&span| span < LONGEST_RANGE)
            .ok_or(SyntaxError::Range)?
            + 1,
    ))
}

fn range_text(first: Address, length: u32) -> String {
    match length {
        ..=1 => first.to_string(),
        _ => format!("{first}..{}", first.after(length - 1)),
    }
}

/// The linear addresses of these bytes that the access reaches.
pub fn overlap(first: Address, length: u32, access: MemoryAccess) -> Range<u32> {
    let end = first.linear().saturating_add(length);
    first.linear().max(access.address)..end.min(access.address.saturating_add(access.length))
}
