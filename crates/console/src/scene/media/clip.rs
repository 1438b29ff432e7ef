//! Sound as the chip gives it, and how it differs from its WAV file.

use std::io::{self, Cursor};
use std::path::{Path, PathBuf};
use std::{fmt, fs};

use files::printable;
use hound::{SampleFormat, WavReader, WavSpec, WavWriter};
use ws_hw::{SAMPLE_RATE, Sample};

use super::plot;
use crate::scene::limits;

const SPEC: WavSpec = WavSpec {
    channels: 2,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

/// Which of a sample's two values a check is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sides {
    Both,
    Left,
    Right,
}

impl Sides {
    pub fn of(self, sample: &Sample) -> &[i16] {
        match self {
            Self::Both => sample,
            Self::Left => &sample[..1],
            Self::Right => &sample[1..],
        }
    }
}

#[derive(Clone, PartialEq, Eq)]
pub struct Clip(pub Vec<Sample>);

impl Clip {
    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = files::read(path, limits::WAV_BYTES).map_err(|error| error.to_string())?;
        let damaged = |error| format!("it is not a readable WAV file: {error}");
        let reader = WavReader::new(Cursor::new(bytes)).map_err(damaged)?;
        let WavSpec {
            channels,
            sample_rate,
            bits_per_sample,
            ..
        } = reader.spec();
        if reader.spec() != SPEC {
            return Err(format!(
                "it has {channels} x {bits_per_sample} bits at {sample_rate} Hz, \
                 but the chip gives 2 x 16 bits at {SAMPLE_RATE} Hz"
            ));
        }
        let mut values = Vec::new();
        for value in reader.into_samples() {
            values.push(value.map_err(damaged)?);
        }
        Ok(Self(values.as_chunks().0.into()))
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
        let mut bytes = Cursor::new(Vec::new());
        let encode = |mut writer: WavWriter<_>| {
            let mut values = self.0.as_flattened().iter();
            values.try_for_each(|&value| writer.write_sample(value))?;
            writer.finalize()
        };
        WavWriter::new(&mut bytes, SPEC)
            .and_then(encode)
            .map_err(io::Error::other)?;
        super::write(path, "wav", bytes.get_ref())
    }
}

impl fmt::Debug for Clip {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Clip").finish_non_exhaustive()
    }
}

/// Sound, and the WAV file that it should have equalled.
#[derive(Clone, Debug)]
pub struct SoundDifference {
    wav: PathBuf,
    expected: Clip,
    actual: Clip,
    first_wrong: usize,
}

impl SoundDifference {
    pub(in crate::scene) fn of(actual: &[Sample], wav: &Path, expected: Clip) -> Option<Self> {
        let mut all = 0..actual.len().max(expected.0.len());
        Some(Self {
            first_wrong: all.find(|&at| actual.get(at) != expected.0.get(at))?,
            wav: wav.to_owned(),
            expected,
            actual: Clip(actual.into()),
        })
    }

    /// Writes `STEM.expected.wav`, `STEM.actual.wav` and `STEM.plot.png`, and returns each kind with its path.
    pub fn save(&self, stem: impl AsRef<Path>) -> io::Result<Vec<(&'static str, PathBuf)>> {
        let stem = stem.as_ref();
        stem.parent().map_or(Ok(()), fs::create_dir_all)?;
        let [expected, actual, plot] =
            ["expected.wav", "actual.wav", "plot.png"].map(|end| stem.with_added_extension(end));
        self.expected.write(&expected)?;
        self.actual.write(&actual)?;
        super::write(
            &plot,
            "png",
            &plot::around(self.first_wrong, &self.expected.0, &self.actual.0),
        )?;
        Ok(vec![
            ("expected", expected),
            ("actual", actual),
            ("plot", plot),
        ])
    }
}

impl fmt::Display for SoundDifference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let at = self.first_wrong;
        let [expected, actual] = [&self.expected, &self.actual].map(|clip| match clip.0.get(at) {
            Some([left, right]) => format!("{left} left and {right} right"),
            None => "the end".into(),
        });
        write!(
            formatter,
            "sound differs from {} at sample {at} ({:.4} s): expected {expected}, actual {actual}",
            printable(self.wav.display()),
            at as f64 / f64::from(SAMPLE_RATE),
        )?;
        let (expected, actual) = (self.expected.0.len(), self.actual.0.len());
        if expected != actual {
            write!(
                formatter,
                "; the file has {expected} samples, and {actual} were played"
            )?;
        }
        Ok(())
    }
}
