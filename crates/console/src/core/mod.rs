//! One hardware and one program. It knows no file format, and no game in particular.

pub mod access;
pub mod console;
pub mod film;
pub mod hazards;
pub mod history;
pub mod hosted;
pub mod input;
pub mod machine;
pub mod software;
pub mod stepper;
pub mod symbols;
