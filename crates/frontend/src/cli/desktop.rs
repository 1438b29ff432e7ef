//! What the command line needs of the window and its settings.

use std::fmt::Write;
use std::path::Path;

use anyhow::Result;
use console::Game;
use session::{Session, Stop};

use crate::input::{ControlSettings, Controls, Device, Target};
use crate::notices::Inbox;
use crate::settings::SettingsFile;
pub use crate::settings::owner_in;
use crate::window;

pub fn play(
    session: Session,
    settings_folder: Option<&Path>,
    scale: Option<u32>,
    stop: Stop,
    inbox: &Inbox,
) -> Result<()> {
    let (file, settings) = SettingsFile::load(settings_folder, inbox.notices());
    window::play(session, file, settings, scale, stop, inbox.clone())
}

/// For the help, with the default bindings.
pub fn controls(game: &Game) -> String {
    let bindings = ControlSettings::default();
    let mut table = String::from("Controls:\n  Move          arrows   d-pad or left stick\n");
    for control in [
        Controls::SOUTH,
        Controls::WEST,
        Controls::EAST,
        Controls::NORTH,
    ] {
        let [key, button] = [Device::Keyboard, Device::Gamepad]
            .map(|device| bindings.describe(Target::Control(control), device));
        if let Some(name) = control.button_name(Some(game), game.orientation) {
            _ = writeln!(table, "  {name:13} {key:8} {button}");
        }
    }
    table + "  Start         Return   Start\n  Menu          Esc      Select\n  All the keys  F1"
}
