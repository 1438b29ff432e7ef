//! The display: a pipeline of two stages.
//!
//! Row N is *composed* during line N, as palette numbers and indices. It is *sent* to the panel
//! during line N + 1, a pixel a cycle, and takes its colours only then. Both are done in one go at
//! [`DRAW_CYCLE`], unless a change of colour makes the sending catch up first.

#![expect(
    clippy::inline_always,
    reason = "a line is drawn by one function for each host, and a tile by one loop for each mode"
)]

#[cfg(all(feature = "avx512", target_arch = "x86_64"))]
mod avx512;
mod compositor;
mod host;
mod layers;
mod mode;
mod painter;
mod palettes;
mod panel;
mod plane;
mod ports;
mod readers;
mod screen;
mod sprite_tiles;
mod sprites;
mod strip;
mod tile;
mod video;
mod window;

use crate::bits::{DisplayControl, Icons, SystemMode};
use crate::{CYCLES_PER_LINE, Color, LINES_PER_FRAME, Picture, Ram, VBLANK_LINE, Variant, address};
use compositor::Compositor;
use host::{Host, Portable};
use layers::Layers;
use mode::Mode;
use painter::Painter;
use palettes::Palettes;
use panel::Panel;
use readers::Reader;
pub use sprites::SpriteEntry;
use sprites::{SpriteRange, Sprites};
use strip::Row;
pub use tile::Tile;
pub use video::{Map, Video};

/// The cycle of a line at which its last pixel has gone out.
pub const DRAW_CYCLE: u32 = Picture::WIDTH as u32;
const LINES_AFTER_BACK_PORCH: u8 = 3;
/// With this as the last line, the panel shows nothing.
const BLANKING_LAST_LINE: u8 = 255;

#[derive(educe::Educe)]
#[educe(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Display {
    layers: Layers,
    sprite_range: SpriteRange,
    palettes: Palettes,
    pub panel: Panel,
    match_line: u8,
    last_line: u8,
    back_porch: u8,
    forced_line: Option<u8>,

    line: u8,
    /// Latched at the start of the frame.
    mode: Mode,
    /// Latched at the start of the line.
    line_layers: Layers,
    sprites: Sprites,
    /// The row that was composed last, and how much of it the panel has.
    row: Row,
    pixels_sent: usize,
    #[cfg_attr(feature = "serde", serde(skip))]
    painter: Painter,
    #[cfg_attr(feature = "serde", serde(skip))]
    compositor: Compositor,

    #[cfg_attr(feature = "serde", serde(with = "crate::stored::picture"))]
    drawing: Picture,
    #[cfg_attr(feature = "serde", serde(with = "crate::stored::picture"))]
    finished: Picture,
    pictures_finished: u64,
    sprites_dropped: u64,
}

impl Display {
    pub fn new(variant: Variant, line: u8) -> Self {
        let last_line = LINES_PER_FRAME - 1;
        Self {
            layers: Layers::default(),
            sprite_range: SpriteRange::default(),
            palettes: Palettes::after_boot(variant.model()),
            panel: Panel::new(variant),
            match_line: 0,
            last_line,
            back_porch: last_line - LINES_AFTER_BACK_PORCH,
            forced_line: None,
            line,
            mode: Mode::Mono,
            line_layers: Layers::default(),
            sprites: Sprites::default(),
            row: Row::TRANSPARENT,
            pixels_sent: 0,
            painter: Painter::default(),
            compositor: Compositor::default(),
            drawing: Picture::default(),
            finished: Picture::default(),
            pictures_finished: 0,
            sprites_dropped: 0,
        }
    }

    pub fn line(&self) -> u8 {
        self.line
    }

    pub fn is_at_match_line(&self) -> bool {
        self.line == self.match_line
    }

    pub fn picture(&self) -> &Picture {
        &self.finished
    }

    pub fn pictures_finished(&self) -> u64 {
        self.pictures_finished
    }

    pub fn sprites_dropped(&self) -> u64 {
        self.sprites_dropped
    }

    pub fn icons(&self) -> Icons {
        self.panel.icons
    }

    /// Ends one line and starts the next.
    #[inline(always)]
    pub fn next_line(&mut self, system_mode: SystemMode, ram: &Ram) {
        if self.sprites.is_copying() {
            self.sprites.copy_until(CYCLES_PER_LINE, ram);
            let readers = &mut self.compositor.readers;
            readers.remove_from_all(self.sprites.table(), Reader::SPRITE_TABLE);
        }
        let ended = self.line;
        let following = if ended >= self.last_line {
            0
        } else {
            ended + 1
        };
        self.line = self.forced_line.take().unwrap_or(following);
        self.line_layers = self.layers;
        self.pixels_sent = 0;
        match self.line {
            0 => self.start_frame(ended, Mode::of(system_mode)),
            VBLANK_LINE => self.start_vblank(Mode::of(system_mode), ram),
            _ => {}
        }
    }

