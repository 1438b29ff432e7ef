//! Finds what a program is switched on with: our own files, or else those of another emulator.

use std::cmp::Reverse;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use console::Console;
use files::shown;

use super::part::{Part, Save};
use crate::notices::Notices;

/// Our file, if there is one. One that cannot be used is set aside.
pub fn own(file: &Path, part: Part, console: &Console, notices: &Notices) -> Result<Option<Save>> {
    if !file.exists() {
        if let (Err(cause), true) = (files::resolve(file), file.is_symlink()) {
            notices.tell(format_args!("cannot use {}: {cause}.", shown(file)));
        }
        return Ok(None);
    }
    Save::read(file, part, console).map(Some).or_else(|cause| {
        let problem = format!("cannot use {}: {cause:#}", shown(file));
        let kept =
            files::set_aside(file).with_context(|| format!("{problem}; cannot rename it"))?;
        notices.tell(format_args!("{problem}. It is kept as {}.", shown(&kept)));
        Ok(None)
    })
}

/// The newest of these files that fits the part. They are only ever read.
pub fn foreign(
    files: &[PathBuf],
    part: Part,
    console: &Console,
    notices: &Notices,
) -> Option<Save> {
    newest_first(files, part).into_iter().find_map(|file| {
        let (save, name) = (Save::read(file, part, console), shown(file));
        match &save {
            Ok(_) => notices.tell(format_args!("took a copy of the save {name}.")),
            Err(cause) => notices.tell(format_args!("cannot use {name}: {cause:#}.")),
        }
        save.ok()
    })
}

/// Tells the user of progress that they have made elsewhere since our file was written.
pub fn mention_newer(
    files: &[PathBuf],
    ours: &Path,
    save: &Save,
    console: &Console,
    notices: &Notices,
) {
    if let Some(file) = newest_first(files, save.part).first()
        && modified(file) > modified(ours)
        && Save::read(file, save.part, console)
            .is_ok_and(|other| !fill_alike(other.bytes(), save.bytes()))
    {
        notices.tell(format_args!(
            "{} is newer than the save in use. To take it, drop it on the window or use --import-save.",
            shown(file)
        ));
    }
}

/// A small save fills a larger SRAM by repeating.
fn fill_alike(first: &[u8], second: &[u8]) -> bool {
    let pairs = first.iter().cycle().zip(second.iter().cycle());
    pairs
        .take(first.len().max(second.len()))
        .all(|(a, b)| a == b)
}

fn newest_first(files: &[PathBuf], part: Part) -> Vec<&PathBuf> {
    let mut files: Vec<_> = files.iter().filter(|file| part.goes_by(file)).collect();
    files.sort_by_cached_key(|file| Reverse(modified(file)));
    files
}

pub fn modified(file: &Path) -> Option<SystemTime> {
    file.metadata().and_then(|file| file.modified()).ok()
}
