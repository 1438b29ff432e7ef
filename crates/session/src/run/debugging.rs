//! A session's symbols, trace and breakpoints. The last two go through a frame after it has run, on a copy.

use anyhow::{Context, Result, bail, ensure};
use console::{Console, Game, Software, Stepper, Symbols};
use debugger::{Breakpoint, Debugger, Motion};
use files::{printable, shown};

use super::options::Options;
use super::session::{Activity, Session};
use crate::output::RunReplays;

impl Session {
    pub fn debugger(&self) -> &Debugger {
        &self.debugger
    }

    /// Whether the user has yet to see the rest of the last frame.
    pub fn is_stopped(&self) -> bool {
        self.debugger.stop().is_some()
    }

    pub fn set_breakpoint(&mut self, breakpoint: Breakpoint, is_on: bool) {
        self.debugger.set(breakpoint, is_on);
    }

    pub fn go(&mut self, motion: Motion) {
        self.debugger.go(motion, self.activity.console());
    }

    /// Changes RAM or SRAM. No replay can hold that, so any recording ends here.
    pub fn poke(&mut self, address: u32, bytes: &[u8]) -> Result<()> {
        let Activity::Live(live) = &mut self.activity else {
            bail!("the memory of a replay cannot be changed.");
        };
        self.outputs.end_recording(&live.console);
        live.replays.iter().for_each(RunReplays::end_this_one);
        live.pending.is_assisted = true;
        self.debugger.poke(address, bytes, &mut live.console);
        if let Some(history) = &mut self.history {
            history.add_leap(&live.console);
        }
        Ok(())
    }

    /// The console before a frame, if [`Session::debug_frame`] will have a use for it.
    pub(super) fn copy_for_debugging(&self) -> Option<Console> {
        let is_wanted = self.debugger.is_watching() || self.outputs.traces(self.timing.frames + 1);
        is_wanted.then(|| self.console().clone())
    }

    pub(super) fn debug_frame(&mut self, earlier: Console) -> Result<()> {
        let frame = Stepper::new(earlier, self.activity.console());
        if self.debugger.is_watching() {
            self.debugger.watch(frame.clone());
        }
        if self.outputs.traces(self.timing.frames) {
            self.outputs
                .trace(self.timing.frames, frame, self.debugger.symbols())?;
        }
        Ok(())
    }
}

/// Those of `--symbols`, for this program.
pub fn symbols(options: &Options, software: Option<&Software>) -> Result<Symbols> {
    options
        .symbols
        .as_ref()
        .map_or(Ok(Symbols::default()), |file| {
            Symbols::open(file, software).with_context(|| format!("cannot use {}", shown(file)))
        })
}

/// With the symbols and the breakpoints of the command line.
pub fn debugger(options: &Options, game: &Game, software: Option<&Software>) -> Result<Debugger> {
    let mut debugger = Debugger::default();
    debugger.use_symbols(symbols(options, software)?);
    for text in &options.breakpoints {
        let option = || format!("--break {}", printable(text));
        let breakpoint = Breakpoint::parse(text, debugger.symbols()).with_context(option)?;
        ensure!(
            software.is_some() || !matches!(breakpoint, Breakpoint::Code(_)),
            "{}: {} runs without the CPU, so it has no code to stop in",
            option(),
            game.title
        );
        debugger.set(breakpoint, true);
    }
    Ok(debugger)
}
