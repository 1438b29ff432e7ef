//! Save states as files, and the numbered slots.

use std::path::Path;
use std::time::UNIX_EPOCH;

use anyhow::{Context, Result};
use chrono::{Local, TimeZone};
use console::{Console, Game, Software, State};
use files::{has_extension, shown};

use super::folder::{Folder, STATE_EXTENSION};
use super::load::modified;
use crate::high_pass::HighPass;

pub const SLOTS: u8 = 9;

pub fn none_for(game: &Game) -> String {
    format!("{} has no save states", game.title)
}

pub(crate) fn is_named_like_one(file: &Path) -> bool {
    has_extension(file, STATE_EXTENSION)
}

pub(crate) fn encode(console: &Console, high_pass: &HighPass) -> Result<Vec<u8>> {
    let mut state = State::of(console).context("a hosted game has no save states")?;
    state.sound_offset = high_pass.offset();
    Ok(state.to_bytes())
}

pub(crate) fn load(file: &Path, software: &Software) -> Result<(Console, HighPass)> {
    let read = || -> Result<_> {
        let state = State::read(files::open(file)?)?;
        let high_pass = HighPass::with_offset(state.sound_offset);
        Ok((state.resume(software)?, high_pass))
    };
    read().with_context(|| cannot_load(file))
}

pub(crate) fn cannot_load(file: &Path) -> String {
    format!("cannot load {}", shown(file))
}

/// When the slot was filled, in local time, unless it is empty.
pub fn time_of(folder: Option<&Folder>, slot: u8) -> Option<String> {
    let since_1970 = modified(&folder?.slot(slot))?
        .duration_since(UNIX_EPOCH)
        .ok()?;
    let time = Local
        .timestamp_opt(since_1970.as_secs().try_into().ok()?, 0)
        .single()?;
    Some(time.format("%b %-d, %H:%M:%S").to_string())
}
