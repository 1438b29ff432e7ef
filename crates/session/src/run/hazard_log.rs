//! Counts a run's hazards, and under `--strict` tells of each.

use console::{Console, Hazard, Symbols};

use crate::notices::Notices;

/// It outlasts a reset and a rewind, which the console's own list does not.
pub struct HazardLog {
    /// If they are to be told.
    notices: Option<Notices>,
    /// Those of the present program.
    known: Vec<Hazard>,
    /// How many the console had at the last look, and which was the latest.
    seen: (usize, Option<Hazard>),
    pub count: u64,
}

impl HazardLog {
    pub fn new(notices: Option<Notices>) -> Self {
        Self {
            notices,
            known: Vec::new(),
            seen: (0, None),
            count: 0,
        }
    }

    /// Another program, or another build, has other places.
    pub fn start_anew(&mut self) {
        self.known.clear();
        self.seen = (0, None);
    }

    /// Takes the console after each of its frames.
    pub fn watch(&mut self, console: &Console, symbols: &Symbols) {
        let now = (console.hazards().len(), console.hazards().last().copied());
        if std::mem::replace(&mut self.seen, now) == now {
            return;
        }
        for hazard in console.hazards() {
            if self.known.iter().any(|other| other.repeats(hazard)) {
                continue;
            }
            self.known.push(*hazard);
            self.count += 1;
            let text = format!("hazard in {}", hazard.describe(symbols));
            match &self.notices {
                Some(notices) => notices.tell(text),
                None => log::info!(target: crate::LOG_TARGET, "{text}"),
            }
        }
    }
}
