//! Reading, replacing and naming users' files. It serves our other crates, and promises no stable API.

#[cfg(feature = "write")]
mod atomic;
#[cfg(feature = "write")]
mod drafts;
mod links;
mod names;
mod read;

#[cfg(feature = "write")]
pub use atomic::{AtomicFile, first_free, free_name, replace, replaceable, set_aside};
#[cfg(feature = "write")]
pub use drafts::{Draft, abandoned_drafts, is_draft};
pub use links::resolve;
pub use names::{entries, has_extension, printable, shown};
pub use read::{check_size, open, read, read_limited};
