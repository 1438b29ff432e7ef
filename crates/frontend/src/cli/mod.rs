//! The command line, and each of its commands.

mod arguments;
#[cfg_attr(not(feature = "window"), path = "no_desktop.rs")]
mod desktop;
mod dialog;
mod export;
mod game;
#[cfg(feature = "interactive")]
mod manual;
#[cfg_attr(not(feature = "interactive"), path = "no_progress.rs")]
mod progress;
mod run;
mod test;

use std::io::Write;
use std::process::ExitCode;

use anyhow::Result;
use clap::ArgMatches;
use console::Game;
use files::printable;
use session::CheckFailed;
use session::writing::unless_the_reader_left;

use crate::notices::{Inbox, printable_lines};
use arguments::Command;
#[cfg(test)]
pub use arguments::session_options;

pub fn main(game: &'static Game) -> ExitCode {
    let has_a_terminal = dialog::reach_a_terminal();
    let (command, matches, verbosity) = arguments::parse(game, std::env::args_os());
    start_logging(verbosity);
    let inbox = Inbox::default();
    let has_dialogs =
        matches!(&command, Command::Run(run) if run.dialogs || !(has_a_terminal || run.headless));
    execute(game, command, &matches, &inbox).unwrap_or_else(|error| {
        if let Some(failure) = error.downcast_ref::<CheckFailed>() {
            inbox.notices().tell(failure);
            return ExitCode::from(test::CHECK_FAILED);
        }
        inbox.notices().tell(format_args!("error: {error:#}"));
        if has_dialogs {
            dialog::show_failure(&printable_lines(&format!("{error:#}")));
        }
        ExitCode::from(test::UNUSABLE)
    })
}

fn execute(
    game: &'static Game,
    command: Command,
    matches: &ArgMatches,
    inbox: &Inbox,
) -> Result<ExitCode> {
    match command {
        Command::Run(options) => {
            let scale = options.scale;
            let options = options.for_session(matches, game)?;
            unless_the_reader_left(run::run(game, options, scale, inbox))?;
        }
        Command::Test(options) => return test::test(game, &options, &inbox.notices()),
        Command::Export(options) => export::export(game, &options, &inbox.notices())?,
        #[cfg(feature = "interactive")]
        Command::Completions { shell } => {
            manual::print_completions(arguments::description(game), shell)?;
        }
        #[cfg(feature = "interactive")]
        Command::Manual => manual::print_manual(&arguments::description(game))?,
    }
    Ok(ExitCode::SUCCESS)
}

fn start_logging(verbosity: u8) {
    // The libraries log errors on healthy systems too, so they stay quiet until asked.
    let filter = match verbosity {
        0 => "off,witch=warn",
        1 => "warn,witch=info",
        _ => "info,witch=debug",
    };
    let logger =
        env_logger::Builder::from_env(env_logger::Env::default().default_filter_or(filter))
            .format(|line, record| {
                let (level, target) = (record.level(), record.target());
                writeln!(line, "[{level:<5} {target}] {}", printable(record.args()))
            })
            .try_init();
    // A game may have set up a logger of its own.
    drop(logger);
}
