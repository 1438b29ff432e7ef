//! One WonderSwan and the program that runs on it, a frame at a time.
//!
//! A [`Console`] runs any [`Hosted`] game, or the [`Software`] of a cartridge or a WonderWitch
//! program. [`scene`], [`replay`], [`export`] and [`State`] are its clients.
//!
//! ```
//! use console::{Console, Hosted};
//! use ws_hw::{Bus, Keys, Model, Program, VBLANK_LINE};
//!
//! #[derive(Clone, Default)]
//! struct Counter(u32);
//!
//! impl Program for Counter {
//!     fn run_frame(&mut self, bus: &mut impl Bus) {
//!         self.0 += 1;
//!         bus.wait_line(VBLANK_LINE);
//!     }
//! }
//!
//! impl Hosted for Counter {
//!     const NAME: &'static str = "counter";
//! }
//!
//! let mut console = Console::hosting::<Counter>(Model::Color);
//! for _ in 0..60 {
//!     console.run_frame(Keys::empty());
//! }
//! assert_eq!(console.guest::<Counter>().unwrap().0, 60);
//! ```

pub mod export;
#[doc(hidden)]
pub mod open;
pub mod replay;
pub mod scene;

mod bytes;
mod core;
mod judgehit;
mod png_file;
mod state;
mod symbol_file;

pub use self::core::access::{Direction, MemoryAccess, Moment, PortAccess};
pub use self::core::console::{Console, Counters, Ending};
pub use self::core::hazards::Hazard;
pub use self::core::history::History;
pub use self::core::hosted::{
    BoxRole, BusSpan, Deadline, Game, GameOption, Hosted, JudgedBox, Launch, Pilot, Run,
    TaskSummary,
};
pub use self::core::input::{FrameInput, SerialBytes};
pub use self::core::software::{Identity, Saves, Software, WonderWitch};
pub use self::core::stepper::Stepper;
pub use self::core::symbols::Symbols;
pub use judgehit::*;
pub use png_file::to_png;
pub use state::{State, StateError};
