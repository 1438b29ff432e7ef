//! A replay's film as a cartridge.

use ws_hw::bits::Interrupts;
use ws_hw::{Cartridge, Hardware, Keys, VBLANK_LINE, port};

use super::banks::{Banks, LONGEST_CODE};
use super::image::Image;
use super::result::{ExportError, Exported};
use super::x86;
use crate::core::console::Console;
use crate::core::film::{Call, FrameCalls};
use crate::core::hosted::{Deadline, HostedBus, LONGEST_FRAME};
use crate::replay::{Frame, Replay, checksum};

/// Enough for what is left of a frame and the start of the next, in all but frames that load.
const ROOM_AFTER_A_WAIT: usize = 3 << 10;

/// Makes a cartridge that shows and plays the replay, or its first `frames`, and then holds the
/// last picture in silence.
pub fn replay(replay: &Replay, frames: Option<u64>) -> Result<Exported, ExportError> {
    let start = replay.start_of_the_game().ok_or(ExportError::NotTheGame)?;
    let image = Image {
        model: start.variant.model(),
        orientation: start.orientation,
        assets: &start.rom,
    };
    let mut hardware = start.hardware();
    let mut banks = Banks::new();
    let entry = banks.label();
    banks.emit(&[x86::out(
        port::INTERRUPT_ENABLE,
        Interrupts::LINE_MATCH.bits(),
    )]);

    let (mut reader, mut frame) = (replay.reader(), Frame::default());
    let (mut first_late, mut samples) = (None, Vec::new());
    // A frame's writes show in the next picture, so the last frame gives only its raster effects.
    let frames = replay.frames().min(frames.unwrap_or(u64::MAX));
    for number in 1..frames {
        if reader.next(&mut frame) != Ok(true) {
            break;
        }
        if !play(&frame.calls, &mut hardware).ok_or(ExportError::LateFrame(number))? {
            first_late.get_or_insert(number);
        }
        if let Some(recorded) = frame.checksum {
            samples.push((number, hardware.pictures_finished(), recorded));
        }
        add_frame(&mut banks, &frame.calls);
        if !image.has_room_for(&banks) {
            return Err(ExportError::TooManyFrames(number - 1));
        }
    }
    if reader.next(&mut frame) == Ok(true) {
        add_frame(&mut banks, &raster_effects(&frame.calls));
    }
    banks.call(Call::WaitLine { line: VBLANK_LINE });
    let silence = [
        port::SOUND_CONTROL,
        port::SOUND_DMA_CONTROL,
        port::HYPER_VOICE_CONTROL,
        port::INTERRUPT_ENABLE,
    ]
    .map(|port| x86::out(port, 0));
    let sleep = [
        x86::out(port::INTERRUPT_ACKNOWLEDGE, u8::MAX),
        x86::repeat(x86::JMP_SHORT, &[x86::HLT]),
    ];
    banks.emit(&[silence.concat(), sleep.concat()]);
    if !image.has_room_for(&banks) {
        return Err(ExportError::TooManyFrames(frames.saturating_sub(2)));
    }
    let image = image.build(banks, entry);
    let cartridge = Hardware::new(start.variant.model(), Cartridge::from_image(&image));
    let late = first_late.map(|number| {
        format!("frame {number} is the first to write late, so a console may show it half drawn")
    });
    let different = first_difference(Console::boot(cartridge), &samples).map(|number| {
        format!(
            "by frame {number} the cartridge shows another picture. It needs the interrupts, ROM \
             bank 1 and the ROM's last 256 bytes for itself"
        )
    });
    Ok(Exported {
        image,
        model: start.variant.model(),
        warnings: late.into_iter().chain(different).collect(),
    })
}

/// Plays the frame at the cartridge's speed, and says whether it took one picture's time with no
/// late write. Gives up on one that takes far longer.
fn play(calls: &FrameCalls, hardware: &mut Hardware) -> Option<bool> {
    let due = hardware.pictures_finished() + 1;
    let give_up_at = hardware.cycles() + LONGEST_FRAME;
    hardware.catch_up_sound();
    hardware.clear_samples();
    let mut bus = HostedBus::new(hardware);
    let ends = calls.iter().all(|call| {
        call.play(&mut bus);
        bus.hardware().cycles() < give_up_at
    });
    ends.then(|| bus.late_writes() == 0 && bus.hardware().pictures_finished() == due)
}

/// Each sample is a frame's number, the count of pictures by then, and the last one's checksum.
fn first_difference(mut cartridge: Console, samples: &[(u64, u64, u32)]) -> Option<u64> {
    let differs = |&&(_, pictures, recorded): &&(u64, u64, u32)| {
        for _ in cartridge.counters().frames..pictures {
            cartridge.run_frame(Keys::empty());
        }
        checksum(cartridge.picture()) != recorded
    };
    samples.iter().find(differs).map(|&(number, ..)| number)
}

/// Each wait within the picture that writes to the display's ports follow, up to the last of them.
fn raster_effects(calls: &FrameCalls) -> FrameCalls {
    let (mut effects, mut since_a_wait) = (FrameCalls::default(), None);
    for call in calls.iter() {
        match (call, &mut since_a_wait) {
            (
                Call::WaitLine {
                    line: VBLANK_LINE..,
                },
                _,
            ) => break,
            (Call::WaitLine { .. }, _) => since_a_wait = Some(vec![call]),
            (Call::WritePort { port, .. }, Some(held))
                if Deadline::for_port(port) == Some(Deadline::Picture) =>
            {
                held.drain(..).chain([call]).for_each(|it| effects.push(it));
            }
            (_, Some(held)) => held.push(call),
            (_, None) => {}
        }
    }
    effects
}

fn add_frame(banks: &mut Banks, calls: &FrameCalls) {
    let size = |call: Call<&[u8]>| match call {
        Call::Write { bytes, .. } => LONGEST_CODE + bytes.len(),
        _ => LONGEST_CODE,
    };
    for call in calls.iter() {
        if matches!(call, Call::WaitLine { .. }) {
            // A change of bank takes time, so it is made here, where a wait absorbs it.
            banks.reserve(calls.iter().map(size).sum::<usize>().max(ROOM_AFTER_A_WAIT));
        }
        banks.call(call);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_sound_of_a_silent_film_does_not_pile_up() {
        let mut hardware = Hardware::new(ws_hw::Model::Color, ws_hw::Cartridge::none());
        let mut calls = FrameCalls::default();
        calls.push(Call::WaitLine { line: VBLANK_LINE });
        for _ in 0..10 {
            assert_eq!(play(&calls, &mut hardware), Some(true));
        }
        hardware.catch_up_sound();
        assert_eq!(hardware.samples().len(), 318);
    }
}
