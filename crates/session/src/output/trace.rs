//! What `--trace` writes.

use std::io::Write;

use anyhow::{Context, Result, ensure};
use console::{Stepper, Symbols};
use debugger::Tracer;

use super::target::{Output, Target, is_stream};
use crate::notices::Notices;
use crate::writing::cannot_write;

/// A window that is left open must not fill the disk. A pipe takes any amount.
const MOST_BYTES: u64 = 4 << 30;

pub struct Trace {
    target: Target,
    first_frame: u64,
    tracer: Tracer,
    /// Opened by the first frame, so that a run that never starts leaves an old file alone.
    file: Option<Output>,
    /// In bytes. It is `None` once the trace has ended.
    room: Option<u64>,
    notices: Notices,
}

impl Trace {
    pub fn new(
        target: Target,
        first_frame: Option<u64>,
        frames: Option<u64>,
        notices: Notices,
    ) -> Result<Self> {
        let first_frame = first_frame.unwrap_or(1);
        ensure!(
            frames.is_none_or(|frames| first_frame <= frames),
            "--trace-from {first_frame} is after the last frame"
        );
        let is_stream = is_stream(target.path());
        Ok(Self {
            target,
            first_frame,
            tracer: Tracer::default(),
            file: None,
            room: Some(if is_stream { u64::MAX } else { MOST_BYTES }),
            notices,
        })
    }

    pub fn wants(&self, number: u64) -> bool {
        number >= self.first_frame && self.room.is_some()
    }

    pub fn append(&mut self, number: u64, frame: Stepper, symbols: &Symbols) -> Result<()> {
        self.tracer.use_symbols(symbols.clone());
        let text = self.tracer.trace(number, frame);
        let room = self.room.take();
        let Some(room) = room.and_then(|room| room.checked_sub(text.len() as u64)) else {
            self.notices.tell(format_args!(
                "{} has reached a trace's limit of 4 GiB, and ends before frame {number}.",
                self.target.path().display()
            ));
            return Ok(());
        };
        let file = self.file.take();
        let written = file
            .map_or_else(|| self.target.open(), Ok)
            .and_then(|file| self.file.insert(file).write_all(text.as_bytes()));
        written
            .inspect_err(|_| self.file = None)
            .with_context(|| cannot_write(self.target.path()))?;
        self.room = Some(room);
        Ok(())
    }

    /// After a run that was too short, an older trace must not pass for its own.
    pub fn finish(self) -> Result<()> {
        if let Some(file) = self.file {
            return file
                .commit()
                .with_context(|| cannot_write(self.target.path()));
        }
        if self.room.is_some() {
            self.notices.tell(format_args!(
                "the run ended before frame {}, so {} is empty.",
                self.first_frame,
                self.target.path().display()
            ));
            self.target.write(&[])?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use console::Console;
    use ws_hw::{Keys, Model};

    use super::*;

    #[test]
    fn a_trace_that_reaches_its_limit_ends_with_a_whole_frame() {
        let earlier = Console::judgehit(Model::Mono);
        let mut later = earlier.clone();
        later.run_frame(Keys::empty());
        let frame = Stepper::new(earlier, &later);
        let length = Tracer::default().trace(1, frame.clone()).len() as u64;

        let file = tempfile::NamedTempFile::new().unwrap();
        let mut trace = Trace::new(
            Target::new(file.path(), <_>::default()),
            None,
            None,
            Notices::default(),
        )
        .unwrap();
        trace.room = Some(2 * length);
        for number in 1..=3 {
            assert!(trace.wants(number));
            trace
                .append(number, frame.clone(), &Symbols::default())
                .unwrap();
        }
        assert!(!trace.wants(4));
        trace.finish().unwrap();
        assert_eq!(file.path().metadata().unwrap().len(), 2 * length);
    }
}
