//! Plays a session by the clock, at the pace that the user's commands ask for.

use std::sync::Arc;
use std::time::{Duration, Instant};

use anyhow::Result;
use console::FrameInput;
use debugger::{Motion, Stop};
use session::output::Captures;
use session::{Notices, Session};
use ws_hw::{CYCLES_PER_FRAME, Keys};

use super::frame::{Debugging, Frame, Mailbox};
use super::host::{Host, Wake};
use super::messages::{Command, Event};
use super::pacer::Pacer;
use super::presenter::Presenter;
use super::record::{Consent, RecordGuard};
use crate::input::{Action, Controls};
use crate::settings::Settings;

const FAST_FORWARD_FRAMES: u32 = 4;
const SLOW_MOTION_DIVISOR: u64 = 3;
const REWIND_FRAMES: u32 = 2;
const COUNT_FROM: u32 = 3;
const FRAMES_PER_COUNT: u32 = 30;
/// While paused, the thread wakes this often to see whether a signal has come.
const NAP: Duration = Duration::from_millis(200);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Pace {
    Normal,
    Paused,
    Fast,
    Slow,
    Backwards,
    Countdown,
}

impl Pace {
    fn bend(self) -> Option<Action> {
        match self {
            Self::Fast => Some(Action::FastForward),
            Self::Slow => Some(Action::SlowMotion),
            Self::Backwards => Some(Action::Rewind),
            Self::Normal | Self::Paused | Self::Countdown => None,
        }
    }
}

#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each follows its own key")]
struct Switches {
    pause: bool,
    fast_forward: bool,
    slow_motion: bool,
    rewind: bool,
    inspect: bool,
}

impl Switches {
    fn pace(&self, is_stopped: bool) -> Pace {
        match self {
            Self { rewind: true, .. } => Pace::Backwards,
            Self { pause, .. } if *pause || is_stopped => Pace::Paused,
            Self {
                fast_forward: true, ..
            } => Pace::Fast,
            Self {
                slow_motion: true, ..
            } => Pace::Slow,
            _ => Pace::Normal,
        }
    }
}

pub struct Runner {
    session: Session,
    settings: Settings,
    mailbox: Arc<Mailbox>,
    switches: Switches,
    guard: RecordGuard,
    /// Frames until play goes on.
    countdown: u32,
    captures: Captures,
    presenter: Presenter,
    notices: Notices,
}

impl Runner {
    pub fn new(mut session: Session, settings: Settings, mailbox: Arc<Mailbox>) -> Self {
        session.allow_rewinding();
        if settings.sound.speaker {
            session.use_speaker(true);
        }
        Self {
            captures: Captures::new(session.data_folder(), session.notices().clone()),
            notices: session.notices().clone(),
            session,
            settings,
            mailbox,
            switches: Switches::default(),
            guard: RecordGuard::default(),
            countdown: 0,
            presenter: Presenter::default(),
        }
    }

    pub fn play(&mut self, host: &mut impl Host) -> Result<()> {
        let mut pacer = Pacer::new(host.now());
        while !self.session.is_over() {
            let pace = self.pace();
            let delay = if pace == Pace::Paused {
                NAP
            } else {
                pacer.delay(host.now())
            };
            match host.wait(delay) {
                Wake::Stop => break,
                Wake::Command(command) => self.handle(command, host)?,
                Wake::TimeUp if pace == Pace::Paused => self.session.keep_saves(),
                Wake::TimeUp => {
                    let cycles = self.tick(pace, host)?;
                    let moves = matches!(pace, Pace::Normal | Pace::Slow | Pace::Fast);
                    self.show(moves.then_some(pacer.due()), host);
                    pacer.advance(cycles, host.now());
                }
            }
            self.guard.watch(&self.session);
            if let Some(bend) = self.pace().bend() {
                self.may_bend(bend, host);
            }
            if self.pace() != pace {
                log::debug!("pace: {:?}", self.pace());
                pacer = Pacer::new(host.now());
                host.hush();
            }
        }
        Ok(())
    }

    pub fn finish(self, outcome: Result<()>, audio_underruns: u64) -> Result<()> {
        self.captures.finish();
        self.session.finish(outcome, audio_underruns)
    }

    fn pace(&self) -> Pace {
        match self.switches.pace(self.session.is_stopped()) {
            _ if self.guard.consent == Consent::Asked => Pace::Paused,
            Pace::Normal | Pace::Fast | Pace::Slow if self.countdown > 0 => Pace::Countdown,
            pace => pace,
        }
    }

