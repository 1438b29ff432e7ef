//! Drawing on an x86-64 host that has AVX-512.

use archmage::{SimdToken, X64V4Token, arcane};

use super::Display;
use super::host::Host;
use super::painter::Painter;
use super::palettes::ColorTable;
use super::strip::{Row, Strip};
use crate::{Color, Picture, Ram};

/// A register holds this many colours.
const LANES: usize = 32;

/// Does the work of [`Display::draw`], if the host can. Says whether it has.
#[inline]
pub fn draw(display: &mut Display, ram: &Ram) -> bool {
    let host = X64V4Token::summon();
    host.map(|host| draw_on(host, display, ram)).is_some()
}

#[arcane]
fn draw_on(host: X64V4Token, display: &mut Display, ram: &Ram) {
    display.draw_on(host, ram);
}

impl Host for X64V4Token {
    #[inline(always)]
    fn put_sprite(self, row: &mut Row, place: u8, strip: Strip) {
        put_sprite(self, row.bytes_from(place), strip);
    }

    #[inline(always)]
    fn paint(self, painter: &Painter, target: &mut [Color], pixels: &[u8]) {
        match (target.try_into(), pixels.try_into()) {
            (Ok(target), Ok(pixels)) => paint_row(self, &painter.colors, target, pixels),
            _ => painter.paint(target, pixels),
        }
    }
}

/// A masked store does not read the row, and so does not wait for the last sprite. An opaque pixel
/// has its top bit set.
#[arcane(import_intrinsics)]
fn put_sprite(_: X64V4Token, target: &mut [u8; 16], strip: Strip) {
    let pixels = _mm_cvtsi64_si128(i64::from_le_bytes(strip.pixels()));
    _mm_mask_storeu_epi8(target, _mm_movepi8_mask(pixels), pixels);
}

/// One shuffle picks from a quarter of the colours, and a pixel's top two bits pick the quarter.
#[arcane(import_intrinsics)]
fn paint_row(
    _: X64V4Token,
    colors: &ColorTable,
    target: &mut [Color; Picture::WIDTH],
    pixels: &[u8; Picture::WIDTH],
) {
    let parts = colors.as_chunks::<LANES>().0;
    let parts: [_; 8] = core::array::from_fn(|n| _mm512_loadu_si512(&parts[n].map(Color::word)));
    let chunks = pixels.as_chunks::<LANES>().0;
    for (target, chunk) in target.as_chunks_mut().0.iter_mut().zip(chunks) {
        let pixels = _mm512_cvtepu8_epi16(_mm256_loadu_si256(chunk));
        let by_bit = |bit: u8, if_clear, if_set| {
            let is_set = _mm512_test_epi16_mask(pixels, _mm512_set1_epi16(1 << bit));
            _mm512_mask_blend_epi16(is_set, if_clear, if_set)
        };
        let quarter = |n: usize| _mm512_permutex2var_epi16(parts[2 * n], pixels, parts[2 * n + 1]);
        let half = |n: usize| by_bit(6, quarter(2 * n), quarter(2 * n + 1));
        let mut words = [0; LANES];
        _mm512_storeu_si512(&mut words, by_bit(7, half(0), half(1)));
        *target = words.map(Color::new);
    }
}
