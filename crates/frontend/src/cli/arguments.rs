//! The command line's arguments.

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{
    ArgAction, ArgMatches, Args, CommandFactory, FromArgMatches, Parser, Subcommand, ValueEnum,
    value_parser,
};
use console::Game;
use console::open::Patches;
use session::output::OutputRequest;
use session::{KeyChange, Options};
use ws_hw::Variant;

use super::game;

const RUN: &str = "run";

const SCENES: &str = "\
A scene (docs/scenes.md has every command):
  load game.wsc             # or `model color`, for the bare hardware
  strict                    # a hazard fails the scene
  wait until serial \"title\" within 120 frames
  keys start
  wait frames 30
  expect peek 0x0200 01
  expect screen level.png   # --bless records it

Exit status: 0 all passed, 1 a check failed, 2 no tests or an unusable file";

#[derive(Parser)]
#[command(version)]
struct Cli {
    #[command(subcommand)]
    command: Option<Command>,

    #[command(flatten)]
    run: RunOptions,

    /// Log more to stderr; twice for more still. The variable `RUST_LOG` overrides this
    #[arg(short, long, global = true, action = ArgAction::Count)]
    verbose: u8,
}

#[derive(Subcommand)]
pub enum Command {
    /// Run the game, a cartridge, a WonderWitch program or a replay (the default command)
    Run(Box<RunOptions>),

    /// Test programs and hardware behaviour with scenes, and verify replays
    #[command(after_help = SCENES)]
    Test(TestOptions),

    /// Turn a scene or a replay into a cartridge for a real console or another emulator
    Export(ExportOptions),

    /// Print the completions for a shell
    #[cfg(feature = "interactive")]
    Completions { shell: clap_complete::Shell },

    /// Print the manual page, in the format that `man` reads
    #[cfg(feature = "interactive")]
    Manual,
}

#[derive(Args)]
pub struct ExportOptions {
    /// A scene script (.scene) or a replay (.replay)
    pub file: PathBuf,

    /// The cartridge to write: .ws for the mono model, .wsc for the Color
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,

    /// Export only the first N frames of a replay
    #[arg(long, value_name = "N", value_parser = frame_count)]
    pub frames: Option<u64>,
}

#[derive(Args)]
pub struct TestOptions {
    /// Scene scripts (.scene), replays (.replay), or folders to search for them
    #[arg(value_name = "PATH", required = true)]
    pub paths: Vec<PathBuf>,

    /// Record each expected picture and sound that is missing or differs
    #[arg(long)]
    pub bless: bool,

    /// Run again whenever a test, or a file that one names, has changed
    #[cfg(feature = "interactive")]
    #[arg(long, conflicts_with = "bless")]
    pub watch: bool,

    /// Also write the results as JUnit XML
    #[arg(long, value_name = "FILE")]
    pub junit: Option<PathBuf>,

    /// Where to write expected, actual and difference of a wrong picture or sound [default: witch-failures]
    #[arg(long, value_name = "DIR")]
    pub output_dir: Option<PathBuf>,
}

#[derive(Args)]
#[expect(clippy::struct_excessive_bools, reason = "each is a flag of its own")]
pub struct RunOptions {
    /// What to run in place of the game: a cartridge (.ws, .wsc, .pc2, .zip, .7z), a WonderWitch program (.fx) with its companion files or folder, or a replay (.replay). A replay of a program looks for it, unless both are named
    #[arg(value_name = "FILE")]
    pub files: Vec<PathBuf>,

    /// The console [default: what the game or the cartridge is meant for]
    #[arg(long, value_enum, ignore_case = true)]
    pub model: Option<ModelName>,

    /// Run the cartridge as a WonderWitch's flash, whatever its footer says
    #[arg(long, requires = "files")]
    pub flash: bool,

    /// Apply this IPS, BPS or UPS patch in memory, and none that lies beside the cartridge. Repeatable
    #[arg(long, value_name = "FILE", requires = "files")]
    pub patch: Vec<PathBuf>,

    /// Run the cartridge without the patch that lies beside it
    #[arg(long, requires = "files", conflicts_with = "patch")]
    pub no_patch: bool,

    /// Run the cartridge on a low battery, which raises NMI once the program allows it
    #[arg(long, requires = "files")]
    pub low_battery: bool,

