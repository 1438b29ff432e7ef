//! Opens a replay for any command, and tells the user what is unusual about it.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use console::open::{Request, is_named_like_software};
use console::replay::{Replay, ReplayError};
use console::{Game, Identity, Software};
use files::{entries, shown};

use crate::notices::Notices;

/// So many files beside a replay are tried, in case its cartridge has another name there.
const MOST_NEIGHBOURS: usize = 100;

/// `program` has the files of the program that it is a replay of. With none, they are looked for.
pub fn open(
    game: &'static Game,
    file: &Path,
    program: &[PathBuf],
    notices: &Notices,
) -> Result<Replay> {
    let name = shown(file);
    let replay =
        read(game, file, program, notices).with_context(|| format!("cannot use {name}"))?;
    if replay.has_other_rules() {
        notices.tell(format_args!(
            "{name} was recorded with other rules, so it plays from its film."
        ));
    }
    Ok(replay)
}

/// For commands that make do with the part of a replay that is whole.
pub fn open_leniently(
    game: &'static Game,
    file: &Path,
    program: &[PathBuf],
    notices: &Notices,
) -> Result<Replay> {
    let replay = open(game, file, program, notices)?;
    if let Some(flaw) = replay.flaw() {
        let (name, frames) = (file.display(), replay.frames());
        notices.tell(format_args!(
            "{name}: {flaw}. It plays as far as it goes: {frames} frames."
        ));
    }
    Ok(replay)
}

fn read(
    game: &'static Game,
    file: &Path,
    program: &[PathBuf],
    notices: &Notices,
) -> Result<Replay> {
    files::open(file)?;
    let software = match Replay::open_for(game, file, None) {
        Err(ReplayError::NeedsSoftware(wanted)) if program.is_empty() => {
            find(&wanted, file, notices)?
        }
        Err(ReplayError::NeedsSoftware(wanted)) => open_as(&wanted, program, notices)?,
        Ok(_) if !program.is_empty() => {
            bail!("it is a replay of {}, and needs no other file", game.title)
        }
        replay => return Ok(replay?),
    };
    Ok(Replay::open_for(game, file, Some(&software))?)
}

/// Looks beside the replay, where the program was at the recording, and in the working folder.
fn find(wanted: &Identity, replay: &Path, notices: &Notices) -> Result<Software> {
    let beside = path::absolute(replay)?.with_file_name("");
    let moved_to = |folder: &Path| -> Vec<_> {
        let files = wanted.files.iter();
        files.map(|file| folder.join(name_of(file))).collect()
    };
    let neighbours = entries(&beside).into_iter();
    let neighbours = neighbours.filter(|file| is_named_like_software(file));
    let places = [
        moved_to(&beside),
        wanted.files.clone(),
        moved_to(Path::new("")),
    ];
    places
        .into_iter()
        .chain(neighbours.take(MOST_NEIGHBOURS).map(|file| vec![file]))
        .filter_map(|files| open_as(wanted, &files, notices).ok())
        .find(|software| software.identity().is_same_program(wanted))
        .ok_or_else(|| {
            anyhow!("it needs {wanted}. Put that beside the replay, or name both to `witch run`")
        })
}

fn open_as(wanted: &Identity, files: &[PathBuf], notices: &Notices) -> Result<Software> {
    let tell = |text| notices.tell(text);
    let as_flash = wanted.is_forced_flash;
    Request {
        as_flash,
        ..Request::new(files, &tell)
    }
    .open()
}

/// The path may be from another system.
fn name_of(file: &Path) -> String {
    let path = file.to_string_lossy();
    path.rsplit(['/', '\\']).next().unwrap_or_default().into()
}
