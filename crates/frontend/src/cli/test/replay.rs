//! Replays as tests: each must play to its end just as it was recorded.

use std::path::Path;

use console::Game;
use files::printable;
use session::{Notices, open};

use super::outcome::Outcome;

pub fn run(game: &'static Game, file: &Path, notices: &Notices) -> Outcome {
    let replay = match open::replay::open(game, file, open::replay::NO_PROGRAM, notices) {
        Ok(replay) => replay,
        Err(error) => return Outcome::Unusable(printable(format_args!("{error:#}"))),
    };
    let mut playback = replay.play();
    while !playback.is_over() && playback.first_difference().is_none() {
        playback.run_frame();
    }
    let difference = playback
        .first_difference()
        .map(|second| format!("it first differs from the recording in second {second}"));
    match difference.or(replay.flaw().map(|flaw| flaw.to_string())) {
        None => Outcome::Passed,
        Some(cause) => {
            Outcome::Failed(vec![printable(format_args!("{}: {cause}", file.display()))])
        }
    }
}
