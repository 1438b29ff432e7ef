//! The runner, on a simulated clock and devices.

mod any_game;
mod cartridges;
mod debugging;
mod fairness;
mod files;
mod memory;
mod pace;
mod wonderwitch;

use std::collections::VecDeque;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::{Duration, Instant};

use console::Game;
use serde_json::Value;
use session::{Notices, Session};
use tempfile::TempDir;
use ws_hw::{Keys, Orientation, Sample};

use super::frame::{Frame, Mailbox};
use super::host::{Host, Wake};
use super::runner::Runner;
use super::{Command, Event};
use crate::cli::session_options;
use crate::input::{Action, Controls};
use crate::settings::Settings;

const FRAME: Duration = Duration::from_micros(13_250);
const BATTLE: &str = "--difficulty easy";

/// Something that the user does.
enum UserAction {
    Send(Command),
    Hold(Keys),
    Quit,
}

struct Simulation {
    start: Instant,
    elapsed: Duration,
    actions: VecDeque<(Duration, UserAction)>,
    held: Keys,
    mailbox: Arc<Mailbox>,
    /// The time between the display's looks into the mailbox, and its next look.
    refresh: (Duration, Duration),
    frames_shown: usize,
    last_frame: Option<Frame>,
    wakes: usize,
    heard: Vec<Sample>,
    rumbles: u64,
    opened: Vec<PathBuf>,
    questions: Vec<Action>,
}

impl Host for Simulation {
    fn now(&self) -> Instant {
        self.start + self.elapsed
    }

    fn wait(&mut self, longest: Duration) -> Wake {
        self.wakes += 1;
        let end = self.elapsed + longest;
        while let Some((time, action)) = self.actions.pop_front_if(|(time, _)| *time <= end) {
            self.pass_time_until(time);
            match action {
                UserAction::Send(command) => return Wake::Command(command),
                UserAction::Hold(keys) => self.held = keys,
                UserAction::Quit => return Wake::Stop,
            }
        }
        self.pass_time_until(end);
        Wake::TimeUp
    }

    fn keys(&mut self, _: Controls, _: Orientation, _: Orientation) -> Keys {
        self.held
    }

    fn play(&mut self, samples: &[Sample], _: u8) {
        allocation_counter::opt_out(|| self.heard.extend(samples));
    }

    fn hush(&mut self) {}

    fn rumble(&mut self) {
        self.rumbles += 1;
    }

    fn tell(&mut self, event: Event) {
        match event {
            Event::Opened(file) => self.opened.push(file),
            Event::RecordAtStake(bend) => self.questions.push(bend),
            _ => {}
        }
    }
}

impl Simulation {
    fn pass_time_until(&mut self, time: Duration) {
        self.elapsed = time.max(self.elapsed);
        while self.refresh.1 <= self.elapsed {
            self.refresh.1 += self.refresh.0;
            self.look();
        }
    }

    fn look(&mut self) {
        self.frames_shown += usize::from(self.mailbox.collect(&mut self.last_frame));
    }
}

/// A session to play. In its options, `@` stands for its data folder.
struct Scenario {
    game: &'static Game,
    options: String,
    settings: Settings,
    display_hz: u32,
    /// Frames that are played before allocations count.
    settling: u32,
    actions: VecDeque<(Duration, UserAction)>,
}

/// What came of it.
struct Outcome {
    host: Simulation,
    report: Value,
    folder: TempDir,
    /// By the runner, once it has settled.
    allocations: u64,
}

impl Scenario {
    fn of(options: &str) -> Self {
        Self {
            game: Game::BUILT_IN,
            options: format!("witch --data-dir @ --report @/report.json {options}"),
            settings: Settings::default(),
            display_hz: 144,
            settling: 0,
            actions: VecDeque::new(),
        }
    }

    fn with(mut self, change: impl FnOnce(&mut Settings)) -> Self {
        change(&mut self.settings);
        self
    }

    /// Times are in frames' worth of the clock.
    fn send(mut self, time: u32, command: Command) -> Self {
        self.actions
            .push_back((FRAME * time, UserAction::Send(command)));
        self
    }

    fn hold(mut self, time: u32, keys: Keys) -> Self {
        self.actions
            .push_back((FRAME * time, UserAction::Hold(keys)));
        self
    }

    fn until(mut self, time: u32) -> Outcome {
        let folder = TempDir::new().unwrap();
        let words = self.options.split_whitespace();
        let words = words.map(|word| word.replace('@', folder.path().to_str().unwrap()));
        let options = session_options(self.game, words);
        self.actions.push_back((FRAME * time, UserAction::Quit));
        let mut host = Simulation {
            start: Instant::now(),
            elapsed: Duration::ZERO,
            actions: self.actions,
            held: Keys::empty(),
            mailbox: Arc::default(),
            refresh: (Duration::from_secs(1) / self.display_hz, Duration::ZERO),
            frames_shown: 0,
            last_frame: None,
            wakes: 0,
            heard: Vec::new(),
            rumbles: 0,
            opened: Vec::new(),
            questions: Vec::new(),
        };
        let session = Session::start(self.game, options, Notices::default()).unwrap();
        let mut runner = Runner::new(session, self.settings, Arc::clone(&host.mailbox));
        if self.settling > 0 {
            // The next `play` goes on from where this one quits.
            let quit = (FRAME * self.settling, UserAction::Quit);
            host.actions.push_front(quit);
            runner.play(&mut host).unwrap();
        }
        let allocations = allocation_counter::measure(|| runner.play(&mut host).unwrap());
        runner.finish(Ok(()), 0).unwrap();
        host.look();
        let report = std::fs::read(folder.path().join("report.json")).unwrap();
        Outcome {
            host,
            report: serde_json::from_slice(&report).unwrap(),
            folder,
            allocations: allocations.count_total,
        }
    }
}

impl Outcome {
    fn frames(&self) -> u64 {
        self.report["frames"].as_u64().unwrap()
    }

    fn game(&self, field: &str) -> u64 {
        self.report["game"][field].as_u64().unwrap()
    }

    fn frame(&self) -> &Frame {
        self.host.last_frame.as_ref().unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn bytes(&self, name: &str) -> Vec<u8> {
        std::fs::read(self.path(name)).unwrap()
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let files = std::fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> = files
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        names.sort();
        names
    }
}
