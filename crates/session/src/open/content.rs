//! What the user's files give a session to run.

use anyhow::{Result, bail};
use console::open::Request;
use console::replay::Replay;
use console::{Game, Software};
use files::shown;

use super::replay;
use crate::file_kind::Kind;
use crate::notices::Notices;
use crate::saves::states;

pub enum Content {
    Game,
    Software(Software),
    Replay(Box<Replay>),
}

impl Content {
    pub fn software(&self) -> Option<&Software> {
        match self {
            Self::Game => None,
            Self::Software(software) => Some(software),
            Self::Replay(replay) => replay.software(),
        }
    }

    /// Goes by the first file's name, or by a replay's among them. With no file it is the game.
    pub fn open(game: &'static Game, request: Request<'_>, notices: &Notices) -> Result<Self> {
        let mut files = request.files.to_vec();
        files.sort_by_key(|file| Kind::of(file) != Some(Kind::Replay));
        let Some((file, others)) = files.split_first() else {
            return Ok(Self::Game);
        };
        let name = shown(file);
        if let Some(state) = files.iter().find(|file| states::is_named_like_one(file)) {
            let state = shown(state);
            bail!("cannot run {state}: name its cartridge, and add --load-state {state}");
        }
        match Kind::of(file).filter(|_| request.ram0.is_empty()) {
            Some(Kind::Replay) => {
                let replay = replay::open_leniently(
                    game,
                    file,
                    Request {
                        files: others,
                        ..request
                    },
                    notices,
                )?;
                Ok(Self::Replay(Box::new(replay)))
            }
            Some(Kind::Scene) => bail!("cannot run {name}: a scene is run by `witch test`"),
            None => request.open().map(Self::Software),
        }
    }
}