    /// If not, it switches every bend off, and asks the player or says why.
    fn may_bend(&mut self, bend: Action, host: &mut impl Host) -> bool {
        if !self.guard.forbids(bend, &self.session) {
            return true;
        }
        let switches = &mut self.switches;
        (switches.fast_forward, switches.slow_motion, switches.rewind) = (false, false, false);
        if self.guard.consent == Consent::Unasked {
            self.guard.consent = Consent::Asked;
            host.tell(Event::RecordAtStake(bend));
        } else if self.guard.consent == Consent::Refused {
            self.notices
                .tell("Locked, to keep the record. Tools in the menu unlocks it.");
            host.tell(Event::BendRefused);
        }
        false
    }

    fn set_pause(&mut self, is_on: bool) {
        let was_on = std::mem::replace(&mut self.switches.pause, is_on);
        let is_debugged = self.session.is_stopped() || self.session.debugger().is_stepping();
        if is_on {
            self.countdown = 0;
        } else if was_on && self.session.is_in_play() && !is_debugged {
            self.countdown = COUNT_FROM * FRAMES_PER_COUNT;
        }
    }

    fn handle(&mut self, command: Command, host: &mut impl Host) -> Result<()> {
        match command {
            Command::Pause(is_on) => self.set_pause(is_on),
            Command::FastForward(is_on) => self.switches.fast_forward = is_on,
            Command::SlowMotion(is_on) => self.switches.slow_motion = is_on,
            Command::Rewind(is_on) => self.switches.rewind = is_on,
            Command::GiveUpTheRecord(true) => self.guard.consent = Consent::Given,
            Command::GiveUpTheRecord(false) => self.guard.consent = Consent::Refused,
            Command::Inspect(is_on) => self.switches.inspect = is_on,
            Command::Configure(settings) => {
                if settings.sound.speaker != self.settings.sound.speaker {
                    self.session.use_speaker(settings.sound.speaker);
                }
                self.settings = *settings;
            }
            Command::SetBreakpoint(breakpoint, is_on) => {
                self.session.set_breakpoint(breakpoint, is_on);
            }
            Command::Go(motion) => self.go(motion, host)?,
            Command::Step if self.session.is_stopped() => self.go(Motion::Continue, host)?,
            Command::Step if self.switches.pause => {
                if self.may_bend(Action::Step, host) {
                    self.run_frame(Pace::Paused, host)?;
                }
            }
            Command::Step => {}
            Command::Reset => {
                host.hush();
                self.session.reset()?;
            }
            Command::Open(file) => {
                host.hush();
                match self.session.open_file(file.as_deref()) {
                    Ok(is_running) => {
                        self.presenter.cut_to(self.session.console());
                        if let Some(file) = file.filter(|_| is_running) {
                            host.tell(Event::Opened(file));
                        }
                    }
                    Err(error) => self.notices.tell(format_args!("{error:#}")),
                }
            }
            Command::Reload => {
                if self.session.reload() {
                    host.hush();
                    self.presenter.cut_to(self.session.console());
                }
            }
            Command::Poke(address, bytes) => {
                _ = self.notices.or_tell(self.session.poke(address, &bytes));
            }
            Command::LeaveReplay => {
                host.hush();
                self.session.leave_replay()?;
            }
            Command::SaveState(slot) => drop(self.notices.or_tell(self.session.save_slot(slot))),
            Command::LoadState(slot) => {
                if self.notices.or_tell(self.session.load_slot(slot)).is_some() {
                    host.hush();
                    self.presenter.cut_to(self.session.console());
                }
            }
            Command::SoundButton => {
                self.session.press_sound_button();
                if self.session.console().has_headphones() {
                    self.notices.tell(
                        "The Sound button sets the speaker's level; you listen through headphones.",
                    );
                }
            }
            Command::Screenshot => {
                let orientation = self.session.console().orientation();
                self.captures
                    .screenshot(&self.presenter.pictures[0], orientation);
            }
            Command::ToggleAnimation => self.captures.toggle_animation(),
            Command::ToggleWav => self.captures.toggle_wav(),
        }
        if self.pace() == Pace::Paused {
            self.show(None, host);
        }
        Ok(())
    }

    fn go(&mut self, motion: Motion, host: &mut impl Host) -> Result<()> {
        self.session.go(motion);
        self.check_for_a_stop(host)
    }

