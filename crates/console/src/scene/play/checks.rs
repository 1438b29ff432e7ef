//! Whether a check holds, and what is there if it does not. Looking changes nothing in the console.

use std::path::Path;

use files::printable;
use freya::TextScreen;
use v30mz::{Cpu, Segment};
use ws_hw::bits::DisplayControl;
use ws_hw::{CYCLES_PER_FRAME, CYCLES_PER_SECOND, Hardware, SAMPLE_RATE, Sample};

use super::rig::Rig;
use crate::core::console::{Console, Ending};
use crate::core::symbols::Symbols;
use crate::scene::failure::{Mismatch, in_hex};
use crate::scene::limits;
use crate::scene::media::{Clip, Difference, Image, Sides, SoundDifference, fundamental};
use crate::scene::script::{Check, Register};

const TOLERANCE_OF_A_TONE: f64 = 0.01;
/// `wait until` judges this much of the latest sound: four frames, or two periods of the lowest tone.
const LATEST_SAMPLES: usize = (4 * CYCLES_PER_FRAME / (CYCLES_PER_SECOND / SAMPLE_RATE)) as usize;
const SERIAL_BYTES_SHOWN: usize = 200;

/// What a check's file holds.
pub enum Recording {
    Picture(Image),
    Sound(Clip),
}

/// One check, over the time that it is looked at.
pub struct Look<'a> {
    pub check: &'a Check,
    pub recording: Option<Recording>,
    pub is_awaited: bool,
    /// A `pc` does not hold at this cycle, at which the one before it held.
    pub last_arrival: Option<u64>,
    /// How much serial output is known to hold no match.
    pub searched: usize,
}

