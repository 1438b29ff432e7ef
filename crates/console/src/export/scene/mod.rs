//! A scene as a cartridge that reports its readings in SRAM.
//!
//! It polls the line counter and uses no interrupt and no RAM of its own, since scenes test those.

mod dry_run;
mod held_frame;
mod operation;
mod trial;
mod writer;

use ws_hw::Orientation;

use super::image::Image;
use super::result::{ExportError, Exported};
use crate::scene::{Place, Scene};
use dry_run::DryRun;
use held_frame::HeldFrame;
use writer::Writer;
#[cfg(test)]
pub use writer::sram;

/// Makes a cartridge that plays the scene, then repeats the frame of its last picture for ever.
pub fn scene(scene: &Scene) -> Result<Exported, ExportError> {
    let operations = operation::of(scene)?;
    let mut dry_run = DryRun::of(scene.model, &operations)?;
    let image = Image {
        model: scene.model.model(),
        orientation: Orientation::Horizontal,
        assets: &[],
    };
    let check_room = |writer: &Writer, place: &Place| {
        let too_large = || ExportError::at(place, "the cartridge would pass its limit of 16 MiB");
        image
            .has_room_for(&writer.banks)
            .then_some(())
            .ok_or_else(too_large)
    };
    let (mut writer, entry) = Writer::start(scene.model.model());
    for (index, &(place, operation)) in operations.iter().enumerate() {
        let finished = dry_run
            .pictures
            .iter()
            .position(|it| it.finished_by == index);
        let delay = dry_run.delays.get(&index).copied().unwrap_or_default();
        let written = writer.add(operation, finished.map(|it| it as u8 + 1), delay);
        written.map_err(|cause| ExportError::at(place, cause))?;
        check_room(&writer, place)?;
    }
    let held = dry_run
        .pictures
        .last()
        .map(|it| HeldFrame::of(scene.model, &operations, it.number));
    writer.finish(held.as_ref());
    check_room(&writer, &scene.place)?;
    let image = image.build(writer.banks, entry);
    let differences = trial::differences(scene.model, &image, &dry_run);
    dry_run.warnings.extend(differences);
    Ok(Exported {
        image,
        model: scene.model.model(),
        warnings: dry_run.warnings,
    })
}
