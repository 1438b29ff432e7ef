//! The frame's sprites. Every task registers its own again each frame.

mod load;

use core::marker::PhantomData;

use ws_hw::bits::SpriteFlags;
use ws_hw::{Model, Orientation, Picture};

use super::art::{Piece, Sprite, TILE};
use super::assets::Assets;
use super::gamemath::{Point, Vec2};
pub(crate) use load::Load;

pub(crate) const TABLE_ENTRIES: usize = 128;
/// A scanline shows this many sprites at most. Upright, it is a column of the screen.
pub(crate) const LINE_LIMIT: u8 = 32;
/// More than a table holds, so that their layers decide which are left out, and not their order.
const OPTIONAL_REGISTRATIONS: usize = 2 * TABLE_ENTRIES;
const REGISTRATIONS: usize = OPTIONAL_REGISTRATIONS + TABLE_ENTRIES;
const PALETTE_FIELD: u16 = 0b111 << 9;
/// Palette 11.
const FLASH_PALETTE: u16 = 3 << 9;
/// In mono only palettes 12 to 15 are transparent, and all art shares the first of them.
const MONO_PALETTE: u16 = 4 << 9;
const MONO_FLASH_PALETTE: u16 = 5 << 9;

/// What lies in front of what, and what gives way when the hardware has no room.
///
/// The hardware shows 128 pieces of 8x8 pixels, and 32 on a scanline. From front to back come the
/// essential layers, the text, the optional layers and the scenery. A lower depth is nearer.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Layer(u8);

impl Layer {
    const DEPTHS: u8 = 8;

    /// For what the player has to see.
    ///
    /// # Panics
    /// If the depth is over 7.
    pub const fn essential(depth: u8) -> Self {
        assert!(depth < Self::DEPTHS);
        Self(depth)
    }

    /// For what may be left out of a crowded frame.
    ///
    /// # Panics
    /// If the depth is over 7.
    pub const fn optional(depth: u8) -> Self {
        Self(Self::DEPTHS + Self::essential(depth).0)
    }

    fn is_essential(self) -> bool {
        self.0 < Self::DEPTHS
    }

    fn flags(self) -> SpriteFlags {
        let mut flags = SpriteFlags::OUTSIDE_WINDOW;
        flags.set(SpriteFlags::PRIORITY, self.is_essential());
        flags
    }
}

/// A frame of a sprite, and how to show it.
#[derive(Clone, Copy, Debug)]
pub struct Frame {
    art: &'static Sprite,
    number: usize,
    flashes: bool,
}

impl Sprite {
    /// How many frames it has.
    pub const fn frame_count(&self) -> usize {
        self.frames.len()
    }

    /// One of them, from 0. Counting past the last starts again at the first.
    pub fn frame(&'static self, number: impl Into<usize>) -> Frame {
        Frame {
            art: self,
            number: number.into() % self.frames.len(),
            flashes: false,
        }
    }
}

impl Frame {
    /// While it flashes it has the colours of palette slot 11, and is near white in mono.
    pub fn flashing(self, flashes: bool) -> Self {
        Self { flashes, ..self }
    }
}

/// One hardware sprite, where the player sees it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placed {
    pub x: i16,
    pub y: i16,
    pub word: u16,
    pub layer: Layer,
}

impl Placed {
    fn at(position: Vec2) -> Self {
        let Point { x, y } = position.pixel();
        Self {
            x: x as i16,
            y: y as i16,
            ..Self::default()
        }
    }

    /// The hardware's x and y. Upright, its x runs up the screen.
    fn on_hardware(self, orientation: Orientation) -> (i32, i32) {
        let (x, y) = (i32::from(self.x), i32::from(self.y));
        match orientation {
            Orientation::Horizontal => (x, y),
            Orientation::Vertical => (Picture::WIDTH as i32 - TILE - y, x),
        }
    }

    fn entry(self, model: Model, orientation: Orientation) -> [u8; 4] {
        let palette = match (model, self.word & PALETTE_FIELD) {
            (Model::Color, palette) => palette,
            (Model::Mono, FLASH_PALETTE) => MONO_FLASH_PALETTE,
            (Model::Mono, _) => MONO_PALETTE,
        };
        let [low, high] = (self.word & !PALETTE_FIELD | palette).to_le_bytes();
        let (x, y) = self.on_hardware(orientation);
        [low, high, y as u8, x as u8]
    }
}

/// The sprites of one frame.
#[derive(Clone)]
pub struct Sprites<A> {
    pieces: [Placed; REGISTRATIONS],
    count: usize,
    optional_count: usize,
    assets: PhantomData<A>,
}

