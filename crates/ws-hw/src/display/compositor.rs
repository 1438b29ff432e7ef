//! Composes one row from the screens and the sprites.

use super::host::Host;
use super::layers::Layers;
use super::mode::Mode;
use super::plane::{Line, Plane};
use super::readers::{Reader, Readers};
use super::sprite_tiles::SpriteTiles;
use super::sprites::Sprites;
use super::strip::{CHUNK_WIDTH, Row};
use super::tile::TILE_SIZE;
use super::window::Masks;
use crate::bits::{DisplayControl, SpriteFlags};
use crate::{Picture, Ram};

/// All that it holds can be drawn again from RAM.
#[derive(educe::Educe)]
#[educe(Clone)]
pub struct Compositor {
    pub readers: Readers,
    planes: [Plane; 2],
    sprite_tiles: SpriteTiles,
    screen_2_window: Masks,
    sprite_window: Masks,
    /// A mask of the pixels of the row that screen 2 leaves free.
    uncovered: Row,
}

impl Compositor {
    #[inline(always)]
    pub fn compose(
        &mut self,
        host: impl Host,
        row: u8,
        (layers, mode): (&Layers, Mode),
        sprites: &Sprites,
        ram: &Ram,
        target: &mut Row,
    ) {
        let [back_screen, front_screen] = layers.screens(mode);
        let [back_plane, front_plane] = &mut self.planes;
        let (mut back, mut front) = (&Line::TRANSPARENT, &Line::TRANSPARENT);
        if layers.control.contains(DisplayControl::SCREEN_1) {
            back = back_plane.line(back_screen, row, mode, ram, &mut self.readers);
        }
        if layers.control.contains(DisplayControl::SCREEN_2) {
            front = front_plane.line(front_screen, row, mode, ram, &mut self.readers);
        }
        let mut clip = &Row::ALL;
        if layers.control.contains(DisplayControl::SCREEN_2_WINDOW) {
            let is_outside = layers.control.contains(DisplayControl::SCREEN_2_OUTSIDE);
            clip = self.screen_2_window.of(layers.screen_2_window, row)[usize::from(is_outside)];
        }
        for x in (0..Picture::WIDTH as u8).step_by(CHUNK_WIDTH) {
            let behind = back.chunk(x.wrapping_add(back_screen.scroll_x));
            let ahead = front.chunk(x.wrapping_add(front_screen.scroll_x));
            let ahead = ahead.only(clip.chunk(x));
            target.set_chunk(x, ahead.over(behind));
            self.uncovered.set_chunk(x, ahead.gaps());
        }
        if layers.control.contains(DisplayControl::SPRITES) {
            self.draw_sprites(host, row, (layers, mode), sprites, ram, target);
        }
    }

    #[inline(always)]
    fn draw_sprites(
        &mut self,
        host: impl Host,
        row: u8,
        (layers, mode): (&Layers, Mode),
        sprites: &Sprites,
        ram: &Ram,
        target: &mut Row,
    ) {
        let mut clips = [&Row::ALL; 2];
        if layers.control.contains(DisplayControl::SPRITE_WINDOW) {
            clips = self.sprite_window.of(layers.sprite_window, row);
        }
        let rooms = [&self.uncovered, &Row::ALL];
        self.sprite_tiles.set_mode(mode);
        for (entry, sprite) in sprites.in_row(row) {
            let rows = self
                .sprite_tiles
                .rows(entry, sprite.word, ram, &mut self.readers);
            let strip = rows[usize::from(row.wrapping_sub(sprite.y) % TILE_SIZE)];
            let place = sprite.x.wrapping_add(TILE_SIZE);
            let clip = clips[usize::from(sprite.has(SpriteFlags::OUTSIDE_WINDOW))].strip(place);
            let room = rooms[usize::from(sprite.has(SpriteFlags::PRIORITY))].strip(place);
            host.put_sprite(target, place, strip.only(clip).only(room));
        }
    }

    /// Forgets what was drawn from this address.
    pub fn before_change(&mut self, address: usize) {
        self.sprite_tiles.before_change(address, &mut self.readers);
        for plane in &mut self.planes {
            plane.before_change(address, &mut self.readers);
        }
    }
}

impl Default for Compositor {
    fn default() -> Self {
        Self {
            readers: Readers::default(),
            planes: [Reader::SCREEN_1_TILES, Reader::SCREEN_2_TILES].map(Plane::new),
            sprite_tiles: SpriteTiles::default(),
            screen_2_window: Masks::default(),
            sprite_window: Masks::default(),
            uncovered: Row::ALL,
        }
    }
}
