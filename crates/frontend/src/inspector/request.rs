//! What the user asks of the debugger.

use debugger::{Breakpoint, Motion};

#[derive(Debug, PartialEq)]
pub enum DebugRequest {
    Go(Motion),
    SetBreakpoint(Breakpoint, bool),
    /// Writes bytes from this address on.
    Poke(u32, Vec<u8>),
}
