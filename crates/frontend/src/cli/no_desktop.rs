//! Stands in for `desktop` in a build with no window.

use std::path::Path;

use anyhow::{Result, bail};
use console::Game;
use session::saves::Owner;
use session::{Session, Stop};

use crate::notices::Inbox;

const NO_WINDOW: &str = "this build has no window, so it runs only with --headless";

pub fn play(_: Session, _: Option<&Path>, _: Option<u32>, _: Stop, _: &Inbox) -> Result<()> {
    bail!(NO_WINDOW)
}

pub fn controls(_: &Game) -> String {
    format!("Note: {NO_WINDOW}.")
}

pub fn owner_in(_: &Path) -> (Owner, Vec<String>) {
    <_>::default()
}
