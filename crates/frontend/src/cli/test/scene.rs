//! Scenes as tests: blessing them, running them, and keeping the pictures and sound of their failures.

use std::io;
use std::path::{Path, PathBuf};

use console::Game;
use console::scene::{Blessing, Error, Failure, Mismatch, Scene, printable};

use super::outcome::{Outcome, say};
use crate::cli::arguments::TestOptions;

const DEFAULT_FOLDER: &str = "witch-failures";

/// Adds the files that the script names to `inputs`.
pub fn run(
    game: &'static Game,
    script: &Path,
    blessing: Option<&mut Blessing>,
    inputs: &mut Vec<PathBuf>,
) -> Result<Vec<Failure>, Error> {
    let scene = Scene::open_for(game, script, inputs)?;
    if let Some(blessing) = blessing {
        blessing.bless(&scene, |png| {
            say(format_args!("blessed {}", printable(png.display())));
        })?;
    }
    scene.run()
}

/// Puts failures into words, and keeps their pictures.
pub struct Reporter {
    is_blessing: bool,
    /// Where the pictures go.
    folder: PathBuf,
    /// Whether a temporary folder may stand in for it.
    may_move: bool,
}

impl Reporter {
    pub fn new(options: &TestOptions) -> Self {
        let chosen = options.output_dir.clone();
        Self {
            is_blessing: options.bless,
            may_move: chosen.is_none(),
            folder: chosen.unwrap_or(DEFAULT_FOLDER.into()),
        }
    }

    pub fn outcome(&mut self, result: Result<Vec<Failure>, Error>) -> Outcome {
        match result {
            Ok(failures) if failures.is_empty() => Outcome::Passed,
            Ok(failures) => Outcome::Failed(failures.iter().map(|f| self.describe(f)).collect()),
            Err(error) => Outcome::Unusable(error.to_string()),
        }
    }

    fn describe(&mut self, failure: &Failure) -> String {
        let mut lines = Vec::new();
        if self.is_blessing
            && matches!(failure.mismatch(), Mismatch::Screen(_) | Mismatch::Sound(_))
        {
            lines.push("not blessed: an earlier check needs that file as it is".into());
        }
        match self.save_pictures(failure) {
            Ok(saved) => {
                let line = |(kind, path): &(_, PathBuf)| format!("{kind:8} {}", path.display());
                lines.extend(saved.iter().map(line));
            }
            Err(error) => {
                let folder = self.folder.display();
                lines.push(format!("cannot write the pictures into {folder}: {error}"));
            }
        }
        let lines = [failure.to_string()]
            .into_iter()
            .chain(lines.iter().map(printable));
        lines.collect::<Vec<_>>().join("\n  ")
    }

    fn save_pictures(&mut self, failure: &Failure) -> io::Result<Vec<(&'static str, PathBuf)>> {
        let saved = failure.save_pictures(&self.folder);
        if saved.is_ok() || !self.may_move {
            return saved;
        }
        self.may_move = false;
        self.folder = tempfile::TempDir::with_prefix(format!("{DEFAULT_FOLDER}-"))?.keep();
        failure.save_pictures(&self.folder)
    }
}
