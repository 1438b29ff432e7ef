//! The machine code for a scene's operations.

use ws_hw::bits::SystemMode;
use ws_hw::{Model, VBLANK_LINE, address, port};

use super::held_frame::HeldFrame;
use super::operation::{Operation, POLLING_CYCLES, Wait};
use crate::core::film::Call;
use crate::core::hosted::cost;
use crate::export::banks::{Banks, Label, read_port, segment_of};
use crate::export::image::SRAM_SIZE;
use crate::export::x86::{self, Code, Register, Segment};

/// Where the cartridge reports.
pub mod sram {
    /// 1 once the scene has ended.
    pub const DONE: u16 = 0;
    /// n, from the frame that the n-th checked picture is of.
    pub const PICTURE: u16 = 1;
    /// How many times the commands after a wait ran into a later line.
    pub const OVERRUNS: u16 = 2;
    /// A word: the keys that must be held.
    pub const KEYS: u16 = 4;
    /// A byte for each `expect in`, and for each byte of an `expect peek`.
    pub const READINGS: u16 = 16;
}

pub struct Writer {
    pub banks: Banks,
    next_reading: usize,
    /// The line of the last wait, if that was for a line.
    line: Option<u8>,
}

impl Writer {
    /// With the place at which its code begins.
    pub fn start(model: Model) -> (Self, Label) {
        let mut writer = Self {
            banks: Banks::new(),
            next_reading: sram::READINGS.into(),
            line: None,
        };
        let entry = writer.banks.label();
        writer.clear(model);
        (writer, entry)
    }

    /// Brings the console to where a scene starts.
    fn clear(&mut self, model: Model) {
        let zero = |size: u32| {
            let pointers = [
                x86::mov(Register::Di, 0),
                x86::mov(Register::Cx, (size / 2) as u16),
            ];
            [
                pointers.concat(),
                x86::mov(Register::Ax, 0),
                vec![x86::REP, x86::STOSW],
            ]
            .concat()
        };
        self.banks.emit(&[x86::out(port::INTERRUPT_ENABLE, 0)]);
        self.banks.emit(&in_sram(zero(sram::READINGS.into())));
        match model {
            Model::Mono => self.banks.emit(&[zero(address::MONO_RAM_SIZE)]),
            Model::Color => {
                let mono_mode = SystemMode::SRAM_WAIT | SystemMode::CARTRIDGE_PORT_WAIT;
                self.banks.emit(&[
                    x86::out(port::SYSTEM_MODE, (mono_mode | SystemMode::COLOR).bits()),
                    zero(address::COLOR_RAM_SIZE),
                    x86::out(port::SYSTEM_MODE, mono_mode.bits()),
                ]);
            }
        }
        self.banks.emit(&wait(VBLANK_LINE));
    }

    /// `picture` is the number of the checked picture that it finishes, and `delay` is the dry run's.
    pub fn add(
        &mut self,
        operation: Operation<'_>,
        picture: Option<u8>,
        delay: u32,
    ) -> Result<(), &'static str> {
        match operation {
            Operation::Wait(kind) => self.wait(kind, picture, delay),
            Operation::Call(call) => self.banks.call(call),
            Operation::Keys(keys) => {
                let [low, high] = keys.bits().to_le_bytes();
                self.banks
                    .emit(&[report(sram::KEYS, low), report(sram::KEYS + 1, high)]);
            }
            Operation::ReadPort { port, .. } => {
                let reading = self.take_readings(1)?;
                self.banks
                    .emit(&[read_port(port), x86::store_al_in_ss(reading)]);
            }
            Operation::ReadMemory { address, length } => {
                let first = self.take_readings(length)?;
                for offset in 0..length as u16 {
                    let load = x86::load_al_from_es(address as u16 + offset);
                    self.banks
                        .emit(&[load, x86::store_al_in_ss(first + offset)]);
                }
            }
            Operation::Picture => {}
        }
        Ok(())
    }

    fn wait(&mut self, kind: Wait, picture: Option<u8>, delay: u32) {
        let last = self.line.take();
        let announcement = Vec::from_iter(picture.map(|number| report(sram::PICTURE, number)));
        // A wait may last for many pictures, of which only the last counts.
        let last_frame = delay.min(ws_hw::CYCLES_PER_FRAME);
        match kind {
            Wait::Line(line) => {
                if let Some(last) = last {
                    let count = x86::increment_in_ss(sram::OVERRUNS);
                    self.banks
                        .emit(&[compare_line(last), x86::skip(x86::JE, &count)]);
                }
                if picture.is_some() {
                    self.banks
                        .emit(&[x86::repeat(x86::JAE, &compare_line(VBLANK_LINE))]);
                }
                self.banks.emit(&announcement);
                self.banks.emit(&wait(line));
                self.line = Some(line);
            }
            Wait::Cycles(_) => {
                self.banks.delay(delay - last_frame);
                self.banks.emit(&announcement);
                self.banks.delay(last_frame);
            }
            Wait::Port {
                port,
                value,
                mask,
                is_equal,
                ..
            } => {
                let look = [read_port(port), x86::and_al(mask), x86::cmp_al(value)].concat();
                if picture.is_some() {
                    self.banks.delay(delay - last_frame);
                }
                self.banks.emit(&announcement);
                self.banks.emit(&[x86::repeat(
                    if is_equal { x86::JNE } else { x86::JE },
                    &look,
                )]);
            }
        }
    }

    fn take_readings(&mut self, count: usize) -> Result<u16, &'static str> {
        self.next_reading += count;
        if self.next_reading > SRAM_SIZE {
            return Err("the readings would not fit in the cartridge's 32 KiB of SRAM");
        }
        Ok((self.next_reading - count) as u16)
    }

    /// Ends the scene, and repeats a frame for ever.
    pub fn finish(&mut self, frame: Option<&HeldFrame>) {
        self.banks.emit(&[report(sram::DONE, 1)]);
        self.calls(frame.map_or(&[], |frame| &frame.setup));
        self.banks.reserve(0);
        let start = self.banks.label();
        if let Some(frame) = frame {
            // The last row takes its colours during line 144.
            self.banks.emit(&wait(frame.last_line.min(VBLANK_LINE + 1)));
            self.calls(&frame.undo);
            let (mut line, mut cycle) = (None, 0);
            for (moment, call) in &frame.writes {
                if line.replace(moment.line) != Some(moment.line) {
                    self.banks.emit(&wait(moment.line));
                    cycle = POLLING_CYCLES;
                }
                self.banks
                    .delay(u32::from(moment.cycle).saturating_sub(cycle));
                self.banks.call(call.map(Vec::as_slice));
                cycle = cycle.max(moment.cycle.into()) + cost::write_port(port::BACKDROP);
            }
        }
        self.banks.jump(start);
    }

    fn calls(&mut self, calls: &[Call]) {
        for call in calls {
            self.banks.call(call.map(Vec::as_slice));
        }
    }
}

fn compare_line(line: u8) -> Code {
    [x86::in_al(port::LINE), x86::cmp_al(line)].concat()
}

/// Leaves the line if it is the current one, then reaches it.
fn wait(line: u8) -> [Code; 2] {
    [x86::JE, x86::JNE].map(|jump| x86::repeat(jump, &compare_line(line)))
}

fn report(offset: u16, value: u8) -> Code {
    [x86::mov_al(value), x86::store_al_in_ss(offset)].concat()
}

fn in_sram(code: Code) -> [Code; 3] {
    [
        x86::mov_segment(Segment::Es, segment_of(address::SRAM)),
        code,
        x86::mov_segment(Segment::Es, 0),
    ]
}
