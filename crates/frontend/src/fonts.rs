//! The fonts of the menu and the inspector: egui's own, without its 730 kB of emoji.

use egui::{Context, FontData, FontDefinitions, FontFamily};
use epaint_default_fonts::{HACK_REGULAR, UBUNTU_LIGHT};

pub fn new_context() -> Context {
    let mut fonts = FontDefinitions::empty();
    for (name, bytes) in [("Ubuntu", UBUNTU_LIGHT), ("Hack", HACK_REGULAR)] {
        fonts
            .font_data
            .insert(name.into(), FontData::from_static(bytes).into());
    }
    for (family, names) in [
        (FontFamily::Proportional, ["Ubuntu", "Hack"]),
        (FontFamily::Monospace, ["Hack", "Ubuntu"]),
    ] {
        fonts
            .families
            .insert(family, names.map(String::from).into());
    }
    let context = Context::default();
    context.set_fonts(fonts);
    context
}
