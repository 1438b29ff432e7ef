//! Tells the user what a WonderWitch program misses, and that it has ended.

use std::collections::HashSet;
use std::path::PathBuf;

use console::Console;
use files::shown;
use freya::Notice;

use crate::notices::Notices;

/// A program that has gone astray could otherwise flood the terminal.
const MOST_NOTICES: usize = 32;

/// Says each thing once, from one power-on to the next.
pub struct ProgramNotices {
    is_headless: bool,
    libraries: Option<PathBuf>,
    told: HashSet<String>,
    had_ended: bool,
    notices: Notices,
}

impl ProgramNotices {
    pub fn new(is_headless: bool, libraries: Option<PathBuf>, notices: Notices) -> Self {
        Self {
            is_headless,
            libraries,
            told: HashSet::new(),
            had_ended: false,
            notices,
        }
    }

    /// Takes a console that has just been switched on.
    pub fn start(&mut self, console: &Console) {
        self.told.clear();
        self.watch(console);
    }

    /// Takes it after each of its frames.
    pub fn watch(&mut self, console: &Console) {
        for notice in console.notices() {
            if self.told.len() < MOST_NOTICES && self.told.insert(notice.to_string()) {
                self.tell(notice, console);
            }
        }
        let has_ended = console.has_ended();
        if has_ended && !self.had_ended {
            log::info!(target: crate::LOG_TARGET, "the program exited in frame {}", console.counters().frames);
            if !self.is_headless {
                self.notices
                    .tell("the program has ended. Reset runs it again.");
            }
        }
        self.had_ended = has_ended;
    }

    fn tell(&self, notice: &Notice, console: &Console) {
        match (notice, &self.libraries) {
            (Notice::MissingLibrary(_), Some(folder)) => {
                self.notices.tell(format_args!(
                    "{notice}, or in {} for all programs.",
                    shown(folder)
                ));
            }
            // Programs look there for their own saves, which the first run does not have.
            (
                Notice::MissingFile {
                    directory: "/ram0",
                    name,
                },
                _,
            ) if !lies_beside(console, name) => {
                log::info!(target: crate::LOG_TARGET, "{notice}");
            }
            _ => self.notices.tell(format_args!("{notice}.")),
        }
    }
}

fn lies_beside(console: &Console, name: &str) -> bool {
    let program = console
        .software()
        .and_then(|it| it.identity().files.first());
    let neighbours = program.and_then(|file| file.parent()).map(files::entries);
    let mut neighbours = neighbours.iter().flatten();
    neighbours.any(|file| {
        file.file_name()
            .is_some_and(|other| other.eq_ignore_ascii_case(name))
    })
}
