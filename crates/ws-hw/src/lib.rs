//! The WonderSwan without its CPU: display, sound, keys, interrupts, timers, DMA, serial port,
//! EEPROM and cartridge, for each [`Variant`] of the console.
//!
//! A [`Program`] drives the [`Hardware`] through the [`Bus`], and the host collects the
//! [`Picture`] and the sound.
//!
//! ```
//! use ws_hw::{Bus, Cartridge, Hardware, Model, VBLANK_LINE, address, bits::SystemMode, port};
//!
//! let mut hardware = Hardware::new(Model::Color, Cartridge::none());
//! hardware.write_port(port::SYSTEM_MODE, SystemMode::COLOR.bits());
//! hardware.write(address::COLOR_PALETTES, &0x0F80_u16.to_le_bytes());
//! hardware.wait_line(0);
//! hardware.wait_line(VBLANK_LINE);
//! assert_eq!(hardware.picture().pixel(0, 0).rgb8(), [0xFF, 0x88, 0x00]);
//! ```
//!
//! The `serde` feature adds save states: `Hardware::state` and `Hardware::restore`. With
//! `avx512`, a host that has those instructions draws the same pictures faster. Only that
//! feature needs `std`.

#![no_std]

extern crate alloc;

pub mod address;
pub mod bits;
pub mod port;

mod bus;
mod cartridge;
mod console_eeprom;
mod display;
mod dma;
mod eeprom;
mod hardware;
mod interrupts;
mod keypad;
mod model;
mod nonvolatile;
mod picture;
mod port_table;
mod register;
mod reused_vec;
mod serial;
mod sound;
#[cfg(feature = "serde")]
mod stored;
mod system;
mod timers;
mod timing;

pub use bus::{Bus, Program};
pub use cartridge::{Cartridge, ClockState, Footer, SaveMemory};
pub use display::{Map, SpriteEntry, Tile, Video};
pub use hardware::Hardware;
#[cfg(feature = "serde")]
pub use hardware::{HardwareState, StateError};
pub use keypad::Keys;
pub use model::{Model, Variant};
pub use nonvolatile::{Memory, WrongSize};
pub use picture::{Color, Orientation, Picture};
#[doc(hidden)]
pub use reused_vec::ReusedVec;
pub use sound::Sample;
pub use timing::{
    CYCLES_PER_FRAME, CYCLES_PER_LINE, CYCLES_PER_SECOND, LINES_PER_FRAME, SAMPLE_RATE, VBLANK_LINE,
};

/// Internal RAM. The mono model has only the first quarter.
type Ram = [u8; address::COLOR_RAM_SIZE as usize];

/// A large array, built on the heap without passing through the stack.
fn boxed_array<T: Clone, const N: usize>(element: T) -> alloc::boxed::Box<[T; N]> {
    let array = alloc::vec![element; N].try_into();
    array.unwrap_or_else(|_| unreachable!("the vector has N elements"))
}
