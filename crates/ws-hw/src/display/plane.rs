//! A screen's whole map as pixels, kept from frame to frame, so that scrolling only copies.
//!
//! A line is drawn when it is first needed, and its cells again after a write to their map words or tiles.

use alloc::boxed::Box;

use super::mode::Mode;
use super::readers::{Reader, Readers};
use super::screen::{CELL_BYTES, MAP_BYTES, MAP_CELLS, MAP_ROW_BYTES, Screen, tile_of};
use super::strip::{CHUNK_WIDTH, Chunk, STRIP_WIDTH};
use super::tile::TILE_SIZE;
use crate::Ram;

const SIZE: usize = MAP_CELLS * STRIP_WIDTH;
const ALL_STALE: [u32; SIZE] = [u32::MAX; SIZE];

/// It ends with its start again, so that a chunk never wraps.
#[derive(Clone, Copy)]
pub struct Line([u8; SIZE + CHUNK_WIDTH]);

impl Line {
    pub const TRANSPARENT: Self = Self([0; SIZE + CHUNK_WIDTH]);

    pub fn chunk(&self, x: u8) -> Chunk {
        Chunk::at(&self.0, x.into())
    }

    /// Draws the cells that have a bit in `columns`.
    #[inline(always)]
    fn draw(
        &mut self,
        (cells, mut columns): (&[[u8; CELL_BYTES]], u32),
        row: u8,
        mode: Mode,
        ram: &Ram,
        mut note: impl FnMut(usize),
    ) {
        while columns != 0 {
            let column = columns.trailing_zeros() as usize;
            columns &= columns - 1;
            let tile = tile_of(u16::from_le_bytes(cells[column]), mode);
            note(tile.address(mode));
            self.0.as_chunks_mut().0[column] = tile.strip(row, mode, ram).pixels();
        }
        self.0.copy_within(..CHUNK_WIDTH, SIZE);
    }
}

#[derive(educe::Educe)]
#[educe(Clone)]
pub struct Plane {
    reader: Reader,
    /// The map and the mode that the lines were drawn from.
    source: (u8, Mode),
    lines: Box<[Line; SIZE]>,
    /// For each line, a bit for each column of the map that is out of date.
    stale: [u32; SIZE],
    /// Some tiles have been written, and have lost this plane as a reader.
    has_lost_tiles: bool,
}

impl Plane {
    pub fn new(reader: Reader) -> Self {
        Self {
            reader,
            source: (0, Mode::Mono),
            lines: crate::boxed_array(Line::TRANSPARENT),
            stale: ALL_STALE,
            has_lost_tiles: false,
        }
    }

    /// The line that the screen shows in this row.
    #[inline(always)]
    pub fn line(
        &mut self,
        screen: Screen,
        row: u8,
        mode: Mode,
        ram: &Ram,
        readers: &mut Readers,
    ) -> &Line {
        if self.source != (screen.map, mode) {
            core::hint::cold_path();
            self.source = (screen.map, mode);
            self.stale = ALL_STALE;
        }
        if self.has_lost_tiles {
            self.forget_lost_tiles(row, ram, readers);
        }
        let y = row.wrapping_add(screen.scroll_y);
        if self.stale[usize::from(y)] != 0 {
            self.draw_line(y, ram, readers);
        }
        &self.lines[usize::from(y)]
    }

    #[inline(never)]
    fn draw_line(&mut self, y: u8, ram: &Ram, readers: &mut Readers) {
        let (map, mode) = self.source;
        let (map_row, row) = (usize::from(y / TILE_SIZE), y % TILE_SIZE);
        let columns = core::mem::take(&mut self.stale[usize::from(y)]);
        let start = usize::from(map) * MAP_BYTES + map_row * MAP_ROW_BYTES;
        readers.add_to_all(start..start + MAP_ROW_BYTES, Reader::MAP);
        let line = &mut self.lines[usize::from(y)];
        let cells = (ram[start..][..MAP_ROW_BYTES].as_chunks().0, columns);
        let reader = self.reader;
        let note = |tile| readers.add(tile, reader);
        // Each arm has a constant mode, and so compiles to a loop with no test of it.
        match mode {
            Mode::Mono => line.draw(cells, row, Mode::Mono, ram, note),
            Mode::Color2Bit => line.draw(cells, row, Mode::Color2Bit, ram, note),
            Mode::Planar4Bit => line.draw(cells, row, Mode::Planar4Bit, ram, note),
            Mode::Packed4Bit => line.draw(cells, row, Mode::Packed4Bit, ram, note),
        }
    }

    /// Finding their cells takes a search of the map, which pays only once a frame.
    #[inline(never)]
    fn forget_lost_tiles(&mut self, row: u8, ram: &Ram, readers: &mut Readers) {
        self.has_lost_tiles = false;
        if row != 0 {
            self.stale = ALL_STALE;
            return readers.remove_from_all(0..ram.len(), self.reader);
        }
        let (map, mode) = self.source;
        let map = &ram.as_chunks::<MAP_BYTES>().0[usize::from(map)];
        for (map_row, cells) in map.as_chunks::<MAP_ROW_BYTES>().0.iter().enumerate() {
            let columns = cells.as_chunks().0.iter().rfold(0, |columns, &cell| {
                let tile = tile_of(u16::from_le_bytes(cell), mode);
                columns << 1 | u32::from(!readers.of(tile.address(mode)).contains(self.reader))
            });
            self.forget_cells(map_row, columns);
        }
    }

    fn forget_cells(&mut self, map_row: usize, columns: u32) {
        for stale in &mut self.stale.as_chunks_mut::<{ TILE_SIZE as usize }>().0[map_row] {
            *stale |= columns;
        }
    }

    /// Forgets what came from this address.
    pub fn before_change(&mut self, address: usize, readers: &mut Readers) {
        if readers.of(address).contains(self.reader) {
            readers.remove(address, self.reader);
            self.has_lost_tiles = true;
        }
        if address / MAP_BYTES == usize::from(self.source.0) {
            let cell = address % MAP_BYTES / CELL_BYTES;
            self.forget_cells(cell / MAP_CELLS, 1 << (cell % MAP_CELLS));
        }
    }
}