    /// Put this file in the WonderWitch program's /ram0. Repeatable
    #[arg(
        long,
        value_name = "FILE",
        requires = "files",
        conflicts_with = "flash"
    )]
    pub ram0: Vec<PathBuf>,

    /// Join the serial port of a cartridge or a WonderWitch program to the terminal
    #[arg(long, value_enum, value_name = "TO", requires = "files")]
    pub serial: Option<SerialName>,

    /// Run with no window, sound or gamepad, as fast as possible. Needs --frames, unless the run ends by itself
    #[arg(long)]
    pub headless: bool,

    /// Pull the headphones out, and play through the console's mono speaker
    #[arg(long)]
    pub speaker: bool,

    /// Stop after N frames (75.47 make a second)
    #[arg(long, value_name = "N", value_parser = frame_count)]
    pub frames: Option<u64>,

    /// Hold exactly these keys from that frame on, counting from 0; "30:" releases all. Repeatable.
    /// Keys: x1-x4, y1-y4, a, b, start
    #[arg(long, value_name = "FRAME:KEY+KEY")]
    pub keys: Vec<KeyChange>,

    /// The window's size, as a multiple of the LCD's (1-16) [default: fits the monitor]
    #[arg(long, value_name = "N", value_parser = value_parser!(u32).range(1..=16))]
    pub scale: Option<u32>,

    /// Show a failure in a dialog too, for a start with no terminal
    #[arg(long, conflicts_with = "headless")]
    pub dialogs: bool,

    /// Keep settings, saves, replays and captures here, not in the platform's folder. Without it, only a person playing in a window stores anything
    #[arg(long, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,

    /// Take this save of another emulator in place of the cartridge's own, which is kept as a backup. Repeatable
    #[arg(long, value_name = "FILE", requires = "files")]
    pub import_save: Vec<PathBuf>,

    /// Start the cartridge from this save state. --frames and --keys count from there
    #[arg(long, value_name = "FILE", conflicts_with = "import_save")]
    pub load_state: Option<PathBuf>,

    /// Run each new build of the cartridge or the WonderWitch program as it is written, with the same save
    #[arg(long, requires = "files", conflicts_with = "headless")]
    pub watch: bool,

    /// Print what the program does that a real console may not forgive, and exit with 1 if there was any
    #[arg(long)]
    pub strict: bool,

    /// Name addresses from this ELF file or NASM map
    #[arg(long, value_name = "FILE", requires = "files")]
    pub symbols: Option<PathBuf>,

    /// Stop at code (F000:01A0, or a symbol), at a port (KEYPAD, port:B5, read:KEYPAD, write:KEYPAD) or at memory
    /// (read:0:1F00, write:0:1F00..1F0F, change:0:1F00). It opens the inspector; headless, it prints the registers
    /// and the last instructions, and exits with 1. Repeatable
    #[arg(long = "break", value_name = "WHERE")]
    pub breakpoints: Vec<String>,

    #[command(flatten)]
    pub outputs: OutputOptions,
}

