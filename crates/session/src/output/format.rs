//! The kinds of file that a command writes, and how to tell them from the user's other files.

use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;

use console::export::is_exported;
use console::open::{has_footer, is_named_like_software, is_rom};
use files::has_extension;

use crate::file_kind::Kind;
use crate::saves::{is_named_like_a_save, states};

pub const SETTINGS_NAME: &str = "settings.toml";
/// Of a file's start, and of its end.
const BYTES_LOOKED_AT: u64 = 256;
const ROM_BANK_BYTES: u64 = 64 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Png,
    Animation,
    Wav,
    Replay,
    State,
    Trace,
    Report,
    Junit,
    Cartridge,
}

impl Format {
    pub fn name(self) -> &'static str {
        match self {
            Self::Png => "a PNG",
            Self::Animation => "an animated PNG",
            Self::Wav => "a WAV file",
            Self::Replay => "a replay",
            Self::State => "a save state",
            Self::Trace => "a trace",
            Self::Report => "a report",
            Self::Junit => "a JUnit report",
            Self::Cartridge => "an exported cartridge",
        }
    }

    /// The usual one first.
    pub fn extensions(self) -> &'static [&'static str] {
        match self {
            Self::Png | Self::Animation => &["png", "apng"],
            Self::Wav => &["wav"],
            Self::Replay => &["replay"],
            Self::State => &["state"],
            Self::Trace => &["trace"],
            Self::Report => &["json"],
            Self::Junit => &["xml"],
            Self::Cartridge => &["wsc", "ws"],
        }
    }

    /// Whether its header is written last.
    pub fn needs_to_seek(self) -> bool {
        matches!(self, Self::Animation | Self::Wav)
    }

    /// What else the name promises, if it is one that Witch would open or that it cannot keep.
    pub fn conflict_with_name(self, file: &Path) -> Option<&'static str> {
        const MEDIA: [&str; 13] = [
            "gif", "jpg", "jpeg", "bmp", "webp", "mp4", "webm", "mkv", "avi", "mp3", "ogg", "opus",
            "flac",
        ];
        let is_media = matches!(self, Self::Png | Self::Animation | Self::Wav);
        let name = file.file_name().unwrap_or_default();
        let kinds = [
            (Kind::of(file) == Some(Kind::Scene), "a scene"),
            (Kind::of(file) == Some(Kind::Replay), "a replay"),
            (is_rom(file), "a cartridge"),
            (is_named_like_software(file), "a program"),
            (is_named_like_a_save(file), "a save"),
            (states::is_named_like_one(file), "a save state"),
            (name.eq_ignore_ascii_case(SETTINGS_NAME), "the settings"),
            (
                is_media && MEDIA.iter().any(|it| has_extension(file, it)),
                "another format",
            ),
        ];
        let kind = kinds.into_iter().find(|&(is_so, _)| is_so);
        kind.filter(|_| !self.names(file)).map(|(_, kind)| kind)
    }

    /// Whether an existing file is empty, or of this kind. Its name decides if its contents do not.
    pub fn may_replace(self, path: &Path) -> io::Result<bool> {
        let (mut file, mut head, mut tail) = (files::open(path)?, Vec::new(), Vec::new());
        let size = file.metadata()?.len();
        (&file).take(BYTES_LOOKED_AT).read_to_end(&mut head)?;
        file.seek(SeekFrom::Start(size.saturating_sub(BYTES_LOOKED_AT)))?;
        file.take(BYTES_LOOKED_AT).read_to_end(&mut tail)?;
        Ok(match Self::of(&head) {
            _ if size == 0 || (self == Self::Cartridge && is_exported(&tail)) => true,
            Some(format) => format == self,
            // Others' cartridges, JSON and XML go by the same names as ours.
            None if self == Self::Cartridge
                || (has_footer(&tail) && size.is_multiple_of(ROM_BANK_BYTES)) =>
            {
                false
            }
            None => !matches!(head.first(), Some(b'{' | b'[' | b'<')) && self.names(path),
        })
    }

    /// Going by how a file begins.
    fn of(head: &[u8]) -> Option<Self> {
        let has = |part: &[u8]| head.windows(part.len()).any(|it| it == part);
        let after_a_heading = head
            .strip_prefix(b"frame ")
            .map(|rest| &rest[rest.iter().take_while(|it| it.is_ascii_digit()).count()..]);
        let kinds = [
            (
                head.starts_with(b"\x89PNG") && has(b"acTL"),
                Self::Animation,
            ),
            (head.starts_with(b"\x89PNG"), Self::Png),
            (head.starts_with(b"RIFF") && has(b"WAVE"), Self::Wav),
            (head.starts_with(b"WITCHREPLAY"), Self::Replay),
            (head.starts_with(b"WITCHSTATE"), Self::State),
            (
                after_a_heading.is_some_and(|it| it.starts_with(b"\n") || it.starts_with(b" AX=")),
                Self::Trace,
            ),
            (
                head.starts_with(b"{") && has(b"\"frames\":") && has(b"\"sprites_dropped\":"),
                Self::Report,
            ),
            (head.starts_with(b"<") && has(b"<testsuite"), Self::Junit),
        ];
        kinds
            .into_iter()
            .find(|&(is_so, _)| is_so)
            .map(|(_, format)| format)
    }

    fn names(self, file: &Path) -> bool {
        self.extensions().iter().any(|it| has_extension(file, it))
    }
}
