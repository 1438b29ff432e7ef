//! What a program's file is, going by its name.

use std::borrow::Cow;
use std::path::Path;

use files::{has_extension, shown};
use ws_hw::Variant;

pub const ZIP: &str = "zip";
pub const SEVEN_ZIP: &str = "7z";
/// Of a save: ours, then those of other emulators.
pub const SRAM_EXTENSIONS: &[&str] = &["sav", "ram", "srm"];
const MOST_LISTED: usize = 5;

pub fn is_rom(file: &Path) -> bool {
    has_extension(file, "ws") || console_of(file).is_some()
}

/// The one that a ROM's name asks for. Many homebrew footers do not admit to colour.
pub fn console_of(file: &Path) -> Option<Variant> {
    let consoles = [
        ("wsc", Variant::Color),
        ("pc2", Variant::PocketChallenge),
        ("pcv2", Variant::PocketChallenge),
    ];
    consoles
        .into_iter()
        .find(|(extension, _)| has_extension(file, extension))
        .map(|(_, console)| console)
}

/// Like a WonderWitch program.
pub fn is_named_like_a_program(file: &Path) -> bool {
    has_extension(file, "fx")
}

/// Like a cartridge or a WonderWitch program.
pub fn is_named_like_software(file: &Path) -> bool {
    is_rom(file)
        || has_extension(file, ZIP)
        || has_extension(file, SEVEN_ZIP)
        || is_named_like_a_program(file)
}

/// Japanese Windows writes names in Shift-JIS, and many tools unpack them as they are.
pub fn decode_name(raw: &[u8]) -> Cow<'_, str> {
    str::from_utf8(raw).map_or_else(
        |_| encoding_rs::SHIFT_JIS.decode_without_bom_handling(raw).0,
        Into::into,
    )
}

/// The first few, for a message.
pub fn list(names: impl ExactSizeIterator<Item = impl AsRef<Path>>) -> String {
    let more = (names.len() > MOST_LISTED).then(|| "...".to_owned());
    let names = names.take(MOST_LISTED).map(|name| shown(name.as_ref()));
    names.chain(more).collect::<Vec<_>>().join(", ")
}
