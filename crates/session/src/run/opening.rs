//! The files that the user opens while a session runs: programs, replays, saves and states.

use std::mem;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use console::Software;
use files::shown;

use super::live::Live;
use super::session::{Activity, Session};
use super::viewing::Viewing;
use crate::open::Content;
use crate::saves::{Folder, Program, Save, Saver, is_named_like_a_save, states};
use crate::writing::{cannot_write, make_folder};

impl Session {
    /// Runs a file that the user has picked, or with `None` the game. A save or a state goes to
    /// the running program instead. Returns whether the file itself now runs.
    pub fn open_file(&mut self, file: Option<&Path>) -> Result<bool> {
        let content = match file {
            Some(file) if is_named_like_a_save(file) => {
                return self.import_save(file).map(|()| false);
            }
            Some(file) if states::is_named_like_one(file) => {
                self.load_state(file)?;
                self.notices().tell(format_args!("loaded {}.", shown(file)));
                return Ok(false);
            }
            Some(file) => self
                .launcher
                .options
                .open(self.game(), Some(file), self.notices())?,
            None => Content::Game,
        };
        let has_the_game = self
            .program()
            .is_some_and(|it| matches!(it.program, Program::Game(..)));
        match content {
            Content::Game if has_the_game => self.leave_replay()?,
            Content::Game => self.insert(&self.launcher.the_game(), &[])?,
            Content::Software(software) => self.insert(&Program::Software(software), &[])?,
            Content::Replay(replay) => {
                let viewing = Activity::Viewing(Viewing::start(*replay, false, false).into());
                if let Activity::Live(live) = self.switch_to(viewing) {
                    self.suspended = Some(live);
                }
            }
        }
        Ok(true)
    }

    /// Goes back to the program that a replay has set aside, or else to the game.
    pub fn leave_replay(&mut self) -> Result<()> {
        if let Some(mut live) = self.suspended.take() {
            live.pause_the_game();
            self.switch_to(Activity::Live(live));
        } else if self.is_replay() {
            self.insert(&self.launcher.the_game(), &[])?;
        }
        Ok(())
    }

    /// Where the running program's save states are, if it has any.
    pub fn slot_folder(&self) -> Option<&Folder> {
        match &self.activity {
            Activity::Live(live) => live
                .console
                .software()
                .and(live.saver.as_ref().map(Saver::folder)),
            Activity::Viewing(_) => None,
        }
    }

    pub fn save_slot(&self, slot: u8) -> Result<()> {
        let file = self.slot_file(slot)?;
        let state = states::encode(self.console(), &self.outputs.high_pass)?;
        let written =
            make_folder(&file.with_file_name("")).and_then(|()| files::replace(&file, &state));
        written.with_context(|| cannot_write(&file))?;
        self.notices().tell(format_args!("saved slot {slot}."));
        Ok(())
    }

    pub fn load_slot(&mut self, slot: u8) -> Result<()> {
        let file = self.slot_file(slot)?;
        ensure!(file.exists(), "slot {slot} is empty.");
        self.load_state(&file)?;
        self.notices().tell(format_args!("loaded slot {slot}."));
        Ok(())
    }

    fn slot_file(&self, slot: u8) -> Result<PathBuf> {
        ensure!(!self.is_replay(), "a replay has no save states.");
        if let Some(game) = self.console().hosted_game() {
            bail!("{}.", states::none_for(game));
        }
        let folder = self.slot_folder();
        let folder = folder.context("there is no folder for save states; try --data-dir.")?;
        Ok(folder.slot(slot))
    }

    fn load_state(&mut self, file: &Path) -> Result<()> {
        let software = self.played_software();
        let software = software.with_context(|| states::cannot_load(file))?;
        let (console, high_pass) = states::load(file, &software)?;
        let before = self.console().clone();
        self.program()
            .map_or(Ok(()), |live| live.jump_to(console))?;
        // The history goes on, so that rewinding undoes a load.
        if let Some(history) = &mut self.history {
            history.add_leap(self.activity.console());
        }
        self.outputs.end_recording(&before);
        if self.console().has_headphones() != before.has_headphones() {
            let output = if before.has_headphones() {
                "speaker"
            } else {
                "headphones"
            };
            self.notices()
                .tell(format_args!("this state plays through the {output}."));
        }
        self.outputs.high_pass = high_pass;
        self.debugger.let_go();
        Ok(())
    }

    fn import_save(&mut self, file: &Path) -> Result<()> {
        let software = self.played_software();
        let software = software.with_context(|| format!("cannot import {}", shown(file)))?;
        self.insert(
            &Program::Software(software),
            &[Save::import(file, self.console())?],
        )?;
        self.notices()
            .tell(format_args!("restarted with the save {}.", shown(file)));
        Ok(())
    }

    fn played_software(&self) -> Result<Software> {
        ensure!(!self.is_replay(), "a replay is playing");
        let software = self.console().software().cloned();
        software.with_context(|| format!("{} is running, and no cartridge", self.game().title))
    }

    /// Switches on this program in place of the running one, whose files it may share.
    pub(super) fn insert(&mut self, program: &Program, imports: &[Save]) -> Result<()> {
        let closed = self.program().map_or(Ok(()), Live::close_files);
        self.notices().or_tell(closed);
        let live = self.launcher.power_on(program, imports).or_else(|error| {
            self.notices()
                .tell(format_args!("{error:#}. Saves will not be kept."));
            self.launcher.power_on_unsaved(program, imports)
        })?;
        self.suspended = None;
        self.switch_to(Activity::Live(live.into()));
        self.hazards.start_anew();
        Ok(())
    }

    /// Returns the one before.
    fn switch_to(&mut self, activity: Activity) -> Activity {
        self.put_console_away();
        mem::replace(&mut self.activity, activity)
    }
}
