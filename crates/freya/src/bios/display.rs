//! INT 12h: tiles, maps, sprites, windows and mono palettes.

use ws_hw::bits::{PanelControl, SystemMode};
use ws_hw::{Hardware, Model, address, port};

use super::call::Arguments;
use super::rect::{self, Rect};
use super::screen::{self, GLYPH_SIZE, TILE_SIZE};
use super::variables::{FONT_COLOR, LIBRARY_SET_ICONS};
use crate::machine::Machine;
use crate::memory::{Far, Stored, flash};

const MAP_ALIGNMENT: u16 = 0x800;
const SPRITE_TABLE_ALIGNMENT: u16 = 0x200;
const SPRITE_SIZE: u16 = 4;
/// In a sprite's entry, y and x follow the word.
const SPRITE_LOCATION: u16 = 2;
const PALETTES: u8 = 16;

/// What programs inherit, which includes the layout that the kit calls JAPANESE2.
mod inherited {
    pub const SHADES: u32 = 0xFCA8_6420;
    /// HummingCat's player shows a sprite in a palette that it never sets, so all have this.
    pub const PALETTE: u16 = 0x7530;
    pub const PALETTE_1: u16 = 0x0357;
    pub const FONT_COLOR: u8 = 3;
    pub const MAPS: [u8; 2] = [2, 3];
    pub const SPRITE_TABLE: u8 = 7;
    pub const WHITE: u16 = 0x0FFF;
}

#[derive(Clone, Copy, PartialEq, Eq, num_enum::TryFromPrimitive)]
#[repr(u8)]
pub enum Function {
    DisplayControl = 0x00,
    DisplayStatus = 0x01,
    FontSetMonodata = 0x02,
    FontSetColordata = 0x03,
    FontGetData = 0x04,
    FontSetColor = 0x05,
    FontGetColor = 0x06,
    ScreenSetChar = 0x07,
    ScreenGetChar = 0x08,
    ScreenFillChar = 0x09,
    ScreenFillAttr = 0x0A,
    SpriteSetRange = 0x0B,
    SpriteSetChar = 0x0C,
    SpriteGetChar = 0x0D,
    SpriteSetLocation = 0x0E,
    SpriteGetLocation = 0x0F,
    SpriteSetCharLocation = 0x10,
    SpriteGetCharLocation = 0x11,
    SpriteSetData = 0x12,
    ScreenSetScroll = 0x13,
    ScreenGetScroll = 0x14,
    Screen2SetWindow = 0x15,
    Screen2GetWindow = 0x16,
    SpriteSetWindow = 0x17,
    SpriteGetWindow = 0x18,
    PaletteSetColor = 0x19,
    PaletteGetColor = 0x1A,
    LcdSetColor = 0x1B,
    LcdGetColor = 0x1C,
    LcdSetSegments = 0x1D,
    LcdGetSegments = 0x1E,
    LcdSetSleep = 0x1F,
    LcdGetSleep = 0x20,
    ScreenSetVram = 0x21,
    SpriteSetVram = 0x22,
}

