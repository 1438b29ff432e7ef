//! A program, what tells it from others, and what it saves.

use std::collections::HashMap;
use std::fmt;
use std::path::PathBuf;
use std::sync::Arc;

use files::printable;
use freya::Notice;
use ws_hw::{Cartridge, ClockState, Footer, Hardware, Memory, Model, Variant, WrongSize};

/// A program that a console can be switched on with. Its clones share it.
#[derive(Clone)]
pub struct Software {
    identity: Arc<Identity>,
    variant: Variant,
    kind: Arc<Kind>,
    /// Of its file, before any padding.
    image_size: usize,
}

enum Kind {
    Cartridge(Cartridge),
    /// A WonderWitch with our own system in its flash, and the files to put in `/ram0`.
    WonderWitch(Cartridge, Vec<freya::File>),
}

/// What tells one program from another, and what it takes to open it again.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Identity {
    /// Its file's name, without the extension.
    pub name: String,
    /// Where it was read from, the main file first.
    pub files: Vec<PathBuf>,
    /// Of its contents. For a cartridge that is the ROM, padded to a power of two. For a
    /// WonderWitch program it is the code, so that its saves outlast a change of companions.
    pub md5: [u8; 16],
    /// It runs as a WonderWitch's flash, whatever its footer says.
    pub is_forced_flash: bool,
    /// The ROM's own name, if its file is an archive.
    pub name_in_archive: Option<PathBuf>,
    /// The patches that it was given, but for any in its archive.
    pub patches: Vec<PathBuf>,
    /// If it is patched, what its hash was before.
    pub unpatched_md5: Option<[u8; 16]>,
}

/// What outlasts the power.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Saves {
    /// Raw images. A memory that has none is as it left the factory.
    pub memories: HashMap<Memory, Vec<u8>>,
    /// The cartridge's clock.
    pub clock: Option<ClockState>,
}

impl Software {
    /// The cartridge that a ROM image's footer describes. `file` only names it, and is not read.
    pub fn cartridge(file: impl Into<PathBuf>, image: &[u8]) -> Self {
        Self::in_slot(
            file.into(),
            Cartridge::from_image(image),
            image.len(),
            false,
        )
    }

    /// A WonderWitch whose flash ends with this image, whatever its footer says.
    pub fn flash(file: impl Into<PathBuf>, image: &[u8]) -> Self {
        Self::in_slot(
            file.into(),
            Cartridge::wonderwitch(image),
            image.len(),
            true,
        )
    }

    pub(crate) fn wonderwitch(identity: Identity, flash: &[u8], ram0: Vec<freya::File>) -> Self {
        Self {
            identity: Arc::new(identity),
            variant: Variant::Color,
            image_size: flash.len(),
            kind: Arc::new(Kind::WonderWitch(Cartridge::wonderwitch(flash), ram0)),
        }
    }

    fn in_slot(
        file: PathBuf,
        cartridge: Cartridge,
        image_size: usize,
        is_forced_flash: bool,
    ) -> Self {
        let uses_color = cartridge.footer().is_some_and(Footer::uses_color);
        Self {
            identity: Arc::new(Identity {
                name: file.file_stem().unwrap_or_default().display().to_string(),
                files: vec![file],
                md5: md5::compute(cartridge.rom()).into(),
                is_forced_flash,
                ..Identity::default()
            }),
            variant: if uses_color {
                Variant::Color
            } else {
                Variant::Mono
            },
            kind: Arc::new(Kind::Cartridge(cartridge)),
            image_size,
        }
    }

    /// The same program, meant for this console whatever it says itself.
    pub fn meant_for(self, variant: impl Into<Variant>) -> Self {
        Self {
            variant: variant.into(),
            ..self
        }
    }

    /// Which program this is.
    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    pub(crate) fn identity_mut(&mut self) -> &mut Identity {
        Arc::make_mut(&mut self.identity)
    }

    /// The console that it is meant for.
    pub fn model(&self) -> Model {
        self.variant.model()
    }

