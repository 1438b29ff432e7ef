//! Writes the files that a run was asked for.

use std::path::PathBuf;

use anyhow::{Context, Result, ensure};
use console::{Console, Stepper};
use ws_hw::Orientation;

use super::animation::Animation;
use super::format::Format;
use super::guard::Guard;
use super::recording::Recording;
use super::report::Report;
use super::request::OutputRequest;
use super::sheet::write_sheets;
use super::target::{Target, is_stream};
use super::trace::Trace;
use super::wav::Wav;
use crate::file_kind::Kind;
use crate::high_pass::HighPass;
use crate::notices::Notices;
use crate::saves::states;
use crate::writing::{cannot_write, prepare_folder, unless_the_reader_left};

pub struct Outputs {
    /// Whether anything takes the filtered sound, or the filter's state.
    pub is_heard: bool,
    pub high_pass: HighPass,
    request: OutputRequest,
    guard: Guard,
    screenshot: Option<Target>,
    report: Option<Target>,
    state: Option<Target>,
    replay: Option<Target>,
    wav: Option<Wav>,
    animation: Option<Animation>,
    recording: Option<Recording>,
    trace: Option<Trace>,
    notices: Notices,
}

impl Outputs {
    /// For a run of this many frames, if that is known. Changes no existing file.
    pub fn prepare(
        request: &OutputRequest,
        frames: Option<u64>,
        mut guard: Guard,
        notices: &Notices,
    ) -> Result<Self> {
        for folder in request.dump_frames.iter().chain(&request.inspect) {
            prepare_folder(folder).with_context(|| cannot_write(folder))?;
        }
        if let Some(file) = request.record.as_deref().filter(|it| !is_stream(it)) {
            let is_named_so = Kind::of(file) == Some(Kind::Replay);
            ensure!(
                is_named_so,
                "{}: a replay's name ends in .replay",
                cannot_write(file)
            );
        }
        let mut allow = |path: &Option<PathBuf>, format| {
            path.as_deref()
                .map(|it| guard.allow(it, format))
                .transpose()
        };
        let wav = |target| Wav::new(target, frames);
        let animation = |target| Animation::new(target, frames);
        let trace = |target| Trace::new(target, request.trace_from, frames, notices.clone());
        Ok(Self {
            is_heard: request.wav.is_some() || request.save_state.is_some(),
            high_pass: HighPass::default(),
            request: request.clone(),
            screenshot: allow(&request.screenshot, Format::Png)?,
            wav: allow(&request.wav, Format::Wav)?.map(wav).transpose()?,
            animation: allow(&request.animation, Format::Animation)?
                .map(animation)
                .transpose()?,
            report: allow(&request.report, Format::Report)?,
            state: allow(&request.save_state, Format::State)?,
            trace: allow(&request.trace, Format::Trace)?
                .map(trace)
                .transpose()?,
            replay: allow(&request.record, Format::Replay)?,
            recording: None,
            guard,
            notices: notices.clone(),
        })
    }

    /// Takes the console as it is switched on.
    pub fn start(&mut self, console: &Console) -> Result<()> {
        let start = |target| Recording::start(target, console, self.notices.clone());
        self.recording = self.replay.as_ref().map(start).transpose()?;
        Ok(())
    }

    pub fn allow_stepping_back(&mut self) {
        self.recording
            .iter_mut()
            .for_each(Recording::allow_stepping_back);
    }

    /// Takes the last frame out of the replay. Pictures and sound stay, as they were played.
    pub fn step_back(&mut self) {
        self.recording.iter_mut().for_each(Recording::step_back);
    }

    /// A replay follows one console from power-on, so it ends when that one is put away.
    pub fn end_recording(&mut self, console: &Console) {
        if let Some(recording) = self.recording.take() {
            recording.end_early(console);
        }
    }

    /// Takes the picture and sound of frame `number`, counted from 1.
    pub fn add_frame(&mut self, number: u64, console: &Console) -> Result<()> {
        if self.is_heard {
            self.high_pass.filter_frame(console.samples());
        }
        if let Some(folder) = &self.request.dump_frames {
            let path = folder.join(format!("{number:06}.png"));
            self.write_picture(&self.guard.allow_in_a_folder(&path, Format::Png)?, console)?;
        }
        if let Some(recording) = &mut self.recording {
            recording.add_frame(console)?;
        }
        let orientation = self.orientation(console);
        if let Some(animation) = &mut self.animation {
            animation.append(console.picture(), orientation)?;
        }
        let samples = self.high_pass.samples();
        self.wav.as_mut().map_or(Ok(()), |wav| wav.append(samples))
    }

    pub fn traces(&self, number: u64) -> bool {
        self.trace.as_ref().is_some_and(|trace| trace.wants(number))
    }

    /// Takes a frame that it [`Outputs::traces`].
    pub fn trace(&mut self, number: u64, frame: Stepper, symbols: &console::Symbols) -> Result<()> {
        let trace = self.trace.as_mut();
        let outcome = trace.map_or(Ok(()), |trace| trace.append(number, frame, symbols));
        // A reader that leaves ends the run, unless that would cut another output short.
        if self.request.has_more_than_a_trace() {
            return unless_the_reader_left(outcome);
        }
        outcome
    }

    /// Tries every file, and returns how each went.
    pub fn finish(mut self, console: &Console, report: &Report) -> Vec<Result<()>> {
        let has_run = report.frames > 0;
        let recording = self.recording.take().filter(|_| has_run);
        let trace = self.trace.take().filter(|_| has_run);
        let screenshot = self.screenshot.take().filter(|_| has_run);
        let (state, sheets) = (self.state.take(), self.request.inspect.as_deref());
        let outcomes = [
            self.wav.take().map(Wav::finish),
            self.animation.take().map(Animation::finish),
            trace.map(Trace::finish),
            recording.map(|recording| recording.finish(console)),
            screenshot.map(|target| self.write_picture(&target, console)),
            sheets.map(|folder| {
                write_sheets(folder, &self.guard, console, self.orientation(console))
            }),
            state.map(|target| target.write(&states::encode(console, &self.high_pass)?)),
            (self.report.as_ref()).map(|target| target.write(&report.to_json()?)),
        ];
        outcomes.into_iter().flatten().collect()
    }

    fn orientation(&self, console: &Console) -> Orientation {
        if self.request.is_raw {
            Orientation::Horizontal
        } else {
            console.orientation()
        }
    }

    fn write_picture(&self, target: &Target, console: &Console) -> Result<()> {
        let orientation = self.orientation(console);
        target.write(&console::to_png(console.picture(), orientation))
    }
}
