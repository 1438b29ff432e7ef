//! What the hosted game adds to the command line: its options.

use anyhow::{Error, Result};
use clap::{Arg, ArgAction, ArgMatches, Command};
use console::{Game, GameOption, Launch};

const HEADING: &str = "The game";
const AUTOPILOT: &str = "autopilot";

/// Adds them to a command that runs the game.
pub fn add_to(command: Command, game: &Game) -> Command {
    let autopilot = Arg::new(AUTOPILOT)
        .long(AUTOPILOT)
        .action(ArgAction::SetTrue)
        .conflicts_with("keys")
        .help("Let the machine play. Headless, the run stops when the ending begins");
    let options = game.options.iter().map(|option| {
        let argument = Arg::new(option.name).long(option.name).help(option.help);
        match option.value {
            Some(value) => argument.value_name(value),
            None => argument.action(ArgAction::SetTrue),
        }
    });
    command
        .next_help_heading(HEADING)
        .args(game.has_pilot().then_some(autopilot))
        .args(options)
        .after_help(super::desktop::controls(game))
}

pub fn is_piloted(matches: &ArgMatches, game: &Game) -> bool {
    game.has_pilot() && matches.get_flag(AUTOPILOT)
}

/// None if the user has given none of the game's options.
pub fn launch(matches: &ArgMatches, game: &Game) -> Result<Option<Launch>> {
    let value_of = |option: &GameOption| match option.value {
        Some(_) => matches.get_one(option.name).map(String::as_str),
        None => matches.get_flag(option.name).then_some(""),
    };
    let options = game.options.iter();
    let given: Vec<_> = options
        .filter_map(|option| Some((option.name, value_of(option)?)))
        .collect();
    let launch = (!given.is_empty()).then(|| (game.launch)(&given));
    launch.transpose().map_err(Error::msg)
}
