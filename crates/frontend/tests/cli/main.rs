//! The `witch` binary, run with no window as a user would run it.

mod cartridges;
mod homebrew;
mod programs;
mod replays;
mod run;
mod saves;
mod slips;
mod speaker;
mod test_command;
mod trace;
mod user_files;
mod wonderwitch;
