//! Anything that can be switched on with saves.

use anyhow::Result;
use console::{Console, Game, Launch, Saves, Software};
use ws_hw::{Memory, Variant};

#[derive(Clone)]
pub enum Program {
    Game(&'static Game, Launch),
    Software(Software),
}

impl Program {
    /// The console that it is meant for.
    pub fn model(&self) -> Variant {
        match self {
            Self::Game(game, _) => game.model.into(),
            Self::Software(software) => software.variant(),
        }
    }

    pub fn power_on(&self, model: Variant, saves: &Saves) -> Result<Console> {
        Ok(match self {
            Self::Game(game, launch) => {
                let sram = saves.memories.get(&Memory::Sram);
                game.power_on(model, *launch, sram.map(Vec::as_slice))
            }
            Self::Software(software) => software.power_on(model, saves)?,
        })
    }
}

/// Brings `saves` up to the console's, in their own memory. A hosted game keeps its SRAM alone.
pub fn update_saves(console: &Console, saves: &mut Saves) {
    if console.hosted_game().is_some() {
        let image = saves.memories.entry(Memory::Sram).or_default();
        console.hardware().copy_memory(Memory::Sram, image);
    } else {
        console.update_saves(saves);
    }
}

pub fn saves_of(console: &Console) -> Saves {
    let mut saves = Saves::default();
    update_saves(console, &mut saves);
    saves
}
