//! What the window gets to show.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Instant;

use console::{Console, Software};
use debugger::{Breakpoint, Symbols};
use session::saves::Folder;
use ws_hw::bits::{Icons, SystemIcons};
use ws_hw::{Model, Orientation, Picture};

/// The newest first. Ghosting takes the one before it, and blending by time one more.
pub type Pictures = [Arc<Picture>; 3];

#[expect(clippy::struct_excessive_bools, reason = "each is a lamp of its own")]
pub struct Frame {
    pub pictures: Pictures,
    /// When the newest was due, unless the console stands still.
    pub due: Option<Instant>,
    /// How the program wants the console held.
    pub orientation: Orientation,
    pub model: Model,
    pub icons: Icons,
    pub system_icons: SystemIcons,
    pub is_battery_low: bool,
    pub is_capturing_animation: bool,
    pub is_capturing_wav: bool,
    pub is_replay: bool,
    /// The player has chosen to keep this run on the record.
    pub is_time_locked: bool,
    /// The figure to show before play goes on.
    pub countdown: Option<u32>,
    /// None for the game.
    pub software: Option<Software>,
    /// Where its slots are.
    pub folder: Option<Folder>,
    /// Only while inspecting.
    pub console: Option<Box<Console>>,
    pub debugging: Debugging,
}

#[derive(Default)]
pub struct Debugging {
    pub breakpoints: Vec<Breakpoint>,
    /// Why the console stands in the middle of a frame, if it does.
    pub stop: Option<String>,
    pub is_stepping: bool,
    pub symbols: Symbols,
}

/// Holds the newest frame that the window has not taken. A slow display skips the others.
#[derive(Default)]
pub struct Mailbox(Mutex<Option<Frame>>);

impl Mailbox {
    /// Says whether the window had taken the frame before.
    pub fn post(&self, frame: Frame) -> bool {
        self.newest().replace(frame).is_none()
    }

    /// Puts the newest frame in the place of the one that is shown, and says whether there was one.
    pub fn collect(&self, shown: &mut Option<Frame>) -> bool {
        let newest = self.newest().take();
        newest.map(|frame| shown.replace(frame)).is_some()
    }

    fn newest(&self) -> MutexGuard<'_, Option<Frame>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
