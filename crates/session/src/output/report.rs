//! What `--report` writes. The fields are described in docs/playing.md.

use std::time::{Duration, Instant};

use console::{Console, Ending};
use serde::{Serialize, Serializer};
use serde_json::Value;

/// How far a run has come.
#[derive(Default)]
pub struct Timing {
    pub frames: u64,
    /// What the last one took.
    pub frame_cycles: u64,
    /// From the start of the first to the end of the last.
    pub elapsed: Duration,
    first_start: Option<Instant>,
}

impl Timing {
    pub fn add_frame(&mut self, start: Instant, cycles: u64) {
        self.frames += 1;
        self.frame_cycles = cycles;
        self.elapsed = self.first_start.get_or_insert(start).elapsed();
    }
}

#[derive(Serialize)]
pub struct Report {
    pub frames: u64,
    seconds: f64,
    sprites_dropped: u64,
    late_writes: u64,
    audio_underruns: u64,
    hazards: u64,
    ended: bool,
    end_reason: Option<&'static str>,
    #[serde(skip_serializing_if = "Vec::is_empty", serialize_with = "as_map")]
    game: Vec<(&'static str, Value)>,
}

impl Report {
    pub fn new(console: &Console, timing: &Timing, audio_underruns: u64, hazards: u64) -> Self {
        let end_reason = match console.ending() {
            Some(Ending::Exit) => Some("exit"),
            Some(Ending::PowerOff) => Some("power_off"),
            Some(_) => Some("halt"),
            None => console.run().filter(|run| run.is_over).map(|_| "game_over"),
        };
        let counters = console.counters();
        Self {
            frames: timing.frames,
            seconds: timing.elapsed.as_secs_f64(),
            sprites_dropped: counters.sprites_dropped,
            late_writes: counters.late_writes,
            audio_underruns,
            hazards,
            ended: end_reason.is_some(),
            end_reason,
            game: console.report(),
        }
    }

    pub fn to_json(&self) -> serde_json::Result<Vec<u8>> {
        let mut json = serde_json::to_vec_pretty(self)?;
        json.push(b'\n');
        Ok(json)
    }
}

fn as_map<S: Serializer>(fields: &[(&str, Value)], output: S) -> Result<S::Ok, S::Error> {
    output.collect_map(fields.iter().map(|(name, value)| (name, value)))
}
