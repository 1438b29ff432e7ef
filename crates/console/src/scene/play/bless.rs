//! Recording the pictures and the sound that scenes expect.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::checks::Recording;
use super::{Files, Player};
use crate::scene::error::Error;
use crate::scene::script::Scene;

/// One round of recording, over any number of scenes.
///
/// The first check to name a file decides what it holds. A later one that needs something else
/// there is left to fail.
#[derive(Default)]
pub struct Blessing {
    decided: HashSet<PathBuf>,
}

impl Blessing {
    /// Writes each PNG and WAV of the scene that is missing, unreadable or different, and tells
    /// `written`. A scene that cannot run to its end writes none.
    pub fn bless(&mut self, scene: &Scene, mut written: impl FnMut(&Path)) -> Result<(), Error> {
        if scene
            .steps
            .iter()
            .any(|step| step.action.check().is_some_and(|it| it.file().is_some()))
        {
            Player::play(scene, Files::Optional)?;
            Player::play(scene, Files::Blessed(self, &mut written))?;
        }
        Ok(())
    }

    /// Takes what the file should hold instead, if anything. Returns whether it wrote that.
    pub(super) fn decide(&mut self, file: &Path, instead: Option<&Recording>) -> io::Result<bool> {
        let existing = file.canonicalize().ok();
        let is_decided = existing
            .as_ref()
            .is_some_and(|at| self.decided.contains(at));
        let instead = instead.filter(|_| !is_decided);
        if let Some(recording) = instead {
            file.parent().map_or(Ok(()), fs::create_dir_all)?;
            if existing.is_some_and(|file| !file.is_file()) {
                return Err(io::Error::other("it is not a regular file"));
            }
            match recording {
                Recording::Picture(image) => image.write(file)?,
                Recording::Sound(clip) => clip.write(file)?,
            }
        }
        self.decided.insert(file.canonicalize()?);
        Ok(instead.is_some())
    }
}
