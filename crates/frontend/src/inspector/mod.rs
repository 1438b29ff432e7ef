//! The hardware inspector. It sees a copy of the console, and changes a run only by a [`DebugRequest`].

mod breakpoints;
mod bus_time;
mod canvas;
mod code;
mod cpu;
mod hazards;
mod maps;
mod memory;
mod overlay;
mod palettes;
mod ports;
mod request;
mod sound;
mod sprites;
mod style;
mod tasks;
#[cfg(test)]
mod tests;
mod tiles;

use console::Console;
use egui::{Painter, Rect, RichText, Ui};
use ws_hw::bits::DisplayControl;
use ws_hw::{Orientation, Picture};

use crate::emulation::Debugging;
pub use request::DebugRequest;
use style::{ALARM, INK, LAYERS, WEAK_INK};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
enum Tab {
    #[default]
    Sprites,
    Tiles,
    Maps,
    Palettes,
    Ports,
    Sound,
    Game,
    Cpu,
    Memory,
    Hazards,
}

const TABS: [(Tab, &str); 10] = [
    (Tab::Sprites, "Sprites"),
    (Tab::Tiles, "Tiles"),
    (Tab::Maps, "Maps"),
    (Tab::Palettes, "Palettes"),
    (Tab::Ports, "Ports"),
    (Tab::Sound, "Sound"),
    (Tab::Game, "Game"),
    (Tab::Cpu, "CPU"),
    (Tab::Memory, "Memory"),
    (Tab::Hazards, "Hazards"),
];

#[derive(Default)]
pub struct Inspector {
    tab: Tab,
    hidden_layers: DisplayControl,
    hides_boxes: bool,
    sprites: sprites::Panel,
    tiles: tiles::Panel,
    maps: maps::Panel,
    ports: ports::Panel,
    cpu: cpu::Panel,
    memory: memory::Panel,
    requests: Vec<DebugRequest>,
}

impl Inspector {
    /// In points: two maps side by side, with margins and a scroll bar.
    pub const WIDTH: f32 = 552.0;

    pub fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        debugging: &Debugging,
        shown: Orientation,
    ) {
        let visuals = ui.visuals_mut();
        visuals.widgets.noninteractive.fg_stroke.color = INK;
        visuals.weak_text_color = Some(WEAK_INK);
        // Tooltips take the context's style.
        ui.ctx().set_visuals(ui.visuals().clone());
        ui.add_space(4.0);
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing.x = 1.0;
            ui.spacing_mut().button_padding.x = 3.0;
            for (tab, name) in TABS {
                let has_news =
                    tab == Tab::Hazards && self.tab != tab && !console.hazards().is_empty();
                let name = RichText::new(name);
                ui.selectable_value(
                    &mut self.tab,
                    tab,
                    if has_news { name.color(ALARM) } else { name },
                );
            }
            ui.add_space(6.0);
            let under_way = u64::from(debugging.stop.is_some());
            ui.weak(format!("Frame {}", console.counters().frames + under_way));
        });
        if !matches!(self.tab, Tab::Cpu | Tab::Memory | Tab::Hazards) {
            ui.horizontal_wrapped(|ui| self.show_switches(ui));
        }
        ui.separator();
        self.sprites.pointed_at = None;
        let video = console.hardware().video();
        ui.push_id(self.tab, |ui| match self.tab {
            Tab::Sprites => self.sprites.show(ui, &video, shown),
            Tab::Tiles => self.tiles.show(ui, &video, shown),
            Tab::Maps => self.maps.show(ui, &video, shown),
            Tab::Palettes => palettes::show(ui, &video),
            Tab::Ports => self.ports.show(ui, console.hardware()),
            Tab::Sound => sound::show(ui, console.hardware()),
            Tab::Game => {
                bus_time::show(ui, console);
                ui.separator();
                overlay::show_legend(ui);
                ui.separator();
                tasks::show(ui, console);
            }
            Tab::Cpu => self.cpu.show(ui, console, debugging, &mut self.requests),
            Tab::Memory => self.memory.show(
                ui,
                console.hardware(),
                &debugging.symbols,
                &mut self.requests,
            ),
            Tab::Hazards => hazards::show(ui, console.hazards(), &debugging.symbols),
        });
    }

    pub fn turn_to_the_cpu(&mut self) {
        self.tab = Tab::Cpu;
    }

    /// Whether a text field wants the keyboard.
    pub fn is_typing(&self) -> bool {
        match self.tab {
            Tab::Cpu => self.cpu.is_typing(),
            Tab::Memory => self.memory.is_typing(),
            _ => false,
        }
    }

    pub fn take_requests(&mut self) -> Vec<DebugRequest> {
        std::mem::take(&mut self.requests)
    }

    /// What the hardware draws next, less the layers that are switched off. The frame's own picture
    /// is a step older than the game's boxes and the hardware's tables.
    pub fn picture(&self, console: &Console) -> Picture {
        console.hardware().video().picture(self.hidden_layers)
    }

    /// Draws over [`Inspector::picture`], which fills `lcd`.
    pub fn overlay(&self, painter: &Painter, lcd: Rect, console: &Console, shown: Orientation) {
        let overlay = overlay::Overlay::new(painter, lcd, shown);
        if !self.hides_boxes {
            overlay.judge_boxes(&console.judge_boxes(), console.orientation());
        }
        overlay.sprites(&console.hardware().video(), self.sprites.pointed_at);
    }

    fn show_switches(&mut self, ui: &mut Ui) {
        for (layer, name) in LAYERS {
            let mut is_shown = !self.hidden_layers.contains(layer);
            ui.checkbox(&mut is_shown, name);
            self.hidden_layers.set(layer, !is_shown);
        }
        let mut shows_boxes = !self.hides_boxes;
        ui.checkbox(&mut shows_boxes, "Judge boxes");
        self.hides_boxes = !shows_boxes;
    }
}
