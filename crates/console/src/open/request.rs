//! What the user has named.

use std::path::{Path, PathBuf};

#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The first is the program, and the others go with it.
    pub files: &'a [PathBuf],
    /// Makes a cartridge a WonderWitch's flash.
    pub as_flash: bool,
    pub ram0: &'a [PathBuf],
    /// A folder whose libraries every WonderWitch program gets.
    pub libraries: Option<&'a Path>,
    /// Hears of trouble that is no reason to stop.
    pub tell: &'a dyn Fn(String),
}

impl<'a> Request<'a> {
    pub fn new(files: &'a [PathBuf], tell: &'a dyn Fn(String)) -> Self {
        Self {
            files,
            as_flash: false,
            ram0: &[],
            libraries: None,
            tell,
        }
    }
}
