//! Runs each script under `tests/scenes` as a test of its own, such as `sprites::limit-mono`.
//! Those of `tests/programs` load programs that others wrote: `docs/accuracy.md` says where to get them.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use console::scene::Scene;
use libtest_mimic::{Arguments, Failed, Trial};
use walkdir::WalkDir;

const FOLDER: &str = "tests/scenes";
const PROGRAMS: &str = "tests/programs";

fn main() -> ExitCode {
    // Failures then name their scripts as `witch test` does from the project's root.
    std::env::set_current_dir("../..").expect("Cargo runs tests in their package's folder");
    let mut trials: Vec<_> = scenes(FOLDER)
        .map(|path| Trial::test(name(&path, FOLDER), move || run(&path)))
        .collect();
    assert!(!trials.is_empty(), "there are no scenes in {FOLDER}");
    trials.extend(scenes(PROGRAMS).map(|path| {
        Trial::test(name(&path, "tests"), move || run_with_programs(&path))
            .with_kind("needs WITCH_TEST_PROGRAMS")
            .with_ignored_flag(true)
    }));
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn scenes(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = WalkDir::new(folder).sort_by_file_name().into_iter();
    let paths = entries.map(|entry| entry.unwrap().into_path());
    paths.filter(|path| files::has_extension(path, "scene"))
}

fn name(script: &Path, folder: &str) -> String {
    let inside = script.strip_prefix(folder).unwrap().with_extension("");
    let parts: Vec<_> = inside.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("::")
}

/// Runs a copy of it, beside copies of the files that the scripts name.
fn run_with_programs(script: &Path) -> Result<(), Failed> {
    let programs =
        std::env::var_os("WITCH_TEST_PROGRAMS").ok_or("WITCH_TEST_PROGRAMS names no folder")?;
    let (folder, mut text) = (tempfile::tempdir()?, String::new());
    let copy_of = |file: &Path| folder.path().join(file.file_name().unwrap_or_default());
    for file in files::entries(PROGRAMS.as_ref()) {
        text += &fs::read_to_string(&file)?;
        fs::copy(&file, copy_of(&file))?;
    }
    for file in WalkDir::new(programs)
        .sort_by_file_name()
        .into_iter()
        .flatten()
    {
        let is_named = text.split_whitespace().any(|word| file.file_name() == word);
        if is_named && file.path().is_file() && !copy_of(file.path()).exists() {
            fs::copy(file.path(), copy_of(file.path()))?;
        }
    }
    run(&copy_of(script))
}

fn run(script: &Path) -> Result<(), Failed> {
    let pictures = Path::new(env!("CARGO_TARGET_TMPDIR")).join("witch-failures");
    let mut report = String::new();
    for failure in Scene::open(script)?.run()? {
        writeln!(report, "{failure}")?;
        for (kind, path) in failure.save_pictures(&pictures)? {
            writeln!(report, "  {kind}: {}", path.display())?;
        }
    }
    if report.is_empty() {
        Ok(())
    } else {
        Err(report.into())
    }
}
