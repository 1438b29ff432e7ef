//! The settings file on the disk. No trouble with it stops play, and none loses what it holds.

use std::path::{Path, PathBuf};
use std::{fs, io};

use anyhow::{Result, anyhow, bail};
use session::Notices;
use session::output::SETTINGS_NAME as FILE_NAME;
use session::saves::Owner;
use session::writing::make_folder;

use super::read::read;
use super::values::Settings;
use super::write::{template, update};

const MAX_BYTES: u64 = 64 << 10;
/// Of each kind. A file that draws more is not a settings file at all.
const MAX_REMARKS: usize = 5;
const BYTE_ORDER_MARK: char = '\u{feff}';

pub struct SettingsFile {
    path: Option<PathBuf>,
    /// The settings as they were last read or written.
    stored: Settings,
    is_failing: bool,
    notices: Notices,
}

impl SettingsFile {
    /// Reads the file in the folder, or makes it if there is none.
    pub fn load(folder: Option<&Path>, notices: Notices) -> (Self, Settings) {
        let path = folder.map(|folder| folder.join(FILE_NAME));
        let (settings, remarks) = path.as_deref().map(load).unwrap_or_default();
        for remark in remarks {
            notices.tell(remark);
        }
        let file = Self {
            path,
            stored: settings.clone(),
            is_failing: false,
            notices,
        };
        (file, settings)
    }

    /// Writes what has changed, or all if the file has been deleted. What cannot be written is tried again with the next call.
    pub fn save(&mut self, settings: &Settings) {
        let is_gone = self
            .path
            .as_ref()
            .is_some_and(|it| it.symlink_metadata().is_err());
        if *settings == self.stored && !(is_gone && *settings != Settings::default()) {
            return;
        }
        let outcome = match &self.path {
            Some(path) => store(path, &self.stored, settings)
                .map_err(|cause| anyhow!("{}: {cause:#}", path.display())),
            None => Err(anyhow!("there is no home folder")),
        };
        match &outcome {
            Ok(()) => self.stored = settings.clone(),
            Err(_) if self.is_failing => {}
            Err(error) => self
                .notices
                .tell(format_args!("settings not saved: {error}")),
        }
        self.is_failing = outcome.is_err();
    }
}

/// The console needs it before there is a window. With remarks on the file, and changing no file.
pub fn owner_in(folder: &Path) -> (Owner, Vec<String>) {
    let path = folder.join(FILE_NAME);
    let text = text_of(&path).ok().flatten().unwrap_or_default();
    let reading = read(text.trim_start_matches(BYTE_ORDER_MARK));
    let mistakes = reading
        .mistakes
        .iter()
        .chain(&reading.warnings)
        .take(MAX_REMARKS);
    (
        reading.settings.owner,
        mistakes
            .map(|it| format!("{}: {it}", path.display()))
            .collect(),
    )
}

/// The settings, and what to tell the user about them.
fn load(path: &Path) -> (Settings, Vec<String>) {
    log::info!("the settings are in {}", path.display());
    for draft in files::abandoned_drafts(&path.with_file_name("")) {
        if draft.target == path {
            let _ = fs::remove_file(draft.path);
        }
    }
    if let (Err(cause), true) = (files::resolve(path), path.is_symlink()) {
        return (
            Settings::default(),
            vec![format!("{}: {cause}", path.display())],
        );
    }
    let defaults = Settings::default();
    let (settings, remarks) = match text_of(path) {
        Ok(Some(text)) => {
            let reading = read(text.trim_start_matches(BYTE_ORDER_MARK));
            let remarks = [reading.mistakes, reading.warnings].into_iter();
            let remarks = remarks.flat_map(|kind| kind.into_iter().take(MAX_REMARKS));
            (reading.settings, remarks.collect())
        }
        Ok(None) => {
            // Only so that there is a file to edit: nothing is lost if this fails.
            if let Err(error) = store(path, &defaults, &defaults) {
                log::info!("cannot make {}: {error:#}", path.display());
            }
            (defaults, Vec::new())
        }
        Err(cause) => (defaults, vec![format!("{cause:#}")]),
    };
    let name = |remark| format!("{}: {remark}", path.display());
    (settings, remarks.into_iter().map(name).collect())
}

fn store(path: &Path, old: &Settings, new: &Settings) -> Result<()> {
    let text = if let Some(marked) = text_of(path)? {
        let text = marked.trim_start_matches(BYTE_ORDER_MARK);
        if let Some(mistake) = read(text).mistakes.first() {
            bail!("{mistake}");
        }
        marked[..marked.len() - text.len()].to_owned() + &update(text, old, new)?
    } else {
        path.parent().map_or(Ok(()), make_folder)?;
        template(new)
    };
    files::check_size(text.len() as u64, MAX_BYTES)?;
    Ok(files::replace(path, text.as_bytes())?)
}

fn text_of(path: &Path) -> Result<Option<String>> {
    let bytes = match files::read(path, MAX_BYTES) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(None),
        bytes => bytes?,
    };
    let text = String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.split(|&byte| byte == b'\n').count();
        anyhow!("line {line}: not UTF-8; save the file in that encoding")
    })?;
    Ok(Some(text))
}

#[cfg(test)]
mod tests;
