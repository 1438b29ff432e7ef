//! What the user asks of a session.

use std::path::{Path, PathBuf};

use anyhow::{Result, ensure};
use console::open::{Patches, Request, files_for_ram0};
use console::{Game, Launch};
use files::shown;
use ws_hw::Variant;

use super::key_script::KeyChange;
use crate::notices::Notices;
use crate::open::Content;
use crate::output::{Guard, OutputRequest};
use crate::saves::{Owner, states};
use crate::stop::Stop;

/// In the data folder. Every WonderWitch program gets what it holds.
const LIBRARIES: &str = "libraries";

/// `witch run --help` describes each.
#[derive(Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub struct Options {
    pub files: Vec<PathBuf>,
    pub is_flash: bool,
    pub ram0: Vec<PathBuf>,
    pub patches: Patches,
    pub model: Option<Variant>,
    pub owner: Owner,
    pub is_battery_low: bool,
    /// If any of the game's own options is given.
    pub launch: Option<Launch>,
    pub is_piloted: bool,
    pub keys: Vec<KeyChange>,
    pub frames: Option<u64>,
    pub is_headless: bool,
    pub has_serial: bool,
    pub is_on_speaker: bool,
    pub data_dir: Option<PathBuf>,
    /// Stands in for `data_dir` when a person plays.
    pub platform_data_dir: Option<PathBuf>,
    pub import_saves: Vec<PathBuf>,
    pub load_state: Option<PathBuf>,
    /// As the user wrote them.
    pub breakpoints: Vec<String>,
    pub symbols: Option<PathBuf>,
    pub is_strict: bool,
    pub is_watched: bool,
    pub outputs: OutputRequest,
    pub stop: Stop,
}

impl Options {
    pub(super) fn data_folder(&self) -> Option<&Path> {
        self.data_dir
            .as_deref()
            .or(self.platform_data_dir.as_deref())
    }

    pub(super) fn library_folder(&self) -> Option<PathBuf> {
        Some(self.data_folder()?.join(LIBRARIES))
    }

    /// Opens the command line's files, or else one that the user has picked since.
    pub(super) fn open(
        &self,
        game: &'static Game,
        picked: Option<&Path>,
        notices: &Notices,
    ) -> Result<Content> {
        let (tell, libraries) = (|text| notices.tell(text), self.library_folder());
        let picked = picked.map(|file| [file.to_owned()]);
        let mut request = match &picked {
            Some(files) => Request::new(files, &tell),
            None => Request {
                as_flash: self.is_flash,
                patches: &self.patches,
                ram0: &self.ram0,
                ..Request::new(&self.files, &tell)
            },
        };
        request.libraries = libraries.as_deref();
        Content::open(game, request, notices)
    }

    /// What the outputs must leave alone. A state may be carried on in the file that it came from.
    pub(super) fn guard(&self, content: &Content, notices: &Notices) -> Guard {
        let mut guard = Guard::new(self.stop.clone(), notices.clone());
        let found = content
            .software()
            .into_iter()
            .flat_map(|it| it.identity().inputs());
        let folders = self
            .files
            .iter()
            .flat_map(|it| files_for_ram0(it).unwrap_or_default());
        let place = |file: &PathBuf| files::resolve(file).ok();
        let saved = self.outputs.save_state.as_ref().and_then(place);
        let state = self.load_state.iter().filter(|it| place(it) != saved);
        let named = self
            .files
            .iter()
            .chain(&self.ram0)
            .chain(&self.import_saves)
            .chain(&self.symbols)
            .chain(state);
        for file in named.chain(found).cloned().chain(folders) {
            guard.protect_input(&file);
        }
        for folder in self.data_dir.iter().chain(&self.platform_data_dir) {
            guard.protect_data_folder(folder);
        }
        guard
    }

    /// Refuses those that would have no effect on this content, and a headless run with no end.
    pub(super) fn check(&self, game: &Game, content: &Content) -> Result<()> {
        let name = self.files.first().map(|file| shown(file));
        let (name, title) = (name.unwrap_or_default(), game.title);
        let has_game_options = self.launch.is_some() || self.is_piloted;
        ensure!(
            self.import_saves.is_empty() || matches!(content, Content::Software(_)),
            "--import-save is for cartridges, and {name} is none"
        );
        ensure!(
            !self.is_watched || matches!(content, Content::Software(_)),
            "--watch is for cartridges and WonderWitch programs, and {name} is neither"
        );
        let ends_by_itself = match content {
            Content::Game => {
                ensure!(
                    self.load_state.is_none() && self.outputs.save_state.is_none(),
                    "--load-state and --save-state are for cartridges: {}",
                    states::none_for(game)
                );
                self.is_piloted
            }
            Content::Software(software) => {
                ensure!(
                    !has_game_options,
                    "the game's options are for {title}, and cannot be used with {name}"
                );
                software.is_wonderwitch_program()
            }
            Content::Replay(replay) => {
                ensure!(
                    self.load_state.is_none(),
                    "{name} brings its own start, so --load-state cannot be used"
                );
                ensure!(
                    self.outputs.save_state.is_none() || replay.software().is_some(),
                    "--save-state cannot be used with {name}: {}",
                    states::none_for(game)
                );
                ensure!(
                    self.keys.is_empty() && !has_game_options,
                    "{name} brings its own keys and game, so --keys and the game's options cannot be used"
                );
                ensure!(
                    self.model.is_none_or(|model| replay.variant() == model),
                    "{name} was recorded on another model, the {}; leave out --model",
                    replay.variant()
                );
                ensure!(
                    !self.is_battery_low,
                    "{name} brings its own battery, so --low-battery cannot be used"
                );
                true
            }
        };
        ensure!(
            !self.is_headless
                || ends_by_itself
                || self.frames.is_some()
                || !self.breakpoints.is_empty(),
            "--headless needs --frames N, --break{} or a replay, to know when to stop",
            if game.has_pilot() && matches!(content, Content::Game) {
                ", --autopilot"
            } else {
                ""
            }
        );
        Ok(())
    }
}
