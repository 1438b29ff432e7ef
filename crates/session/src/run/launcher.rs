//! Switches a program on as the options ask, with its files.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use console::{Console, FrameInput, Game, Saves, Software};
use ws_hw::Variant;

use super::key_script::KeyScript;
use super::live::Live;
use super::options::Options;
use crate::high_pass::HighPass;
use crate::notices::Notices;
use crate::output::{RunReplays, replay_folder};
use crate::saves::{Folder, Owner, Program, Save, Saver, states};

pub struct Launcher {
    pub game: &'static Game,
    pub options: Options,
    pub notices: Notices,
    /// The main file of the program that `--watch` follows.
    pub watched: Option<PathBuf>,
}

impl Launcher {
    pub fn data_folder(&self) -> Option<&Path> {
        self.options.data_folder()
    }

    pub fn is_watched(&self, program: &Program) -> bool {
        matches!(program, Program::Software(it) if self.watched.is_some() && it.identity().files.first() == self.watched.as_ref())
    }

    pub fn the_game(&self) -> Program {
        Program::Game(self.game, self.options.launch.unwrap_or_default())
    }

    /// The command line's software. Changes no file unless all that the options name can be used.
    pub fn start_software(&self, software: &Software) -> Result<(Live, HighPass)> {
        let program = Program::Software(software.clone());
        let blank = program.power_on(self.model_for(&program), &Saves::default())?;
        let imports = self.options.import_saves.iter();
        let imports: Result<Vec<_>> = imports.map(|file| Save::import(file, &blank)).collect();
        let Some(file) = &self.options.load_state else {
            return Ok((self.power_on(&program, &imports?)?, HighPass::default()));
        };
        let (console, high_pass) = states::load(file, software)?;
        ensure!(
            (self.options.model).is_none_or(|model| console.variant() == model),
            "{}: it was saved on another model, the {}; leave out --model",
            states::cannot_load(file),
            console.variant()
        );
        let mut live = self.power_on(&program, &imports?)?;
        live.jump_to(console)?;
        if self.options.is_battery_low {
            live.console.set_battery_low(true);
        }
        live.pending_plug = self.options.is_on_speaker.then_some(false);
        Ok((live, high_pass))
    }

    /// With its saves from the disk, if this run keeps any, and with `imports` in place of those.
    /// A folder that the user named has to work. Trouble with the platform's only costs the saves.
    pub fn power_on(&self, program: &Program, imports: &[Save]) -> Result<Live> {
        if let Some(folder) = &self.options.data_dir {
            return self.power_on_in(folder, program, imports);
        }
        if !self.options.is_headless && !self.options.is_piloted {
            let folder = self.data_folder().context("there is no home folder");
            match folder.and_then(|folder| self.power_on_in(folder, program, imports)) {
                Ok(live) => return Ok(live),
                Err(error) => self.notices.tell(format_args!(
                    "{error:#}. Saves will not be kept; try --data-dir."
                )),
            }
        }
        self.power_on_unsaved(program, imports)
    }

    /// It knows nothing of the disk or the date.
    pub fn power_on_unsaved(&self, program: &Program, imports: &[Save]) -> Result<Live> {
        let mut saves = Saves::default();
        for import in imports {
            import.add_to(&mut saves);
        }
        let model = self.model_for(program);
        let owner = &self.options.owner;
        if *owner != Owner::default() {
            owner.write_into(&mut saves, &program.power_on(model, &Saves::default())?);
        }
        Ok(self.play(program, program.power_on(model, &saves)?))
    }

    fn power_on_in(&self, folder: &Path, program: &Program, imports: &[Save]) -> Result<Live> {
        let model = self.model_for(program);
        let own = Folder::find(folder, program, self.is_watched(program));
        let (saver, console) = Saver::power_on(
            folder,
            own,
            (program, model, &self.options.owner),
            imports,
            &self.notices,
        )?;
        let replays = |game| {
            let (folder, can_rewind) = (replay_folder(folder, game), !self.options.is_headless);
            RunReplays::start(game, folder, can_rewind, self.notices.clone())
        };
        Ok(Live {
            saver: Some(saver),
            replays: console.hosted_game().map(replays),
            ..self.play(program, console)
        })
    }

    fn play(&self, program: &Program, mut console: Console) -> Live {
        console.set_battery_low(self.options.is_battery_low && console.software().is_some());
        let piloted = console.hosted_game().filter(|_| self.options.is_piloted);
        Live {
            console,
            program: program.clone(),
            script: KeyScript::new(&self.options.keys),
            pilot: piloted.and_then(Game::pilot),
            pending: FrameInput::default(),
            pending_plug: Some(!self.options.is_on_speaker),
            saver: None,
            replays: None,
        }
    }

    fn model_for(&self, program: &Program) -> Variant {
        self.options.model.unwrap_or(program.model())
    }
}
