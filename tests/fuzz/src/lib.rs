//! What is fuzzed. A target takes any bytes, and fails by a panic, a hang or a flood of memory.
//!
//! Where a format has checksums or compression, the input is what lies inside them and the target
//! wraps it, so that a change reaches the parser.

mod assets;
mod bus;
mod cartridge;
mod fx;
mod replay;
mod route;
mod scene;
mod scores;
mod state;
mod symbols;
mod user_files;

use std::fs;

use walkdir::WalkDir;
use witch_tests::project_file;

/// One thing to fuzz.
pub struct Target {
    /// What `run.sh` calls it.
    pub name: &'static str,
    /// Says whether the input was accepted.
    pub run: fn(&[u8]) -> bool,
    /// Good inputs, to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
}

/// All of them.
pub const TARGETS: &[Target] = &[
    assets::ART,
    assets::MUSIC,
    bus::BUS,
    cartridge::CPU,
    cartridge::FOOTER,
    fx::FX,
    replay::REPLAY,
    route::ROUTE,
    scene::SCENE,
    scores::SCORES,
    state::STATE,
    symbols::BREAKPOINT,
    symbols::SYMBOLS,
    user_files::ARCHIVE,
    user_files::PATCH,
    user_files::SAVE,
];

/// The project's files that lie at or below this path and have this extension, in order.
fn files(path: &str, extension: &str) -> Vec<Vec<u8>> {
    let entries = WalkDir::new(project_file(path)).sort_by_file_name();
    let paths = entries.into_iter().map(|entry| entry.unwrap().into_path());
    paths
        .filter(|path| path.extension().is_some_and(|found| found == extension))
        .map(|path| fs::read(path).unwrap())
        .collect()
}

/// The model that a byte of the input chooses.
fn model_of(byte: u8) -> ws_hw::Model {
    [ws_hw::Model::Mono, ws_hw::Model::Color][usize::from(byte % 2)]
}
