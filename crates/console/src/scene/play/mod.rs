//! Playing a scene's steps, and judging its checks.

mod bench;
mod bless;
mod checks;
mod program;
mod rig;

use std::collections::HashMap;
use std::path::Path;

use v30mz::Segment;
use ws_hw::CYCLES_PER_FRAME;

use super::error::{Error, Place};
use super::failure::{Failure, Mismatch};
use super::media::{Clip, Image};
use super::script::{Action, Check, Scene, Step};
use crate::core::access::Moment;
use crate::core::console::Ending;
pub use bench::Bench;
pub use bless::Blessing;
use checks::{Look, Recording};
use rig::Rig;

/// A line in a loop may fail a million times. The rest are only counted.
const FAILURES_OF_A_LINE: usize = 20;

impl Scene {
    /// Runs the scene to its end, and returns every check that failed, up to 20 for each line.
    ///
    /// It is an error if the scene checks nothing, waits for a line that never comes, or names a
    /// picture or a sound that cannot be used.
    pub fn run(&self) -> Result<Vec<Failure>, Error> {
        let mut actions = self.steps.iter().map(|step| &step.action);
        // `strict` checks only what comes after it.
        let is_strict = actions
            .clone()
            .skip_while(|it| !matches!(it, Action::Strict))
            .any(|it| !matches!(it, Action::Strict | Action::Listen));
        if !is_strict && actions.all(|action| action.check().is_none()) {
            return Err(self.place.error("it has no `expect`, so it checks nothing"));
        }
        Player::play(self, Files::Required)
    }

    /// Runs the scene as the body of a Rust test.
    ///
    /// # Panics
    ///
    /// If the scene cannot run, or with every expectation that fails.
    #[track_caller]
    pub fn assert_passes(&self) {
        let failures = self.run().unwrap_or_else(|error| panic!("{error}"));
        let lines: Vec<_> = failures.iter().map(Failure::to_string).collect();
        assert!(lines.is_empty(), "{}", lines.join("\n"));
    }
}

/// What becomes of the files that checks name.
enum Files<'a> {
    Required,
    Optional,
    /// With who is told of each that is written.
    Blessed(&'a mut Blessing, &'a mut dyn FnMut(&Path)),
}

struct Player<'a> {
    scene: &'a Scene,
    files: Files<'a>,
    rig: Rig,
    /// The cycle at which a `wait until pc` last held.
    last_arrival: Option<u64>,
    /// After `strict`, how many hazards have failed the scene.
    hazards: Option<usize>,
    failures: Vec<Failure>,
    /// How often each line's check has failed.
    counts: HashMap<String, usize>,
}

impl<'a> Player<'a> {
    fn play(scene: &'a Scene, files: Files<'a>) -> Result<Vec<Failure>, Error> {
        let mut player = Self {
            scene,
            files,
            rig: Rig::new(scene),
            last_arrival: None,
            hazards: None,
            failures: Vec::new(),
            counts: HashMap::new(),
        };
        for step in &scene.steps {
            player.step(step).map_err(|cause| step.place.error(cause))?;
        }
        for failure in player.failures.iter_mut().rev() {
            let count = player.counts.remove(&failure.place.to_string());
            let left_out = count.unwrap_or_default().saturating_sub(FAILURES_OF_A_LINE);
            let more = (left_out > 0).then(|| format!("this line failed {left_out} more times"));
            failure.details.extend(more);
        }
        Ok(player.failures)
    }

    fn step(&mut self, Step { place, action }: &Step) -> Result<(), String> {
        let failure = match action {
            Action::Expect(check) => self.check(place, check, None)?,
            Action::WaitUntil(check, frames) => self.check(place, check, Some(*frames))?,
            _ => self.rig.act(action).map(|()| None)?,
        };
        let found = &self.rig.hazards().found;
        match (action, &mut self.hazards) {
            (Action::Strict, _) => self.hazards = Some(0),
            (_, Some(told)) => {
                let news = &found[std::mem::replace(told, found.len())..];
                self.failures.extend(news.iter().map(|hazard| Failure {
                    place: place.clone(),
                    mismatch: Mismatch::Other(format!(
                        "hazard in {}",
                        hazard.describe(&self.scene.symbols)
                    )),
                    waited: None,
                    details: Vec::new(),
                }));
            }
            _ => {}
        }
        self.failures.extend(failure);
        Ok(())
    }

