//! Gathers a WonderWitch program and its companions, from files and from folders.

use std::collections::HashSet;
use std::fs;
use std::io::Read;
use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use files::{has_extension, shown};
use freya::{File, FileError};

use super::names::{self, SRAM_EXTENSIONS, decode_name, is_named_like_a_program, is_rom};
use super::request::Request;
use crate::core::software::{Software, WonderWitch};

const EXTENSIONS: [&str; 3] = ["fx", "il", "fr"];
/// What a folder's subfolder of such a name holds goes into `/ram0`.
const RAM0: [&str; 2] = ["ram0", "RAM0"];
const MOST_IN_A_FOLDER: usize = 1000;
const MAGIC_SIZE: usize = 4;

/// Whether what the user has named is for [`open`].
pub fn is_meant_by(paths: &[PathBuf]) -> bool {
    let is_ours = |path: &PathBuf| path.is_dir() || is_witchs(path);
    match paths {
        [first, ..] if is_rom(first) => has_header(first),
        _ => paths.iter().any(is_ours),
    }
}

/// Runs the first program that is named, or else the one in the folder. The rest go into `/rom0`.
/// A program that is named alone gets the libraries and data that lie beside it, and any other
/// the libraries.
pub fn open(request: Request<'_>) -> Result<Software> {
    let (folders, named): (Vec<_>, Vec<_>) = request
        .files
        .iter()
        .cloned()
        .partition(|path| path.is_dir());
    let mut found = Vec::new();
    let mut ram0 = request.ram0.to_vec();
    for folder in &folders {
        found.extend(files_in(folder).with_context(|| cannot("run", folder))?);
        ram0.extend(files_for_ram0(folder)?);
    }
    let main = find_program(&named, &folders, &found)?.clone();
    let mut witch = start(&main)?;
    let folder = path::absolute(&main)?.with_file_name("");
    let mut unnamed = companions_in(&folder);
    if request.files.len() > 1 {
        unnamed.retain(|file| has_extension(file, "il"));
    } else if folders.is_empty() {
        let is_named = |file: &PathBuf| {
            request
                .ram0
                .iter()
                .any(|it| it.file_name() == file.file_name())
        };
        ram0.extend(
            files_for_ram0(&folder)
                .into_iter()
                .flatten()
                .filter(|file| !is_named(file)),
        );
    }
    unnamed.extend(request.libraries.into_iter().flat_map(companions_in));

    let mut seen = HashSet::from([real_path(&main)]);
    for file in named.iter().filter(|file| seen.insert(real_path(file))) {
        install(&mut witch, file)?;
    }
    seen.extend(ram0.iter().map(|file| real_path(file)));
    found.retain(|file| seen.insert(real_path(file)));
    install_found(&mut witch, &found, request.tell)?;
    for file in unnamed.iter().filter(|file| seen.insert(real_path(file))) {
        // The program may have no use for it. If it has, it will ask, and the user is told then.
        if let Err(error) = install(&mut witch, file) {
            log::info!(target: super::LOG_TARGET, "{error:#}");
        }
    }
    seen.clear();
    for file in ram0.iter().filter(|file| seen.insert(real_path(file))) {
        put_in_ram0(&mut witch, file)?;
    }
    Ok(witch.finish())
}

fn companions_in(folder: &Path) -> Vec<PathBuf> {
    let mut files = files_in(folder).unwrap_or_default();
    files.retain(|file| is_witchs(file) && !is_program(file));
    files
}

fn is_program(file: &Path) -> bool {
    has_header(file) && read(file).is_ok_and(|file| file.is_program())
}

/// If there is none, this gives the file whose fault explains that best.
fn find_program<'a>(
    named: &'a [PathBuf],
    folders: &[PathBuf],
    found: &'a [PathBuf],
) -> Result<&'a PathBuf> {
    let is_broken = |file: &&PathBuf| {
        is_witchs(file)
            && (read(file).is_err() || is_named_like_a_program(file) && !has_header(file))
    };
    // A damaged program must not make way for a companion that happens to be a program too.
    let is_meant_to_run = |file: &&PathBuf| is_program(file) || is_broken(file);
    if let Some(program) = named.iter().find(is_meant_to_run) {
        return Ok(program);
    }
    let Some(folder) = folders.first() else {
        return named.first().context("no file is named");
    };
    let programs: Vec<_> = found.iter().filter(|file| is_program(file)).collect();
    let folder_name = real_path(folder).file_name().unwrap_or_default().to_owned();
    let is_namesake = |file: &&&PathBuf| {
        let stem = file.file_stem().unwrap_or_default();
        stem.eq_ignore_ascii_case(&folder_name)
    };
    match (&programs[..], programs.iter().find(is_namesake)) {
        ([program], _) | (_, Some(program)) => Ok(program),
        ([], _) => found.iter().find(is_broken).with_context(|| {
            let cause = "it holds no WonderWitch program (.fx)";
            format!("{}: {cause}", cannot("run", folder))
        }),
        ([first, ..], _) => bail!(
            "{}: it holds several programs ({}); name one before the folder, as in `witch {} {}`",
            cannot("run", folder),
            list(&programs),
            shown(first),
            shown(folder)
        ),
    }
}

