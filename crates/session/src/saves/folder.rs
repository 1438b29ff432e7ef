//! Where one program's files are: `NAME.sav` for a hosted game, and for any other
//! `saves/NAME-HASH/NAME.sav` and so on.
//!
//! The files are named as other emulators want them. The hash keeps apart two programs of one
//! name, and finds the folder of one that has been renamed. Under `--watch` it is a hash of the
//! file's path, so that every build has the same folder.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use console::Identity;
use files::entries;
use ws_hw::{Memory, Variant};

use super::part::Part;
use super::program::Program;

pub const STATE_EXTENSION: &str = "state";
pub const SAVES: &str = "saves";
const HASH_DIGITS: usize = 12;
/// Leaves room for the hash and for the endings of drafts and backups.
const LONGEST_NAME: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Folder {
    path: Arc<Path>,
    name: Arc<str>,
    /// Folders to take a first save from: that of this very build if the saves follow the file, and
    /// otherwise those of a patched game with other patches or with none.
    inherits_from: Arc<[PathBuf]>,
}

impl Folder {
    /// It is made when its first file is written.
    pub(crate) fn find(data_folder: &Path, program: &Program, follows_the_file: bool) -> Self {
        let software = match program {
            Program::Software(software) => software.identity(),
            Program::Game(game, _) => {
                return Self {
                    path: data_folder.into(),
                    name: game.name.into(),
                    inherits_from: [].into(),
                };
            }
        };
        let own = Self::by_contents(data_folder, software);
        match software.files.first().filter(|_| follows_the_file) {
            None => own,
            Some(file) => Self {
                inherits_from: [own.path.to_path_buf()].into(),
                ..Self::by_place(data_folder, software, file)
            },
        }
    }

    fn by_contents(data_folder: &Path, program: &Identity) -> Self {
        let digits = |md5| format!("{:032x}", u128::from_be_bytes(md5))[..HASH_DIGITS].to_owned();
        let own = digits(program.md5);
        let Some(plain) = program.unpatched_md5.map(digits) else {
            return Self::tagged(data_folder, program, &own);
        };
        let mut kin = entries(&data_folder.join(SAVES));
        kin.retain(|it| {
            it.file_name()
                .is_some_and(|name| name.to_string_lossy().contains(&plain))
        });
        Self {
            inherits_from: kin.into(),
            ..Self::tagged(data_folder, program, &format!("{plain}+{own}"))
        }
    }

    fn by_place(data_folder: &Path, program: &Identity, file: &Path) -> Self {
        let folder = file.with_file_name(".").canonicalize().unwrap_or_default();
        let place = folder.join(file.file_name().unwrap_or_default());
        let hash = crc32fast::hash(place.as_os_str().as_encoded_bytes());
        Self::tagged(data_folder, program, &format!("watch-{hash:08x}"))
    }

    fn tagged(data_folder: &Path, program: &Identity, hash: &str) -> Self {
        let saves = data_folder.join(SAVES);
        let manner = if program.is_forced_flash { "f" } else { "" };
        let tag = format!("-{hash}{manner}");
        let name_in = |folder: &PathBuf| {
            let name = folder.file_name()?.to_str()?.strip_suffix(&tag)?;
            folder.is_dir().then(|| name.to_owned())
        };
        let name = entries(&saves).iter().find_map(name_in).unwrap_or_else(|| {
            program.name[..program.name.floor_char_boundary(LONGEST_NAME)].to_owned()
        });
        Self {
            path: saves.join(format!("{name}{tag}")).into(),
            name: name.into(),
            inherits_from: [].into(),
        }
    }

    pub(crate) fn path(&self) -> &Path {
        &self.path
    }

    /// The console's own EEPROM is shared by all programs.
    pub(crate) fn file(&self, part: Part, model: Variant) -> PathBuf {
        let extension = part.extensions()[0];
        if part == Part::Memory(Memory::ConsoleEeprom) {
            let model = match model {
                Variant::Color => "color",
                Variant::Crystal => "crystal",
                _ => "mono",
            };
            self.path.with_file_name(format!("{model}.{extension}"))
        } else {
            self.path.join(format!("{}.{extension}", self.name))
        }
    }

    /// The save state with this number.
    pub(crate) fn slot(&self, slot: u8) -> PathBuf {
        let name = format!("{}.{slot}.{STATE_EXTENSION}", self.name);
        self.path.join(name)
    }

    /// Files that may be this program's saves from other emulators: any in its folder, and those
    /// that are named after it beside the program or in the two folders above its own.
    pub(crate) fn foreign_files(&self, program: &Identity) -> Vec<PathBuf> {
        let with_hash = format!(".{}", program.md5_digits());
        let main_file = program.files.first();
        // As text, two names in Shift-JIS could not be told apart.
        let own_stems = main_file
            .into_iter()
            .chain(&program.name_in_archive)
            .filter_map(|file| file.file_stem());
        let is_named_after_it = |file: &PathBuf| {
            let stem = file.file_stem().unwrap_or_default();
            own_stems.clone().any(|own| stem.eq_ignore_ascii_case(own))
                || stem.to_string_lossy().ends_with(&with_hash)
        };
        let beside = main_file.and_then(|file| file.parent());
        let elsewhere = self.path.ancestors().skip(1).take(2).chain(beside);
        let named = elsewhere.flat_map(entries).filter(is_named_after_it);
        let is_whole = |file: &PathBuf| {
            let name = file.file_name().unwrap_or_default().to_string_lossy();
            !files::is_draft(file) && !name.starts_with("._")
        };
        let own = self
            .inherits_from
            .iter()
            .map(PathBuf::as_path)
            .filter(|&it| *it != *self.path)
            .chain([&*self.path]);
        let files = own.flat_map(entries).chain(named);
        files.filter(is_whole).collect()
    }
}
