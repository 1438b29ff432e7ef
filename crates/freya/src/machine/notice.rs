//! What the system has to tell the user.

use alloc::{format, string::String};

use crate::file::FileError;

/// Something that a program asked for and did not get.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Notice {
    /// It opened the library with this name, which is not installed.
    #[error(
        "the program asks for the library {0}, which is missing: put {file} beside it",
        file = library_file(.0)
    )]
    MissingLibrary(String),
    /// It asked for a file to read that is not there.
    #[error(
        "the program asks for {directory}/{name}, which is missing: {}",
        if *.directory == "/ram0" { "give it with --ram0" } else { "name it after the program, or run their folder" }
    )]
    MissingFile {
        /// `/rom0` or `/ram0`.
        directory: &'static str,
        /// As the program spelt it.
        name: String,
    },
    /// It made the call with this name, which is left out, and got an error.
    #[error("the program called {0}, which is not supported")]
    Unsupported(&'static str),
    /// It called a function that the BIOS does not have. Nothing happened.
    #[error(
        "the program called function {function:02X}h of INT {vector:02X}h, which does not exist"
    )]
    UnknownCall {
        /// The number after `INT`.
        vector: u8,
        /// The number in AH.
        function: u8,
    },
    /// What it has written to the file of `/rom0` with this name does not outlast the power.
    #[error("there is no room to keep /rom0/{0} from one run to the next")]
    NotKept(String),
    /// The file with this name was not put in `/ram0`, because of what is already there.
    #[error("{0} is left out: {1}")]
    Ram0IsFull(String, FileError),
}

/// What the library's file is called on a PC.
fn library_file(name: &str) -> String {
    match name
        .trim_start_matches('@')
        .to_lowercase()
        .trim_end_matches(".il")
    {
        "sound" => "sound102.il".into(),
        stem => format!("{stem}.il"),
    }
}
