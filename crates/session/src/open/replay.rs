//! Opens a replay for any command, and tells the user what is unusual about it.

use std::cell::RefCell;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use console::open::{Patches, Request, is_named_like_software};
use console::replay::{Replay, ReplayError};
use console::{Game, Identity, Software};
use files::{entries, shown};

use crate::notices::Notices;

/// So many files beside a replay are tried, in case its cartridge has another name there.
const MOST_NEIGHBOURS: usize = 100;

/// For a replay whose program has to be looked for.
pub const NO_PROGRAM: Request<'_> = Request::new(&[], &drop);

/// `program` names the program that it is a replay of.
pub fn open(
    game: &'static Game,
    file: &Path,
    program: Request<'_>,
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
    program: Request<'_>,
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
    program: Request<'_>,
    notices: &Notices,
) -> Result<Replay> {
    files::open(file)?;
    let software = match Replay::open_for(game, file, None) {
        Err(ReplayError::NeedsSoftware(wanted)) => find(&wanted, file, program, notices)?,
        Ok(_) if !program.files.is_empty() || *program.patches != Patches::Found => {
            bail!("it is a replay of {}, and needs no other file", game.title)
        }
        replay => return Ok(replay?),
    };
    Ok(Replay::open_for(game, file, Some(&software))?)
}

/// What is not named is looked for beside the replay, where it was at the recording, and in the
/// working folder.
fn find(
    wanted: &Identity,
    replay: &Path,
    named: Request<'_>,
    notices: &Notices,
) -> Result<Software> {
    let beside = path::absolute(replay)?.with_file_name("");
    let places = |files: &[PathBuf]| {
        let moved_to = |folder: &Path| {
            files
                .iter()
                .map(|file| folder.join(name_of(file)))
                .collect()
        };
        vec![moved_to(&beside), files.to_vec(), moved_to(Path::new(""))]
    };
    let mut programs = vec![named.files.to_vec()];
    if named.files.is_empty() {
        let neighbours = entries(&beside)
            .into_iter()
            .filter(|file| is_named_like_software(file));
        programs = places(&wanted.files);
        programs.extend(neighbours.take(MOST_NEIGHBOURS).map(|file| vec![file]));
    }
    let mut patches = vec![named.patches.clone()];
    if let Patches::Named(files) = named.patches {
        for file in files {
            files::open(file).with_context(|| shown(file))?;
        }
    } else {
        patches.splice(..0, [Patches::Named(Vec::new()), Patches::Packed]);
        patches.extend(
            places(&wanted.patches)
                .into_iter()
                .map(Patches::Named)
                .filter(|_| !wanted.patches.is_empty()),
        );
    }
    let open = |files, patches, tell: &dyn Fn(String)| {
        let as_flash = wanted.is_forced_flash;
        Request {
            as_flash,
            patches,
            ..Request::new(files, tell)
        }
        .open()
    };
    for (files, patches) in programs
        .iter()
        .flat_map(|files| patches.iter().map(move |it| (files, it)))
    {
        let remarks = RefCell::new(Vec::new());
        let software = open(files, patches, &|text| remarks.borrow_mut().push(text));
        if software
            .as_ref()
            .is_ok_and(|it| it.identity().is_same_program(wanted))
        {
            remarks
                .take()
                .into_iter()
                .for_each(|text| notices.tell(text));
            return software;
        }
    }
    ensure!(
        !named.files.is_empty(),
        "it needs {wanted}. Put that beside the replay, or name both to `witch run`"
    );
    open(named.files, named.patches, &|text| notices.tell(text))
}

/// The path may be from another system.
fn name_of(file: &Path) -> String {
    let path = file.to_string_lossy();
    path.rsplit(['/', '\\']).next().unwrap_or_default().into()
}
