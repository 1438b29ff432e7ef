//! The pages that list files. The dialog is part of the menu, so that a pad can work it.

use std::cmp::Reverse;
use std::fs;
use std::path::{Path, PathBuf};

use console::open::{is_named_like_a_program, is_named_like_software};
use files::printable;
use session::file_kind::Kind;

use super::row::{Effect, Page, Request, Row, row};

/// A folder with more entries than this is listed only in part.
const MOST_ENTRIES: usize = 5000;

pub fn name_of(path: &Path) -> String {
    printable(path.file_name().unwrap_or(path.as_os_str()).display())
}

fn file_row(path: PathBuf) -> Row {
    row(name_of(&path), "", Effect::Ask(Request::Open(Some(path))))
}

/// The dialog, which starts where the last file was, then the recent files, and the game's
/// title unless it runs already.
pub fn open_page(recent: &[PathBuf], game: Option<&str>) -> Vec<Row> {
    let last_folder = recent
        .iter()
        .filter_map(|file| file.parent())
        .find(|folder| folder.is_dir());
    let start = last_folder.map_or_else(
        || std::env::current_dir().unwrap_or_default(),
        Path::to_owned,
    );
    let files = recent
        .iter()
        .filter(|file| file.exists())
        .cloned()
        .map(file_row);
    [row("Browse", "", Effect::Go(Page::Folder(start)))]
        .into_iter()
        .chain(files)
        .chain(game.map(|title| row(title, "", Effect::Ask(Request::Open(None)))))
        .collect()
}

fn entries(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    let paths = fs::read_dir(folder)?
        .flatten()
        .take(MOST_ENTRIES)
        .map(|entry| entry.path());
    let mut paths: Vec<_> = paths
        .filter(|path| !name_of(path).starts_with('.'))
        .collect();
    paths.sort_by_cached_key(|path| name_of(path).to_lowercase());
    Ok(paths)
}

fn is_replay(path: &Path) -> bool {
    Kind::of(path) == Some(Kind::Replay) && path.is_file()
}

pub fn folder_page(folder: &Path) -> Vec<Row> {
    let mut rows = vec![row(
        "..",
        "",
        Effect::Go(Page::Folder(folder.parent().unwrap_or(folder).to_owned())),
    )];
    match entries(folder) {
        Ok(paths) => {
            let (folders, files): (Vec<_>, Vec<_>) =
                paths.into_iter().partition(|path| path.is_dir());
            if files.iter().any(|file| is_named_like_a_program(file)) {
                let open = Request::Open(Some(folder.to_owned()));
                rows.push(row("Run this folder", "", Effect::Ask(open)));
            }
            rows.extend(
                folders
                    .into_iter()
                    .map(|path| row(name_of(&path), "", Effect::Go(Page::Folder(path)))),
            );
            rows.extend(
                files
                    .into_iter()
                    .filter(|path| is_replay(path) || is_named_like_software(path))
                    .map(file_row),
            );
        }
        Err(error) => rows.push(row(error.kind().to_string(), "", Effect::Nothing)),
    }
    rows
}

/// The replays of the player's runs. A name with more than a number ends with the score.
pub fn replays_page(folder: Option<&Path>) -> Vec<Row> {
    let mut paths = folder
        .and_then(|folder| entries(folder).ok())
        .unwrap_or_default();
    paths.retain(|path| is_replay(path) && !files::is_draft(path));
    paths.sort_by_cached_key(|path| {
        Some(name_of(path))
            .filter(|name| name.starts_with("run-"))
            .map(Reverse)
    });
    let describe = |path: PathBuf| {
        let stem = name_of(&path.with_extension(""));
        let mut words: Vec<_> = stem.split('-').collect();
        let is_number = |word: &&str| word.parse::<u32>().is_ok();
        if words.len() < 2 || !words.last().is_some_and(is_number) {
            return file_row(path);
        }
        let score = (words.len() > 2).then(|| words.pop()).flatten();
        let words: Vec<_> = words
            .iter()
            .map(|word| word.trim_start_matches('0'))
            .collect();
        Row {
            label: words.join(" "),
            value: score.unwrap_or_default().into(),
            ..file_row(path)
        }
    };
    let mut rows: Vec<_> = paths.into_iter().map(describe).collect();
    if rows.is_empty() {
        rows.push(row(
            "Each run that you play is kept here",
            "",
            Effect::Nothing,
        ));
    }
    rows
}
