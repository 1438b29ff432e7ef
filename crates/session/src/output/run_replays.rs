//! Records a replay of every run.
//!
//! A replay starts at power-on, and a run starts at any time after it. So a second
//! console, on a thread of its own, is switched on straight into each run and given the same keys.

use std::collections::VecDeque;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, SyncSender};
use std::thread::JoinHandle;

use anyhow::{Result, ensure};
use console::replay::{Recorder, Replay, ReplayError};
use console::{Console, FrameInput, Game, History, Run};
use files::{AtomicFile, Draft, shown};
use ws_hw::Memory;

use super::replay_folder::{DRAFT_NAME, keep};
use crate::notices::Notices;
use crate::writing;
use crate::writing::make_folder;

/// How many frames the second console may fall behind before the first one waits for it.
const BACKLOG: usize = History::REACH;
/// A game has this many frames to get from power-on into the run that it was launched with.
const LONGEST_BOOT: u64 = 600;
/// The one being filled, and enough before it for any rewind.
const STRETCHES: usize = 2;

#[derive(Clone, Copy)]
struct Frame {
    input: FrameInput,
    has_headphones: bool,
}

enum Message {
    Begin(Box<Console>),
    Frame(Frame),
    StepBack,
    End,
}

pub struct RunReplays {
    run: Option<u32>,
    messages: SyncSender<Message>,
    thread: JoinHandle<()>,
}

impl RunReplays {
    pub fn start(game: &'static Game, folder: PathBuf, can_rewind: bool, notices: Notices) -> Self {
        let (messages, inbox) = mpsc::sync_channel(BACKLOG);
        let thread = writing::spawn(writing::THREAD_NAME, move || {
            let tell = |which: &str, outcome: Result<()>| {
                if let Err(error) = outcome {
                    notices.tell(format_args!(
                        "cannot keep {which} replay in {}: {error:#}",
                        shown(&folder)
                    ));
                }
            };
            tell(
                "an unfinished run's",
                finish_abandoned(game, &folder, &notices),
            );
            for message in &inbox {
                if let Message::Begin(console) = message {
                    tell("this run's", record(&folder, *console, can_rewind, &inbox));
                }
            }
        });
        Self {
            run: None,
            messages,
            thread,
        }
    }

    /// Takes the console at power-on, and after each of its frames.
    pub fn watch(&mut self, console: &Console) {
        let (run, is_power_on) = (console.run(), console.counters().frames == 0);
        if is_power_on || self.run != run.map(|run| run.number) {
            self.send(Message::End);
            self.run = run.map(|run| run.number);
            if let Some((run, game)) = run.zip(console.hosted_game()) {
                let sram = console.hardware().memory(Memory::Sram);
                self.send(Message::Begin(Box::new(if is_power_on {
                    console.clone()
                } else {
                    game.power_on(console.variant(), run.launch, sram.as_deref())
                })));
            }
        }
        if self.run.is_some() && !is_power_on {
            self.send(Message::Frame(Frame {
                input: console.input(),
                has_headphones: console.has_headphones(),
            }));
        }
    }

    /// The rest of the run that is under way is not recorded.
    pub fn end_this_one(&self) {
        self.send(Message::End);
    }

    pub fn step_back(&mut self) {
        self.send(Message::StepBack);
    }

    /// Waits until a run that is still under way is on the disk too.
    pub fn finish(self) {
        drop(self.messages);
        let _ = self.thread.join();
    }

    fn send(&self, message: Message) {
        // If the thread is gone, it has said why.
        let _ = self.messages.send(message);
    }
}

/// The second console, and how its run has gone so far.
#[derive(Clone)]
struct Rerun {
    console: Console,
    summary: Option<Run>,
}

impl Rerun {
    fn run_frame(&mut self, frame: Frame) {
        self.console.plug_headphones(frame.has_headphones);
        self.console.run_frame(frame.input);
        self.summary = summed_up(self.summary, &self.console);
    }
}

fn summed_up(earlier: Option<Run>, console: &Console) -> Option<Run> {
    let Some(mut run) = console.run() else {
        return earlier;
    };
    let earlier = earlier.unwrap_or_default();
    run.score = run.score.max(earlier.score);
    run.is_assisted |= earlier.is_assisted;
    Some(run)
}

fn start_recording(folder: &Path, console: &Console) -> Result<Recorder<AtomicFile>> {
    make_folder(folder)?;
    Ok(Recorder::start(
        console,
        AtomicFile::create(&folder.join(DRAFT_NAME))?,
    )?)
}

