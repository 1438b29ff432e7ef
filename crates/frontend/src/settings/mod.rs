//! What the player has chosen, and the commented TOML file that keeps it.

mod fields;
mod file;
mod read;
mod values;
mod write;

pub use file::{SettingsFile, owner_in};
pub use values::{Blending, PictureSettings, Rotation, Scaling, Settings};
