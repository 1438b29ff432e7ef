//! What a program keeps while the power is off, as raw files that other emulators also read.
//!
//! A hosted game's save takes the same way as a cartridge's. The `Saver` loads each part and
//! watches it change, the `Writer` gathers the changes on its thread, and the `Disk` replaces files.

#[doc(hidden)]
pub mod foreign;
pub mod states;

mod clock;
mod disk;
mod folder;
mod load;
mod owner;
mod part;
mod program;
mod saver;
#[cfg(test)]
mod tests;
mod writer;

pub use folder::Folder;
pub(crate) use folder::SAVES as SAVES_FOLDER;
pub use owner::{Birthday, BloodGroup, Owner, OwnerName, Sex};
pub(crate) use part::{Save, is_named_like_a_save};
pub(crate) use program::{Program, saves_of};
pub(crate) use saver::Saver;
