//! The console that a scene runs on, with what it has played and sent.

use freya::Notice;
use ws_hw::{CYCLES_PER_LINE, Hardware, Keys, SAMPLE_RATE, Sample, VBLANK_LINE, port};

use super::bench::Bench;
use super::program::Running;
use crate::core::console::Console;
use crate::core::film::Call;
use crate::core::hazards::Hazards;
use crate::core::hosted::Launch;
use crate::core::machine::FrameEnd;
use crate::core::software::Saves;
use crate::scene::limits;
use crate::scene::script::{Action, Check, Program, Scene};

const MOST_SAMPLES: usize = limits::SOUND_SECONDS * SAMPLE_RATE as usize;
/// With no program, a check that can change within a line is looked at this often.
const CYCLES_PER_STEP: u64 = 8;
/// A line that has not come after this many never will.
const MOST_LINES: u64 = 256;

#[derive(Clone)]
enum Driver {
    /// The script drives the bus, so the hazards are its own.
    Script(Box<Bench>, Hazards),
    Program(Box<Running>),
}

#[derive(Clone)]
pub struct Rig {
    driver: Driver,
    pictures_at_start: u64,
    cycles_at_start: u64,
    dma_cycles: u64,
    /// The latest of the sound since `listen`, if the scene has any use for it.
    sound: Option<Vec<Sample>>,
    /// What has come out of the serial port since the last match.
    pub serial: Vec<u8>,
    /// What a WonderWitch program has asked for and not got.
    pub notices: Vec<String>,
}

impl Rig {
    pub fn new(scene: &Scene) -> Self {
        let running = |console| Driver::Program(Box::new(Running::new(console)));
        let driver = match scene.program.as_ref().map(|(_, program)| program) {
            None => Driver::Script(Bench::new(scene.model).into(), Hazards::default()),
            Some(Program::Hosted(game)) => {
                running(game.power_on(scene.model, Launch::default(), None))
            }
            Some(Program::Software(software)) => running(
                software
                    .power_on(scene.model, &Saves::default())
                    .expect("there is no save to misfit"),
            ),
        };
        let mut checks = scene.steps.iter().filter_map(|step| step.action.check());
        let mut rig = Self {
            driver,
            pictures_at_start: 0,
            cycles_at_start: 0,
            dma_cycles: 0,
            sound: checks.any(Check::is_of_the_sound).then(Vec::new),
            serial: Vec::new(),
            notices: Vec::new(),
        };
        rig.pictures_at_start = rig.hardware().pictures_finished();
        rig.cycles_at_start = rig.hardware().cycles();
        rig
    }

    pub fn console(&self) -> Option<&Console> {
        match &self.driver {
            Driver::Script(..) => None,
            Driver::Program(program) => Some(&program.console),
        }
    }

    pub fn hardware(&self) -> &Hardware {
        match &self.driver {
            Driver::Script(bench, _) => bench,
            Driver::Program(program) => program.console.hardware(),
        }
    }

    pub fn hardware_mut(&mut self) -> &mut Hardware {
        match &mut self.driver {
            Driver::Script(bench, _) => bench,
            Driver::Program(program) => program.console.parts().1,
        }
    }

    pub fn hazards(&mut self) -> &mut Hazards {
        match &mut self.driver {
            Driver::Script(_, hazards) => hazards,
            Driver::Program(program) => program.console.parts().2,
        }
    }

    pub fn pictures(&self) -> u64 {
        self.hardware().pictures_finished() - self.pictures_at_start
    }

    /// A program's first frame begins at power-on, whatever the line.
    pub fn is_in_mid_frame(&self) -> bool {
        self.hardware().line() != VBLANK_LINE && self.hardware().cycles() != self.cycles_at_start
    }

    /// Since `listen`. If that is more than a check takes, it is an error with the latest part.
    pub fn sound(&self) -> Result<&[Sample], &[Sample]> {
        let sound = self.sound.as_deref().unwrap_or_default();
        if sound.len() > MOST_SAMPLES {
            Err(sound)
        } else {
            Ok(sound)
        }
    }

    /// Does any command but a check.
    pub fn act(&mut self, action: &Action) -> Result<(), String> {
        match *action {
            Action::Call(Call::WaitLine { line }) => self.wait_line(line)?,
            Action::Call(ref call) => self.write(call)?,
            Action::Keys(keys) => self.hold(keys),
            Action::WaitFrames(frames) => (0..frames).try_for_each(|_| self.wait_frame())?,
            Action::WaitCycles(cycles) => self.run_to(self.hardware().cycles() + u64::from(cycles)),
            Action::Send(ref bytes) => {
                if let Driver::Program(program) = &mut self.driver {
                    program.to_send.extend(bytes);
                }
            }
            Action::PlugHeadphones(is_plugged_in) => {
                self.hardware_mut().plug_headphones(is_plugged_in);
            }
            Action::Battery { is_low } => self.hardware_mut().set_battery_low(is_low),
            Action::Listen => self.sound.iter_mut().for_each(Vec::clear),
            Action::Strict => self.hazards().found.clear(),
            Action::WaitUntil(..) | Action::Expect(_) => {}
        }
        Ok(())
    }

