//! Makes a [`Software`] of a WonderWitch program and its files.

use std::path::PathBuf;

use freya::{File, FileError, Installer};
use ws_hw::{Cartridge, Hardware, Model};

use super::program::{Identity, Software};

/// A WonderWitch that is being filled. The paths only name the files, and are not read.
pub struct WonderWitch {
    identity: Identity,
    installer: Installer,
    ram0: Vec<File>,
    /// Shows whether the files for `/ram0` fit when it is empty.
    trial: Hardware,
}

impl WonderWitch {
    /// One that runs this program.
    pub fn new(path: impl Into<PathBuf>, program: &File) -> Result<Self, FileError> {
        let path = path.into();
        Ok(Self {
            installer: Installer::new(program)?,
            identity: Identity {
                name: path.file_stem().unwrap_or_default().display().to_string(),
                files: vec![path],
                md5: md5::compute(program.content()).into(),
                ..Identity::default()
            },
            ram0: Vec::new(),
            trial: Hardware::new(Model::Mono, Cartridge::wonderwitch(&[])),
        })
    }

    /// Installs a companion in `/rom0`. After an error, nothing has changed.
    pub fn add(&mut self, path: impl Into<PathBuf>, file: &File) -> Result<(), FileError> {
        self.installer.add(file)?;
        self.identity.files.push(path.into());
        Ok(())
    }

    /// Has a file put in `/ram0` at power-on, as [`freya::put_in_ram0`] does.
    pub fn add_to_ram0(&mut self, file: File) -> Result<(), FileError> {
        if self.ram0.iter().any(|other| other.name() == file.name()) {
            return Err(FileError::NameTaken(file.name()));
        }
        freya::put_in_ram0(&mut self.trial, &file)?;
        self.ram0.push(file);
        Ok(())
    }

    /// The program, with all that has been added.
    pub fn finish(self) -> Software {
        Software::wonderwitch(self.identity, &self.installer.finish(), self.ram0)
    }
}
