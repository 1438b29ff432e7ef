//! `witch test --watch`: runs the tests again after each change.

use std::path::PathBuf;
use std::process::ExitCode;

use anyhow::Result;
use console::Game;
use session::Notices;

use super::outcome::say;
use super::{TestOptions, find, run};
use crate::watch::Watcher;

pub fn watch(game: &'static Game, options: &TestOptions, notices: &Notices) -> Result<ExitCode> {
    let mut watcher = Watcher::start(&options.paths)?;
    let mut inputs = Vec::new();
    let with_tests = |inputs: &[PathBuf]| {
        let tests = find::tests(&options.paths)
            .tests
            .into_iter()
            .map(|(path, _)| path);
        tests.chain(inputs.iter().cloned()).collect::<Vec<_>>()
    };
    loop {
        watcher.follow(&with_tests(&inputs))?;
        inputs.clear();
        run(game, options, notices, &mut inputs)?;
        watcher.follow(&with_tests(&inputs))?;
        notices.tell("waiting for a change. Ctrl-C ends it.");
        watcher.wait(|| with_tests(&inputs))?;
        say("");
    }
}
