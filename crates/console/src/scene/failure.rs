//! An expectation that did not hold.

use std::path::{self, Component, Path, PathBuf};
use std::{env, fmt, io};

use super::error::Place;
use super::media::{Difference, SoundDifference};

/// A longer `expect peek` is shown from its first wrong byte on.
const BYTES_SHOWN: usize = 16;

/// A failed `expect`. It prints as `file:line: what: expected ..., actual ...`, and then any
/// further lines, each indented.
#[derive(Clone, Debug)]
pub struct Failure {
    pub(super) place: Place,
    pub(super) mismatch: Mismatch,
    /// How many frames a `wait until` has waited.
    pub(super) waited: Option<u32>,
    /// Such as where the CPU was. They are printable.
    pub(super) details: Vec<String>,
}

/// What was expected, and what was there.
#[derive(Clone, Debug)]
#[allow(missing_docs, reason = "the fields' names say it all")]
#[non_exhaustive]
pub enum Mismatch {
    /// An `expect in`. `actual` is the whole byte, not masked.
    Port {
        port: u8,
        mask: u8,
        expected: u8,
        actual: u8,
    },
    /// An `expect peek`.
    Memory {
        address: u32,
        expected: Vec<u8>,
        actual: Vec<u8>,
    },
    /// An `expect screen`.
    Screen(Difference),
    /// An `expect sound`.
    Sound(SoundDifference),
    /// Any other check, or a hazard, in words.
    Other(String),
}

impl Failure {
    /// What went wrong.
    pub fn mismatch(&self) -> &Mismatch {
        &self.mismatch
    }

    /// For a wrong picture or sound, does [`Difference::save`] or [`SoundDifference::save`] under
    /// `folder`. Otherwise it writes nothing.
    ///
    /// The files' paths repeat the script's, so two scripts of one name never share them.
    pub fn save_pictures(&self, folder: &Path) -> io::Result<Vec<(&'static str, PathBuf)>> {
        match &self.mismatch {
            Mismatch::Screen(difference) => difference.save(self.stem(folder)?),
            Mismatch::Sound(difference) => difference.save(self.stem(folder)?),
            _ => Ok(Vec::new()),
        }
    }

    /// Such as `a.scene.turn-3.line-7`, which no other check of the scene has.
    fn stem(&self, folder: &Path) -> io::Result<PathBuf> {
        let script = self.place.outermost().file.as_deref();
        let mut stem = folder.join(mirrored(script.unwrap_or(Path::new("scene")))?);
        let line = |place: &Place| format!("line-{}", place.line.unwrap_or_default());
        let mut parts = vec![line(&self.place)];
        parts.extend(self.place.surroundings().map(|within| match within.turn {
            Some((_, number)) => format!("turn-{number}"),
            None => line(&within.place),
        }));
        parts.reverse();
        stem.add_extension(parts.join("."));
        Ok(stem)
    }
}

/// The path from the working folder, or else the whole path under `_root`. It never climbs.
fn mirrored(file: &Path) -> io::Result<PathBuf> {
    let mut whole = path::absolute(file)?;
    if let (Some(folder), Some(name)) = (whole.parent(), whole.file_name()) {
        whole = folder.canonicalize()?.join(name);
    }
    if let Ok(inside) = whole.strip_prefix(env::current_dir()?.canonicalize()?) {
        return Ok(inside.to_owned());
    }
    let parts = whole.components();
    let names = parts.filter(|part| matches!(part, Component::Normal(_)));
    Ok(Path::new("_root").join(names.collect::<PathBuf>()))
}

impl fmt::Display for Failure {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.place.fmt(formatter)?;
        if let Some(frames) = self.waited {
            write!(
                formatter,
                "not within {frames} frame{}: ",
                if frames == 1 { "" } else { "s" }
            )?;
        }
        write!(formatter, "{}{}", self.mismatch, self.place.context())?;
        self.details
            .iter()
            .try_for_each(|line| write!(formatter, "\n  {line}"))
    }
}

impl fmt::Display for Mismatch {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::Port {
                port,
                mask,
                expected,
                actual,
            } => {
                let masked = actual & mask;
                write!(
                    formatter,
                    "port {port:#04x}: expected {expected:#04x} ({expected}), \
                     actual {masked:#04x} ({masked})"
                )?;
                if mask != u8::MAX {
                    write!(formatter, ", which is {actual:#04x} under mask {mask:#04x}")?;
                }
                Ok(())
            }
            Self::Memory {
                address,
                ref expected,
                ref actual,
            } => write_memory(formatter, address as usize, expected, actual),
            Self::Screen(ref difference) => difference.fmt(formatter),
            Self::Sound(ref difference) => difference.fmt(formatter),
            Self::Other(ref text) => formatter.write_str(text),
        }
    }
}

pub(super) fn in_hex(bytes: &[u8]) -> String {
    let shown = bytes.iter().take(BYTES_SHOWN);
    let shown: Vec<_> = shown.map(|byte| format!("{byte:02x}")).collect();
    shown.join(" ")
        + if bytes.len() > BYTES_SHOWN {
            " ..."
        } else {
            ""
        }
}

fn write_memory(
    formatter: &mut fmt::Formatter<'_>,
    address: usize,
    expected: &[u8],
    actual: &[u8],
) -> fmt::Result {
    let length = expected.len();
    let mut wrong = (0..length).filter(|&at| expected.get(at) != actual.get(at));
    let (count, first) = (wrong.clone().count(), wrong.next().unwrap_or_default());
    let skipped = if length > BYTES_SHOWN { first } else { 0 };
    let hex = |bytes: &[u8]| in_hex(bytes.get(skipped..).unwrap_or_default());
    let (start, expected, actual) = (address + skipped, hex(expected), hex(actual));
    let kind = if address < ws_hw::address::SRAM as usize {
        "RAM"
    } else {
        "memory"
    };
    write!(
        formatter,
        "{kind} at {start:#06x}: expected {expected}, actual {actual}"
    )?;
    if length > 1 {
        let first = address + first;
        write!(
            formatter,
            " ({count} of {length} bytes wrong, the first at {first:#06x})"
        )?;
    }
    Ok(())
}
