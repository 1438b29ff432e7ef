//! Makes a frame look as it does on the device's LCD. Only the window sees this; files stay raw.

use ws_hw::{Color, Model, Orientation, Picture};

use super::icons::{self, STRIP_WIDTH};
use super::layout::Size;
use crate::emulation::Frame;
use crate::settings::PictureSettings;

/// Red, green, blue, and how much the pixel grid darkens the texel's edges.
pub type Texel = [u8; 4];

/// All of a texel's light.
const WHOLE: u32 = 256;
const GRID: u8 = 84;
/// The Color panel's filters let a little of the other two channels through, of 256 each.
const BLEED: u32 = 14;
/// What each panel shows for black and for white. Neither has a light of its own.
const COLOR_RANGE: [[u32; 3]; 2] = [[10, 10, 14], [252, 248, 238]];
const MONO_RANGE: [[u32; 3]; 2] = [[22, 28, 24], [196, 206, 176]];

/// The parts of the look that are on.
#[derive(Clone, Copy)]
pub struct Look {
    /// What each of a frame's pictures gives of that.
    weights: [u32; 3],
    grid: u8,
    has_tones: bool,
    strip_width: usize,
}

impl Look {
    /// `share` is the newest frame's, against the one before it.
    pub fn of(settings: &PictureSettings, share: f32) -> Self {
        let is_on = |switch: bool| settings.lcd_look && switch;
        let newest = (share * WHOLE as f32) as u32;
        Self {
            // Even and odd frames get half each, so that what flickers is steady.
            weights: if is_on(settings.ghosting) {
                [newest / 2, WHOLE / 2, WHOLE / 2 - newest / 2]
            } else {
                [newest, WHOLE - newest, 0]
            },
            grid: u8::from(is_on(settings.grid)) * GRID,
            has_tones: is_on(settings.tones),
            strip_width: usize::from(is_on(settings.icons)) * STRIP_WIDTH,
        }
    }

    /// The strip of icons lies under the mono panel, and to the right of the Color's.
    fn raw_size(self, model: Model) -> (usize, usize) {
        match model {
            Model::Mono => (Picture::WIDTH, Picture::HEIGHT + self.strip_width),
            Model::Color => (Picture::WIDTH + self.strip_width, Picture::HEIGHT),
        }
    }

    pub fn size(self, model: Model, shown: Orientation) -> Size {
        let (width, height) = self.raw_size(model);
        match shown {
            Orientation::Horizontal => Size::new(width as u32, height as u32),
            Orientation::Vertical => Size::new(height as u32, width as u32),
        }
    }

    /// The texels of the strip that lie above the picture.
    pub fn top_margin(self, model: Model, shown: Orientation) -> usize {
        if (model, shown) == (Model::Color, Orientation::Vertical) {
            self.strip_width
        } else {
            0
        }
    }

    /// Fills a texture of [`Look::size`], row by row.
    pub fn paint(self, frame: &Frame, shown: Orientation, texels: &mut [Texel]) {
        let raw_width = self.raw_size(frame.model).0;
        let width = self.size(frame.model, shown).width as usize;
        for (row, texels) in texels.chunks_mut(width).enumerate() {
            for (column, texel) in texels.iter_mut().enumerate() {
                let (x, y) = match shown {
                    Orientation::Horizontal => (column, row),
                    Orientation::Vertical => (raw_width - 1 - row, column),
                };
                *texel = self.texel(frame, x, y);
            }
        }
    }

    fn texel(self, frame: &Frame, x: usize, y: usize) -> Texel {
        if x >= Picture::WIDTH || y >= Picture::HEIGHT {
            let (along, across) = if x >= Picture::WIDTH {
                (y, x - Picture::WIDTH)
            } else {
                (x, y - Picture::HEIGHT)
            };
            let [red, green, blue] =
                self.tone(frame.model, channels(icons::color_at(frame, along, across)));
            return [red, green, blue, 0];
        }
        let colors = frame.pictures.each_ref().map(|it| channels(it.pixel(x, y)));
        let blend = |channel: usize| {
            let parts = colors.iter().zip(self.weights);
            parts
                .map(|(color, weight)| color[channel] * weight)
                .sum::<u32>()
                / WHOLE
        };
        let [red, green, blue] = self.tone(frame.model, [blend(0), blend(1), blend(2)]);
        [red, green, blue, self.grid]
    }

