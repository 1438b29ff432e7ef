//! Why a scene cannot be used, and where.

use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use files::printable;

use super::paths;

/// A mistake in a script, or a file that cannot be used. It prints as `file:line: cause`.
#[derive(Clone, thiserror::Error)]
#[error("{place}{}{}", printable(cause), place.context())]
pub struct Error {
    place: Place,
    cause: String,
}

impl Error {
    /// The script's line, from 1, unless the whole file is at fault.
    pub fn line(&self) -> Option<usize> {
        self.place.line
    }
}

/// The same as `Display`, because `unwrap` and `?` in a test show this one.
impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

/// It prints as the start of a message.
#[derive(Clone, Debug, Default)]
pub struct Place {
    pub file: Option<Arc<Path>>,
    pub line: Option<usize>,
    pub within: Option<Arc<Within>>,
}

/// The `for` or the `include` that has led to a line.
#[derive(Debug)]
pub struct Within {
    pub place: Place,
    /// A loop's name and number.
    pub turn: Option<(Arc<str>, u32)>,
}

impl Place {
    pub fn of_file(file: &Path) -> Self {
        Self {
            file: Some(file.into()),
            ..Self::default()
        }
    }

    pub fn error(&self, cause: impl Into<String>) -> Error {
        let (place, cause) = (self.clone(), cause.into());
        Error { place, cause }
    }

    /// The file that a command here means by this name.
    pub fn beside(&self, name: &Path) -> PathBuf {
        let folder = self.file.as_deref().and_then(Path::parent);
        paths::find_in_any_case(folder.unwrap_or(Path::new("")), name)
    }

    /// From the innermost outwards.
    pub fn surroundings(&self) -> impl Iterator<Item = &Within> {
        std::iter::successors(self.within.as_deref(), |it| it.place.within.as_deref())
    }

    /// The place in the scene's own file: this one, or the `include` that leads to it.
    pub fn outermost(&self) -> &Self {
        let includes = self.surroundings().filter(|it| it.turn.is_none());
        includes.last().map_or(self, |it| &it.place)
    }

    /// The line in the scene's own file, and a message that names any other place.
    pub fn in_the_script(&self, cause: &str) -> (usize, String) {
        let outermost = self.outermost();
        let inner = if std::ptr::eq(self, outermost) {
            String::new()
        } else {
            self.to_string()
        };
        (
            outermost.line.unwrap_or(1),
            format!("{inner}{cause}{}", self.context()),
        )
    }

    /// The end of a message, such as ` (with $y = 3, included at a.scene:7)`.
    pub fn context(&self) -> String {
        let describe = |within: &Within| match &within.turn {
            Some((name, number)) => format!("with ${name} = {number}"),
            None => format!(
                "included at {}",
                within.place.to_string().trim_end_matches(": ")
            ),
        };
        let parts: Vec<_> = self.surroundings().map(describe).collect();
        if parts.is_empty() {
            String::new()
        } else {
            format!(" ({})", parts.join(", "))
        }
    }
}

impl fmt::Display for Place {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.file.as_deref().map(Path::display), self.line) {
            (Some(file), Some(line)) => write!(formatter, "{}:{line}: ", printable(file)),
            (Some(file), None) => write!(formatter, "{}: ", printable(file)),
            (None, Some(line)) => write!(formatter, "line {line}: "),
            (None, None) => Ok(()),
        }
    }
}