    /// Which console of that model.
    pub fn variant(&self) -> Variant {
        self.variant
    }

    /// The hardware with this in its slot. A file that does not fit in `/ram0` is left out, with a notice.
    pub(crate) fn hardware(
        &self,
        variant: Variant,
        saves: &Saves,
    ) -> Result<(Hardware, Vec<Notice>), WrongSize> {
        let (cartridge, ram0) = match &*self.kind {
            Kind::Cartridge(cartridge) => (cartridge, &[][..]),
            Kind::WonderWitch(cartridge, files) => (cartridge, &files[..]),
        };
        let mut hardware = Hardware::new(variant, cartridge.clone());
        saves.load_into(&mut hardware)?;
        let put = |file: &freya::File| {
            let cause = freya::put_in_ram0(&mut hardware, file).err()?;
            Some(Notice::Ram0IsFull(file.name(), cause))
        };
        let notices = ram0.iter().filter_map(put).collect();
        Ok((hardware, notices))
    }

    /// The ROM as its file has it.
    pub(crate) fn image(&self) -> &[u8] {
        let (Kind::Cartridge(cartridge) | Kind::WonderWitch(cartridge, _)) = &*self.kind;
        let rom = cartridge.rom();
        &rom[rom.len().saturating_sub(self.image_size)..]
    }

    /// Whether it is a WonderWitch program, and so can exit.
    pub fn is_wonderwitch_program(&self) -> bool {
        matches!(*self.kind, Kind::WonderWitch(..))
    }

    /// Brings `saves` up to what is worth keeping of the hardware that runs it.
    pub(crate) fn update_saves(&self, hardware: &Hardware, saves: &mut Saves) {
        let is_wonderwitch = self.is_wonderwitch_program();
        for &memory in Memory::ALL {
            let mut image = saves.memories.remove(&memory).unwrap_or_default();
            match memory {
                // It is made anew from the program's files.
                Memory::Flash if is_wonderwitch => continue,
                _ => hardware.copy_memory(memory, &mut image),
            }
            if is_wonderwitch && memory == Memory::Sram {
                freya::keep_only_lasting(&mut image);
            }
            if !image.is_empty() {
                saves.memories.insert(memory, image);
            }
        }
        saves.clock = hardware.real_time_clock();
    }
}

impl fmt::Debug for Software {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.identity.fmt(formatter)
    }
}

impl Identity {
    /// The hash as 32 hex digits.
    pub fn md5_digits(&self) -> String {
        format!("{:032x}", u128::from_be_bytes(self.md5))
    }

    /// Its files and its patches.
    pub fn inputs(&self) -> impl Iterator<Item = &PathBuf> {
        self.files.iter().chain(&self.patches)
    }

    /// Whether the two are one program, whatever their files are called.
    pub fn is_same_program(&self, other: &Self) -> bool {
        (self.md5, self.is_forced_flash) == (other.md5, other.is_forced_flash)
    }
}

/// Its main file's name and its hash.
impl fmt::Display for Identity {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let file = self.files.first().and_then(|file| file.file_name());
        let name = printable(file.unwrap_or(self.name.as_ref()).display());
        let manner = if self.is_forced_flash {
            " as flash"
        } else {
            ""
        };
        let patched = match self.patches.first().and_then(|it| it.file_name()) {
            Some(patch) => printable(format_args!(" with the patch {}", patch.display())),
            None if self.unpatched_md5.is_some() => " with its patch".into(),
            None => String::new(),
        };
        write!(
            formatter,
            "{name}{manner}{patched} (MD5 {})",
            self.md5_digits()
        )
    }
}

impl Saves {
    fn load_into(&self, hardware: &mut Hardware) -> Result<(), WrongSize> {
        for memory in Memory::ALL {
            if let Some(image) = self.memories.get(memory) {
                hardware.load_memory(*memory, image)?;
            }
        }
        if let Some(clock) = self.clock {
            hardware.set_real_time_clock(clock);
        }
        Ok(())
    }
}
