//! The only part of a game that touches the bus. It keeps each write within its deadline.
//!
//! | lines | work |
//! | --- | --- |
//! | after VBlank's work | keys, the game's step, the sprite table, SRAM; tiles of a new bank or strip |
//! | 1-141 | between all else, the scroll of the next lines |
//! | 136 | sound, always on this line so that notes keep time |
//! | 144 | the chip copies the sprite table |
//! | 145-158 | scroll, maps and palettes of the same step, so they show along with those sprites |

mod audio;
mod back_map;
mod cache;
mod changes;
mod front_map;
mod layout;
mod palettes;
mod raster;
mod sram;
mod tiles;

use core::marker::PhantomData;

use ws_hw::bits::{
    DisplayControl, Icons, KeyRows, PanelControl, SerialStatus, SystemControl, SystemMode,
};
use ws_hw::{Bus, Keys, Model, Orientation, Picture, VBLANK_LINE, port};

use super::assets::Assets;
use super::save::Save;
use super::scenery::Scenery;
use super::sound::Voices;
use super::sprite::{Sprites, TABLE_ENTRIES};
use super::text::Text;
use audio::Audio;
use back_map::BackMap;
use front_map::FrontMap;
use palettes::Palettes;
use raster::Raster;
use sram::Sram;

const SOUND_LINE: u8 = 136;
/// The last row is still going out during line 144.
const FIRST_FREE_LINE: u8 = VBLANK_LINE + 1;
/// How many cells of text may change in one VBlank, with and without the palettes beside them.
const CELLS_WHILE_FADING: usize = 96;
const CELLS_OTHERWISE: usize = 288;

const ALL_LAYERS: DisplayControl = DisplayControl::SCREEN_1
    .union(DisplayControl::SCREEN_2)
    .union(DisplayControl::SPRITES)
    .union(DisplayControl::SPRITE_WINDOW);
const COLOR_MODE: SystemMode = SystemMode::COLOR
    .union(SystemMode::FOUR_BITS)
    .union(SystemMode::PACKED)
    .union(SystemMode::SRAM_WAIT)
    .union(SystemMode::CARTRIDGE_PORT_WAIT);
/// Sprites stay outside this window: the last row. Emulators that copy the sprite table on line
/// 142 draw that row from the next frame's table.
const SPRITE_WINDOW: [u8; 4] = [
    0,
    Picture::HEIGHT as u8 - 1,
    Picture::WIDTH as u8,
    Picture::HEIGHT as u8,
];

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Boot {
    #[default]
    Wake,
    SetUp,
    LoadCommon,
    Done,
}

/// What it takes to bring in a new bank: a few frames, with the display off.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Loading {
    Begun,
    #[default]
    Bank,
    Strips,
    Done,
}

/// Drives the hardware for a game with the assets `A` and the save `S`. It knows what the hardware
/// holds, and writes only what changes.
#[derive(Clone)]
pub struct WwModule<A, S: Save = ()> {
    model: Model,
    boot: Boot,
    scenery_entries: u8,
    loading: Loading,
    back: BackMap,
    raster: Raster,
    front: FrontMap,
    palettes: Palettes,
    audio: Audio,
    sram: Option<Sram<S>>,
    assets: PhantomData<A>,
}

impl<A: Assets, S: Save> Default for WwModule<A, S> {
    fn default() -> Self {
        Self {
            model: Model::Mono,
            boot: Boot::default(),
            scenery_entries: 0,
            loading: Loading::default(),
            back: BackMap::new::<A>(Model::Mono, A::COMMON),
            raster: Raster::default(),
            front: FrontMap::default(),
            palettes: Palettes::default(),
            audio: Audio::default(),
            sram: None,
            assets: PhantomData,
        }
    }
}

/// The keys that are held now.
pub fn read_keys(bus: &mut impl Bus) -> Keys {
    let scan = |row: KeyRows| {
        bus.write_port(port::KEYPAD, row.bits());
        Keys::from_reading(bus.read_port(port::KEYPAD))
    };
    KeyRows::all().iter().map(scan).collect()
}

pub(crate) fn read_serial(bus: &mut impl Bus) -> Option<u8> {
    let status = SerialStatus::from_bits_truncate(bus.read_port(port::SERIAL_STATUS));
    status
        .contains(SerialStatus::RECEIVED)
        .then(|| bus.read_port(port::SERIAL_DATA))
}

