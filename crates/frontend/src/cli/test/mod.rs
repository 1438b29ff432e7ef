//! `witch test`: finds tests, runs them, and says how each went.

mod find;
mod junit;
mod outcome;
mod parallel;
mod replay;
mod scene;
#[cfg(feature = "interactive")]
mod watching;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::sync::mpsc;
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use console::Game;
use console::scene::{self as scenes, Blessing, Failure};
use files::printable;
use session::file_kind::Kind;
use session::output::{Format, Guard, Target};
use session::writing::{cannot_write, make_folder, unless_the_reader_left};
use session::{Notices, Stop};

use super::arguments::TestOptions;
use outcome::{Case, Outcome, say};
use scene::Reporter;

/// A test ran, and found something wrong.
pub const CHECK_FAILED: u8 = 1;
/// Bad usage, or a file or display that cannot be used. Clap exits with the same status.
pub const UNUSABLE: u8 = 2;

pub fn test(game: &'static Game, options: &TestOptions, notices: &Notices) -> Result<ExitCode> {
    #[cfg(feature = "interactive")]
    if options.watch {
        return watching::watch(game, options, notices);
    }
    run(game, options, notices, &mut Vec::new())
}

/// Adds the files that the scenes name to `inputs`.
fn run(
    game: &'static Game,
    options: &TestOptions,
    notices: &Notices,
    inputs: &mut Vec<PathBuf>,
) -> Result<ExitCode> {
    let report = options
        .junit
        .as_deref()
        .map(|it| prepare_report(it, notices));
    let report = report.transpose()?;
    let found = find::tests(&options.paths);
    let (mut reporter, mut cases) = (Reporter::new(options), Vec::new());
    let mut take = |(path, _): &(PathBuf, Kind), run: Run| {
        inputs.extend(run.inputs);
        run.notices.iter().for_each(|text| notices.tell(text));
        let outcome = match run.result {
            RunResult::Scene(result) => reporter.outcome(result),
            RunResult::Replay(outcome) => outcome,
        };
        let case = Case::new(path, outcome, run.time);
        announce(&case, notices);
        cases.push(case);
    };
    if options.bless {
        // The first scene to name a file decides it, so they have to take turns.
        let mut blessing = Blessing::default();
        for test in &found.tests {
            take(test, Run::of(game, test, Some(&mut blessing)));
        }
    } else {
        parallel::for_each(&found.tests, |test| Run::of(game, test, None), take);
    }
    let passed = cases.iter().filter(|case| case.has_passed()).count();
    let failed = cases.len() - passed;

    for (path, cause) in found.problems {
        let message = printable(format_args!("{}: {cause}", path.display()));
        notices.tell(format_args!("error: {message}"));
        cases.push(Case::new(&path, Outcome::Unusable(message), <_>::default()));
    }
    say(format_args!("{passed} passed, {failed} failed"));
    if let Some(report) = report {
        unless_the_reader_left(report.write(&junit::report(&cases)?))?;
    }
    Ok(exit_code(&cases))
}

/// One test, with all that there is to say of it once its turn has come.
struct Run {
    result: RunResult,
    inputs: Vec<PathBuf>,
    notices: Vec<String>,
    time: Duration,
}

enum RunResult {
    Scene(Result<Vec<Failure>, scenes::Error>),
    Replay(Outcome),
}

impl Run {
    fn of(
        game: &'static Game,
        (path, kind): &(PathBuf, Kind),
        blessing: Option<&mut Blessing>,
    ) -> Self {
        let (start, mut inputs, (sender, told)) = (Instant::now(), Vec::new(), mpsc::channel());
        let notices = Notices::new(move |text| drop(sender.send(text.to_owned())));
        let result = match kind {
            Kind::Scene => RunResult::Scene(scene::run(game, path, blessing, &mut inputs)),
            Kind::Replay => RunResult::Replay(replay::run(game, path, &notices)),
        };
        Self {
            result,
            inputs,
            notices: told.try_iter().collect(),
            time: start.elapsed(),
        }
    }
}

fn prepare_report(file: &Path, notices: &Notices) -> Result<Target> {
    make_folder(&file.with_file_name("")).with_context(|| cannot_write(file))?;
    Guard::new(Stop::default(), notices.clone()).allow(file, Format::Junit)
}

fn announce(case: &Case, notices: &Notices) {
    match &case.outcome {
        Outcome::Passed => log::info!("passed {}", case.path),
        Outcome::Failed(failures) => {
            for failure in failures {
                say(format_args!("FAIL {failure}"));
            }
        }
        Outcome::Unusable(message) => {
            say(format_args!("FAIL {}: cannot run", case.path));
            notices.tell(format_args!("error: {message}"));
        }
    }
}

fn exit_code(cases: &[Case]) -> ExitCode {
    let status = |case: &Case| match case.outcome {
        Outcome::Passed => 0,
        Outcome::Failed(_) => CHECK_FAILED,
        Outcome::Unusable(_) => UNUSABLE,
    };
    cases.iter().map(status).max().unwrap_or(UNUSABLE).into()
}
