//! Turns a scene or a replay into a cartridge for a real console or another emulator.
//!
//! The cartridge is the film as straight-line machine code. It proves that the picture and the
//! sound are possible on the device, and holds none of the game's logic.

mod banks;
mod image;
mod replay;
mod result;
mod scene;
#[cfg(test)]
mod tests;
mod x86;

pub use image::is_exported;
pub use replay::replay;
pub use result::{ExportError, Exported};
pub use scene::scene;