impl Function {
    pub fn call(self, machine: &mut Machine, arguments: Arguments) {
        let Arguments { al, bl, bx, cx, .. } = arguments;
        let Arguments { dx, ds_dx, .. } = arguments;
        let (rect, count) = (arguments.rect, usize::from(cx));
        let scroll_port = port::SCREEN_1_X + 2 * (al & 1);
        let palette_port = port::MONO_PALETTES + 2 * (bl % PALETTES);
        let tile_bytes = count * usize::from(TILE_SIZE);
        match self {
            Self::DisplayControl => machine.output(port::DISPLAY_CONTROL, bx),
            Self::DisplayStatus => machine.answer_from_port::<u16>(port::DISPLAY_CONTROL),
            Self::FontSetMonodata => load_glyphs(machine, ds_dx, bx, cx),
            Self::FontSetColordata => machine.copy(ds_dx, screen::tile(bx), tile_bytes),
            Self::FontGetData => machine.copy(screen::tile(bx), ds_dx, tile_bytes),
            Self::FontSetColor => machine.set(FONT_COLOR, bl),
            Self::FontGetColor => machine.answer_with(FONT_COLOR),
            Self::ScreenSetChar => copy_to_map(machine, al, rect, ds_dx),
            Self::ScreenGetChar => copy_from_map(machine, al, rect, ds_dx),
            Self::ScreenFillChar => {
                for cell in rect.cells(screen::map(machine, al)) {
                    machine.write(cell, dx);
                }
            }
            Self::ScreenFillAttr => screen::change_cells(machine, al, rect, arguments.si, dx),
            Self::SpriteSetRange => {
                machine.output(port::SPRITE_FIRST, bl);
                machine.output(port::SPRITE_COUNT, arguments.cl);
            }
            Self::SpriteSetChar => Sprite::find(machine, bx).set_word(machine, cx),
            Self::SpriteSetLocation => Sprite::find(machine, bx).set_location(machine, dx),
            Self::SpriteSetCharLocation => {
                let sprite = Sprite::find(machine, bx);
                sprite.set_word(machine, cx);
                sprite.set_location(machine, dx);
            }
            Self::SpriteGetChar => {
                let [word, _] = Sprite::find(machine, bx).word_and_location(machine);
                machine.answer(word);
            }
            Self::SpriteGetLocation => {
                let [_, location] = Sprite::find(machine, bx).word_and_location(machine);
                machine.answer(location);
            }
            Self::SpriteGetCharLocation => {
                let [word, location] = Sprite::find(machine, bx).word_and_location(machine);
                machine.answer(long(word, location));
            }
            Self::SpriteSetData => {
                let Sprite(first) = Sprite::find(machine, bx);
                machine.copy(ds_dx, first, count * usize::from(SPRITE_SIZE));
            }
            Self::ScreenSetScroll => machine.output(scroll_port, bx),
            Self::ScreenGetScroll => machine.answer_from_port::<u16>(scroll_port),
            Self::Screen2SetWindow => set_window(machine, port::SCREEN_2_WINDOW, rect),
            Self::Screen2GetWindow => get_window(machine, port::SCREEN_2_WINDOW),
            Self::SpriteSetWindow => set_window(machine, port::SPRITE_WINDOW, rect),
            Self::SpriteGetWindow => get_window(machine, port::SPRITE_WINDOW),
            Self::PaletteSetColor => machine.output(palette_port, cx),
            Self::PaletteGetColor => machine.answer_from_port::<u16>(palette_port),
            Self::LcdSetColor => machine.output(port::SHADES, long(bx, cx)),
            Self::LcdGetColor => machine.answer_from_port::<u32>(port::SHADES),
            Self::LcdSetSegments => light_icons(machine, bl),
            Self::LcdGetSegments => machine.answer_from_port::<u8>(port::ICONS),
            Self::LcdSetSleep => switch_panel(machine, bl & 1 == 0),
            Self::LcdGetSleep => {
                let is_on = machine.input::<u8>(port::PANEL_CONTROL) & PanelControl::ON.bits() != 0;
                machine.answer(!is_on);
            }
            Self::ScreenSetVram => place_map(machine, al, bl),
            Self::SpriteSetVram => machine.output(port::SPRITE_BASE, bl),
        }
    }
}

pub fn start(machine: &mut Machine) {
    machine.output(port::SHADES, inherited::SHADES);
    for number in 0..PALETTES {
        machine.output(port::MONO_PALETTES + 2 * number, inherited::PALETTE);
    }
    machine.output(port::MONO_PALETTES + 2, inherited::PALETTE_1);
    machine.set(FONT_COLOR, inherited::FONT_COLOR);
    for (screen, base) in (0..).zip(inherited::MAPS) {
        place_map(machine, screen, base);
    }
    machine.output(port::SPRITE_BASE, inherited::SPRITE_TABLE);
    if machine.hardware.model() == Model::Color {
        let color = SystemMode::COLOR.bits();
        machine.output_bits(port::SYSTEM_MODE, color, color);
        machine.write(Far::normalised(address::COLOR_PALETTES), inherited::WHITE);
        machine.output_bits(port::SYSTEM_MODE, color, 0);
    }
}