impl Look<'_> {
    /// Whether it can come and go between the ends of two frames.
    pub fn is_fleeting(&self, rig: &Rig) -> bool {
        match self.check.subject() {
            Check::Port { .. } | Check::Register { .. } | Check::Pc(_) => true,
            Check::Memory { .. } => rig.console().is_some(),
            _ => false,
        }
    }

    /// Whether it might hold only because so little has been heard, as a silence does for a moment.
    pub fn is_premature(&self, rig: &Rig) -> bool {
        let is_negated = matches!(self.check, Check::Not(_));
        let needs_time = match self.check.subject() {
            Check::Tone(..) => is_negated,
            Check::Silence(_) => !is_negated,
            subject => matches!(subject, Check::Level(..)),
        };
        needs_time && self.sound(rig).len() < LATEST_SAMPLES
    }

    /// Says why there is nothing to judge.
    pub fn check_is_ready(&self, rig: &Rig) -> Result<(), String> {
        if self.check.is_of_the_picture() && rig.pictures() == 0 {
            return Err("no picture is finished yet; put `wait frames 2` first".into());
        }
        let takes_it_all = !self.is_awaited || self.check.file().is_some();
        match rig.sound() {
            _ if !self.check.is_of_the_sound() => Ok(()),
            Ok([]) => Err(
                "no sound has been played since `listen` or the start; put `wait frames 2` first"
                    .into(),
            ),
            Err(_) if takes_it_all => Err(limits::too_much_sound()),
            _ => Ok(()),
        }
    }

    /// A match uses up the serial output as far as its end.
    pub fn holds(&mut self, rig: &mut Rig) -> bool {
        let is_negated = matches!(self.check, Check::Not(_));
        let is_so = match *self.check.subject() {
            Check::Port { port, value, mask } => rig.hardware_mut().peek_port(port) & mask == value,
            Check::Memory { address, ref bytes } => {
                peek(rig.hardware(), address, bytes.len()).eq(bytes.iter().copied())
            }
            Check::Register {
                register,
                value,
                mask,
                ..
            } => cpu(rig).is_some_and(|it| read(it, register) & mask == value),
            Check::Pc(address) => {
                let is_new = is_negated || self.last_arrival != Some(rig.hardware().cycles());
                is_new && cpu(rig).is_some_and(|cpu| is_about_to_run(cpu, rig.hardware(), address))
            }
            Check::Exit => matches!(
                rig.console().and_then(Console::ending),
                Some(Ending::Exit | Ending::PowerOff)
            ),
            Check::Serial(ref forms) => {
                let end = forms
                    .iter()
                    .filter_map(|form| end_of(form, &rig.serial, self.searched))
                    .min();
                match end {
                    Some(end) if !is_negated => _ = rig.serial.drain(..end),
                    Some(_) => {}
                    None => self.searched = rig.serial.len(),
                }
                end.is_some()
            }
            Check::Text(ref text) => match text_screen(rig) {
                Some(screen) => screen.shows(text),
                None => rows_of_tiles(rig.hardware())
                    .iter()
                    .any(|row| row.contains(text)),
            },
            _ if self.check_is_ready(rig).is_err() => return false,
            _ => self.is_seen_or_heard(rig),
        };
        is_so != is_negated
    }

    fn is_seen_or_heard(&self, rig: &Rig) -> bool {
        let (picture, sound) = (rig.hardware().picture(), self.sound(rig));
        match (self.check.subject(), &self.recording) {
            (&Check::Pixel { x, y, color }, _) => picture.pixel(x, y) == color,
            (Check::Screen(_, region), Some(Recording::Picture(image))) => {
                image.agrees_with(picture, region)
            }
            (&Check::Tone(hertz, sides), _) => fundamental(sound, sides)
                .is_some_and(|heard| (heard - hertz).abs() <= TOLERANCE_OF_A_TONE * hertz),
            (&Check::Silence(sides), _) => first_change(sound, sides).is_none(),
            (&Check::Level(range, sides), _) => levels(sound, sides) == range,
            (Check::Sound(_), Some(Recording::Sound(clip))) => sound == clip.0,
            _ => false,
        }
    }

    pub fn sound<'a>(&self, rig: &'a Rig) -> &'a [Sample] {
        let (Ok(sound) | Err(sound)) = rig.sound();
        if self.is_awaited && self.check.file().is_none() {
            &sound[sound.len().saturating_sub(LATEST_SAMPLES)..]
        } else {
            sound
        }
    }

    /// What is there instead, and any lines that say more.
    pub fn mismatch(
        self,
        rig: &mut Rig,
        file: &Path,
        symbols: &Symbols,
    ) -> (Mismatch, Vec<String>) {
        let (what, expected, actual) = self.in_words(rig, symbols);
        let but = if matches!(self.check, Check::Not(_)) {
            "anything but "
        } else {
            ""
        };
        let in_words = Mismatch::Other(printable(format_args!(
            "{what}: expected {but}{expected}, actual {actual}"
        )));
        let sound = self.sound(rig).to_vec();
        let typed = match (self.check, self.recording) {
            (&Check::Port { port, value, mask }, _) => Some(Mismatch::Port {
                port,
                mask,
                expected: value,
                actual: rig.hardware_mut().peek_port(port),
            }),
            (&Check::Memory { address, ref bytes }, _) => Some(Mismatch::Memory {
                address,
                expected: bytes.clone(),
                actual: peek(rig.hardware(), address, bytes.len()).collect(),
            }),
            (Check::Screen(_, region), Some(Recording::Picture(image))) => {
                Difference::of(rig.hardware().picture(), file, image, region.clone())
                    .map(Mismatch::Screen)
            }
            (_, Some(Recording::Sound(clip))) => {
                SoundDifference::of(&sound, file, clip).map(Mismatch::Sound)
            }
            _ => None,
        };
        let mut rows = Vec::new();
        if let Check::Text(_) = self.check.subject() {
            rows = text_screen(rig).map_or_else(|| rows_of_tiles(rig.hardware()), |it| it.rows());
            rows.retain(|row| !row.trim().is_empty());
        }
        let rows = rows
            .iter()
            .map(|row| printable(format_args!("| {}", row.trim_end())));
        (typed.unwrap_or(in_words), rows.collect())
    }

    /// What is looked at, what was expected, and what is there.
    fn in_words(&self, rig: &mut Rig, symbols: &Symbols) -> (String, String, String) {
        let number = |value: u16| format!("{value:#06x} ({value})");
        let of_sound = |sides| match sides {
            Sides::Both => "sound".into(),
            Sides::Left => "sound on the left".into(),
            Sides::Right => "sound on the right".into(),
        };
        let range = |[low, high]: [i16; 2]| format!("samples from {low} to {high}");
        let heard = |sides| match fundamental(self.sound(rig), sides) {
            Some(hertz) => format!("a tone of {hertz:.1} Hz"),
            None if first_change(self.sound(rig), sides).is_none() => "silence".into(),
            None => format!(
                "no steady tone that repeats within these {} samples",
                self.sound(rig).len()
            ),
        };
        match *self.check.subject() {
            Check::Port { port, value, .. } => {
                let actual = rig.hardware_mut().peek_port(port);
                (
                    format!("port {port:#04x}"),
                    format!("{value:#04x}"),
                    format!("{actual:#04x}"),
                )
            }
            Check::Memory { address, ref bytes } => {
                let hex = in_hex(bytes);
                (format!("memory at {address:#06x}"), hex.clone(), hex)
            }
            Check::Register {
                name,
                register,
                value,
                mask,
            } => {
                let actual = cpu(rig).map_or(0, |cpu| read(cpu, register));
                let whole = format!(", which is {actual:#06x} under mask {mask:#06x}");
                let whole = if actual & !mask == 0 { "" } else { &whole };
                (
                    format!("register {name}"),
                    number(value),
                    number(actual & mask) + whole,
                )
            }
            Check::Pc(address) => {
                let named = |at: u32| {
                    symbols
                        .describe(at)
                        .map_or(format!("{at:#07x}"), |name| format!("{at:#07x} ({name})"))
                };
                (
                    "pc".into(),
                    named(address),
                    cpu(rig).map(|it| named(pc(it))).unwrap_or_default(),
                )
            }
            Check::Exit => {
                let actual = match rig.console().and_then(Console::ending) {
                    None => "it is still running",
                    Some(Ending::Halt) => "it has halted for good, with the power on",
                    Some(_) => "it has exited",
                };
                ("the program".into(), "its exit".into(), actual.into())
            }
            Check::Serial(ref forms) => (
                "serial output".into(),
                quoted(&forms[0]),
                quoted(&rig.serial),
            ),
            Check::Text(ref text) => ("text".into(), format!("\"{text}\""), "these rows".into()),
            Check::Pixel { x, y, color } => {
                let [expected, actual] = [color, rig.hardware().picture().pixel(x, y)]
                    .map(|it| format!("{:#05x}", it.word()));
                (format!("pixel ({x}, {y})"), expected, actual)
            }
            Check::Tone(hertz, sides) => (
                of_sound(sides),
                format!("a tone of {hertz} Hz"),
                heard(sides),
            ),
            Check::Silence(sides) => {
                let change = first_change(self.sound(rig), sides)
                    .map(|at| format!(", with a change at sample {at}"));
                (
                    of_sound(sides),
                    "silence".into(),
                    heard(sides) + &change.unwrap_or_default(),
                )
            }
            Check::Level(wanted, sides) => (
                of_sound(sides),
                range(wanted),
                range(levels(self.sound(rig), sides)),
            ),
            Check::Screen(..) | Check::Sound(_) | Check::Not(_) => {
                ("recording".into(), "its contents".into(), "none".into())
            }
        }
    }
}

