//! A session from its start, frame by frame, to its end.

use std::path::{Path, PathBuf};
use std::time::Instant;

use anyhow::Result;
use console::{Console, FrameInput, Game, History};
use debugger::Debugger;
use ws_hw::Sample;

use super::debugging;
use super::hazard_log::HazardLog;
use super::launcher::Launcher;
use super::live::Live;
use super::options::Options;
use super::program_notices::ProgramNotices;
use super::serial::Stdio;
use super::viewing::Viewing;
use crate::notices::Notices;
use crate::open::Content;
use crate::output::{Outputs, Report, Timing, replay_folder};
use crate::writing::unless_the_reader_left;

/// The run went as it should, and has found something wrong with the program.
#[derive(Debug, thiserror::Error)]
#[error("{0}")]
pub struct CheckFailed(String);

pub(super) enum Activity {
    Live(Box<Live>),
    Viewing(Box<Viewing>),
}

impl Activity {
    pub fn console(&self) -> &Console {
        match self {
            Self::Live(live) => &live.console,
            Self::Viewing(viewing) => viewing.playback.console(),
        }
    }
}

/// One run of the program: a console, with its output files and its saves.
pub struct Session {
    pub(super) launcher: Launcher,
    pub(super) activity: Activity,
    /// The program waits here while a replay is watched.
    pub(super) suspended: Option<Box<Live>>,
    pub(super) outputs: Outputs,
    pub(super) history: Option<History>,
    pub(super) debugger: Debugger,
    pub(super) timing: Timing,
    pub(super) hazards: HazardLog,
    serial: Option<Stdio>,
    program_notices: ProgramNotices,
}

impl Session {
    /// Runs what the options name, or else the game.
    pub fn start(game: &'static Game, options: Options, notices: Notices) -> Result<Self> {
        let content = options.open(game, None, &notices)?;
        options.check(game, &content)?;
        let debugger = debugging::debugger(&options, game, content.software())?;
        let watched = content.software().filter(|_| options.is_watched);
        let launcher = Launcher {
            watched: watched.and_then(|it| it.identity().files.first().cloned()),
            game,
            options,
            notices,
        };
        let Launcher {
            options, notices, ..
        } = &launcher;
        let guard = options.guard(&content, notices);
        let mut outputs = Outputs::prepare(&options.outputs, options.frames, guard, notices)?;
        outputs.is_heard |= !options.is_headless;
        let activity = match content {
            Content::Game => Activity::Live(launcher.power_on(&launcher.the_game(), &[])?.into()),
            Content::Software(software) => {
                let live;
                (live, outputs.high_pass) = launcher.start_software(&software)?;
                Activity::Live(live.into())
            }
            Content::Replay(replay) => {
                Activity::Viewing(Viewing::start(*replay, true, options.is_on_speaker).into())
            }
        };
        outputs.start(activity.console())?;
        Ok(Self {
            serial: options
                .has_serial
                .then(|| Stdio::open(options.is_headless, options.stop.clone())),
            program_notices: ProgramNotices::new(
                options.is_headless,
                options.library_folder(),
                notices.clone(),
            ),
            hazards: HazardLog::new(options.is_strict.then(|| notices.clone())),
            launcher,
            activity,
            suspended: None,
            outputs,
            history: None,
            debugger,
            timing: Timing::default(),
        })
    }

