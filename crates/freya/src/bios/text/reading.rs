//! Reads text back from the tiles, since the BIOS keeps no characters.

use alloc::{string::String, vec::Vec};

use v30mz::Registers;
use ws_hw::bits::DisplayControl;
use ws_hw::{Hardware, Picture, Tile};

use super::{font, typeface};
use crate::bios::screen::Glyph;
use crate::bios::variables::TEXT_SCREEN;
use crate::file::shift_jis;
use crate::machine::Machine;

/// What a WonderWitch program has in view: on its text screen, and on the other if that is on.
pub struct TextScreen {
    rows: Vec<Vec<Glyph>>,
    /// The glyph of each single byte, in the program's own font if it has one.
    single_bytes: Vec<Option<Glyph>>,
}

impl TextScreen {
    /// Changes nothing.
    pub fn read(hardware: &mut Hardware) -> Self {
        let mut unused = Registers::default();
        let machine = &mut Machine::new(&mut unused, hardware);
        let text_screen = usize::from(machine.get(TEXT_SCREEN) & 1);
        let glyph = |code| typeface::single_byte_shape(machine, code).map(typeface::Shape::outline);
        let single_bytes = (0..=u8::MAX.into()).map(glyph).collect();

        let video = hardware.video();
        let layers = [DisplayControl::SCREEN_1, DisplayControl::SCREEN_2];
        let screens = (0..2).filter(|&it| it == text_screen || video.layers().contains(layers[it]));
        let rows = screens.flat_map(|screen| video.rows_in_view(video.maps()[screen]));
        let read =
            |row: [Tile; Picture::WIDTH / Tile::SIZE]| row.map(|it| outline(video.indices(it)));
        Self {
            rows: rows.map(|row| read(row).into()).collect(),
            single_bytes,
        }
    }

    /// Whether one row has this text. A letter may be there in its full-width form.
    pub fn shows(&self, text: &str) -> bool {
        let forms = |letter: char| {
            let bytes = shift_jis::encode(letter.encode_utf8(&mut [0; 4])).unwrap_or_default();
            let code = bytes.into_iter().fold(None, |code: Option<u16>, byte| {
                Some(code.unwrap_or(0) << 8 | u16::from(byte))
            });
            [code, code.map(font::widened)].map(|code| self.glyph(code?))
        };
        let wanted: Vec<_> = text.chars().map(forms).collect();
        let is_it = |cells: &[Glyph]| {
            let mut pairs = cells.iter().zip(&wanted);
            pairs.all(|(&cell, forms)| forms.contains(&Some(cell)))
        };
        wanted.is_empty()
            || self
                .rows
                .iter()
                .any(|row| row.windows(wanted.len()).any(is_it))
    }

    /// Each row, with a space for a tile that is no character.
    pub fn rows(&self) -> Vec<String> {
        let codes = (b' '.into()..=u16::MAX).filter_map(|code| Some((self.glyph(code)?, code)));
        // Of two codes that look alike, the lower one is the likelier.
        let codes: alloc::collections::BTreeMap<_, _> = codes.rev().collect();
        let text = |row: &Vec<Glyph>| {
            let codes = row
                .iter()
                .map(|cell| *codes.get(cell).unwrap_or(&b' '.into()));
            let bytes: Vec<_> = codes
                .flat_map(u16::to_be_bytes)
                .filter(|&it| it != 0)
                .collect();
            shift_jis::decode(&bytes)
        };
        self.rows.iter().map(text).collect()
    }

    /// As [`outline`] would read it.
    fn glyph(&self, code: u16) -> Option<Glyph> {
        let single = self.single_bytes.get(usize::from(code));
        let glyph = single.map_or_else(|| font::glyph(code), |glyph| *glyph)?;
        let is_inverted = glyph[Tile::SIZE - 1] & 1 != 0;
        Some(glyph.map(|row| if is_inverted { !row } else { row }))
    }
}

/// The font's colours are not known, so the last pixel counts as the background.
fn outline(indices: [[u8; Tile::SIZE]; Tile::SIZE]) -> Glyph {
    let background = indices[Tile::SIZE - 1][Tile::SIZE - 1];
    indices.map(|row| {
        row.iter()
            .fold(0, |bits, &it| bits << 1 | u8::from(it != background))
    })
}
