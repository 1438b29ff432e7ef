//! Runs the finished cartridge, to see where its timing changes a picture.

use ws_hw::{Cartridge, Hardware, Keys, Picture, Variant, address};

use super::dry_run::{Checked, DryRun, warning};
use super::writer::sram;
use crate::core::console::Console;

/// For the commands before the first wait, which may fill RAM 256 times.
const SPARE_FRAMES: u64 = 3000;
/// After the scene's end, for filling RAM once more and for the sprites to be copied.
const FRAMES_TO_SETTLE: usize = 12;

/// A warning for each picture that the cartridge does not show as the scene has it.
pub fn differences(model: Variant, image: &[u8], dry_run: &DryRun<'_>) -> Vec<String> {
    let Some(last) = dry_run.pictures.last() else {
        return Vec::new();
    };
    let mut console = Console::boot(Hardware::new(model, Cartridge::from_image(image)));
    let report =
        |console: &Console, at: u16| console.hardware().peek(address::SRAM + u32::from(at));
    let (mut warnings, mut shown) = (Vec::new(), 0);
    let give_up_at = dry_run.ideal.pictures_finished() + SPARE_FRAMES;
    while report(&console, sram::DONE) != 1 && console.counters().frames < give_up_at {
        let keys = [sram::KEYS, sram::KEYS + 1].map(|at| report(&console, at));
        console.run_frame(Keys::from_bits_truncate(u16::from_le_bytes(keys)));
        let number = usize::from(report(&console, sram::PICTURE));
        if std::mem::replace(&mut shown, number) < number
            && let Some(checked) = dry_run.pictures.get(number - 1)
        {
            warnings.extend(describe(checked, console.picture()));
        }
    }
    for _ in 0..FRAMES_TO_SETTLE {
        console.run_frame(Keys::empty());
    }
    // If it takes too long to undo a frame, only every other one is right.
    for _ in 0..2 {
        console.run_frame(Keys::empty());
        if wrong_pixels(last, console.picture()).any(|(_, y)| !last.color_writes.contains_key(&y)) {
            warnings.push(warning(
                last.place,
                "this frame cannot be repeated as it was, so the cartridge ends on another picture",
            ));
            break;
        }
        if warnings.is_empty() {
            warnings.extend(describe(last, console.picture()));
        }
    }
    warnings
}

fn describe(checked: &Checked<'_>, picture: &Picture) -> Option<String> {
    let (x, y) = wrong_pixels(checked, picture).next()?;
    let count = wrong_pixels(checked, picture).count();
    let effect = format!("{count} pixels of the picture, the first at ({x}, {y})");
    Some(match checked.color_writes.get(&y) {
        Some(write) => warning(
            write,
            &format!("this colour is written in mid-line, which changes {effect}"),
        ),
        None => warning(
            checked.place,
            &format!("the time that the commands take changes {effect}"),
        ),
    })
}

fn wrong_pixels(checked: &Checked<'_>, picture: &Picture) -> impl Iterator<Item = (usize, usize)> {
    let all = (0..Picture::HEIGHT).flat_map(|y| (0..Picture::WIDTH).map(move |x| (x, y)));
    all.filter(|&(x, y)| checked.picture.pixel(x, y) != picture.pixel(x, y))
}
