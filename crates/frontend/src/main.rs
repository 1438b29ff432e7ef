//! The `witch` program.

// A double click then opens no console.
#![windows_subsystem = "windows"]

fn main() -> std::process::ExitCode {
    witch::run_built_in()
}
