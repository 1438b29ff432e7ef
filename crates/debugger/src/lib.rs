//! Disassembly, traces and breakpoints.
//!
//! A frame is first run as usual. A [`Tracer`] or a [`Debugger`] then goes through it again on a
//! [`console::Stepper`], so neither can change a run.
//!
//! ```
//! use console::{Game, Launch, Stepper};
//! use debugger::Tracer;
//! use ws_hw::{Keys, Model};
//!
//! let mut console = Game::BUILT_IN.power_on(Model::Color, Launch::default(), None);
//! console.run_frame(Keys::empty());
//! let earlier = console.clone();
//! console.run_frame(Keys::empty());
//! let mut tracer = Tracer::default();
//! assert!(tracer.trace(2, Stepper::new(earlier, &console)).contains("SYSTEM_MODE"));
//! ```

mod address;
mod breakpoint;
mod debugger;
mod disassembly;
mod goal;
mod instruction;
mod ports;
mod registers;
mod syntax;
mod trace;
mod watchpoints;

pub use address::Address;
pub use breakpoint::Breakpoint;
pub use console::Symbols;
pub use debugger::{Debugger, Stop};
pub use goal::Motion;
pub use instruction::Instruction;
pub use registers::CpuRegisters;
pub use syntax::SyntaxError;
pub use trace::Tracer;
pub use ws_hw::port::{REGISTERS, Register};
