//! Where the LCD goes in the window. Everything is in physical pixels, because a whole number of
//! logical ones can be 3.75 on the glass.

use winit::dpi::PhysicalSize;

use crate::settings::Scaling;

pub type Size = PhysicalSize<u32>;

/// How much of the monitor a new window may take. The rest is for panels and the title bar.
const MONITOR_PERCENT: u32 = 85;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub left: u32,
    pub top: u32,
    pub size: Size,
}

impl Viewport {
    /// The LCD, as large as it fits in the middle of the room.
    pub fn of(lcd: Size, room: Size, scaling: Scaling) -> Self {
        let fit = (f64::from(room.width) / f64::from(lcd.width))
            .min(f64::from(room.height) / f64::from(lcd.height));
        let scale = if scaling == Scaling::Whole && fit >= 1.0 {
            fit.floor()
        } else {
            fit
        };
        let scaled = |length: u32| ((f64::from(length) * scale).round() as u32).max(1);
        let size = Size::new(scaled(lcd.width), scaled(lcd.height));
        Self {
            left: room.width.saturating_sub(size.width) / 2,
            top: room.height.saturating_sub(size.height) / 2,
            size,
        }
    }
}

pub fn fitting_scale(lcd: Size, monitor: Size) -> u32 {
    let fit = |room: u32, length: u32| room * MONITOR_PERCENT / 100 / length;
    fit(monitor.width, lcd.width)
        .min(fit(monitor.height, lcd.height))
        .max(1)
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const LCD: Size = Size::new(144, 224);

    #[test]
    fn a_whole_scale_leaves_a_border_and_a_fitted_one_fills_one_side() {
        let room = Size::new(540, 840);
        let [whole, fitted] =
            [Scaling::Whole, Scaling::Fit].map(|scaling| Viewport::of(LCD, room, scaling));
        assert_eq!(
            whole,
            Viewport {
                left: 54,
                top: 84,
                size: Size::new(432, 672)
            }
        );
        assert_eq!(
            fitted,
            Viewport {
                left: 0,
                top: 0,
                size: room
            }
        );
    }

    #[test]
    fn a_new_window_takes_the_largest_scale_that_leaves_room_on_the_monitor() {
        let monitors = [(1920, 1080), (1366, 768), (3840, 2160), (200, 200)];
        assert_eq!(
            monitors.map(|monitor| fitting_scale(LCD, monitor.into())),
            [4, 2, 8, 1]
        );
    }

    proptest! {
        #![proptest_config(witch_tests::seeded(256))]

        #[test]
        fn the_lcd_never_leaves_the_window(width in 1_u32..5000, height in 1_u32..5000, fits: bool) {
            let Viewport { left, top, size } = Viewport::of(LCD, Size::new(width, height), if fits { Scaling::Fit } else { Scaling::Whole });
            prop_assert!(left + size.width <= width && top + size.height <= height);
        }
    }
}