fn record(
    folder: &Path,
    console: Console,
    can_rewind: bool,
    inbox: &Receiver<Message>,
) -> Result<()> {
    let Ok(Message::Frame(first)) = inbox.recv() else {
        return Ok(());
    };
    let mut recorder = start_recording(folder, &console)?;
    if can_rewind {
        recorder.allow_stepping_back();
        recorder.keep_a_draft_in(recorder.output().file().try_clone()?);
    }
    let mut now = Rerun {
        console,
        summary: None,
    };
    // The first keys are held for as long as the console takes to boot.
    while now.summary.is_none() {
        ensure!(
            now.console.counters().frames < LONGEST_BOOT,
            "its launch does not begin it"
        );
        now.run_frame(first);
        recorder.add_frame(&now.console)?;
    }
    // A rewind ends here only now and then, so a few far-apart copies cost less than a `History`.
    let mut stretches = VecDeque::from([(now.clone(), Vec::new())]);
    let mut has_rewound = false;
    loop {
        let message = inbox.recv();
        if let Ok(Message::StepBack) = message {
            let has_earlier = stretches.len() > 1;
            stretches.pop_back_if(|(_, frames)| frames.is_empty() && has_earlier);
            if stretches.back_mut().and_then(|(_, it)| it.pop()).is_some() {
                recorder.step_back();
                has_rewound = true;
            }
            continue;
        }
        let (start, frames) = stretches
            .back_mut()
            .expect("the first is never removed alone");
        if std::mem::take(&mut has_rewound) {
            now.clone_from(start);
            for &frame in &*frames {
                now.run_frame(frame);
            }
        }
        let Ok(Message::Frame(frame)) = message else {
            let file = recorder.finish(&now.console)?;
            return keep(folder, file, &now.summary.unwrap_or_default());
        };
        now.run_frame(frame);
        recorder.add_frame(&now.console)?;
        frames.push(frame);
        if frames.len() == History::REACH {
            if stretches.len() == STRETCHES {
                stretches.pop_front();
            }
            stretches.push_back((now.clone(), Vec::new()));
        }
    }
}

/// Plays what a crash has left of a run, and keeps that as any other.
fn finish_abandoned(game: &'static Game, folder: &Path, notices: &Notices) -> Result<()> {
    for Draft { path, target } in files::abandoned_drafts(folder) {
        // Any other is of a `--record`, and the user's.
        if !target.ends_with(DRAFT_NAME) {
            continue;
        }
        let replay = match Replay::open_for(game, &path, None) {
            Ok(replay) => replay,
            Err(ReplayError::Empty(_) | ReplayError::NotAReplay) => {
                let _ = fs::remove_file(path);
                continue;
            }
            Err(_) => continue,
        };
        let (mut playback, mut summary) = (replay.play(), None);
        let mut recorder = start_recording(folder, playback.console())?;
        while !playback.is_over() {
            playback.run_frame();
            recorder.add_frame(playback.console())?;
            summary = summed_up(summary, playback.console());
        }
        let whole = recorder.finish(playback.console())?;
        // Of two copies that start at once, only one can remove it.
        if fs::remove_file(path).is_ok() {
            keep(folder, whole, &summary.unwrap_or_default())?;
            notices.tell("the last run was cut short. Its replay is kept.");
        }
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use console::Plan;
    use ws_hw::Model;

    use super::*;

    #[test]
    fn a_replay_is_of_the_run_as_it_stands_after_rewinds_of_any_length() {
        let folder = tempfile::tempdir().unwrap();
        let replays = folder.path().join("replays");
        let mut runs = RunReplays::start(Game::BUILT_IN, replays.clone(), true, Notices::default());
        let mut console = Console::judgehit(Model::Color).launching(Plan::default());
        let mut history = History::default();
        runs.watch(&console);
        let steps = [
            (History::REACH + 9, 300),
            (History::REACH + 400, 2200),
            (3, 1),
            (80, 30),
        ];
        for (on, back) in steps {
            let mut pilot = Game::BUILT_IN.pilot().unwrap();
            for _ in 0..on {
                console.run_frame(pilot(&console));
                history.add_frame(&console);
                runs.watch(&console);
            }
            for _ in 0..back {
                console = history.step_back().unwrap();
                runs.step_back();
            }
        }
        runs.finish();
        let replay = Replay::open(files::entries(&replays).pop().unwrap()).unwrap();
        let mut playback = replay.play();
        while !playback.is_over() {
            playback.run_frame();
        }
        assert_eq!((replay.flaw(), playback.first_difference()), (None, None));
        assert_eq!(replay.frames(), console.counters().frames);
        assert_eq!(playback.console().report(), console.report());
    }
}