    fn tone(self, model: Model, color: [u32; 3]) -> [u8; 3] {
        let [black, white] = if model == Model::Mono {
            MONO_RANGE
        } else {
            COLOR_RANGE
        };
        let sum = color[0] + color[1] + color[2];
        let toned = |channel: usize| {
            let bled = (color[channel] * (256 - 3 * BLEED) + sum * BLEED) / 256;
            let level = black[channel] + (white[channel] - black[channel]) * bled / 255;
            (if self.has_tones {
                level
            } else {
                color[channel]
            }) as u8
        };
        [toned(0), toned(1), toned(2)]
    }
}

fn channels(color: Color) -> [u32; 3] {
    let [red, green, blue] = color.rgb8();
    [red.into(), green.into(), blue.into()]
}

#[cfg(test)]
mod tests {
    use console::Console;
    use ws_hw::Keys;
    use ws_hw::bits::Icons;

    use super::*;

    /// The title, after a blank white frame.
    fn frame(model: Model) -> Frame {
        let mut console = Console::judgehit(model);
        for _ in 0..40 {
            console.run_frame(Keys::empty());
        }
        Frame {
            pictures: [
                console.picture().clone(),
                Picture::default(),
                Picture::default(),
            ]
            .map(Into::into),
            due: None,
            orientation: console.orientation(),
            model,
            icons: Icons::VERTICAL,
            system_icons: <_>::default(),
            is_battery_low: false,
            is_time_locked: false,
            countdown: None,
            is_capturing_animation: false,
            is_capturing_wav: false,
            is_replay: false,
            software: None,
            folder: None,
            console: None,
            debugging: crate::emulation::Debugging::default(),
        }
    }

    fn paint(
        frame: &Frame,
        shown: Orientation,
        change: impl FnOnce(&mut PictureSettings),
    ) -> Vec<Texel> {
        let mut settings = PictureSettings {
            ghosting: false,
            grid: false,
            tones: false,
            ..PictureSettings::default()
        };
        change(&mut settings);
        let look = Look::of(&settings, 1.0);
        let size = look.size(frame.model, shown);
        let mut texels = vec![[0; 4]; (size.width * size.height) as usize];
        look.paint(frame, shown, &mut texels);
        texels
    }

    #[test]
    fn with_the_look_off_the_window_shows_the_raw_picture_either_way_up() {
        let frame = frame(Model::Color);
        for shown in [Orientation::Horizontal, Orientation::Vertical] {
            let texels = paint(&frame, shown, |settings| {
                *settings = PictureSettings {
                    lcd_look: false,
                    icons: true,
                    ..PictureSettings::default()
                }
            });
            let raw = frame.pictures[0]
                .pixels(shown)
                .map(Color::rgb8)
                .map(|[red, green, blue]| [red, green, blue, 0]);
            assert!(texels.into_iter().eq(raw));
        }
    }

    /// A pixel that is black or white in each frame, the newest first.
    fn level(is_black: [bool; 3], ghosting: bool, share: f32) -> u8 {
        let mut frame = frame(Model::Mono);
        let [black, white, _] = frame.pictures.clone();
        frame.pictures = is_black.map(|it| if it { black.clone() } else { white.clone() });
        let settings = PictureSettings {
            ghosting,
            tones: false,
            ..PictureSettings::default()
        };
        Look::of(&settings, share).texel(&frame, 0, 0)[0]
    }

    #[test]
    fn ghosting_shows_what_flickers_as_a_steady_half_at_any_moment() {
        for share in [0.0, 0.3, 0.77, 1.0] {
            for is_black in [[true, false, true], [false, true, false]] {
                assert_eq!(level(is_black, true, share), 127);
            }
        }
    }

    #[test]
    fn blending_goes_from_the_frame_before_to_the_newest() {
        let levels = [0.0, 0.25, 1.0].map(|share| level([false, true, false], false, share));
        assert_eq!(levels, [0, 63, 255]);
    }

    #[test]
    fn the_mono_panel_is_tinted_green() {
        let texels = paint(&frame(Model::Mono), Orientation::Vertical, |settings| {
            settings.tones = true;
        });
        assert!(
            texels
                .iter()
                .all(|&[red, green, blue, _]| green > red && green > blue)
        );
    }

    #[test]
    fn the_strip_lies_beside_the_picture_and_shows_the_icons_that_are_lit() {
        let lit = frame(Model::Color);
        let unlit = Frame {
            icons: Icons::empty(),
            ..frame(Model::Color)
        };
        let [lit, unlit] = [&lit, &unlit].map(|frame| {
            paint(frame, Orientation::Vertical, |settings| {
                settings.icons = true;
            })
        });
        let strip = STRIP_WIDTH * Picture::HEIGHT;
        assert!(
            lit[..strip] != unlit[..strip]
                && lit[strip..] == paint(&frame(Model::Color), Orientation::Vertical, |_| {})
        );
    }
}