fn start(file: &Path) -> Result<WonderWitch> {
    let new = || Ok::<_, anyhow::Error>(WonderWitch::new(path::absolute(file)?, &read(file)?)?);
    new().with_context(|| cannot("run", file))
}

fn put_in_ram0(witch: &mut WonderWitch, file: &Path) -> Result<()> {
    let put = read(file).and_then(|file| Ok(witch.add_to_ram0(file)?));
    put.with_context(|| format!("cannot put {} in /ram0", shown(file)))
}

fn install(witch: &mut WonderWitch, file: &Path) -> Result<()> {
    let mut add = || Ok::<_, anyhow::Error>(witch.add(path::absolute(file)?, &read(file)?)?);
    add().with_context(|| cannot("install", file))
}

/// A folder also holds manuals and sources. They may be data, so they get what room is left.
fn install_found(witch: &mut WonderWitch, found: &[PathBuf], tell: &dyn Fn(String)) -> Result<()> {
    let (needed, mut others): (Vec<_>, Vec<_>) = found.iter().partition(|file| is_witchs(file));
    // A save beside the program would take two thirds of the room.
    others.sort_by_key(|file| SRAM_EXTENSIONS.iter().any(|it| has_extension(file, it)));
    for file in needed {
        match install(witch, file) {
            Err(error) if matches!(error.downcast_ref(), Some(FileError::NameTaken(_))) => {
                tell(format!("{error:#}."));
            }
            outcome => outcome?,
        }
    }
    let mut left_out = Vec::new();
    for file in others {
        if let Err(error) = install(witch, file) {
            log::info!(target: super::LOG_TARGET, "{error:#}");
            // No program can ask for a file by a name that the WonderWitch cannot hold.
            if error.downcast_ref() != Some(&FileError::UnfitName) {
                left_out.push((file, error));
            }
        }
    }
    match &left_out[..] {
        [] => {}
        [(_, error)] => tell(format!("{error:#}. It is left out.")),
        [(_, error), more @ ..] => {
            let more: Vec<_> = more.iter().map(|&(file, _)| file).collect();
            tell(format!("{error:#}. It is left out, with {}.", list(&more)));
        }
    }
    Ok(())
}

fn read(file: &Path) -> Result<File> {
    let bytes = files::read(file, File::MAX_SIZE as u64)?;
    let name = decode_name(file.file_name().unwrap_or_default().as_encoded_bytes());
    Ok(File::parse(&name, &bytes)?)
}

fn has_header(file: &Path) -> bool {
    let mut magic = [0; MAGIC_SIZE];
    let read = files::open(file).and_then(|mut file| file.read_exact(&mut magic));
    read.is_ok() && File::has_header(&magic)
}

fn is_witchs(file: &Path) -> bool {
    let mut extensions = EXTENSIONS.iter();
    extensions.any(|extension| has_extension(file, extension)) || has_header(file)
}

/// Sorted, and without the hidden ones.
fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    for (index, entry) in fs::read_dir(folder)?.enumerate() {
        ensure!(
            index < MOST_IN_A_FOLDER,
            "it has more than {MOST_IN_A_FOLDER} entries; name the files to run"
        );
        let entry = entry?;
        if !entry.file_name().as_encoded_bytes().starts_with(b".") && entry.path().is_file() {
            files.push(entry.path());
        }
    }
    files.sort();
    Ok(files)
}

pub fn files_for_ram0(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut places = RAM0.iter().map(|name| folder.join(name));
    let Some(inner) = places.find(|place| place.is_dir()) else {
        return Ok(Vec::new());
    };
    files_in(&inner).with_context(|| cannot("read", &inner))
}

fn real_path(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.to_owned())
}

fn cannot(verb: &str, path: &Path) -> String {
    format!("cannot {verb} {}", shown(path))
}

fn list(files: &[&PathBuf]) -> String {
    names::list(
        files
            .iter()
            .map(|file| file.file_name().unwrap_or_default()),
    )
}
