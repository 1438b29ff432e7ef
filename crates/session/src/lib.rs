//! One run of a console with its files: opening software, saves, states, replays, captures and the
//! report. It has no clock and no device, so a window and a headless run write the same files.
//!
//! Each of `saves`, `open`, `output` and `run` uses only those before it. The crate serves the
//! `witch` library, and promises no stable API.
//!
//! ```
//! use console::{FrameInput, Game};
//! use session::{Notices, Options, Session};
//!
//! let options = Options { is_headless: true, frames: Some(60), ..Options::default() };
//! let notices = Notices::new(|text| eprintln!("{text}"));
//! let mut session = Session::start(Game::BUILT_IN, options, notices)?;
//! while !session.is_over() {
//!     session.run_frame(FrameInput::default())?;
//! }
//! assert_eq!(session.console().counters().frames, 60);
//! session.finish(Ok(()), 0)?;
//! # Ok::<(), anyhow::Error>(())
//! ```

#![allow(missing_docs, reason = "only our own frontend calls it")]

pub mod file_kind;
pub mod open;
pub mod output;
pub mod saves;
pub mod writing;

mod high_pass;
mod notices;
mod pipe;
mod run;
mod stop;

pub use high_pass::HighPass;
pub use notices::Notices;
pub use run::{CheckFailed, KeyChange, Options, Session};
pub use stop::Stop;

/// So that `RUST_LOG=witch=info` covers this crate too.
const LOG_TARGET: &str = "witch::session";
