//! The CPU on a bus of plain RAM.

mod arithmetic;
mod bench;
mod interrupts;
mod laws;
mod polling;
mod queue;
mod strings;
mod timing;
mod undefined;
