//! The display's tables, decoded for an inspector by the code that draws them.

use super::Display;
use super::compositor::Compositor;
use super::host::Portable;
use super::mode::Mode;
use super::painter::Painter;
use super::palettes::ColorTable;
use super::screen::{CELL_BYTES, MAP_BYTES, MAP_CELLS, tile_of};
use super::sprites::{SpriteEntry, Sprites};
use super::strip::{Row, TWO_BIT_MARK};
use super::tile::{TILE_SIZE, TILES_PER_BANK, TRANSPARENT_PALETTES, Tile};
use crate::bits::{DisplayControl, SystemMode};
use crate::{CYCLES_PER_LINE, Color, Picture, Ram, VBLANK_LINE};

/// One of the two screens' maps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Map {
    /// Where it starts in RAM.
    pub address: usize,
    /// The map's pixel at the left of the picture.
    pub scroll_x: u8,
    /// The map's pixel at the top of the picture.
    pub scroll_y: u8,
}

impl Map {
    /// Cells along each side.
    pub const CELLS: usize = MAP_CELLS;
}

/// What the display would draw from, if nothing were written before its next picture.
pub struct Video<'a> {
    display: &'a Display,
    ram: &'a Ram,
    mode: Mode,
    colors: ColorTable,
    sprites: Sprites,
}

impl<'a> Video<'a> {
    /// How many palettes there are, in every mode.
    pub const PALETTES: u8 = 16;

    pub(crate) fn new(display: &'a Display, system_mode: SystemMode, ram: &'a Ram) -> Self {
        let mode = Mode::of(system_mode);
        let mut sprites = display.sprites.clone();
        if sprites.is_copying() {
            sprites.copy_until(CYCLES_PER_LINE, ram);
        }
        Self {
            display,
            ram,
            mode,
            colors: display.palettes.color_table(mode, ram),
            sprites,
        }
    }

    /// How many tiles this mode can show.
    pub fn tile_count(&self) -> u16 {
        TILES_PER_BANK * if self.mode == Mode::Mono { 1 } else { 2 }
    }

    /// How many colours a palette has in this mode.
    pub fn palette_size(&self) -> u8 {
        if self.mode.has_four_bits() { 16 } else { 4 }
    }

    /// A palette's colour, unless that index is transparent. Both numbers wrap.
    pub fn color(&self, palette: u8, index: u8) -> Option<Color> {
        let index = index % self.palette_size();
        let has_four_bits = self.mode.has_four_bits();
        let is_opaque = index != 0 || !has_four_bits && palette & TRANSPARENT_PALETTES == 0;
        let mark = if has_four_bits { 0 } else { TWO_BIT_MARK };
        is_opaque.then(|| self.colors[usize::from(palette << 4 | mark | index)])
    }

    /// The colour behind all layers.
    pub fn backdrop(&self) -> Color {
        self.colors[0]
    }

    /// A tile's indices into its palette, row by row, flipped as it says. Its number wraps.
    pub fn indices(&self, tile: Tile) -> [[u8; Tile::SIZE]; Tile::SIZE] {
        let tile = Tile {
            number: tile.number % self.tile_count(),
            ..tile
        };
        core::array::from_fn(|row| {
            let pixels = tile.strip(row as u8, self.mode, self.ram).pixels();
            pixels.map(|pixel| pixel & (self.palette_size() - 1))
        })
    }

    /// The maps of screen 1 and screen 2.
    pub fn maps(&self) -> [Map; 2] {
        self.display.layers.screens(self.mode).map(|screen| Map {
            address: usize::from(screen.map) * MAP_BYTES,
            scroll_x: screen.scroll_x,
            scroll_y: screen.scroll_y,
        })
    }

    /// What a map shows in a cell. Places wrap.
    pub fn cell(&self, map: Map, column: usize, row: usize) -> Tile {
        let cells = self.ram.as_chunks::<CELL_BYTES>().0;
        let cell = map.address / CELL_BYTES + row % MAP_CELLS * MAP_CELLS + column % MAP_CELLS;
        tile_of(u16::from_le_bytes(cells[cell % cells.len()]), self.mode)
    }

    /// The cells of a map that the picture has, row by row. Of two that it has in part, it is the nearer.
    pub fn rows_in_view(
        &self,
        map: Map,
    ) -> impl Iterator<Item = [Tile; Picture::WIDTH / Tile::SIZE]> {
        let first = |scroll: u8| (usize::from(scroll) + Tile::SIZE / 2) / Tile::SIZE;
        let (left, top) = (first(map.scroll_x), first(map.scroll_y));
        let rows = top..top + Picture::HEIGHT / Tile::SIZE;
        rows.map(move |row| core::array::from_fn(|column| self.cell(map, left + column, row)))
    }

    /// Which layers the program has switched on.
    pub fn layers(&self) -> DisplayControl {
        self.display.layers.control
    }

    /// The sprites, front first.
    pub fn sprites(&self) -> impl Iterator<Item = SpriteEntry> {
        self.sprites.entries()
    }

    /// How many sprites lie on each line, the dropped ones included.
    pub fn sprites_on_lines(&self) -> [u8; Picture::HEIGHT] {
        let mut counts = [0; Picture::HEIGHT];
        for sprite in self.sprites() {
            for line in (0..TILE_SIZE).map(|row| sprite.y.wrapping_add(row)) {
                if let Some(count) = counts.get_mut(usize::from(line)) {
                    *count += 1;
                }
            }
        }
        counts
    }

    /// The next picture, without the `hidden` layers.
    pub fn picture(&self, hidden: DisplayControl) -> Picture {
        let mut picture = Picture::default();
        if self.display.is_blank() {
            return picture;
        }
        let mut layers = self.display.layers;
        layers.control -= hidden;
        let mut row = Row::TRANSPARENT;
        let mut compositor = Compositor::default();
        let mut painter = Painter::default();
        painter.update(&self.display.palettes, self.mode, self.ram);
        for line in 0..VBLANK_LINE {
            compositor.compose(
                Portable,
                line,
                (&layers, self.mode),
                &self.sprites,
                self.ram,
                &mut row,
            );
            painter.paint(picture.row_mut(line), row.pixels());
        }
        picture
    }
}