impl<A: Assets, S: Save> WwModule<A, S> {
    /// Says whether the console is ready. Until then, each call spends a frame on setting it up,
    /// and one of them reads `save` from SRAM.
    pub fn boot(&mut self, bus: &mut impl Bus, scenery: &Scenery, save: &mut S) -> bool {
        self.boot = match self.boot {
            Boot::Wake => Boot::SetUp,
            Boot::SetUp => {
                self.set_up_display(bus);
                self.scenery_entries = scenery.entries;
                self.palettes
                    .update::<A>(bus, self.model, scenery, [None; _]);
                self.audio.set_up(bus, self.model);
                bus.write_port(port::SERIAL_STATUS, SerialStatus::ON.bits());
                self.sram = Sram::load(bus);
                *save = self
                    .sram
                    .as_ref()
                    .map_or_else(S::default, |it| it.save.clone());
                Boot::LoadCommon
            }
            Boot::LoadCommon => {
                tiles::load::<A>(bus, self.model, 0, A::COMMON.tiles);
                Boot::Done
            }
            Boot::Done => return true,
        };
        bus.wait_line(FIRST_FREE_LINE);
        false
    }

    pub(crate) fn is_booted(&self) -> bool {
        self.boot == Boot::Done
    }

    fn set_up_display(&mut self, bus: &mut impl Bus) {
        bus.write_port(port::DISPLAY_CONTROL, 0);
        if bus.read_port(port::SYSTEM_CONTROL) & SystemControl::COLOR_MODEL.bits() != 0 {
            self.model = Model::Color;
            bus.write_port(port::SYSTEM_MODE, COLOR_MODE.bits());
        }
        let icon = match A::ORIENTATION {
            Orientation::Horizontal => Icons::HORIZONTAL,
            Orientation::Vertical => Icons::VERTICAL,
        };
        for (port, value) in (port::SPRITE_WINDOW..).zip(SPRITE_WINDOW).chain([
            (port::BACKDROP, 0),
            (port::MAP_BASE, layout::MAP_BASES),
            (port::SPRITE_BASE, layout::SPRITE_BASE),
            (port::SPRITE_FIRST, 0),
            (port::SPRITE_COUNT, 0),
            (port::SCREEN_1_X, 0),
            (port::SCREEN_1_Y, 0),
            (port::SCREEN_2_X, 0),
            (port::SCREEN_2_Y, 0),
            (port::PANEL_CONTROL, PanelControl::ON.bits()),
            (port::ICONS, icon.bits()),
        ]) {
            bus.write_port(port, value);
        }
        palettes::set_up_mono(bus);
    }

    /// Shows and plays one frame and stores the save. Returns once the frame's picture is finished.
    pub fn present(
        &mut self,
        bus: &mut impl Bus,
        sprites: &Sprites<A>,
        text: &Text<A>,
        scenery: &Scenery,
        voices: &Voices,
        save: &S,
    ) {
        let mut table = [[0; 4]; TABLE_ENTRIES];
        let entries = sprites.fill_table(self.model, &mut table);
        bus.write(layout::SPRITE_TABLE, entries.as_flattened());
        bus.write_port(port::SPRITE_COUNT, entries.len() as u8);
        if self.scenery_entries != scenery.entries {
            (self.scenery_entries, self.loading) = (scenery.entries, Loading::Begun);
        }

        let mut raster = core::mem::take(&mut self.raster);
        let paced = &mut raster.pace(bus);
        if let Some(sram) = &mut self.sram {
            sram.update(paced, save);
        }
        self.load(paced, text, scenery);
        paced.wait_line(SOUND_LINE);
        self.audio.update(paced, self.model, voices);
        paced.wait_line(FIRST_FREE_LINE);

        let is_shown = self.loading == Loading::Done;
        let streamed = if is_shown {
            self.back.palettes()
        } else {
            [None; _]
        };
        let cells = if self
            .palettes
            .update::<A>(bus, self.model, scenery, streamed)
        {
            CELLS_WHILE_FADING
        } else {
            CELLS_OTHERWISE
        };
        if is_shown {
            raster.plan(bus, scenery);
            self.back.write::<A>(bus, scenery);
            self.front.update(bus, self.model, text, cells);
            bus.write_port(port::DISPLAY_CONTROL, ALL_LAYERS.bits());
        } else {
            raster.flatten();
            bus.write_port(port::DISPLAY_CONTROL, 0);
        }
        self.raster = raster;
    }

    /// Does a frame's share of loading the scenery.
    fn load(&mut self, bus: &mut impl Bus, text: &Text<A>, scenery: &Scenery) {
        match self.loading {
            // The last picture of the old map is still being drawn.
            Loading::Begun => self.loading = Loading::Bank,
            Loading::Bank => {
                let extra = scenery.extra_bank::<A>();
                if let Some(bank) = extra {
                    tiles::load::<A>(bus, self.model, bank.first_tile, bank.tiles);
                }
                self.back = BackMap::new::<A>(self.model, extra.unwrap_or(A::COMMON));
                self.front.redraw(bus, self.model, text);
                self.loading = Loading::Strips;
            }
            Loading::Strips => {
                if self.back.load::<A>(bus, scenery) {
                    self.loading = Loading::Done;
                }
                self.back.write::<A>(bus, scenery);
            }
            Loading::Done => _ = self.back.load::<A>(bus, scenery),
        }
    }
}
