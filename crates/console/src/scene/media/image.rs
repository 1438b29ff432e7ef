//! The raw picture in 8-bit RGB, which can hold colours that the LCD cannot.

use std::fmt;
use std::io::{self, Cursor};
use std::ops::Range;
use std::path::Path;

use ws_hw::{Color, Orientation, Picture};

use crate::png_file;
use crate::scene::limits;

pub type Rgb = [u8; 3];

const SIZE: (usize, usize) = Picture::size(Orientation::Horizontal);

/// A part of the picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    pub columns: Range<usize>,
    pub rows: Range<usize>,
}

impl Region {
    pub const WHOLE: Self = Self {
        columns: 0..SIZE.0,
        rows: 0..SIZE.1,
    };

    /// Each pixel's place in an [`Image`].
    pub fn indices(&self) -> impl Iterator<Item = usize> {
        let rows = self.rows.clone();
        rows.flat_map(|y| self.columns.clone().map(move |x| y * SIZE.0 + x))
    }
}

/// 224 x 144 pixels, row by row.
#[derive(Clone, PartialEq, Eq)]
pub struct Image(pub Vec<Rgb>);

impl Image {
    pub fn of(picture: &Picture) -> Self {
        let pixels = picture.pixels(Orientation::Horizontal);
        Self(pixels.map(Color::rgb8).collect())
    }

    /// Reads a PNG of any colour type and depth. Alpha plays no part.
    pub fn read(path: &Path) -> Result<Self, String> {
        let bytes = files::read(path, limits::PNG_BYTES).map_err(|error| error.to_string())?;
        let damaged = |error| format!("it is not a readable PNG: {error}");
        let mut decoder = png::Decoder::new(Cursor::new(bytes));
        decoder.set_transformations(png::Transformations::normalize_to_color8());
        let (width, height) = decoder.read_header_info().map_err(damaged)?.size();
        if (width as usize, height as usize) != SIZE {
            return Err(format!(
                "it is {width} x {height}, but the raw picture is {} x {}",
                SIZE.0, SIZE.1
            ));
        }
        let mut reader = decoder.read_info().map_err(damaged)?;
        let channels = reader.output_color_type().0.samples();
        let mut samples = vec![0; SIZE.0 * SIZE.1 * channels];
        reader.next_frame(&mut samples).map_err(damaged)?;
        let pixels = samples.chunks(channels).map(|pixel| match *pixel {
            [red, green, blue, ..] => [red, green, blue],
            _ => [pixel[0]; 3],
        });
        Ok(Self(pixels.collect()))
    }

    pub fn agrees_with(&self, picture: &Picture, region: &Region) -> bool {
        let mut indices = region.indices();
        indices.all(|at| self.0[at] == picture.pixel(at % SIZE.0, at / SIZE.0).rgb8())
    }

    pub fn write(&self, path: &Path) -> io::Result<()> {
        super::write(path, "png", &png_file::encode(SIZE, &self.0))
    }
}

impl fmt::Debug for Image {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Image").finish_non_exhaustive()
    }
}
