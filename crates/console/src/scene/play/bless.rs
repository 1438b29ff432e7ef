//! Recording the pictures and the sound that scenes expect.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use super::checks::{Look, Recording};
use super::{Files, Player};
use crate::scene::error::Error;
use crate::scene::media::Region;
use crate::scene::script::{Check, Scene};

/// One round of recording, over any number of scenes.
///
/// The first check of a file, or of a region of it, decides what that holds. A later one
/// that needs something else there is left to fail.
#[derive(Default)]
pub struct Blessing {
    decided: HashMap<PathBuf, Vec<Region>>,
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
    pub(super) fn decide(
        &mut self,
        file: &Path,
        look: &Look<'_>,
        instead: Option<&Recording>,
    ) -> io::Result<bool> {
        let region = match look.check {
            Check::Screen(_, region) => region.clone(),
            _ => Region::WHOLE,
        };
        let existing = file.canonicalize().ok();
        let decided = existing.as_ref().and_then(|at| self.decided.get(at));
        let merged = match (instead, &look.recording, decided) {
            (Some(Recording::Picture(new)), Some(Recording::Picture(old)), Some(decided)) => {
                let mut merged = new.clone();
                for at in decided.iter().flat_map(Region::indices) {
                    merged.0[at] = old.0[at];
                }
                let suits = region.indices().all(|at| merged.0[at] == new.0[at]);
                suits.then_some(Recording::Picture(merged))
            }
            _ => None,
        };
        let instead = instead.filter(|_| decided.is_none()).or(merged.as_ref());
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
        self.decided
            .entry(file.canonicalize()?)
            .or_default()
            .push(region);
        Ok(instead.is_some())
    }
}
