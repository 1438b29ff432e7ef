//! The panel of hazards.

use console::{Hazard, Symbols};
use egui::{ScrollArea, Ui};

pub fn show(ui: &mut Ui, hazards: &[Hazard], symbols: &Symbols) {
    ui.weak(match hazards.len() {
        0 => "Since power-on, the program has done nothing that a real console is known to mind.",
        Hazard::MOST => {
            "What a real console may not forgive, once for each place. The list is full."
        }
        _ => "What a real console may not forgive, once for each place.",
    });
    ScrollArea::vertical().auto_shrink(false).show(ui, |ui| {
        for hazard in hazards {
            ui.monospace(hazard.describe(symbols));
        }
    });
}
