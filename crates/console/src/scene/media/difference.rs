//! How a picture differs from its PNG.

use std::path::{Path, PathBuf};
use std::{fmt, fs, io};

use files::printable;
use ws_hw::Picture;

use super::image::{Image, Region, Rgb};
use crate::scene::error::{Error, Place};

pub const HIGHLIGHT: Rgb = [0xFF, 0x00, 0xFF];

/// A picture and the PNG that it should have equalled. At least one pixel differs.
#[derive(Clone, Debug)]
pub struct Difference {
    png: PathBuf,
    expected: Image,
    actual: Image,
    region: Region,
    first_wrong: usize,
}

/// Compares the raw picture with a 224 x 144 PNG, by colour. `None` means that they are equal.
pub fn compare_with_png(
    picture: &Picture,
    png: impl AsRef<Path>,
) -> Result<Option<Difference>, Error> {
    let png = png.as_ref();
    let expected = Image::read(png).map_err(|cause| Place::of_file(png).error(cause))?;
    Ok(Difference::of(picture, png, expected, Region::WHOLE))
}

impl Difference {
    pub(in crate::scene) fn of(
        picture: &Picture,
        png: &Path,
        expected: Image,
        region: Region,
    ) -> Option<Self> {
        let mut difference = Self {
            png: png.to_owned(),
            expected,
            actual: Image::of(picture),
            region,
            first_wrong: 0,
        };
        let first_wrong = difference.wrong().next()?;
        difference.first_wrong = first_wrong;
        Some(difference)
    }

    /// How many pixels differ.
    pub fn wrong_pixels(&self) -> usize {
        self.wrong().count()
    }

    /// The x and y of the first pixel that differs, row by row.
    pub fn first_wrong_pixel(&self) -> (usize, usize) {
        let index = self.first_wrong;
        (index % Picture::WIDTH, index / Picture::WIDTH)
    }

    /// Writes `STEM.expected.png`, `STEM.actual.png` and `STEM.diff.png`, and returns each kind
    /// with its path. The last shows the wrong pixels in magenta, over the rest in dim grey.
    pub fn save(&self, stem: impl AsRef<Path>) -> io::Result<Vec<(&'static str, PathBuf)>> {
        let stem = stem.as_ref();
        stem.parent().map_or(Ok(()), fs::create_dir_all)?;
        let save = |kind, image: &Image| {
            let path = stem.with_added_extension(format!("{kind}.png"));
            image.write(&path).map(|()| (kind, path))
        };
        Ok(vec![
            save("expected", &self.expected)?,
            save("actual", &self.actual)?,
            save("diff", &self.highlighted())?,
        ])
    }

    fn highlighted(&self) -> Image {
        let dim = |color: Rgb| [color.iter().map(|channel| channel / 9).sum(); 3];
        let mut image = Image(self.expected.0.iter().copied().map(dim).collect());
        for at in self.wrong() {
            image.0[at] = HIGHLIGHT;
        }
        image
    }

    fn wrong(&self) -> impl Iterator<Item = usize> {
        let indices = self.region.indices();
        indices.filter(|&at| self.expected.0[at] != self.actual.0[at])
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let color = |image: &Image| {
            let [red, green, blue] = image.0[self.first_wrong];
            format!("#{red:02x}{green:02x}{blue:02x}")
        };
        let (x, y) = self.first_wrong_pixel();
        let count = self.wrong_pixels();
        write!(
            formatter,
            "screen{} differs from {} in {count} pixel{}, the first at ({x}, {y}): \
             expected {}, actual {}",
            if self.region == Region::WHOLE {
                ""
            } else {
                "'s region"
            },
            printable(self.png.display()),
            if count == 1 { "" } else { "s" },
            color(&self.expected),
            color(&self.actual),
        )
    }
}
