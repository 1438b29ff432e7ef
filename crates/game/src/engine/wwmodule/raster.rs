//! Changes the scenery's scroll between lines, while the rest of a frame's work goes on.

use ws_hw::{Bus, CYCLES_PER_LINE, Picture, VBLANK_LINE, port};

use super::layout;
use crate::engine::scenery::Scenery;

/// Lines scroll in pairs, which leaves time between two changes for other work.
const PAIRS: usize = Picture::HEIGHT / 2;
/// The most cycles that a call takes, with the DMA of a tile if it starts one, and that each
/// byte adds to a write.
const CALL_CYCLES: u32 = 16;
const DMA_CYCLES: u32 = 64;
const BYTE_CYCLES: u32 = 8;
/// For the wait itself, for sound DMA, and for a cartridge's jump from one bank to the next.
const SPARE_CYCLES: u32 = 72;
/// Written to pass the time. Some emulators announce a line 32 cycles before they draw it, and so
/// would show a prompt change one line early.
const DELAY: [u8; 12] = [0; _];

#[derive(Clone)]
pub struct Raster {
    /// For the picture that is drawn next.
    scrolls: [u8; PAIRS],
    /// What the ports hold.
    along: u8,
    across: u8,
}

impl Default for Raster {
    fn default() -> Self {
        Self {
            scrolls: [0; _],
            along: 0,
            across: 0,
        }
    }
}

impl Raster {
    /// In VBlank: sets the scroll of the first line, and notes that of the others.
    pub fn plan(&mut self, bus: &mut impl Bus, scenery: &Scenery) {
        for (pair, scroll) in (0..).zip(&mut self.scrolls) {
            *scroll = scenery.pixels_scrolled_on(2 * pair) as u8;
        }
        for (port, held, wanted) in [
            (port::SCREEN_1_X, &mut self.along, self.scrolls[0]),
            (
                port::SCREEN_1_Y,
                &mut self.across,
                scenery.pixels_aside() as u8,
            ),
        ] {
            if core::mem::replace(held, wanted) != wanted {
                bus.write_port(port, wanted);
            }
        }
    }

    /// In VBlank: leaves the scroll as it is for the whole picture.
    pub fn flatten(&mut self) {
        self.scrolls.fill(self.along);
    }

    /// The bus for the work that is done while that picture is drawn.
    pub fn pace<'a, B: Bus>(&'a mut self, bus: &'a mut B) -> Paced<'a, B> {
        let mut paced = Paced {
            bus,
            raster: self,
            pair: 1,
            cycle: 0,
        };
        if paced.next_change().is_some() {
            // After a busy VBlank the picture may have begun. Its first lines then stay as they are.
            let line = paced.bus.read_port(port::LINE);
            if line < VBLANK_LINE {
                paced.cycle = start_of(line + 1);
                paced.pair = usize::from(line).div_ceil(2) + 2;
            }
        }
        paced
    }
}

/// A bus that holds a call back if it might not end before the next change of scroll is due.
pub struct Paced<'a, B> {
    bus: &'a mut B,
    raster: &'a mut Raster,
    /// The first that can still be changed.
    pair: usize,
    /// The latest that it can be now, from the start of line 0.
    cycle: u32,
}

impl<B: Bus> Paced<'_, B> {
    fn next_change(&mut self) -> Option<u8> {
        let Raster { scrolls, along, .. } = self.raster;
        self.pair = (self.pair..PAIRS)
            .find(|&pair| scrolls[pair] != *along)
            .unwrap_or(PAIRS);
        // A line takes the scroll that the port held at the end of the line before.
        (self.pair < PAIRS).then(|| 2 * self.pair as u8 - 1)
    }

    fn change_on(&mut self, line: u8) {
        self.raster.along = self.raster.scrolls[self.pair];
        self.bus.wait_line(line);
        self.bus.write(layout::SCRATCH, &DELAY);
        self.bus.write_port(port::SCREEN_1_X, self.raster.along);
        self.cycle = start_of(line) + CALL_CYCLES + DELAY.len() as u32 * BYTE_CYCLES / 2;
    }

    /// Makes every change that is due within so many cycles, and gives the cycles until the next.
    fn make_room(&mut self, cycles: u32) -> u32 {
        while let Some(line) = self.next_change() {
            let room = start_of(line).saturating_sub(self.cycle + SPARE_CYCLES);
            if room >= cycles {
                return room;
            }
            self.change_on(line);
        }
        u32::MAX
    }

    fn spend(&mut self, cycles: u32) -> &mut B {
        self.make_room(cycles);
        self.cycle += cycles;
        self.bus
    }
}

impl<B: Bus> Bus for Paced<'_, B> {
    fn read(&mut self, address: u32) -> u8 {
        self.spend(CALL_CYCLES).read(address)
    }

    fn write(&mut self, mut address: u32, mut bytes: &[u8]) {
        while !bytes.is_empty() {
            let room = self.make_room(CALL_CYCLES + 2 * BYTE_CYCLES) - CALL_CYCLES;
            let whole_words = (room / BYTE_CYCLES) as usize & !1;
            let (part, rest) = bytes.split_at(whole_words.min(bytes.len()));
            let length = part.len() as u32;
            self.spend(CALL_CYCLES + length * BYTE_CYCLES)
                .write(address, part);
            (address, bytes) = (address + length, rest);
        }
    }

    fn read_port(&mut self, port: u8) -> u8 {
        self.spend(CALL_CYCLES).read_port(port)
    }

    fn write_port(&mut self, port: u8, value: u8) {
        let cycles = match port {
            port::DMA_CONTROL => DMA_CYCLES,
            _ => CALL_CYCLES,
        };
        self.spend(cycles).write_port(port, value);
    }

    /// For an even line, or one after the picture.
    fn wait_line(&mut self, line: u8) {
        while let Some(due) = self.next_change().filter(|&due| due < line) {
            self.change_on(due);
        }
        self.bus.wait_line(line);
        self.cycle = start_of(line);
    }
}

fn start_of(line: u8) -> u32 {
    u32::from(line) * CYCLES_PER_LINE
}
