//! Plays a scene twice in step: as written, where commands take no time, and at a cartridge's speed.

use std::collections::HashMap;

use ws_hw::{Bus, CYCLES_PER_LINE, Hardware, Picture, VBLANK_LINE, Variant, address, port};

use super::operation::{Operation, POLLING_CYCLES, Placed, Wait};
use crate::core::film::Call;
use crate::core::hosted::HostedBus;
use crate::export::result::ExportError;
use crate::scene::{Bench, Place};

/// Reading a byte and storing it in SRAM.
const REPORT_CYCLES: u32 = 10;

/// A picture that the scene checks.
pub struct Checked<'a> {
    pub place: &'a Place,
    /// The index of the wait that finishes it.
    pub finished_by: usize,
    /// As [`Hardware::pictures_finished`] counts.
    pub number: u64,
    pub picture: Picture,
    /// The command that first changes a colour while each row is being sent.
    pub color_writes: HashMap<usize, &'a Place>,
}

pub struct DryRun<'a> {
    pub pictures: Vec<Checked<'a>>,
    /// How long each wait that is not for a line lasts, after the time that the commands have taken.
    pub delays: HashMap<usize, u32>,
    pub warnings: Vec<String>,
    pub ideal: Bench,
    timed: Bench,
    last_wait: Option<&'a Place>,
    finished_by: Option<usize>,
    /// With the number of the picture, and the row.
    color_writes: Vec<(u64, usize, &'a Place)>,
}

impl<'a> DryRun<'a> {
    /// Fails if the cartridge would miss a line that the scene waits for.
    pub fn of(model: Variant, operations: &[Placed<'a>]) -> Result<Self, ExportError> {
        let mut run = Self {
            pictures: Vec::new(),
            delays: HashMap::new(),
            warnings: Vec::new(),
            ideal: Bench::new(model),
            timed: Bench::new(model),
            last_wait: None,
            finished_by: None,
            color_writes: Vec::new(),
        };
        for (index, &(place, operation)) in operations.iter().enumerate() {
            run.play(index, place, operation)
                .map_err(|cause| ExportError::at(place, &cause))?;
        }
        Ok(run)
    }

    fn play(
        &mut self,
        index: usize,
        place: &'a Place,
        operation: Operation<'_>,
    ) -> Result<(), String> {
        match operation {
            Operation::Wait(wait) => return self.wait(index, place, wait),
            Operation::Picture => return self.point_out(place),
            Operation::Call(call) => {
                let line = self.ideal.line();
                if changes_a_color(call) && (1..VBLANK_LINE).contains(&line) {
                    self.color_writes.push((
                        self.ideal.pictures_finished() + 1,
                        usize::from(line - 1),
                        place,
                    ));
                }
                call.play(&mut *self.ideal);
                call.play(&mut HostedBus::new(&mut self.timed));
                self.ideal.clear_samples();
            }
            Operation::Keys(keys) => {
                self.ideal.hold_keys(keys);
                self.timed.hold_keys(keys);
                self.timed.spend(REPORT_CYCLES);
            }
            Operation::ReadPort { port, mask } => {
                if (self.timed.read_port(port) ^ self.ideal.read_port(port)) & mask != 0 {
                    self.warnings.push(warning(
                        place,
                        "the time that the commands take changes this reading",
                    ));
                }
                self.timed.spend(REPORT_CYCLES);
            }
            Operation::ReadMemory { length, .. } => self.timed.spend(REPORT_CYCLES * length as u32),
        }
        self.timed.clear_samples();
        Ok(())
    }

    fn wait(&mut self, index: usize, place: &'a Place, wait: Wait) -> Result<(), String> {
        let lines_run = |hardware: &Hardware| hardware.cycles() / u64::from(CYCLES_PER_LINE);
        let has_overrun = lines_run(&self.timed) != lines_run(&self.ideal);
        let (start, pictures) = (self.ideal.cycles(), self.ideal.pictures_finished());
        wait.play(&mut self.ideal, |_| {})?;
        if self.ideal.pictures_finished() > pictures {
            self.finished_by = Some(index);
        }
        match wait {
            Wait::Line(line) => HostedBus::new(&mut self.timed).wait_line(line),
            Wait::Cycles(cycles) => {
                let left = self.ideal.cycles().saturating_sub(self.timed.cycles());
                let delay = if self.last_wait.is_some() {
                    left as u32
                } else {
                    cycles
                };
                self.delays.insert(index, delay);
                return Wait::Cycles(delay).play(&mut self.timed, |_| {});
            }
            Wait::Port { .. } => {
                self.delays
                    .insert(index, (self.ideal.cycles() - start) as u32);
                wait.play(&mut self.timed, |_| {})?;
                self.timed.spend(POLLING_CYCLES);
                return Ok(());
            }
        }
        self.timed.spend(POLLING_CYCLES);
        self.timed.clear_samples();
        match self.last_wait.replace(place) {
            // A scene starts on any line, so it may take its time before the first wait.
            None => {
                self.timed = self.ideal.clone();
                self.timed.spend(POLLING_CYCLES);
            }
            Some(since) if lines_run(&self.timed) != lines_run(&self.ideal) => {
                let since = since.in_the_script("").0;
                return Err(format!(
                    "the commands since line {since} do not fit in the time before this wait ends"
                ));
            }
            Some(since) if has_overrun => {
                self.warnings.push(warning(
                    since,
                    "the commands after this wait run into a later line",
                ));
            }
            Some(_) => {}
        }
        Ok(())
    }

    /// Several checks of one picture share its number.
    fn point_out(&mut self, place: &'a Place) -> Result<(), String> {
        let finished_by = self.finished_by.ok_or("no picture is finished yet")?;
        if self
            .pictures
            .last()
            .is_some_and(|last| last.finished_by == finished_by)
        {
            return Ok(());
        }
        if self.pictures.len() == usize::from(u8::MAX) {
            return Err("a cartridge reports 255 pictures at most".into());
        }
        let number = self.ideal.pictures_finished();
        let writes = self
            .color_writes
            .iter()
            .rev()
            .filter(|write| write.0 == number);
        self.pictures.push(Checked {
            place,
            finished_by,
            number,
            picture: self.ideal.picture().clone(),
            color_writes: writes.map(|&(_, row, place)| (row, place)).collect(),
        });
        Ok(())
    }
}

pub fn warning(place: &Place, text: &str) -> String {
    let (line, text) = place.in_the_script(&format!("on a console, {text}"));
    format!("line {line}: {text}")
}

/// Such a write acts at the pixel, where any other waits for the next line.
fn changes_a_color(call: Call<&[u8]>) -> bool {
    match call {
        Call::WritePort { port, .. } => {
            matches!(
                port,
                port::BACKDROP | port::PANEL_CONTROL | port::SYSTEM_ICONS..port::DMA_SOURCE
            )
        }
        Call::Write { address, bytes } => address + bytes.len() as u32 > address::COLOR_PALETTES,
        _ => false,
    }
}
