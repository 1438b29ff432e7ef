//! The machine that a frontend runs.

mod cpu;
mod hosting;

pub use cpu::Ending;

use ws_hw::bits::Icons;
use ws_hw::{Hardware, Model, Orientation, Picture, ReusedVec, Sample, Variant};

use super::film::FrameCalls;
use super::hazards::{Hazard, Hazards};
use super::hosted::{BusSpan, Game, Guest, Launch};
use super::input::{FrameInput, RecordedInput};
use super::machine::{FrameEnd, Machine};
use super::software::Software;

/// What has happened since power-on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counters {
    /// Frames run.
    pub frames: u64,
    /// Sprites that lost a row or more to the limit of 32 a line, added up over all frames.
    pub sprites_dropped: u64,
    /// Writes of a hosted game to the display that missed their deadline.
    pub late_writes: u64,
}

/// What drives the bus.
#[derive(educe::Educe)]
#[educe(Clone)]
enum Driver {
    Hosting(Hosting),
    Machine(Box<Machine>),
}

/// What a hosting console runs, and how that was started.
#[derive(educe::Educe)]
#[educe(Clone)]
pub struct Hosting {
    pub game: &'static Game,
    pub rules: u32,
    pub launch: Launch,
    /// None for a game with other rules, whose film a replay brings a frame at a time.
    guest: Option<Box<dyn Guest>>,
}

/// The hardware with a program in it. A clone runs on exactly as the original does.
#[derive(educe::Educe)]
#[educe(Clone)]
pub struct Console {
    hardware: Box<Hardware>,
    driver: Driver,
    software: Option<Software>,
    /// The last frame's input and bus calls.
    input: FrameInput,
    calls: FrameCalls,
    orientation: Orientation,
    bus_time: ReusedVec<BusSpan>,
    frames: u64,
    late_writes: u64,
    hazards: Hazards,
}

impl Console {
    fn new(hardware: Hardware, driver: Driver, orientation: Orientation) -> Self {
        Self {
            hardware: Box::new(hardware),
            driver,
            software: None,
            input: FrameInput::default(),
            calls: FrameCalls::default(),
            orientation,
            bus_time: ReusedVec::default(),
            frames: 0,
            late_writes: 0,
            hazards: Hazards::default(),
        }
    }

    /// Runs until the next picture is finished, with these keys held, or with a whole [`FrameInput`].
    pub fn run_frame(&mut self, input: impl Into<FrameInput>) {
        let input = RecordedInput {
            frame: input.into(),
            ..self.recorded_input()
        };
        self.run_recorded_frame(input, &FrameCalls::default());
    }

    /// Plugs the headphones in or pulls them out, which a program can see. Call it just before a
    /// frame: a replay, a history and a save state then have it too.
    pub fn plug_headphones(&mut self, is_plugged_in: bool) {
        self.hardware.plug_headphones(is_plugged_in);
    }

    /// Without them it plays through its speaker. They are in at power-on.
    pub fn has_headphones(&self) -> bool {
        self.hardware.has_headphones()
    }

    /// Runs the frame that led from this console to `later`, with the headphones pulled out, and
    /// gives its sound.
    pub fn follow_on_speaker(&mut self, later: &Self) -> &[Sample] {
        let input = RecordedInput {
            is_on_speaker: true,
            ..later.recorded_input()
        };
        self.run_recorded_frame(input, &later.calls);
        self.samples()
    }

    /// Hands the hardware what comes from outside.
    pub(crate) fn begin_frame(&mut self, recorded: RecordedInput) {
        let input = recorded.frame;
        self.plug_headphones(!recorded.is_on_speaker);
        self.hardware.clear_samples();
        self.hardware.hold_keys(input.keys);
        if input.presses_sound_button {
            self.hardware.press_sound_button();
        }
        self.input = input;
        self.hazards.frame = self.frames + 1;
        match &mut self.driver {
            Driver::Machine(machine) => machine.begin_frame(input.serial, &mut self.hardware),
            Driver::Hosting(Hosting { game, .. }) => {
                if let Some(signal) = game.assist_signal.filter(|_| input.is_assisted) {
                    self.hardware.receive_serial(signal);
                }
            }
        }
    }

    /// Runs a frame from its keys if there is a game to take them, and otherwise from its film.
    pub(crate) fn run_recorded_frame(&mut self, input: RecordedInput, film: &FrameCalls) {
        self.begin_frame(input);
        if let (Some(machine), hardware, hazards) = self.parts() {
            machine.run(hardware, FrameEnd::after(hardware), u64::MAX, hazards);
        } else {
            self.run_hosted_frame(film);
        }
        self.end_frame();
    }

    pub(crate) fn end_frame(&mut self) {
        if let Driver::Machine(machine) = &self.driver {
            self.input.serial = machine.cable.arrived();
        }
        self.hardware.catch_up_sound();
        self.frames += 1;
        if self.variant() != Variant::PocketChallenge
            && !freya::has_library_set_icons(&self.hardware)
        {
            self.turn_by_the_icons();
        }
    }

    fn turn_by_the_icons(&mut self) {
        if self.icons().contains(Icons::HORIZONTAL) {
            self.orientation = Orientation::Horizontal;
        } else if self.icons().contains(Icons::VERTICAL) {
            self.orientation = Orientation::Vertical;
        }
    }

    /// What the last frame was given.
    pub fn input(&self) -> FrameInput {
        self.input
    }

    pub(crate) fn recorded_input(&self) -> RecordedInput {
        RecordedInput {
            frame: self.input,
            is_on_speaker: !self.has_headphones(),
        }
    }

    /// Which console this is.
    pub fn model(&self) -> Model {
        self.hardware.model()
    }

    /// Which console of its model this is.
    pub fn variant(&self) -> Variant {
        self.hardware.variant()
    }

    /// Does as [`Hardware::set_battery_low`]. A replay holds only how it was at its start.
    pub fn set_battery_low(&mut self, is_low: bool) {
        self.hardware.set_battery_low(is_low);
    }

    /// The last picture that the LCD finished.
    pub fn picture(&self) -> &Picture {
        self.hardware.picture()
    }

    /// The last frame's sound, at [`ws_hw::SAMPLE_RATE`]. It is all positive, as on the device.
    pub fn samples(&self) -> &[Sample] {
        self.hardware.samples()
    }

    /// The emulated time, at [`ws_hw::CYCLES_PER_SECOND`].
    pub fn cycles(&self) -> u64 {
        self.hardware.cycles()
    }

    /// How the program wants the console held: as the LCD's icons last said, and as the footer does until then.
    pub fn orientation(&self) -> Orientation {
        self.orientation
    }

    /// The icons that the program has lit.
    pub fn icons(&self) -> Icons {
        self.hardware.icons()
    }

    /// What has happened since power-on.
    pub fn counters(&self) -> Counters {
        Counters {
            frames: self.frames,
            sprites_dropped: self.hardware.sprites_dropped(),
            late_writes: self.late_writes,
        }
    }

    /// The first of each kind at each place since power-on, in their order.
    pub fn hazards(&self) -> &[Hazard] {
        &self.hazards.found
    }

    /// Changes bytes of RAM or SRAM, as a debugger does. No replay holds that.
    pub fn poke(&mut self, address: u32, bytes: &[u8]) {
        ws_hw::Bus::write(&mut *self.hardware, address, bytes);
    }

    /// The hardware, to look at.
    pub fn hardware(&self) -> &Hardware {
        &self.hardware
    }
}
