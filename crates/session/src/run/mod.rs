//! The session: which program runs, where its keys come from, and who hears of each frame.

mod debugging;
mod hazard_log;
mod key_script;
mod launcher;
mod live;
mod opening;
mod options;
mod program_notices;
mod reloading;
mod serial;
mod session;
mod viewing;

pub use key_script::KeyChange;
pub use options::Options;
pub use session::{CheckFailed, Session};
