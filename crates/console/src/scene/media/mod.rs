//! Pictures and sound: their files, and how to compare and measure them.

mod clip;
mod difference;
mod image;
mod plot;
mod tone;

use std::io;
use std::path::Path;

pub use clip::{Clip, Sides, SoundDifference};
pub use difference::{Difference, compare_with_png};
pub use image::{Image, Region};
pub use tone::fundamental;

/// A link must not lead it to a file of another kind.
fn write(path: &Path, extension: &str, bytes: &[u8]) -> io::Result<()> {
    if path.is_symlink() && !files::has_extension(&files::resolve(path)?, extension) {
        let kind = extension.to_uppercase();
        return Err(io::Error::other(format!(
            "it links to a file that is no {kind}"
        )));
    }
    files::replace(path, bytes)
}
