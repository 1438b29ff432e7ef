//! Opens what the user names: a program, or a replay with its program.

pub mod replay;

mod content;

pub(crate) use content::Content;
