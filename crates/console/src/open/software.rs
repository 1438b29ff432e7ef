//! Opens a cartridge, or hands on to a WonderWitch program.

use std::path::{self, Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use files::shown;
use ws_hw::{Cartridge, Footer, Variant};

use super::archive::Archive;
use super::names::{console_of, is_named_like_software};
use super::patch::{self, Fault};
use super::request::{Patches, Request};
use super::wonderwitch;
use crate::core::software::Software;

const MAX_SIZE: u64 = Cartridge::MAX_ROM_SIZE as u64;
const FLASH_SIZE: usize = 512 << 10;
/// One bank. A file that is shorter has to look like a cartridge to be taken for one.
const SMALLEST_ROM: usize = 64 << 10;

impl Request<'_> {
    pub fn open(self) -> Result<Software> {
        let (file, others) = self.files.split_first().context("no file is named")?;
        if !self.as_flash && wonderwitch::is_meant_by(self.files) {
            ensure!(
                !matches!(self.patches, Patches::Named(named) if !named.is_empty()),
                "--patch is for cartridges, and {} is none",
                shown(file)
            );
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
    ensure!(
        !patch::is_named_like_one(file),
        "it is a patch; give it the ROM's name and put it beside that, or name it with --patch"
    );
    // Dumps of flash go by many names.
    ensure!(
        as_flash || is_named_like_software(file),
        "it is neither a cartridge (.ws, .wsc, .pc2, .zip, .7z), a WonderWitch program (.fx) nor a .replay"
    );
    if let Some(other) = others.first() {
        bail!("a cartridge runs alone, and not with {}", shown(other));
    }
    let bytes = files::read(file, MAX_SIZE)?;
    ensure!(!bytes.is_empty(), "it is empty");
    let mut archive = Archive::open(file, &bytes, has_footer(&bytes))?;
    let name = archive
        .as_ref()
        .map(Archive::name_of_the_cartridge)
        .transpose()?;
    let unpacked = archive
        .as_mut()
        .zip(name.as_ref())
        .map(|(archive, name)| archive.unpack(name, MAX_SIZE))
        .transpose()?;
    let (place, rom) = (path::absolute(file)?, unpacked.as_ref().unwrap_or(&bytes));
    let inner_name = name.as_deref().unwrap_or(file);
    let patched = patched(rom, [&place, inner_name], archive, request)?;
    let image = patched.as_ref().map_or(rom, |(image, _)| image);

    let console = console_of(inner_name);
    check_image(image)?;
    ensure!(
        !as_flash || image.len() <= FLASH_SIZE,
        "it has {} bytes, and the flash holds {} KiB",
        image.len(),
        FLASH_SIZE >> 10
    );
    if !has_footer(image) && console != Some(Variant::PocketChallenge) {
        tell(format!(
            "{} does not end in a cartridge's footer, so it may not run.",
            shown(file)
        ));
    }
    let in_slot = |image| {
        if as_flash {
            Software::flash(&place, image)
        } else {
            Software::cartridge(&place, image)
        }
    };
    let mut software = in_slot(image);
    let identity = software.identity_mut();
    identity.name_in_archive = name;
    if let Some((_, patches)) = &patched {
        identity.patches.clone_from(patches);
        identity.unpatched_md5 = Some(in_slot(rom).identity().md5);
    }
    let console = console.unwrap_or(software.variant());
    Ok(software.meant_for(console))
}

/// If any patch applies: the result, and those of them that are files of their own. `names` are
/// the file's and the ROM's.
fn patched(
    rom: &[u8],
    names: [&Path; 2],
    archive: Option<Archive<'_>>,
    request: Request<'_>,
) -> Result<Option<(Vec<u8>, Vec<PathBuf>)>> {
    let on_disk = match request.patches {
        Patches::Named(files) => files.clone(),
        Patches::Found => patch::choose(&files::entries(&names[0].with_file_name("")), &names),
        Patches::Packed => Vec::new(),
    };
    let mut archive =
        archive.filter(|_| on_disk.is_empty() && !matches!(request.patches, Patches::Named(_)));
    let in_the_archive = || archive.iter().flat_map(Archive::names);
    let beside_the_rom = in_the_archive().filter(|it| it.parent() == names[1].parent());
    let packed = patch::choose(&beside_the_rom.cloned().collect::<Vec<_>>(), &names);
    if let Some(other) =
        in_the_archive().find(|it| packed.is_empty() && patch::is_named_like_one(it))
    {
        (request.tell)(format!(
            "the archive's patch {} is not applied; unpack it, and use --patch.",
            shown(other)
        ));
    }
    let mut image: Option<Vec<u8>> = None;
    for file in on_disk.iter().chain(&packed) {
        let name = shown(file);
        let problem = || match request.patches {
            Patches::Named(_) => format!("cannot apply {name}"),
            _ => format!("cannot apply {name} (--no-patch skips it)"),
        };
        let bytes = match &mut archive {
            Some(archive) => archive.unpack(file, MAX_SIZE),
            None => files::read(file, MAX_SIZE).map_err(Into::into),
        };
        match patch::apply(
            &bytes.with_context(problem)?,
            image.as_deref().unwrap_or(rom),
        ) {
            Err(cause @ Fault::AlreadyApplied) => {
                (request.tell)(format!("skipped the patch {name}: {cause}."));
            }
            result => {
                image = Some(result.with_context(problem)?);
                (request.tell)(format!("applied the patch {name}."));
            }
        }
    }
    let on_disk = on_disk
        .iter()
        .map(path::absolute)
        .collect::<Result<_, _>>()?;
    Ok(image.map(|image| (image, on_disk)))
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
