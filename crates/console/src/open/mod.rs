//! Opens cartridges and WonderWitch programs as people have them on their disks.
//!
//! It serves scenes and the `session` crate, and promises no stable API.

#![allow(missing_docs, reason = "only our own crates call it")]

pub mod patch;

mod archive;
mod names;
mod request;
mod software;
mod wonderwitch;

pub use names::{SRAM_EXTENSIONS, is_named_like_a_program, is_named_like_software, is_rom};
pub use request::{Patches, Request};
pub use software::{has_footer, is_whole};
pub use wonderwitch::files_for_ram0;

/// So that `RUST_LOG=witch=info` covers this module too.
const LOG_TARGET: &str = "witch::open";
