//! What a WonderWitch program expects of FreyaBIOS and FreyaOS, written anew.
//!
//! An [`Installer`] makes the flash of a WonderWitch cartridge that holds the program. Where the
//! firmware would be, the flash has *gates*: a few bytes of code that write to [`GATE_PORT`]. The
//! host stops the CPU after that write, and calls [`serve()`].
//!
//! The system keeps all its state in the console's RAM and the cartridge's SRAM, so the cartridge
//! is saved, rewound and replayed like any other.
//!
//! ```
//! use freya::{File, Installer};
//! use ws_hw::{Cartridge, Hardware, Model};
//!
//! let program = File::parse("hitcheck.fx", include_bytes!("../../../roms/hitcheck.fx"))?;
//! let flash = Installer::new(&program)?.finish();
//! let hardware = Hardware::new(Model::Color, Cartridge::wonderwitch(&flash));
//! assert!(freya::is_installed(&hardware));
//! # Ok::<(), freya::FileError>(())
//! ```

// Each layer uses only those before it: memory, file, machine, bios, os, then installer and serve.

#![no_std]

extern crate alloc;

mod bios;
mod file;
mod installer;
mod machine;
mod memory;
mod os;
mod serve;

pub use bios::display::has_library_set_icons;
pub use bios::text::reading::TextScreen;
pub use file::{File, FileError};
pub use installer::{Installer, keep_only_lasting, put_in_ram0};
pub use machine::{Notice, PortUse};
pub use memory::flash::is_installed;
pub use memory::gate::{GATE_PORT, has_ended};
pub use serve::serve;
