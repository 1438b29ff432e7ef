//! `witch run`: sets a session up, then runs it headless or in a window.

use anyhow::{Context, Result};
use console::{FrameInput, Game};
use directories::ProjectDirs;
use session::{Options, Session};

use super::desktop;
use super::progress::Progress;
use crate::notices::Inbox;
use session::Stop;

/// `scale` is the window's.
pub fn run(
    game: &'static Game,
    mut options: Options,
    scale: Option<u32>,
    inbox: &Inbox,
) -> Result<()> {
    // Every game shares these, and so the player's bindings and the cartridges' saves.
    let platform = ProjectDirs::from("", "", "witch");
    options.platform_data_dir = platform.as_ref().map(|it| it.data_dir().to_owned());
    let platform_settings = platform.map(|it| it.config_dir().to_owned());
    let settings_folder = options.data_dir.clone().or(platform_settings);
    let (is_headless, has_serial) = (options.is_headless, options.has_serial);
    // A headless run is the same on every machine, unless it is given a folder.
    if let Some(folder) = settings_folder
        .as_deref()
        .filter(|_| !is_headless || options.data_dir.is_some())
    {
        let (owner, mistakes) = desktop::owner_in(folder);
        options.owner = owner;
        // A window tells of them as it reads the other settings.
        for mistake in mistakes.iter().filter(|_| is_headless) {
            inbox.notices().tell(mistake);
        }
    }

    // Ctrl-C, SIGTERM and a closed terminal ask for an orderly end, so that every file gets written.
    let (stop, signalled) = (options.stop.clone(), options.stop.clone());
    ctrlc::set_handler(move || signalled.request()).context("cannot install a signal handler")?;
    let mut session = Session::start(game, options, inbox.notices())?;
    if is_headless {
        let progress = if has_serial {
            // It would draw over what the serial port prints.
            None
        } else {
            Progress::start(session.length())
        };
        let outcome = run_headless(&mut session, progress, &stop);
        session.finish(outcome, 0)
    } else {
        desktop::play(session, settings_folder.as_deref(), scale, stop, inbox)
    }
}

fn run_headless(session: &mut Session, mut progress: Option<Progress>, stop: &Stop) -> Result<()> {
    while !session.is_over() && !stop.is_requested() {
        session.run_frame(FrameInput::default())?;
        progress.iter_mut().for_each(Progress::add_frame);
    }
    Ok(())
}