    fn check(
        &mut self,
        place: &Place,
        check: &Check,
        frames: Option<u32>,
    ) -> Result<Option<Failure>, String> {
        let mut look = Look {
            check,
            recording: None,
            is_awaited: frames.is_some(),
            last_arrival: frames.and(self.last_arrival),
            searched: 0,
        };
        if frames.is_none_or(|frames| frames == 0) {
            look.check_is_ready(&self.rig)?;
        }
        let file = check.file().map(|name| place.beside(name));
        if let Some(file) = &file {
            look.recording = self.read(check, file)?;
        }
        let start = file.as_ref().and(frames).map(|_| self.rig.clone());
        let holds = self.wait(&mut look, frames.unwrap_or(0));
        if !holds {
            look.check_is_ready(&self.rig)?;
        }
        if let (Some(file), Files::Blessed(blessing, written)) = (&file, &mut self.files) {
            let instead = (!holds).then(|| match check {
                Check::Screen(..) => Recording::Picture(Image::of(self.rig.hardware().picture())),
                _ => Recording::Sound(Clip(look.sound(&self.rig).into())),
            });
            let is_written = blessing.decide(file, &look, instead.as_ref());
            if is_written.map_err(|error| format!("cannot write {}: {error}", file.display()))? {
                written(file);
                // What follows has to be recorded from where the wait will end from now on.
                if let Some((start, frames)) = start.zip(frames) {
                    (self.rig, look.recording) = (start, instead);
                    self.wait(&mut look, frames);
                }
            }
        }
        if holds || !matches!(self.files, Files::Required) {
            return Ok(None);
        }
        let count = self.counts.entry(place.to_string()).or_default();
        *count += 1;
        if *count > FAILURES_OF_A_LINE {
            return Ok(None);
        }
        let (mismatch, mut details) = look.mismatch(
            &mut self.rig,
            &file.unwrap_or_default(),
            &self.scene.symbols,
        );
        details.extend(self.whereabouts());
        details.extend(self.rig.notices.iter().map(files::printable));
        Ok(Some(Failure {
            place: place.clone(),
            mismatch,
            waited: frames,
            details,
        }))
    }

    fn read(&self, check: &Check, file: &Path) -> Result<Option<Recording>, String> {
        let name = file.display();
        let recording = match check {
            _ if !file.exists() => Err(format!(
                "{name} is missing; `witch test --bless` records it"
            )),
            Check::Screen(..) => Image::read(file)
                .map(Recording::Picture)
                .map_err(|cause| format!("{name}: {cause}")),
            _ => Clip::read(file)
                .map(Recording::Sound)
                .map_err(|cause| format!("{name}: {cause}")),
        };
        match self.files {
            Files::Required => recording.map(Some),
            _ => Ok(recording.ok()),
        }
    }

    /// Runs until the check holds, and says whether it has.
    fn wait(&mut self, look: &mut Look<'_>, frames: u32) -> bool {
        let rig = &mut self.rig;
        let began_in_mid_frame = frames > 0 && rig.is_in_mid_frame();
        let end = rig.hardware().cycles() + u64::from(frames) * u64::from(CYCLES_PER_FRAME);
        let is_fleeting = look.is_fleeting(rig);
        let mut holds_early = |rig: &mut Rig| !look.is_premature(rig) && look.holds(rig);
        let mut holds = holds_early(rig)
            || (0..frames).any(|_| {
                if is_fleeting {
                    return rig.step_through_frame(&mut holds_early);
                }
                rig.run_frame();
                holds_early(rig)
            });
        if !holds && began_in_mid_frame {
            rig.step_through_frame(|rig| {
                holds = is_fleeting && look.holds(rig);
                holds || rig.hardware().cycles() >= end
            });
        }
        // At the end of its time, a check is judged on what there is.
        let holds = holds || look.holds(rig);
        if holds && look.is_awaited && matches!(look.check, Check::Pc(_)) {
            self.last_arrival = Some(rig.hardware().cycles());
        }
        holds
    }

    fn whereabouts(&self) -> Option<String> {
        let console = self.rig.console()?;
        let line = Moment::of(console.hardware()).line;
        let time = format!("on line {line}, after {} frames", self.rig.pictures());
        let Some(cpu) = console.cpu() else {
            return Some(format!("the game was {time}"));
        };
        let state = match console.ending() {
            Some(Ending::Exit) => "had exited",
            Some(Ending::PowerOff) => "had switched off",
            Some(Ending::Halt) => "had halted for good",
            None if cpu.is_halted() => "was asleep",
            None => "was",
        };
        let code = self
            .scene
            .symbols
            .place(cpu.registers[Segment::Cs], cpu.instruction_ip());
        Some(format!("the CPU {state} at {code}, {time}"))
    }
}
