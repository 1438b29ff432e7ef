//! `witch export`: a scene or a replay in, a cartridge out.

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use console::Game;
use console::export::{self, ExportError, Exported};
use console::scene::Scene;
use session::file_kind::Kind;
use session::output::{Format, Guard};
use session::writing::unless_the_reader_left;
use session::{Notices, Stop, open};
use ws_hw::Model;

use super::arguments::ExportOptions;

pub fn export(game: &'static Game, options: &ExportOptions, notices: &Notices) -> Result<()> {
    let ExportOptions {
        file,
        output,
        frames,
    } = options;
    let target = Guard::new(Stop::default(), notices.clone()).allow(output, Format::Cartridge)?;
    let cartridge = convert(game, file, *frames, notices)?;
    for warning in &cartridge.warnings {
        notices.tell(format_args!("{}: {warning}", file.display()));
    }
    if cartridge.model == Model::Color && files::has_extension(output, "ws") {
        notices.tell(
            "this cartridge needs a Color, which some emulators choose only for a .wsc file.",
        );
    }
    if cartridge.model == Model::Mono && files::has_extension(output, "wsc") {
        notices.tell("this cartridge is for the mono model, but a .wsc file starts on a Color.");
    }
    unless_the_reader_left(target.write(&cartridge.image))?;
    log::info!(
        "wrote {} KiB to {}",
        cartridge.image.len() / 1024,
        output.display()
    );
    Ok(())
}

fn convert(
    game: &'static Game,
    file: &Path,
    frames: Option<u64>,
    notices: &Notices,
) -> Result<Exported> {
    let name = file.display();
    let exported = match Kind::of(file) {
        Some(Kind::Scene) => {
            ensure!(
                frames.is_none(),
                "--frames is for replays, and {name} is a scene"
            );
            export::scene(&Scene::open_for(game, file, &mut Vec::new())?)
        }
        Some(Kind::Replay) => export::replay(
            &open::replay::open_leniently(game, file, open::replay::NO_PROGRAM, notices)?,
            frames,
        ),
        None => bail!("cannot export {name}: it is neither a .scene nor a .replay"),
    };
    match exported {
        Err(error @ ExportError::TooManyFrames(frames)) => {
            bail!("cannot export {name}: {error}. Use --frames {frames} or less.")
        }
        Err(ExportError::NotTheGame) => {
            bail!(
                "cannot export {name}: only a replay of {} can be exported",
                game.title
            )
        }
        exported => exported.with_context(|| format!("cannot export {name}")),
    }
}