fn cpu(rig: &Rig) -> Option<&Cpu> {
    rig.console()?.cpu()
}

fn pc(cpu: &Cpu) -> u32 {
    v30mz::linear(cpu.registers[Segment::Cs], cpu.instruction_ip())
}

/// Not while sleep or an interrupt comes first.
fn is_about_to_run(cpu: &Cpu, hardware: &Hardware, address: u32) -> bool {
    pc(cpu) == address
        && !cpu.is_within_instruction()
        && cpu.will_execute(hardware.interrupt_request())
}

fn read(cpu: &Cpu, register: Register) -> u16 {
    match register {
        Register::Word(word) => cpu.registers[word],
        Register::Byte(byte) => cpu.registers.byte(byte).into(),
        Register::Segment(segment) => cpu.registers[segment],
        Register::Ip => cpu.instruction_ip(),
        Register::Flags => cpu.registers.flags.bits(),
    }
}

fn peek(hardware: &Hardware, address: u32, length: usize) -> impl Iterator<Item = u8> {
    (address..).take(length).map(|at| hardware.peek(at))
}

/// Where its first match ends, which is after the part that has been searched.
fn end_of(text: &[u8], output: &[u8], searched: usize) -> Option<usize> {
    let start = searched.saturating_sub(text.len());
    let found = output[start..]
        .windows(text.len())
        .position(|it| it == text)?;
    Some(start + found + text.len())
}

/// The end of it, as a script would write it.
fn quoted(bytes: &[u8]) -> String {
    let start = bytes.len().saturating_sub(SERIAL_BYTES_SHOWN);
    let text = match str::from_utf8(&bytes[start..]) {
        Ok(text) if !text.is_ascii() => text.into(),
        _ => bytes[start..]
            .escape_ascii()
            .to_string()
            .replace("\\'", "'"),
    };
    format!("{}\"{text}\"", if start > 0 { "..." } else { "" })
}

fn text_screen(rig: &mut Rig) -> Option<TextScreen> {
    freya::is_installed(rig.hardware()).then(|| TextScreen::read(rig.hardware_mut()))
}

/// The rows of the screens that are on, for a program that numbers its tiles as ASCII does.
fn rows_of_tiles(hardware: &Hardware) -> Vec<String> {
    let video = hardware.video();
    let screens = [DisplayControl::SCREEN_1, DisplayControl::SCREEN_2]
        .into_iter()
        .zip(video.maps());
    let maps = screens.filter(|&(layer, _)| video.layers().contains(layer));
    let letter = |tile: ws_hw::Tile| {
        Some(tile.number as u8)
            .filter(u8::is_ascii_graphic)
            .map_or(' ', char::from)
    };
    let rows = maps.flat_map(|(_, map)| video.rows_in_view(map));
    rows.map(|row| row.into_iter().map(letter).collect())
        .collect()
}

fn first_change(sound: &[Sample], sides: Sides) -> Option<usize> {
    sound
        .iter()
        .position(|sample| sides.of(sample) != sides.of(&sound[0]))
}

fn levels(sound: &[Sample], sides: Sides) -> [i16; 2] {
    let values = || sound.iter().flat_map(|sample| sides.of(sample)).copied();
    [values().min(), values().max()].map(Option::unwrap_or_default)
}
