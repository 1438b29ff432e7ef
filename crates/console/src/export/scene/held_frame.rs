//! How to draw one of a scene's pictures again and again, whatever came before it or after.

use std::ops::{Range, RangeInclusive};

use ws_hw::bits::SystemMode;
use ws_hw::{Bus, Hardware, VBLANK_LINE, Variant, address, port};

use super::operation::{Operation, Placed};
use crate::core::access::Moment;
use crate::core::film::Call;
use crate::scene::Bench;

const SPRITE_PORTS: RangeInclusive<u8> = port::SPRITE_BASE..=port::SPRITE_COUNT;
const SPRITE_TABLE_SIZE: usize = 512;
const MONO_SPRITE_BASE_MASK: u8 = 0x1F;
/// RAM is compared and written in pieces of this size.
const PIECE: usize = 4;

pub struct HeldFrame {
    /// From the scene's end to the start of the frame.
    pub setup: Vec<Call>,
    /// What the scene writes while the picture is drawn.
    pub writes: Vec<(Moment, Call)>,
    /// From the end of the frame back to its start.
    pub undo: Vec<Call>,
    pub last_line: u8,
}

impl HeldFrame {
    /// `number` is the picture's, as [`Hardware::pictures_finished`] counts.
    pub fn of(model: Variant, operations: &[Placed<'_>], number: u64) -> Self {
        let mut bench = Bench::new(model);
        let mut marks = Marks::default();
        let mut writes = Vec::new();
        marks.watch(&bench, number);
        for &(_, operation) in operations {
            match operation {
                Operation::Wait(wait) => _ = wait.play(&mut bench, |it| marks.watch(it, number)),
                Operation::Keys(keys) => bench.hold_keys(keys),
                Operation::Call(call) => {
                    let is_drawing = marks.start.is_some() && marks.end.is_none();
                    let moment = Moment::of(&bench);
                    call.play(&mut *bench);
                    if is_drawing {
                        let calls = marks.keeping_the_sprites(call, &bench);
                        writes.extend(calls.into_iter().map(|call| (moment, call)));
                    }
                    marks.watch(&bench, number);
                }
                _ => {}
            }
        }
        let last = Snapshot::of(&bench);
        let [copy_begun, copy_ended, mut start, mut end] =
            [marks.copy_begun, marks.copy_ended, marks.start, marks.end]
                .map(|mark| mark.unwrap_or_else(|| last.clone()));

        // The picture has the sprites of the frame before, so the table has to stay as it was then.
        let table = copy_begun.sprite_table();
        for snapshot in [&mut start, &mut end] {
            snapshot.ram[table.clone()].copy_from_slice(&copy_ended.ram[table.clone()]);
            for port in SPRITE_PORTS.map(usize::from) {
                snapshot.ports[port] = copy_begun.ports[port];
            }
        }
        Self {
            setup: last.calls_to(&start),
            writes,
            undo: end.calls_to(&start),
            last_line: end.ports[usize::from(port::LAST_LINE)].unwrap_or_default(),
        }
    }
}

/// The console at the moments that decide the picture.
#[derive(Default)]
struct Marks {
    /// Of the sprite table.
    copy_begun: Option<Snapshot>,
    copy_ended: Option<Snapshot>,
    start: Option<Snapshot>,
    end: Option<Snapshot>,
}

impl Marks {
    /// Does what this call has just done, but leaves the sprite table as it was copied.
    fn keeping_the_sprites(&self, call: Call<&[u8]>, hardware: &Hardware) -> Vec<Call> {
        let mut calls = vec![call.map(|bytes| bytes.to_vec())];
        let (Some(begun), Some(ended)) = (&self.copy_begun, &self.copy_ended) else {
            return calls;
        };
        let table = begun.sprite_table();
        let written = match call {
            Call::WritePort { port, .. } if SPRITE_PORTS.contains(&port) => return Vec::new(),
            Call::WritePort {
                port: port::DMA_CONTROL,
                ..
            } => table.clone(),
            Call::Write { address, bytes } => address as usize..address as usize + bytes.len(),
            _ => return calls,
        };
        let overlap = written.start.max(table.start)..written.end.min(table.end);
        if matches!(call, Call::Write { .. }) && overlap == written {
            return Vec::new();
        }
        let mut changed = overlap.filter(|&at| hardware.peek(at as u32) != ended.ram[at]);
        if let Some(first) = changed.next() {
            calls.push(Call::Write {
                address: first as u32,
                bytes: ended.ram[first..=changed.next_back().unwrap_or(first)].into(),
            });
        }
        calls
    }

