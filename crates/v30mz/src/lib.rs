//! The NEC V30MZ, the WonderSwan's CPU: the 80186's instructions with NEC's flags, undefined
//! opcodes, cycle counts and prefetch queue.
//!
//! A [`Cpu`] is plain data. It runs on anything that implements [`Bus`].
//!
//! ```
//! use v30mz::{Bus, Chip, Cpu, Word};
//!
//! struct Rom(&'static [u8]);
//!
//! impl Bus for Rom {
//!     fn read(&mut self, address: u32) -> u8 {
//!         self.0[(address % 16) as usize % self.0.len()]
//!     }
//!     fn write(&mut self, _: u32, _: u8) {}
//!     fn read_port(&mut self, _: u16) -> u8 { 0 }
//!     fn write_port(&mut self, _: u16, _: u8) {}
//!     fn spend(&mut self, _: u32) {}
//! }
//!
//! let mut cpu = Cpu::new(Chip::Sphinx);
//! cpu.step(Rom(&[0xB8, 0x34, 0x12])); // MOV AX, 0x1234
//! assert_eq!(cpu.registers[Word::Ax], 0x1234);
//! ```

#![no_std]
// Each opcode is compiled on its own, and forced inlining is what folds its size and operation away.
#![allow(clippy::inline_always)]

mod alu;
mod bus;
mod cpu;
mod execute;
mod flags;
mod queue;
mod registers;
mod size;

pub use alu::Chip;
pub use bus::{Bus, Code, Event};
pub use cpu::Cpu;
pub use execute::Step;
pub use flags::Flags;
pub use registers::{Byte, Registers, Segment, Word, linear};
pub use size::Size;