    /// Runs to the end of a frame, unless `is_done` says otherwise after one of the smallest steps.
    pub fn step_through_frame(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) -> bool {
        let end = FrameEnd::after(self.hardware());
        while !end.has_come(self.hardware()) {
            self.advance(None);
            if is_done(self) {
                return true;
            }
        }
        false
    }

    /// Even a program that has stopped the display from finishing pictures gets to its end.
    pub fn run_frame(&mut self) {
        let end = FrameEnd::after(self.hardware());
        while !end.has_come(self.hardware()) {
            self.advance(Some(u64::MAX));
        }
    }

    fn wait_frame(&mut self) -> Result<(), String> {
        if self.console().is_none() {
            return self.wait_line(VBLANK_LINE);
        }
        self.run_frame();
        Ok(())
    }

    fn wait_line(&mut self, line: u8) -> Result<(), String> {
        let lines_run = |rig: &Self| rig.hardware().cycles() / u64::from(CYCLES_PER_LINE);
        let give_up_at = lines_run(self) + MOST_LINES;
        loop {
            let (before, first) = (lines_run(self), u64::from(self.hardware().line()));
            self.run_to((before + 1) * u64::from(CYCLES_PER_LINE));
            let last = self.hardware_mut().peek_port(port::LAST_LINE);
            // A program's DMA can take many lines in one step.
            let mut passed =
                (1..lines_run(self) - before).map(|it| (first + it) % (u64::from(last) + 1));
            if self.hardware().line() == line || passed.any(|it| it == u64::from(line)) {
                return Ok(());
            }
            if lines_run(self) >= give_up_at {
                let port = port::LAST_LINE;
                return Err(format!(
                    "line {line} never comes: the frame ends with line {last} (port {port:#04x})"
                ));
            }
        }
    }

    fn run_to(&mut self, cycle: u64) {
        while self.hardware().cycles() < cycle {
            self.advance(Some(cycle));
        }
    }

    fn advance(&mut self, until: Option<u64>) {
        match &mut self.driver {
            Driver::Program(program) => program.advance(until),
            Driver::Script(bench, _) => {
                let now = bench.cycles();
                let until = until.unwrap_or((now + 1).next_multiple_of(CYCLES_PER_STEP));
                bench.idle(until.min((now + 1).next_multiple_of(CYCLES_PER_LINE.into())) - now);
            }
        }
        self.collect();
    }

    fn hold(&mut self, keys: Keys) {
        self.hardware_mut().hold_keys(keys);
        if let Driver::Program(program) = &mut self.driver {
            program.keys = keys;
        }
    }

    fn write(&mut self, call: &Call) -> Result<(), String> {
        let pictures = self.pictures();
        match (&mut self.driver, call) {
            (Driver::Script(bench, hazards), _) => {
                hazards.frame = pictures + 1;
                hazards.judge_call(call.map(Vec::len), bench);
            }
            (Driver::Program(program), &Call::Write { address, ref bytes }) => {
                let hardware = program.console.hardware();
                if let Some(at) = (address..)
                    .take(bytes.len())
                    .find(|&at| !hardware.is_writable(at))
                {
                    return Err(format!(
                        "there is no RAM at {at:#06x} now, so it cannot be written"
                    ));
                }
            }
            _ => {}
        }
        let start = self.hardware().cycles();
        call.play(self.hardware_mut());
        self.collect();
        self.dma_cycles += self.hardware().cycles() - start;
        limits::DMA_CYCLES.check(self.dma_cycles)
    }

    /// Takes what the console has put out.
    fn collect(&mut self) {
        const MOST_NOTICES: usize = 8;
        let hardware = match &mut self.driver {
            Driver::Script(bench, _) => &mut ***bench,
            Driver::Program(program) => {
                let (machine, hardware, _) = program.console.parts();
                if let Some(machine) = machine {
                    machine.cable.hand_over(&mut self.serial);
                    // Programs look in `/ram0` for their own saves, which a scene never has.
                    let notices = machine.notices.drain(..).filter(|it| {
                        !matches!(
                            it,
                            Notice::MissingFile {
                                directory: "/ram0",
                                ..
                            }
                        )
                    });
                    for notice in notices.map(|it| it.to_string()) {
                        let is_news =
                            self.notices.len() < MOST_NOTICES && !self.notices.contains(&notice);
                        self.notices.extend(is_news.then_some(notice));
                    }
                }
                hardware
            }
        };
        self.serial.extend(hardware.take_serial_output());
        if let Some(sound) = &mut self.sound {
            hardware.catch_up_sound();
            sound.extend_from_slice(hardware.samples());
            if sound.len() > 2 * MOST_SAMPLES {
                sound.drain(..MOST_SAMPLES - 1);
            }
        }
        hardware.clear_samples();
    }
}