    fn watch(&mut self, hardware: &Hardware, number: u64) {
        let (finished, line) = (hardware.pictures_finished(), hardware.line());
        let is_next = finished + 1 == number;
        for (mark, has_come) in [
            (&mut self.copy_begun, is_next),
            (&mut self.copy_ended, is_next && line != VBLANK_LINE),
            (&mut self.start, is_next && line < VBLANK_LINE),
            (&mut self.end, finished >= number),
        ] {
            if has_come {
                mark.get_or_insert_with(|| Snapshot::of(hardware));
            }
        }
    }
}

/// All that the display reads, and what a DMA in mid-frame starts from.
#[derive(Clone)]
struct Snapshot {
    ram: Vec<u8>,
    ports: [Option<u8>; 256],
    /// The mono model has none.
    mode: Option<u8>,
}

impl Snapshot {
    fn of(hardware: &Hardware) -> Self {
        let mut hardware = hardware.clone();
        let mode = hardware
            .has_port(port::SYSTEM_MODE)
            .then(|| hardware.read_port(port::SYSTEM_MODE));
        hardware.write_port(port::SYSTEM_MODE, SystemMode::COLOR.bits());
        let ram = (0..address::COLOR_RAM_SIZE).take_while(|&at| hardware.has_memory_at(at));
        Self {
            ram: ram.map(|at| hardware.peek(at)).collect(),
            ports: hardware.peek_ports(),
            mode,
        }
    }

    fn is_in_color(&self) -> bool {
        self.mode
            .is_some_and(|mode| mode & SystemMode::COLOR.bits() != 0)
    }

    fn sprite_table(&self) -> Range<usize> {
        let mask = if self.is_in_color() {
            u8::MAX
        } else {
            MONO_SPRITE_BASE_MASK
        };
        let base = self.ports[usize::from(port::SPRITE_BASE)].unwrap_or_default() & mask;
        let start = usize::from(base) * SPRITE_TABLE_SIZE;
        start..start + SPRITE_TABLE_SIZE
    }

    fn calls_to(&self, goal: &Self) -> Vec<Call> {
        let set_mode = |value| Call::WritePort {
            port: port::SYSTEM_MODE,
            value,
        };
        // Only a colour mode reaches all of RAM.
        let mut calls: Vec<Call> = Vec::from_iter(
            self.mode
                .map(|mode| set_mode(mode | SystemMode::COLOR.bits())),
        );
        let pieces = (0..)
            .step_by(PIECE)
            .zip(self.ram.chunks(PIECE).zip(goal.ram.chunks(PIECE)));
        for (at, (_, new)) in pieces.filter(|(_, (old, new))| old != new) {
            match calls.last_mut() {
                Some(Call::Write { address, bytes }) if *address + bytes.len() as u32 == at => {
                    bytes.extend(new);
                }
                _ => calls.push(Call::Write {
                    address: at,
                    bytes: new.into(),
                }),
            }
        }
        for port in (port::DISPLAY_CONTROL..port::DMA_CONTROL).filter(|&port| port != port::LINE) {
            let [old, new] = [self, goal].map(|it| it.ports[usize::from(port)]);
            calls.extend(
                new.filter(|_| old != new)
                    .map(|value| Call::WritePort { port, value }),
            );
        }
        calls.extend(goal.mode.map(set_mode));
        calls
    }
}
