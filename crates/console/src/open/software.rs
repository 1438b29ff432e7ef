//! Opens a cartridge, or hands on to a WonderWitch program.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use files::{has_extension, shown};
use ws_hw::{Cartridge, Footer, Model};

use super::names::{COLOR, ZIP, is_named_like_software};
use super::request::Request;
use super::{wonderwitch, zipped};
use crate::core::software::Software;

const ZIP_MAGIC: &[u8] = b"PK\x03\x04";
const MAX_SIZE: u64 = Cartridge::MAX_ROM_SIZE as u64;
const FLASH_SIZE: usize = 512 << 10;
/// One bank. A file that is shorter has to look like a cartridge to be taken for one.
const SMALLEST_ROM: usize = 64 << 10;

impl Request<'_> {
    pub fn open(self) -> Result<Software> {
        let (file, others) = self.files.split_first().context("no file is named")?;
        if !self.as_flash && wonderwitch::is_meant_by(self.files) {
            return wonderwitch::open(self);
        }
        ensure!(
            self.ram0.is_empty(),
            "--ram0 is for WonderWitch programs, and {} is none",
            shown(file)
        );
        open_cartridge(file, others, self).with_context(|| format!("cannot run {}", shown(file)))
    }
}

fn open_cartridge(file: &Path, others: &[PathBuf], request: Request<'_>) -> Result<Software> {
    let Request { as_flash, tell, .. } = request;
    files::open(file)?;
    // Dumps of flash go by many names.
    ensure!(
        as_flash || is_named_like_software(file),
        "it is neither a cartridge (.ws, .wsc, .zip), a WonderWitch program (.fx) nor a .replay"
    );
    if let Some(other) = others.first() {
        bail!("a cartridge runs alone, and not with {}", shown(other));
    }
    let bytes = files::read(file, MAX_SIZE)?;
    ensure!(!bytes.is_empty(), "it is empty");
    let is_a_renamed_zip = bytes.starts_with(ZIP_MAGIC) && !has_footer(&bytes);
    let (name, image) = if has_extension(file, ZIP) || is_a_renamed_zip {
        zipped::cartridge(&bytes, MAX_SIZE)?
    } else {
        (file.to_owned(), bytes)
    };
    check_image(&image)?;
    if !has_footer(&image) {
        tell(format!(
            "{} does not end in a cartridge's footer, so it may not run.",
            shown(file)
        ));
    }
    let place = path::absolute(file)?;
    let software = if as_flash {
        ensure!(
            image.len() <= FLASH_SIZE,
            "it has {} bytes, and the flash holds {} KiB",
            image.len(),
            FLASH_SIZE >> 10
        );
        Software::flash(place, &image)
    } else {
        Software::cartridge(place, &image)
    };
    // Many homebrew footers do not admit to colour.
    Ok(if has_extension(&name, COLOR) {
        software.meant_for(Model::Color)
    } else {
        software
    })
}

fn check_image(image: &[u8]) -> Result<()> {
    ensure!(
        has_footer(image) || image.len() >= SMALLEST_ROM,
        "it is too small for a cartridge: {} bytes, and not code with a footer",
        image.len()
    );
    Ok(())
}

/// The footer is the last thing that a build writes.
pub fn is_whole(software: &Software) -> bool {
    has_footer(software.image())
}

pub fn has_footer(image: &[u8]) -> bool {
    image.len() > Footer::SIZE && Footer::of(image).starts_with_jump()
}