fn light_icons(machine: &mut Machine, icons: u8) {
    machine.output(port::ICONS, icons);
    let ((caller, _), program) = (machine.return_address(), machine.program());
    // The other files of `/rom0` lie after the program's.
    let is_a_library = caller.linear() > program.place.linear().saturating_add(program.length);
    machine.set(LIBRARY_SET_ICONS, is_a_library);
}

/// Whether the LCD's icons say nothing of how to hold the console, because a library has set them.
/// HummingCat's driver makes them dance to the music.
pub fn has_library_set_icons(hardware: &Hardware) -> bool {
    flash::is_installed(hardware) && hardware.peek(LIBRARY_SET_ICONS.place.linear()) != 0
}

pub fn switch_panel(machine: &mut Machine, is_on: bool) {
    machine.output_bits(port::PANEL_CONTROL, PanelControl::ON.bits(), is_on.into());
}

fn long(low: u16, high: u16) -> u32 {
    u32::from(high) << 16 | u32::from(low)
}

fn load_glyphs(machine: &mut Machine, source: Far, first_tile: u16, count: u16) {
    for index in 0..count {
        let glyph = machine.read_array(source.element(index, GLYPH_SIZE));
        let tile = screen::colored(machine, glyph);
        machine.write_bytes(screen::tile(first_tile.wrapping_add(index)), &tile);
    }
}

fn copy_to_map(machine: &mut Machine, screen: u8, rect: Rect, source: Far) {
    for (index, cell) in (0..).zip(rect.cells(screen::map(machine, screen))) {
        let word: u16 = machine.read(source.element(index, u16::SIZE));
        machine.write(cell, word);
    }
}

fn copy_from_map(machine: &mut Machine, screen: u8, rect: Rect, destination: Far) {
    let map = screen::map(machine, screen);
    if rect.area() == 0 {
        let word: u16 = machine.read(rect::cell(map, rect.x.into(), rect.y.into()));
        machine.answer(word);
    }
    for (index, cell) in (0..).zip(rect.cells(map)) {
        let word: u16 = machine.read(cell);
        machine.write(destination.element(index, u16::SIZE), word);
    }
}

fn place_map(machine: &mut Machine, screen: u8, base: u8) {
    let (base, shift) = (base & 0xF, 4 * (screen & 1));
    machine.output_bits(port::MAP_BASE, 0xF << shift, base << shift);
    let address = u16::from(base) * MAP_ALIGNMENT;
    machine.set(screen::map_variable(screen), address);
}

fn set_window(machine: &mut Machine, port: u8, rect: Rect) {
    let right = rect.x.wrapping_add(rect.width);
    let bottom = rect.y.wrapping_add(rect.height);
    machine.output(port, u32::from_le_bytes([rect.x, rect.y, right, bottom]));
}

fn get_window(machine: &mut Machine, port: u8) {
    let [x, y, right, bottom] = machine.input::<u32>(port).to_le_bytes();
    let (width, height) = (right.wrapping_sub(x), bottom.wrapping_sub(y));
    machine.answer(Rect::new(x, y, width, height));
}

/// An entry of the sprite table. A location has x in its low byte, and the entry has y there.
#[derive(Clone, Copy)]
struct Sprite(Far);

impl Sprite {
    fn find(machine: &mut Machine, number: u16) -> Self {
        let base: u8 = machine.input(port::SPRITE_BASE);
        let table = Far::iram(0).element(base.into(), SPRITE_TABLE_ALIGNMENT);
        Self(table.element(number, SPRITE_SIZE))
    }

    fn set_word(self, machine: &mut Machine, word: u16) {
        machine.write(self.0, word);
    }

    fn set_location(self, machine: &mut Machine, location: u16) {
        machine.write(self.0.plus(SPRITE_LOCATION), location.swap_bytes());
    }

    fn word_and_location(self, machine: &mut Machine) -> [u16; 2] {
        let location: u16 = machine.read(self.0.plus(SPRITE_LOCATION));
        [machine.read(self.0), location.swap_bytes()]
    }
}
