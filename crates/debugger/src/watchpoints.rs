//! Looks for the accesses and the changes that breakpoints stop at.

use console::{Direction, Stepper, Symbols};

use crate::breakpoint::overlap;
use crate::{Address, Breakpoint, ports};

pub struct Watchpoints<'a> {
    breakpoints: &'a [Breakpoint],
    symbols: &'a Symbols,
    /// Where a change stops it, and what was there.
    contents: Vec<(Address, Vec<u8>)>,
}

impl<'a> Watchpoints<'a> {
    pub fn new(breakpoints: &'a [Breakpoint], symbols: &'a Symbols, frame: &Stepper) -> Self {
        let ranges = breakpoints.iter().filter_map(|it| it.changing());
        let read = |(first, length)| {
            (
                first,
                (0..length).map(|at| peek(frame, first, at)).collect(),
            )
        };
        Self {
            breakpoints,
            symbols,
            contents: ranges.map(read).collect(),
        }
    }

    /// What the last step has done that one of them stops at.
    pub fn cause(&self, frame: &Stepper) -> Option<String> {
        let mut accesses = frame.port_accesses().iter().copied();
        let port = accesses.find(|&access| self.breakpoints.iter().any(|it| it.catches(access)));
        port.map(ports::describe)
            .or_else(|| self.access(frame))
            .or_else(|| self.change(frame))
    }

    fn access(&self, frame: &Stepper) -> Option<String> {
        frame.memory_accesses().iter().find_map(|&access| {
            let at = self
                .breakpoints
                .iter()
                .find_map(|it| it.catches_in_memory(access))?;
            let (verb, place) = (ports::verb(access.direction), at.describe(self.symbols));
            Some(format!("{verb} {place} = {:02X}", peek(frame, at, 0)))
        })
    }

    fn change(&self, frame: &Stepper) -> Option<String> {
        // A port can switch a bank or call the system. Otherwise only what is written can change.
        let has_used_a_port = frame
            .port_accesses()
            .iter()
            .any(|it| it.direction == Direction::Write);
        self.contents.iter().find_map(|&(first, ref old)| {
            let length = old.len() as u32;
            let is_written = frame.memory_accesses().iter().any(|&access| {
                access.direction == Direction::Write && !overlap(first, length, access).is_empty()
            });
            let suspects = if is_written || has_used_a_port || length == 1 {
                &old[..]
            } else {
                &[]
            };
            let (at, old) = (0..)
                .zip(suspects)
                .find(|&(at, &old)| peek(frame, first, at) != old)?;
            let place = first.after(at).describe(self.symbols);
            Some(format!(
                "change {place} = {:02X}, was {old:02X}",
                peek(frame, first, at)
            ))
        })
    }
}

fn peek(frame: &Stepper, first: Address, offset: u32) -> u8 {
    frame
        .console()
        .hardware()
        .peek(first.linear().wrapping_add(offset))
}