    /// Deals with a stop, or with the end of a replay, that the console has come to.
    fn check_for_a_stop(&mut self, host: &mut impl Host) -> Result<()> {
        if let Some(stop) = self.session.debugger().stop() {
            log::debug!("stopped: {}", stop.reason());
            host.tell(Event::Stopped);
        }
        if self.session.has_played_its_replay() {
            host.hush();
            self.session.leave_replay()?;
        }
        Ok(())
    }

    /// Moves on to the next picture to show, and returns how many cycles it should stay.
    fn tick(&mut self, pace: Pace, host: &mut impl Host) -> Result<u64> {
        let frame = u64::from(CYCLES_PER_FRAME);
        match pace {
            Pace::Countdown => {
                // Taps would otherwise wait for the first frames, and might spend a Verdict.
                self.keys(host);
                self.countdown = if self.session.is_in_play() {
                    self.countdown - 1
                } else {
                    0
                };
                Ok(frame)
            }
            Pace::Backwards => {
                self.countdown = 0;
                for _ in 0..REWIND_FRAMES {
                    self.session.step_back();
                    self.presenter.show(self.session.console());
                }
                Ok(frame)
            }
            Pace::Fast => {
                for _ in 0..FAST_FORWARD_FRAMES {
                    // A run may begin with any of these frames.
                    if !self.guard.forbids(Action::FastForward, &self.session) {
                        self.run_frame(pace, host)?;
                        self.guard.watch(&self.session);
                    }
                }
                Ok(frame)
            }
            Pace::Slow => self
                .run_frame(pace, host)
                .map(|()| frame * SLOW_MOTION_DIVISOR),
            Pace::Normal | Pace::Paused => self
                .run_frame(pace, host)
                .map(|()| self.session.frame_cycles()),
        }
    }

    fn keys(&self, host: &mut impl Host) -> Keys {
        let console = self.session.console();
        let orientation = console.orientation();
        host.keys(
            Controls::usable_by(console.hosted_game()),
            orientation,
            self.settings.picture.rotation.resolve(orientation),
        )
    }

    fn run_frame(&mut self, pace: Pace, host: &mut impl Host) -> Result<()> {
        if self.session.is_over() || self.session.is_stopped() {
            return Ok(());
        }
        let console = self.session.console();
        let (keys, before) = (self.keys(host), console.run().unwrap_or_default());
        self.session.run_frame(FrameInput {
            keys,
            is_assisted: pace != Pace::Normal,
            ..FrameInput::default()
        })?;

        let console = self.session.console();
        self.captures.add_frame(console, self.session.samples());
        if pace == Pace::Normal && !self.session.is_stopped() {
            host.play(self.session.samples(), self.settings.sound.volume);
        }
        if let Some(after) = console.run()
            && self.session.is_played_by_hand()
        {
            if after.misses > before.misses {
                host.rumble();
            }
            if after.is_assisted && !before.is_assisted && after.is_ranked {
                self.notices.tell("This run is now off the record.");
            }
        }
        let runs_ahead = match console.software() {
            None => self.settings.play.run_ahead,
            Some(_) => self.settings.play.run_ahead_in_cartridges,
        };
        if runs_ahead && self.session.is_played_by_hand() && pace != Pace::Fast {
            self.presenter.show_ahead(console);
        } else {
            self.presenter.show(console);
        }
        self.check_for_a_stop(host)
    }

    fn show(&self, due: Option<Instant>, host: &mut impl Host) {
        let (console, debugger) = (self.session.console(), self.session.debugger());
        let inspected = debugger.stop().map_or(console, Stop::console);
        let frame = Frame {
            pictures: self.presenter.pictures.clone(),
            due,
            orientation: console.orientation(),
            model: console.model(),
            icons: console.icons(),
            system_icons: console.hardware().system_icons(),
            is_battery_low: console.hardware().is_battery_low(),
            is_capturing_animation: self.captures.has_animation(),
            is_capturing_wav: self.captures.has_wav(),
            is_replay: self.session.is_replay(),
            is_time_locked: self.guard.consent == Consent::Refused
                && self.session.is_on_the_record(),
            countdown: (self.countdown > 0).then(|| self.countdown.div_ceil(FRAMES_PER_COUNT)),
            software: console.software().cloned(),
            folder: self.session.slot_folder().cloned(),
            console: self.switches.inspect.then(|| Box::new(inspected.clone())),
            debugging: Debugging {
                breakpoints: debugger.breakpoints().to_vec(),
                stop: debugger.stop().map(|stop| stop.reason().to_owned()),
                is_stepping: debugger.is_stepping(),
                symbols: debugger.symbols().clone(),
            },
        };
        if self.mailbox.post(frame) {
            host.tell(Event::FrameReady);
        }
    }
}
