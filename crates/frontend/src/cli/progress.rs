//! Shows how far a long headless run has got, on stderr if that is a terminal.

use std::io::{self, IsTerminal};
use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

/// A run that is over sooner shows nothing.
const QUIET_TIME: Duration = Duration::from_millis(500);
const BAR: &str = "{wide_bar} {human_pos} of {human_len} frames, {eta} left";
const SPINNER: &str = "{spinner} {human_pos} frames in {elapsed}";

pub struct Progress {
    bar: ProgressBar,
    hidden_since: Option<Instant>,
}

impl Progress {
    pub fn start(frames: Option<u64>) -> Option<Self> {
        // Even an unseen bar would read the clock in every frame.
        if !io::stderr().is_terminal() {
            return None;
        }
        let template = if frames.is_some() { BAR } else { SPINNER };
        let bar = ProgressBar::with_draw_target(frames, ProgressDrawTarget::hidden())
            .with_style(ProgressStyle::with_template(template).expect("the templates are sound"))
            .with_finish(ProgressFinish::AndClear);
        Some(Self {
            bar,
            hidden_since: Some(Instant::now()),
        })
    }

    pub fn add_frame(&mut self) {
        if self
            .hidden_since
            .take_if(|start| start.elapsed() > QUIET_TIME)
            .is_some()
        {
            self.bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        self.bar.inc(1);
    }
}
