//! What the window and the emulation's thread tell each other.

use std::path::PathBuf;

use debugger::{Breakpoint, Motion};

use crate::input::Action;
use crate::settings::Settings;

/// What the window tells the thread.
pub enum Command {
    Pause(bool),
    /// Runs one frame if paused, or the rest of the one that the debugger has stopped in.
    Step,
    FastForward(bool),
    SlowMotion(bool),
    /// Works while paused too.
    Rewind(bool),
    /// Whether time may be bent in this run. It answers [`Event::RecordAtStake`].
    GiveUpTheRecord(bool),
    Reset,
    /// A file, or with `None` the game.
    Open(Option<PathBuf>),
    /// The files that `--watch` follows have changed.
    Reload,
    LeaveReplay,
    /// In the slot with this number.
    SaveState(u8),
    LoadState(u8),
    SoundButton,
    Screenshot,
    ToggleAnimation,
    ToggleWav,
    Configure(Box<Settings>),
    /// Whether frames bring the console with them.
    Inspect(bool),
    /// Adds or removes one.
    SetBreakpoint(Breakpoint, bool),
    Go(Motion),
    /// Writes bytes from this address on.
    Poke(u32, Vec<u8>),
}

/// What the thread tells the window.
#[derive(Debug, PartialEq, Eq)]
pub enum Event {
    FrameReady,
    /// This file has begun to run.
    Opened(PathBuf),
    /// The debugger has, within a frame.
    Stopped,
    /// This way of bending time would cost the run its record. Every way is switched off, and
    /// the console stands still until the player answers.
    RecordAtStake(Action),
    /// The player chose to keep the record, so every way of bending time is switched off again.
    BendRefused,
    Ended,
}
