//! Two sounds in one picture: the left side above the right, the expected in green and the actual in magenta.

use ws_hw::Sample;

use super::difference::HIGHLIGHT;
use super::image::Rgb;
use crate::png_file;

/// On either side of the marked one.
const SAMPLES_AROUND: usize = 64;
const PIXELS_PER_SAMPLE: usize = 6;
const WIDTH: usize = (2 * SAMPLES_AROUND + 1) * PIXELS_PER_SAMPLE;
const PANEL_HEIGHT: usize = 200;
const MARGIN: usize = 12;
const PAPER: Rgb = [0x18; 3];
const RULE: Rgb = [0x48; 3];
const EXPECTED: Rgb = [0x30, 0xD0, 0x60];

/// A PNG of the samples round the marked one.
pub fn around(mark: usize, expected: &[Sample], actual: &[Sample]) -> Vec<u8> {
    let first = mark.saturating_sub(SAMPLES_AROUND);
    let [expected, actual] = [expected, actual].map(|all| {
        let rest = all.get(first..).unwrap_or_default();
        &rest[..rest.len().min(WIDTH / PIXELS_PER_SAMPLE)]
    });
    let values = || {
        [expected, actual]
            .into_iter()
            .flatten()
            .flatten()
            .map(|&it| i32::from(it))
    };
    let (low, high) = (values().min().unwrap_or(0), values().max().unwrap_or(0));
    let depth = |value: i16| {
        let room = (PANEL_HEIGHT - 2 * MARGIN) as i32;
        MARGIN + (room - (i32::from(value) - low) * room / (high - low).max(1)) as usize
    };

    let mut pixels = vec![PAPER; WIDTH * 2 * PANEL_HEIGHT];
    for row in pixels.chunks_mut(WIDTH) {
        row[(mark - first) * PIXELS_PER_SAMPLE..][..PIXELS_PER_SAMPLE].fill(RULE);
    }
    pixels[PANEL_HEIGHT * WIDTH..][..WIDTH].fill(RULE);
    // The wider line goes below, so that both show where they agree.
    for (samples, color, reach) in [(expected, EXPECTED, 1), (actual, HIGHLIGHT, 0)] {
        for side in 0..2 {
            let y = |x: usize| side * PANEL_HEIGHT + depth(samples[x / PIXELS_PER_SAMPLE][side]);
            for x in 0..samples.len() * PIXELS_PER_SAMPLE {
                let (from, to) = (y(x.saturating_sub(1)), y(x));
                for y in from.min(to) - reach..=from.max(to) + reach {
                    let row = &mut pixels[y * WIDTH..][..WIDTH];
                    row[x.saturating_sub(reach)..=(x + reach).min(WIDTH - 1)].fill(color);
                }
            }
        }
    }
    png_file::encode((WIDTH, 2 * PANEL_HEIGHT), &pixels)
}
