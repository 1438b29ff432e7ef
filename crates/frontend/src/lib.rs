//! Runs any game in Rust on an emulated WonderSwan, with a window, sound, gamepads, the menu, rewind,
//! the inspector, saves, replays, and every option and command of `witch`.
//!
//! ```no_run
//! #[derive(Clone, Default)]
//! struct Ball {
//!     // plain data
//! }
//!
//! impl ws_hw::Program for Ball {
//!     fn run_frame(&mut self, bus: &mut impl ws_hw::Bus) {
//!         bus.wait_line(ws_hw::VBLANK_LINE);
//!     }
//! }
//!
//! impl witch::Hosted for Ball {
//!     const NAME: &'static str = "ball";
//! }
//!
//! fn main() -> std::process::ExitCode {
//!     witch::run::<Ball>()
//! }
//! ```
//!
//! A test plays a game on a [`Console`], from [`Console::hosting`].

#![cfg_attr(
    not(feature = "window"),
    allow(dead_code, reason = "the window uses it")
)]

mod cli;
#[cfg(feature = "window")]
mod emulation;
#[cfg(feature = "window")]
mod fonts;
#[cfg(feature = "window")]
mod input;
#[cfg(feature = "window")]
mod inspector;
#[cfg(feature = "window")]
mod menu;
mod notices;
#[cfg(feature = "window")]
mod settings;
#[cfg(feature = "window")]
mod sound;
#[cfg(feature = "interactive")]
mod watch;
#[cfg(feature = "window")]
mod window;

use std::process::ExitCode;

pub use console::{
    BoxRole, Console, GameOption, Hosted, JudgedBox, Launch, Pilot, Run, TaskSummary, to_png,
};
/// A field of [`Hosted::report`].
pub use serde_json::Value;

/// Does what the command line asks, with `G` as the game. Call it once, from `main`.
pub fn run<G: Hosted>() -> ExitCode {
    cli::main(console::Game::of::<G>())
}

/// Does as [`run`] for Judgehit, whose code `console` has compiled for speed already.
#[doc(hidden)]
pub fn run_built_in() -> ExitCode {
    cli::main(console::Game::BUILT_IN)
}