    /// The work of [`DRAW_CYCLE`]: sends what is left of the row above, and composes this one.
    #[inline]
    pub fn draw(&mut self, ram: &Ram) {
        #[cfg(all(feature = "avx512", target_arch = "x86_64"))]
        if avx512::draw(self, ram) {
            return;
        }
        self.draw_portably(ram);
    }

    #[inline(never)]
    fn draw_portably(&mut self, ram: &Ram) {
        self.draw_on(Portable, ram);
    }

    #[inline(always)]
    fn draw_on(&mut self, host: impl Host, ram: &Ram) {
        self.send_until(host, DRAW_CYCLE, ram);
        if self.line < VBLANK_LINE {
            let settings = (&self.line_layers, self.mode);
            self.compositor
                .compose(host, self.line, settings, &self.sprites, ram, &mut self.row);
        }
    }

    /// Whether a change at this address needs [`Display::before_ram_change`].
    #[inline]
    pub fn reads(&self, address: u32) -> bool {
        !self.compositor.readers.of(address as usize).is_empty()
    }

    /// Lets the display finish with the old contents of RAM.
    pub fn before_ram_change(&mut self, address: u32, cycle: u32, ram: &Ram) {
        if self.sprites.is_copying() {
            self.sprites.copy_until(cycle, ram);
        }
        if address >= address::COLOR_PALETTES {
            self.before_color_change(cycle, ram);
        }
        self.compositor.before_change(address as usize);
    }

    fn before_color_change(&mut self, cycle: u32, ram: &Ram) {
        self.send_until(Portable, cycle, ram);
        self.painter.forget();
    }

    #[cold]
    fn start_frame(&mut self, ended_line: u8, mode: Mode) {
        // A frame too short to reach VBlank still has to be shown, with its missing rows blank.
        if ended_line < VBLANK_LINE {
            for y in ended_line..VBLANK_LINE {
                self.drawing.row_mut(y).fill(Color::WHITE);
            }
            self.finish_picture();
        }
        if self.mode != mode {
            self.mode = mode;
            self.painter.forget();
        }
    }

    #[cold]
    fn start_vblank(&mut self, live_mode: Mode, ram: &Ram) {
        self.finish_picture();
        // The last row goes out during this line. Send it ahead, so that the picture is whole
        // now, and again in its own time, in case its colours change.
        self.send_until(Portable, DRAW_CYCLE, ram);
        self.pixels_sent = 0;
        let table = live_mode.masked(self.sprite_range.table, sprites::MONO_SPRITE_BASE_MASK);
        self.sprites.start_copy(SpriteRange {
            table,
            ..self.sprite_range
        });
        self.watch_sprite_table();
    }

    fn watch_sprite_table(&mut self) {
        self.compositor
            .readers
            .add_to_all(self.sprites.table(), Reader::SPRITE_TABLE);
    }

    fn finish_picture(&mut self) {
        core::mem::swap(&mut self.drawing, &mut self.finished);
        self.pictures_finished += 1;
        if self.layers.control.contains(DisplayControl::SPRITES) {
            self.sprites_dropped += u64::from(self.sprites.dropped());
        }
    }

    fn is_blank(&self) -> bool {
        self.panel.is_blank() || self.last_line == BLANKING_LAST_LINE
    }

    #[inline(always)]
    fn send_until(&mut self, host: impl Host, cycle: u32, ram: &Ram) {
        let due = self.pixels_sent..cycle.min(DRAW_CYCLE) as usize;
        if due.is_empty() || !(1..=VBLANK_LINE).contains(&self.line) {
            return;
        }
        self.pixels_sent = due.end;
        let is_blank = self.is_blank();
        let picture = if self.line == VBLANK_LINE {
            &mut self.finished
        } else {
            &mut self.drawing
        };
        let target = &mut picture.row_mut(self.line - 1)[due.clone()];
        if is_blank {
            return target.fill(Color::WHITE);
        }
        self.painter.update(&self.palettes, self.mode, ram);
        host.paint(&self.painter, target, &self.row.pixels()[due]);
    }
}

impl Default for Display {
    fn default() -> Self {
        Self::new(Variant::Color, 0)
    }
}

#[cfg(feature = "serde")]
impl Display {
    pub fn normalise(&mut self, variant: Variant) {
        self.sprite_range.normalise();
        self.palettes.normalise();
        self.panel.normalise(variant);
        self.sprites.normalise();
        if variant.model() == crate::Model::Mono {
            self.mode = Mode::Mono;
        }
        self.pixels_sent = self.pixels_sent.min(Picture::WIDTH);
        self.painter.forget();
        self.compositor = Compositor::default();
        self.watch_sprite_table();
        for count in [&mut self.pictures_finished, &mut self.sprites_dropped] {
            *count = crate::stored::MAX_COUNT.min(*count);
        }
    }
}
