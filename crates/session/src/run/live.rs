//! A program that is being played, by hand or by its pilot, with the files that it keeps.

use anyhow::Result;
use console::{Console, FrameInput, Game, Pilot};
use ws_hw::Keys;

use super::key_script::KeyScript;
use crate::output::RunReplays;
use crate::saves::{Program, Saver, saves_of};

pub struct Live {
    pub console: Console,
    pub program: Program,
    /// Its keys are held on top of the player's.
    pub script: KeyScript,
    /// Its keys are held in place of those.
    pub pilot: Option<Pilot<Console>>,
    /// What the next frame gets on top of the player's input.
    pub pending: FrameInput,
    /// Whether the next frame finds headphones plugged in, if that is to change.
    pub pending_plug: Option<bool>,
    pub saver: Option<Saver>,
    pub replays: Option<RunReplays>,
}

impl Live {
    pub fn run_frame(&mut self, player: FrameInput) {
        let was_in_play = self.is_in_play();
        let pending = std::mem::take(&mut self.pending);
        let frame = self.console.counters().frames;
        if let Some(replays) = self.replays.as_mut().filter(|_| frame == 0) {
            replays.watch(&self.console);
        }
        // Hurrying through a menu, or a key still held from watching a replay, is no help.
        let is_helped = player.is_assisted && was_in_play;
        let keys = match &mut self.pilot {
            Some(pilot) => pilot(&self.console),
            None => player.keys | pending.keys | self.script.keys_at(frame),
        };
        if let Some(has_headphones) = self.pending_plug.take() {
            self.console.plug_headphones(has_headphones);
        }
        self.console.run_frame(FrameInput {
            keys,
            is_assisted: is_helped || pending.is_assisted,
            serial: player.serial,
            ..pending
        });
        if let Some(saver) = &mut self.saver {
            saver.watch(&self.console);
        }
        if let Some(replays) = &mut self.replays {
            replays.watch(&self.console);
        }
    }

    /// Whether a run that nobody watches has nothing more to show.
    pub fn has_ended(&self) -> bool {
        let is_decided = self.console.run().is_some_and(|run| run.is_over);
        self.console.has_ended() || (self.pilot.is_some() && is_decided)
    }

    /// Goes back to the console as it was a frame ago.
    pub fn step_back(&mut self, earlier: Console) {
        self.keep_saves();
        self.replace_console(earlier);
        self.pending.is_assisted = true;
        self.replays.iter_mut().for_each(RunReplays::step_back);
    }

    /// Switches the console off and on again.
    pub fn reset(&mut self) -> Result<()> {
        self.keep_saves();
        let saves = self
            .saver
            .as_ref()
            .map_or_else(|| saves_of(&self.console), Saver::saves);
        let mut console = self.program.power_on(self.console.variant(), &saves)?;
        console.set_battery_low(self.console.hardware().is_battery_low());
        self.replace_console(console);
        self.pending = FrameInput::default();
        Ok(())
    }

    /// Goes on from the console of a save state.
    pub fn jump_to(&mut self, console: Console) -> Result<()> {
        self.keep_saves();
        if let Some(saver) = &mut self.saver {
            saver.jump_to(&console)?;
        }
        (self.console, self.pending_plug) = (console, None);
        Ok(())
    }

    /// Nobody should be thrown back into the middle of the action.
    pub fn pause_the_game(&mut self) {
        if self.is_in_play() {
            self.pending.keys = Keys::START;
        }
    }

    /// Has the latest changes written. While frames run, that happens by itself.
    pub fn keep_saves(&mut self) {
        if let Some(saver) = &mut self.saver {
            saver.keep(&self.console);
        }
    }

    /// Waits until everything is on the disk, and keeps nothing after that.
    pub fn close_files(&mut self) -> Result<()> {
        self.keep_saves();
        let saved = self.saver.take().map_or(Ok(()), Saver::finish);
        self.replays.take().into_iter().for_each(RunReplays::finish);
        saved
    }

    /// Whether the action is on, and not about to be paused.
    pub fn is_in_play(&self) -> bool {
        self.pending.keys.is_empty() && self.console.run().is_some_and(|run| run.is_in_play)
    }

    /// The plug stays as it is. A pilot's plans were for the old console.
    fn replace_console(&mut self, console: Console) {
        self.pending_plug
            .get_or_insert(self.console.has_headphones());
        self.console = console;
        self.pilot = self
            .pilot
            .take()
            .and_then(|_| self.console.hosted_game().and_then(Game::pilot));
    }
}