impl<A> Default for Sprites<A> {
    fn default() -> Self {
        Self {
            pieces: [Placed::default(); REGISTRATIONS],
            count: 0,
            optional_count: 0,
            assets: PhantomData,
        }
    }
}

impl<A: Assets> Sprites<A> {
    /// Begins a new frame.
    pub fn clear(&mut self) {
        (self.count, self.optional_count) = (0, 0);
    }

    /// Shows an object. Its position is the top left of an 8x8 sprite; larger art has the same centre.
    pub fn show(&mut self, layer: Layer, frame: Frame, position: Vec2) {
        self.show_moved(layer, frame, position, |_| Vec2::ZERO);
    }

    /// The same, with each piece moved by what `shift` gives for its place in the art.
    pub(crate) fn show_moved(
        &mut self,
        layer: Layer,
        frame: Frame,
        position: Vec2,
        shift: impl Fn(Point) -> Vec2,
    ) {
        let Point { x, y } = position.pixel();
        let left = x + (TILE - i32::from(frame.art.width)) / 2;
        let top = y + (TILE - i32::from(frame.art.height)) / 2;
        for &Piece { x, y, word } in frame.art.frames[frame.number] {
            let word = if frame.flashes {
                word & !PALETTE_FIELD | FLASH_PALETTE
            } else {
                word
            };
            let (x, y) = (i32::from(x), i32::from(y));
            let shift = shift(Point { x, y }).pixel();
            let (x, y) = (left + x + shift.x, top + y + shift.y);
            self.place(layer, x, y, word | layer.flags().bits());
        }
    }

    /// Lets text show over the sprites that are there now, as a menu over a paused game should.
    pub fn sink_below_text(&mut self) {
        self.sink_where(|_| true);
    }

    /// The same, for some of them.
    pub(crate) fn sink_where(&mut self, sinks: impl Fn(&Placed) -> bool) {
        for piece in self.pieces[..self.count].iter_mut().filter(|it| sinks(it)) {
            piece.word &= !SpriteFlags::PRIORITY.bits();
        }
    }

    /// Lets them all show over the text.
    pub(crate) fn lift_above_text(&mut self) {
        for piece in &mut self.pieces[..self.count] {
            piece.word |= SpriteFlags::PRIORITY.bits();
        }
    }

    fn place(&mut self, layer: Layer, x: i32, y: i32, word: u16) {
        let is_on_screen = (1 - TILE..A::WIDTH).contains(&x) && (1 - TILE..A::HEIGHT).contains(&y);
        let has_room = layer.is_essential() || self.optional_count < OPTIONAL_REGISTRATIONS;
        if is_on_screen && has_room && self.count < REGISTRATIONS {
            let (x, y) = (x as i16, y as i16);
            self.pieces[self.count] = Placed { x, y, word, layer };
            self.count += 1;
            self.optional_count += usize::from(!layer.is_essential());
        }
    }

    pub(crate) fn placed(&self) -> &[Placed] {
        &self.pieces[..self.count]
    }

    /// What the essential pieces take of the hardware's room.
    pub(crate) fn essential_load(&self) -> Load {
        let mut load = Load::new(A::ORIENTATION);
        for &piece in self.placed().iter().filter(|it| it.layer.is_essential()) {
            load.add(piece);
        }
        load
    }

    /// Fills a sprite table, front first, and returns the part in use.
    pub(crate) fn fill_table<'t>(
        &self,
        model: Model,
        table: &'t mut [[u8; 4]; TABLE_ENTRIES],
    ) -> &'t [[u8; 4]] {
        let mut load = Load::new(A::ORIENTATION);
        for &index in &self.front_first()[..self.count] {
            let piece = self.pieces[usize::from(index)];
            if load.total < TABLE_ENTRIES
                && (piece.layer.is_essential() || load.has_room_for(piece))
            {
                table[load.total] = piece.entry(model, A::ORIENTATION);
                load.add(piece);
            }
        }
        &table[..load.total]
    }

    /// The pieces' indices, by a counting sort of their layers.
    fn front_first(&self) -> [u16; REGISTRATIONS] {
        let mut next = [0; 2 * Layer::DEPTHS as usize + 1];
        for piece in self.placed() {
            next[usize::from(piece.layer.0) + 1] += 1;
        }
        for layer in 1..next.len() {
            next[layer] += next[layer - 1];
        }
        let mut order = [0; _];
        for (index, piece) in (0..).zip(self.placed()) {
            let place = &mut next[usize::from(piece.layer.0)];
            order[*place] = index;
            *place += 1;
        }
        order
    }
}
