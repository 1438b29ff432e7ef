//! Tests that drive the bare bus or a whole program, and check ports, memory, picture and sound.
//!
//! A [`Scene`] is such a test as text, in the format of `docs/scenes.md`:
//!
//! ```
//! use console::scene::Scene;
//!
//! let scene = Scene::parse(
//!     "model color
//!      out 0xb5 0x40    # scan the buttons
//!      keys a
//!      wait frames 2
//!      expect in 0xb5 0x04 mask 0x0f",
//! )?;
//! scene.assert_passes();
//!
//! let failures = Scene::parse("model mono \n expect peek 0x100 ff")?.run()?;
//! assert_eq!(failures[0].to_string(), "line 2: RAM at 0x0100: expected ff, actual 00");
//! # Ok::<(), console::scene::Error>(())
//! ```
//!
//! A [`Bench`] is the console that a scene starts with, for tests that want loops and arithmetic:
//!
//! ```
//! use console::scene::{Bench, compare_with_png};
//! use ws_hw::{Bus, Color, Model, Orientation, address, bits::SystemMode, port};
//!
//! let mut bench = Bench::new(Model::Color);
//! bench.write_port(port::SYSTEM_MODE, SystemMode::COLOR.bits());
//! bench.write(address::COLOR_PALETTES, &0x0F80_u16.to_le_bytes());
//! bench.wait_frames(1);
//! assert_eq!(bench.picture().pixel(0, 0), Color::new(0xF80));
//!
//! # let folder = tempfile::tempdir()?;
//! # let file = folder.path().join("orange.png");
//! std::fs::write(&file, console::to_png(bench.picture(), Orientation::Horizontal))?;
//! assert!(compare_with_png(bench.picture(), &file)?.is_none());
//!
//! bench.write(address::COLOR_PALETTES, &[0, 0]);
//! bench.wait_frames(1);
//! let difference = compare_with_png(bench.picture(), &file)?.unwrap();
//! assert_eq!(difference.wrong_pixels(), 224 * 144);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Each uses only those before it: limits, paths, error, media, script, failure, parse, play.
mod error;
mod failure;
mod limits;
mod media;
mod parse;
mod paths;
mod play;
mod script;

pub use error::Error;
pub(crate) use error::Place;
pub use failure::{Failure, Mismatch};
pub use files::printable;
pub use media::{Difference, SoundDifference, compare_with_png};
pub use play::{Bench, Blessing};
pub use script::Scene;
pub(crate) use script::{Action, Check};
