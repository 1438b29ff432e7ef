//! Switches a program on with its saves, and has each written when it changes.

use std::path::Path;

use anyhow::{Context, Result};
use console::{Console, Saves};
use files::Draft;
use ws_hw::{CYCLES_PER_SECOND, Memory, Variant};

use super::disk::Disk;
use super::folder::{Folder, SAVES};
use super::owner::Owner;
use super::part::{Part, Save, is_named_like_a_save};
use super::program::{Program, saves_of, update_saves};
use super::writer::Writer;
use super::{clock, load, states};
use crate::notices::Notices;
use crate::writing::{cannot_write, prepare_folder};

/// Often enough that a change is on the disk within a second, in slow motion too.
const FRAMES_PER_LOOK: u64 = 16;

pub struct Saver {
    folder: Folder,
    writer: Writer,
    seen: Saves,
    seen_before: Saves,
    /// The emulated second of the last look.
    seen_at: u64,
    has_loaded_a_state: bool,
}

impl Saver {
    /// Switches a console on with the program's files. `imports` take the place of some of them.
    pub fn power_on(
        data_folder: &Path,
        folder: Folder,
        (program, model, owner): (&Program, Variant, &Owner),
        imports: &[Save],
        notices: &Notices,
    ) -> Result<(Self, Console)> {
        prepare(data_folder, notices)?;
        log::info!(target: crate::LOG_TARGET, "the saves are in {}", folder.path().display());
        for folder in [data_folder, &data_folder.join(SAVES), folder.path()] {
            remove_abandoned_drafts(folder);
        }
        let blank = program.power_on(model, &Saves::default())?;
        let foreign_files = blank
            .software()
            .map(|it| folder.foreign_files(it.identity()));
        let mut foreign_files = foreign_files.unwrap_or_default();
        let mut disk = Disk::new(blank.hosted_game(), notices.clone());
        let (mut loaded, mut new_parts) = (Saves::default(), Vec::new());
        for part in Part::all_of(&blank) {
            let file = folder.file(part, model);
            foreign_files.retain(|other| *other != file);
            if let Some(import) = imports.iter().rfind(|import| import.part == part) {
                import.add_to(&mut loaded);
            } else if let Some(save) = load::own(&file, part, &blank, notices)? {
                load::mention_newer(&foreign_files, &file, &save, &blank, notices);
                disk.note(&file, save.bytes());
                save.add_to(&mut loaded);
                continue;
            } else if let Some(save) = load::foreign(&foreign_files, part, &blank, notices) {
                save.add_to(&mut loaded);
            } else if part == Part::Clock {
                loaded.clock = Some(clock::local());
            } else {
                continue;
            }
            new_parts.push(part);
        }
        owner.write_into(&mut loaded, &blank);
        let console = program.power_on(model, &loaded)?;
        let saver = Self {
            folder,
            writer: Writer::start(disk, notices.clone()),
            seen: saves_of(&console),
            seen_before: Saves::default(),
            seen_at: second_of(&console),
            has_loaded_a_state: false,
        };
        for part in new_parts {
            saver.write(part, model);
        }
        Ok((saver, console))
    }

    pub fn folder(&self) -> &Folder {
        &self.folder
    }

    /// As they were at the last look.
    pub fn saves(&self) -> Saves {
        self.seen.clone()
    }

    /// Takes the console of a save state, whose memories reach the disk only if the program goes on
    /// to change them. The saves from before a run's first state are kept.
    pub fn jump_to(&mut self, console: &Console) -> Result<()> {
        if !self.has_loaded_a_state {
            let loaded = saves_of(console);
            for (memory, image) in &self.seen.memories {
                let file = self.folder.file(Part::Memory(*memory), console.variant());
                let replaces = |other: &Vec<u8>| other.len() == image.len() && other != image;
                if file.exists() && loaded.memories.get(memory).is_some_and(replaces) {
                    let backup = file.with_added_extension("before-state");
                    files::replace(&backup, image).with_context(|| cannot_write(&backup))?;
                }
            }
        }
        self.has_loaded_a_state = true;
        self.see(console);
        Ok(())
    }

    /// Takes the console after each of its frames.
    pub fn watch(&mut self, console: &Console) {
        if console.counters().frames.is_multiple_of(FRAMES_PER_LOOK) {
            self.keep(console);
        }
    }

    /// Has whatever has changed written.
    pub fn keep(&mut self, console: &Console) {
        let seconds = second_of(console).checked_sub(self.seen_at);
        self.see(console);
        for (memory, image) in &self.seen.memories {
            if self.seen_before.memories.get(memory) != Some(image) {
                self.write(Part::Memory(*memory), console.variant());
            }
        }
        // A clock that only ticks is left alone, so that pausing and rewinding cannot make it wrong.
        if let (Some(mut clock), Some(seconds)) = (self.seen_before.clock, seconds) {
            clock.advance(seconds);
            if self.seen.clock != Some(clock) {
                self.write(Part::Clock, console.variant());
            }
        }
    }

    /// Waits until the last change that it has seen is on the disk.
    pub fn finish(self) -> Result<()> {
        self.writer.finish()
    }

    fn see(&mut self, console: &Console) {
        self.seen_at = second_of(console);
        std::mem::swap(&mut self.seen, &mut self.seen_before);
        update_saves(console, &mut self.seen);
        // A rewind takes no record out of a game's save, and one that is half written has to wait.
        if let Some(game) = console.hosted_game()
            && let Some(sram) = self.seen.memories.get_mut(&Memory::Sram)
            && let Some(before) = self.seen_before.memories.get(&Memory::Sram)
            && sram != before
        {
            match game.check_save(sram) {
                Ok(()) => _ = (game.merge_saves)(sram, before),
                Err(_) => sram.clone_from(before),
            }
        }
    }

    fn write(&self, part: Part, model: Variant) {
        let bytes = match part {
            Part::Memory(memory) => self.seen.memories.get(&memory).cloned(),
            Part::Clock => (self.seen.clock).map(|state| clock::encode(state, clock::now())),
        };
        if let Some(bytes) = bytes {
            self.writer.write(self.folder.file(part, model), bytes);
        }
    }
}

/// A full or read-only disk still has the old saves and may be mended meanwhile, so it is no error.
fn prepare(folder: &Path, notices: &Notices) -> Result<()> {
    let problem = || format!("cannot keep saves in {}", folder.display());
    let outcome = prepare_folder(folder).with_context(problem);
    if !folder.is_dir() {
        return outcome;
    }
    notices.or_tell(outcome);
    Ok(())
}

/// The files that they were to replace are whole. An output's draft may be all there is of it.
fn remove_abandoned_drafts(folder: &Path) {
    for Draft { path, target } in files::abandoned_drafts(folder) {
        let is_a_list = files::has_extension(&target, "list");
        if is_a_list || is_named_like_a_save(&target) || states::is_named_like_one(&target) {
            let _ = std::fs::remove_file(path);
        }
    }
}

fn second_of(console: &Console) -> u64 {
    console.cycles() / u64::from(CYCLES_PER_SECOND)
}
