//! Replaces save files. What somebody else has written there is merged in, or else backed up.

use std::collections::{HashMap, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;
use console::Game;
use files::shown;

use super::foreign::MAX_SIZE;
use crate::notices::Notices;
use crate::writing::{lock_folder, make_folder};

/// Two copies of a program back each other up without end. A run keeps its first and its latest.
const BACKUPS_KEPT: usize = 50;

pub struct Disk {
    /// It judges and merges its own saves.
    game: Option<&'static Game>,
    notices: Notices,
    /// What each file held when this run last read or wrote it.
    known: HashMap<PathBuf, Vec<u8>>,
    /// Those that this run has made of each file, oldest first.
    backups: HashMap<PathBuf, VecDeque<PathBuf>>,
}

impl Disk {
    pub fn new(game: Option<&'static Game>, notices: Notices) -> Self {
        Self {
            game,
            notices,
            known: HashMap::new(),
            backups: HashMap::new(),
        }
    }

    pub fn note(&mut self, file: &Path, bytes: &[u8]) {
        self.known.insert(file.to_owned(), bytes.to_vec());
    }

    /// The files that have been deleted since this run read or wrote them, with what they held.
    pub fn vanished(&self) -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
        let gone = self
            .known
            .iter()
            .filter(|(file, _)| file.symlink_metadata().is_err());
        gone.map(|(file, bytes)| (file.clone(), bytes.clone()))
    }

    pub fn store(&mut self, file: &Path, bytes: &[u8]) -> Result<()> {
        make_folder(&file.with_file_name(""))?;
        files::replaceable(file)?;
        let (_lock, mut bytes) = (lock_folder(&file.with_file_name("."))?, bytes.to_vec());
        if file.exists()
            && let Some(kept) = self.merge_or_back_up(file, &mut bytes)?
        {
            let kept = shown(&kept);
            self.notices
                .tell(format_args!("the earlier save is kept as {kept}."));
        }
        files::replace(file, &bytes)?;
        self.note(file, &bytes);
        Ok(())
    }

    /// Returns the backup's name, if one was needed.
    fn merge_or_back_up(&mut self, file: &Path, new: &mut [u8]) -> Result<Option<PathBuf>> {
        let is_usable = |old: &Vec<u8>| self.game.is_none_or(|game| game.check_save(old).is_ok());
        let Some(old) = files::read(file, MAX_SIZE).ok().filter(is_usable) else {
            return Ok(Some(files::set_aside(file)?));
        };
        if self.game.is_some_and(|game| (game.merge_saves)(new, &old)) {
            return Ok(None);
        }
        let is_known = self.known.get(file) == Some(&old);
        if old == new || (is_known && old.len() == new.len()) {
            return Ok(None);
        }
        // A copy, so that the save is still in place if the new one cannot be written.
        let backup = files::free_name(file, "backup")?;
        files::replace(&backup, &old)?;
        // A store that fails is tried again, and needs no second backup.
        self.note(file, &old);
        let backups = self.backups.entry(file.to_owned()).or_default();
        backups.push_back(backup.clone());
        if backups.len() > BACKUPS_KEPT
            && let Some(second) = backups.remove(1)
        {
            let _ = fs::remove_file(second);
        }
        Ok(Some(backup))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_changes_under_the_run_is_backed_up_each_time() {
        let folder = tempfile::tempdir().unwrap();
        let (file, mut disk) = (
            folder.path().join("a.sav"),
            Disk::new(None, Notices::default()),
        );
        disk.store(&file, b"ours 1").unwrap();
        disk.store(&file, b"ours 2").unwrap();
        for theirs in ["theirs", "others", "theirs, longer"] {
            fs::write(&file, theirs).unwrap();
            disk.store(&file, b"ours 3").unwrap();
        }
        let files = files::entries(folder.path());
        let contents = files.iter().map(|file| fs::read_to_string(file).unwrap());
        assert!(contents.eq(["ours 3", "theirs", "others", "theirs, longer"]));
    }

    #[test]
    fn endless_clashes_keep_the_first_and_the_latest_backups() {
        let folder = tempfile::tempdir().unwrap();
        let (file, mut disk) = (
            folder.path().join("a.sav"),
            Disk::new(None, Notices::default()),
        );
        for theirs in 0..60 {
            fs::write(&file, [theirs]).unwrap();
            disk.store(&file, &[255]).unwrap();
        }
        let files = files::entries(folder.path());
        let mut kept: Vec<_> = files
            .iter()
            .map(|file| fs::read(file).unwrap()[0])
            .collect();
        kept.sort_unstable();
        assert!(
            kept.into_iter()
                .eq([0].into_iter().chain(11..60).chain([255]))
        );
    }
}
