//! Helpers for tests that run the `witch` binary as a user would.

#![allow(
    clippy::missing_panics_doc,
    reason = "a helper fails its test by panicking"
)]

pub mod cartridge;
pub mod patch;
pub mod wonderwitch;

#[cfg(target_os = "linux")]
mod desktop;
mod media;
mod process;
mod sandbox;

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use proptest::test_runner::{Config as ProptestConfig, RngSeed};

#[cfg(target_os = "linux")]
pub use desktop::{Desktop, tool};
pub use media::{Image, Sound};
pub use process::{Finished, Running};
pub use sandbox::Sandbox;

/// Long enough for a very busy machine. A test that passes never waits this long.
const PATIENCE: Duration = Duration::from_mins(1);

/// The full path of a file of the project.
pub fn project_file(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("..").join(name)
}

/// For a property test that tries the same cases in every run.
pub fn seeded(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// Polls until `is_so`, and fails the test if that does not happen.
pub fn wait_until(what: &str, mut is_so: impl FnMut() -> bool) {
    let start = Instant::now();
    while !is_so() {
        assert!(start.elapsed() < PATIENCE, "gave up waiting until {what}");
        std::thread::sleep(Duration::from_millis(5));
    }
}