impl RunOptions {
    /// `matches` has the game's own options.
    pub fn for_session(self, matches: &ArgMatches, game: &Game) -> Result<Options> {
        let outputs = self.outputs;
        Ok(Options {
            files: self.files,
            is_flash: self.flash,
            ram0: self.ram0,
            patches: if self.no_patch || !self.patch.is_empty() {
                Patches::Named(self.patch)
            } else {
                Patches::Found
            },
            model: self.model.map(Variant::from),
            owner: <_>::default(),
            is_battery_low: self.low_battery,
            launch: game::launch(matches, game)?,
            is_piloted: game::is_piloted(matches, game),
            keys: self.keys,
            frames: self.frames,
            is_headless: self.headless,
            has_serial: self.serial.is_some(),
            is_on_speaker: self.speaker,
            stop: <_>::default(),
            data_dir: self.data_dir,
            platform_data_dir: None,
            import_saves: self.import_save,
            load_state: self.load_state,
            breakpoints: self.breakpoints,
            symbols: self.symbols,
            is_strict: self.strict,
            is_watched: self.watch,
            outputs: OutputRequest {
                screenshot: outputs.screenshot,
                dump_frames: outputs.dump_frames,
                inspect: outputs.inspect,
                is_raw: outputs.raw,
                wav: outputs.wav,
                animation: outputs.animation,
                record: outputs.record,
                save_state: outputs.save_state,
                trace: outputs.trace,
                trace_from: outputs.trace_from,
                report: outputs.report,
            },
        })
    }
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct OutputOptions {
    /// Write the last picture as a PNG, as the console is held, at 1x
    #[arg(long, value_name = "FILE")]
    pub screenshot: Option<PathBuf>,

    /// Write every picture into DIR, as 000001.png, 000002.png, ...
    #[arg(long, value_name = "DIR")]
    pub dump_frames: Option<PathBuf>,

    /// On exit, write the tiles, maps, sprites and palettes into DIR, as PNG sheets
    #[arg(long, value_name = "DIR")]
    pub inspect: Option<PathBuf>,

    /// Write pictures as the LCD scans them, 224 x 144, however the console is held
    #[arg(long)]
    pub raw: bool,

    /// Write the sound, 24 kHz stereo (12 hours at most)
    #[arg(long, value_name = "FILE")]
    pub wav: Option<PathBuf>,

    /// Write every picture as an animated PNG (an hour at most)
    #[arg(long, value_name = "FILE")]
    pub animation: Option<PathBuf>,

    /// Write a replay of the run (3 hours at most)
    #[arg(long, value_name = "FILE")]
    pub record: Option<PathBuf>,

    /// On exit, write a save state of the cartridge
    #[arg(long, value_name = "FILE")]
    pub save_state: Option<PathBuf>,

    /// Write each instruction and port access as text, about 1 MB a busy frame (4 GiB at most)
    #[arg(long, value_name = "FILE")]
    pub trace: Option<PathBuf>,

    /// Begin the trace with frame N, counting from 1
    #[arg(long, value_name = "N", value_parser = frame_count, requires = "trace")]
    pub trace_from: Option<u64>,

    /// On exit, write counters and the state of the game as JSON
    #[arg(long, value_name = "FILE")]
    pub report: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum ModelName {
    Mono,
    Color,
    Crystal,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum SerialName {
    Stdio,
}

impl From<ModelName> for Variant {
    fn from(name: ModelName) -> Self {
        match name {
            ModelName::Mono => Self::Mono,
            ModelName::Color => Self::Color,
            ModelName::Crystal => Self::Crystal,
        }
    }
}

fn frame_count(text: &str) -> Result<u64, &'static str> {
    let count = text.parse().ok().filter(|&count| count > 0);
    count.ok_or("expected a whole number of frames, 1 or more")
}

pub fn description(game: &Game) -> clap::Command {
    let name = if game.is_built_in() {
        "witch"
    } else {
        game.name
    };
    let about = format!(
        "Play {}, or your own cartridges and WonderWitch programs, on an emulated WonderSwan",
        game.title
    );
    game::add_to(Cli::command().name(name).about(about), game)
        .mut_subcommand(RUN, |run| game::add_to(run, game))
}

/// Returns the command, its arguments and the number of `-v`s. Exits on bad usage, `--help` and `--version`.
pub fn parse(game: &Game, words: impl Iterator<Item = OsString>) -> (Command, ArgMatches, u8) {
    let mut description = description(game);
    let matches = description.clone().get_matches_from(words);
    let cli = Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit());
    let is_given = |option: &clap::Arg| {
        let source = matches.value_source(option.get_id().as_str());
        !option.is_global_set() && source == Some(ValueSource::CommandLine)
    };
    // Clap's `args_conflicts_with_subcommands` would also forbid `witch -v run`.
    if cli.command.is_some() && description.get_arguments().any(is_given) {
        let advice = format!(
            "options go after the command, as in `{} run --scale 2`",
            description.get_name()
        );
        description
            .error(ErrorKind::ArgumentConflict, advice)
            .exit();
    }
    (
        cli.command.unwrap_or(Command::Run(Box::new(cli.run))),
        matches.subcommand_matches(RUN).unwrap_or(&matches).clone(),
        cli.verbose,
    )
}

#[cfg(test)]
pub fn session_options(game: &Game, words: impl Iterator<Item = String>) -> Options {
    match parse(game, words.map(OsString::from)) {
        (Command::Run(options), matches, _) => options.for_session(&matches, game).unwrap(),
        _ => panic!("it is not a run"),
    }
}
