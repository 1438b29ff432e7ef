//! `--watch`: runs each new build of the program in place of the last.

use std::path::PathBuf;

use anyhow::{Result, bail, ensure};
use files::shown;

use super::debugging;
use super::session::Session;
use crate::notices::Notices;
use crate::open::Content;
use crate::saves::Program;

impl Session {
    /// Those whose change calls for [`Session::reload`]. Without `--watch` there are none.
    pub fn watched_files(&self) -> Vec<PathBuf> {
        let options = &self.launcher.options;
        let software = self.console().software().filter(|_| options.is_watched);
        let files = software.iter().flat_map(|it| {
            it.identity()
                .inputs()
                .chain(&options.ram0)
                .chain(&options.symbols)
        });
        files.cloned().collect()
    }

    /// Says whether the new build now runs. If it cannot, the user is told, and the old one goes on.
    pub fn reload(&mut self) -> bool {
        let is_in_the_slot = self
            .program()
            .map(|live| live.program.clone())
            .filter(|it| self.launcher.is_watched(it));
        let Some(old) = is_in_the_slot else {
            return false;
        };
        let outcome = self.replace_build(&old);
        let name = self
            .launcher
            .watched
            .as_deref()
            .and_then(|it| it.file_name())
            .unwrap_or_default();
        match &outcome {
            Ok(()) => self
                .notices()
                .tell(format_args!("reloaded {}.", shown(name.as_ref()))),
            Err(error) => self
                .notices()
                .tell(format_args!("{error:#}. The last build goes on.")),
        }
        outcome.is_ok()
    }

    fn replace_build(&mut self, old: &Program) -> Result<()> {
        // What there is to say about its files has been said at the start.
        let content = self
            .launcher
            .options
            .open(self.game(), None, &Notices::new(|_| {}))?;
        let (Content::Software(new), Program::Software(old)) = (content, old) else {
            bail!("it is no longer a program");
        };
        let name = new
            .identity()
            .files
            .first()
            .map(|file| shown(file))
            .unwrap_or_default();
        ensure!(
            console::open::is_whole(&new) || !console::open::is_whole(old),
            "{name} does not end in a footer, so it may be half written"
        );
        if let Some(symbols) = self
            .notices()
            .or_tell(debugging::symbols(&self.launcher.options, Some(&new)))
        {
            self.debugger.use_symbols(symbols);
        }
        self.insert(&Program::Software(new), &[])?;
        Ok(())
    }
}
