//! What the user has named.

use std::path::{Path, PathBuf};

/// Which patches a cartridge gets.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Patches {
    /// Those that are named after it, beside it or else in its archive.
    #[default]
    Found,
    /// Only those in its archive.
    Packed,
    /// Just these, in this order.
    Named(Vec<PathBuf>),
}

#[derive(Clone, Copy)]
pub struct Request<'a> {
    /// The first is the program, and the others go with it.
    pub files: &'a [PathBuf],
    /// Makes a cartridge a WonderWitch's flash.
    pub as_flash: bool,
    pub patches: &'a Patches,
    pub ram0: &'a [PathBuf],
    /// A folder whose libraries every WonderWitch program gets.
    pub libraries: Option<&'a Path>,
    /// Hears of trouble that is no reason to stop.
    pub tell: &'a dyn Fn(String),
}

impl<'a> Request<'a> {
    pub const fn new(files: &'a [PathBuf], tell: &'a dyn Fn(String)) -> Self {
        Self {
            files,
            as_flash: false,
            patches: &Patches::Found,
            ram0: &[],
            libraries: None,
            tell,
        }
    }
}