    /// The one that runs when no file does.
    pub fn game(&self) -> &'static Game {
        self.launcher.game
    }

    pub fn notices(&self) -> &Notices {
        &self.launcher.notices
    }

    pub fn console(&self) -> &Console {
        self.activity.console()
    }

    /// The last frame's sound, centred on zero.
    pub fn samples(&self) -> &[Sample] {
        self.outputs.high_pass.samples()
    }

    /// How long the last frame took.
    pub fn frame_cycles(&self) -> u64 {
        self.timing.frame_cycles
    }

    pub fn data_folder(&self) -> Option<&Path> {
        self.launcher.data_folder()
    }

    /// Where the replays of the player's runs are kept.
    pub fn replay_folder(&self) -> Option<PathBuf> {
        Some(replay_folder(self.data_folder()?, self.game()))
    }

    pub fn is_replay(&self) -> bool {
        matches!(self.activity, Activity::Viewing(_))
    }

    pub fn is_played_by_hand(&self) -> bool {
        matches!(&self.activity, Activity::Live(live) if live.pilot.is_none())
    }

    /// Whether a player is in the midst of a hosted game's action.
    pub fn is_in_play(&self) -> bool {
        self.is_played_by_hand()
            && matches!(&self.activity, Activity::Live(live) if live.is_in_play())
    }

    /// Whether a player's run has a record that bending time would cost it.
    pub fn is_on_the_record(&self) -> bool {
        let console = self.console();
        self.is_played_by_hand()
            && console.hosted_game().is_some_and(Game::has_assist_signal)
            && (console.run()).is_some_and(|run| run.is_ranked && !run.is_assisted)
    }

    /// How many frames it will last, if that is known.
    pub fn length(&self) -> Option<u64> {
        let replay = match &self.activity {
            Activity::Live(_) => None,
            Activity::Viewing(viewing) => Some(viewing.replay.frames()),
        };
        self.launcher.options.frames.into_iter().chain(replay).min()
    }

    pub fn is_over(&self) -> bool {
        let options = &self.launcher.options;
        let has_ended = match &self.activity {
            Activity::Live(live) => options.is_headless && live.has_ended(),
            Activity::Viewing(viewing) => viewing.ends_the_session && viewing.playback.is_over(),
        };
        let is_at_limit = options
            .frames
            .is_some_and(|limit| self.timing.frames >= limit);
        if self.is_stopped() {
            options.is_headless
        } else {
            has_ended || is_at_limit
        }
    }

    /// Whether a replay from [`Session::open_file`] has come to its end.
    pub fn has_played_its_replay(&self) -> bool {
        matches!(&self.activity, Activity::Viewing(it) if !it.ends_the_session && it.playback.is_over())
            && !self.is_stopped()
    }

    /// Runs a frame with the player's input. Fails if an output cannot be written.
    pub fn run_frame(&mut self, mut player: FrameInput) -> Result<()> {
        let (start, before) = (Instant::now(), self.activity.console());
        let (cycles_before, run_before) = (before.cycles(), run_number(before));
        if before.counters().frames == 0 {
            self.program_notices.start(before);
        }
        let earlier = self.copy_for_debugging();
        match &mut self.activity {
            Activity::Live(live) => {
                if let Some(serial) = &mut self.serial {
                    player.serial = serial.offer(&live.console);
                }
                live.run_frame(player);
            }
            Activity::Viewing(viewing) => viewing.run_frame(&self.launcher.notices),
        }

        let (is_replay, console) = (self.is_replay(), self.activity.console());
        self.timing
            .add_frame(start, console.cycles() - cycles_before);
        self.program_notices.watch(console);
        self.hazards.watch(console, self.debugger.symbols());
        if let Some(serial) = &mut self.serial {
            serial.watch(console, is_replay);
        }
        if let Some(history) = &mut self.history {
            // Rewinding stays inside a run, so that no score can be taken back or entered twice.
            let has_runs = !is_replay && console.hosted_game().is_some();
            if has_runs && run_before != run_number(console) {
                *history = History::default();
            }
            if !has_runs || run_number(console).is_some() {
                history.add_frame(console);
            }
        }
        self.outputs.add_frame(self.timing.frames, console)?;
        earlier.map_or(Ok(()), |earlier| self.debug_frame(earlier))
    }

    /// Keeps what [`Session::step_back`] needs. Recordings then reach the disk that much later.
    pub fn allow_rewinding(&mut self) {
        self.history = Some(History::default());
        self.outputs.allow_stepping_back();
    }

    /// Undoes the last frame, in the recordings too, if the history reaches that far.
    pub fn step_back(&mut self) {
        self.debugger.let_go();
        let Some(earlier) = self.history.as_mut().and_then(History::step_back) else {
            return;
        };
        match &mut self.activity {
            Activity::Live(live) => live.step_back(earlier),
            Activity::Viewing(viewing) => viewing.playback.step_back(earlier),
        }
        self.outputs.step_back();
    }

    /// Pulls the headphones out or plugs them in, for the program that runs and for those after it.
    /// A replay goes on as it was recorded.
    pub fn use_speaker(&mut self, is_on: bool) {
        self.launcher.options.is_on_speaker = is_on;
        if let Some(live) = self.program() {
            live.pending_plug = Some(!is_on);
        }
    }

    pub fn press_sound_button(&mut self) {
        if let Activity::Live(live) = &mut self.activity {
            live.pending.presses_sound_button = live.pilot.is_none();
        }
    }

    /// Has the program's latest changes written. While frames run, that happens by itself.
    pub fn keep_saves(&mut self) {
        if let Activity::Live(live) = &mut self.activity {
            live.keep_saves();
        }
    }

    /// Switches the console off and on again. A replay starts over.
    pub fn reset(&mut self) -> Result<()> {
        self.put_console_away();
        match &mut self.activity {
            Activity::Live(live) => live.reset()?,
            Activity::Viewing(viewing) => viewing.start_over(),
        }
        Ok(())
    }

    /// Ends all that follows the present console from frame to frame.
    pub(super) fn put_console_away(&mut self) {
        self.keep_saves();
        self.outputs.end_recording(self.activity.console());
        self.debugger.let_go();
        self.history = self.history.take().map(|_| History::default());
    }

    /// The program that runs, or that waits for a replay.
    pub(super) fn program(&mut self) -> Option<&mut Live> {
        match &mut self.activity {
            Activity::Live(live) => Some(live),
            Activity::Viewing(_) => self.suspended.as_deref_mut(),
        }
    }

    /// Writes every file, even if the run (`outcome`) or another file has failed.
    pub fn finish(mut self, outcome: Result<()>, audio_underruns: u64) -> Result<()> {
        log::info!(target: crate::LOG_TARGET,
            "ran {} frames in {:.3?}",
            self.timing.frames,
            self.timing.elapsed
        );
        let saved = self.program().map_or(Ok(()), Live::close_files);
        let console = self.activity.console();
        let report = Report::new(console, &self.timing, audio_underruns, self.hazards.count);
        let verdict = self.verdict();
        let written = self.outputs.finish(console, &report);

        let outcomes = [outcome, saved].into_iter().chain(written);
        let mut errors = outcomes.map(unless_the_reader_left).filter_map(Result::err);
        let first = errors.next();
        errors.for_each(|error| self.launcher.notices.tell(format_args!("error: {error:#}")));
        first.map_or(verdict, Err)
    }

    /// A headless run fails at a breakpoint, and a strict one with any hazard.
    fn verdict(&self) -> Result<()> {
        let options = &self.launcher.options;
        let stop = self.debugger.describe_stop(self.timing.frames);
        let failure = match (stop.filter(|_| options.is_headless), self.hazards.count) {
            (Some(stop), _) => stop,
            (None, 1) if options.is_strict => "1 hazard".into(),
            (None, count @ 2..) if options.is_strict => format!("{count} hazards"),
            _ => return Ok(()),
        };
        Err(CheckFailed(failure).into())
    }
}

fn run_number(console: &Console) -> Option<u32> {
    console.run().map(|run| run.number)
}
