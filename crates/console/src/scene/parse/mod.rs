//! From a script's text to its steps, with loops and includes expanded.

mod builder;
mod checks;
mod commands;
mod words;

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::error::{Error, Place, Within};
use super::limits;
use super::script::Scene;
use crate::core::hosted::Game;
use builder::{Builder, HOW_TO_START};
use commands::{KEYWORDS, Keyword};
use words::{Parsed, Words, quote};

/// Its number from 1, and its text.
type Line<'a> = (usize, &'a str);

impl Scene {
    /// Reads a script file, and what it loads and includes. Its recordings are looked for when it runs.
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::open_for(Game::BUILT_IN, path, &mut Vec::new())
    }

    /// Does as [`Scene::open`], with the game that `load hosted` means. It adds the files that the
    /// script names to `inputs`, as far as any mistake.
    pub fn open_for(
        game: &'static Game,
        path: impl AsRef<Path>,
        inputs: &mut Vec<PathBuf>,
    ) -> Result<Self, Error> {
        let place = Place::of_file(path.as_ref());
        let text =
            read(path.as_ref()).map_err(|cause| place.error(format!("cannot read it: {cause}")))?;
        build(game, &text, place, inputs)
    }

    /// Reads a script. Its files are looked for in the working folder.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let place = Place::default();
        files::check_size(text.len() as u64, limits::SCRIPT_BYTES)
            .map_err(|error| place.error(error.to_string()))?;
        build(Game::BUILT_IN, text, place, &mut Vec::new())
    }
}

fn read(path: &Path) -> std::io::Result<String> {
    Ok(encoding_rs::UTF_8
        .decode(&files::read(path, limits::SCRIPT_BYTES)?)
        .0
        .into())
}

fn build(
    game: &'static Game,
    text: &str,
    place: Place,
    inputs: &mut Vec<PathBuf>,
) -> Result<Scene, Error> {
    let mut scene = Builder {
        game,
        inputs,
        model: None,
        program: None,
        symbols: None,
        steps: Vec::new(),
        totals: HashMap::new(),
        cycles: 0,
        frames_heard: 0,
    };
    expand(&mut scene, &lines(text), &place)?;
    Ok(Scene {
        model: scene
            .model
            .ok_or_else(|| place.error(format!("it has no commands; {HOW_TO_START}")))?,
        place,
        program: scene.program,
        symbols: scene.symbols.unwrap_or_default(),
        steps: scene.steps,
    })
}

/// Those that hold a command, whether they end in LF, CRLF or CR.
fn lines(text: &str) -> Vec<Line<'_>> {
    const BYTE_ORDER_MARK: char = '\u{FEFF}';
    let all = text
        .split('\n')
        .flat_map(|line| line.trim_end_matches('\r').split('\r'));
    let all = all.map(|line| line.trim_start_matches(BYTE_ORDER_MARK).trim());
    (1..)
        .zip(all)
        .filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
        .collect()
}

/// Reads the lines of a file, or of one turn of a loop.
fn expand(scene: &mut Builder<'_>, mut lines: &[Line<'_>], block: &Place) -> Result<(), Error> {
    while let Some(&(number, text)) = lines.split_off_first() {
        let place = Place {
            line: Some(number),
            ..block.clone()
        };
        let here = |cause| place.error(cause);
        scene.count(limits::COMMANDS, 1).map_err(here)?;
        scene.count(limits::TEXT, text.len() as u64).map_err(here)?;
        let all = words::split(text).map_err(here)?;
        let words = &mut Words::new(&all, &place);
        match words.choice("command", KEYWORDS).map_err(here)? {
            Keyword::Plain(command) => {
                command(scene, words).map_err(here)?;
                scene.model.ok_or_else(|| place.error(HOW_TO_START))?;
                words.end().map_err(here)?;
            }
            Keyword::For => {
                let turns = turns(scene, words).map_err(here)?;
                let body = take_body(&mut lines, &place)?;
                for turn in turns {
                    let within = within(&place, Some(turn)).map_err(here)?;
                    expand(
                        scene,
                        body,
                        &Place {
                            within,
                            ..block.clone()
                        },
                    )?;
                }
            }
            Keyword::End => return Err(place.error("this `end` has no `for`")),
            Keyword::Include => {
                let (file, text) = included(scene, words).map_err(here)?;
                let within = within(&place, None).map_err(here)?;
                expand(
                    scene,
                    &self::lines(&text),
                    &Place {
                        within,
                        ..Place::of_file(&file)
                    },
                )?;
            }
        }
    }
    Ok(())
}

fn within(place: &Place, turn: Option<(Arc<str>, u32)>) -> Parsed<Option<Arc<Within>>> {
    let depth = place.surroundings().count() as u64 + 1;
    limits::DEPTH.check(depth)?;
    Ok(Some(Arc::new(Within {
        place: place.clone(),
        turn,
    })))
}

/// The rest of `for NAME FIRST LAST [step N]`. It counts down if the last is the lower.
fn turns(
    scene: &mut Builder<'_>,
    words: &mut Words<'_>,
) -> Parsed<impl Iterator<Item = (Arc<str>, u32)> + use<>> {
    let name = words.word("loop's name")?.text;
    if !name.chars().all(words::is_in_a_name)
        || !name.starts_with(|first: char| !first.is_ascii_digit())
    {
        return Err(format!(
            "{} is no name; a loop is `for NAME FIRST LAST`, as in `for y 0 143`",
            quote(name)
        ));
    }
    if words.variable(name).is_ok() {
        return Err(format!(
            "a loop round this one is called {} too",
            quote(name)
        ));
    }
    let first = words.number("first number", 0..=u32::MAX)?;
    let last = words.number("last number", 0..=u32::MAX)?;
    let step = if words.takes("step") {
        words.number("step", 1..=u32::MAX)?
    } else {
        1
    };
    words.end()?;
    let last_turn = first.abs_diff(last) / step;
    scene.count(limits::COMMANDS, u64::from(last_turn) + 1)?;
    let name = Arc::<str>::from(name);
    let number = move |turn| {
        if first <= last {
            first + turn * step
        } else {
            first - turn * step
        }
    };
    Ok((0..=last_turn).map(move |turn| (name.clone(), number(turn))))
}

/// Takes the lines up to the `end` of the loop that begins at this place, and that line too.
fn take_body<'a, 'b>(lines: &mut &'a [Line<'b>], place: &Place) -> Result<&'a [Line<'b>], Error> {
    let mut depth = 1;
    let closes = |&(_, text): &Line<'_>| {
        let command = text
            .split(|it: char| it.is_whitespace() || it == '#')
            .next()
            .unwrap_or_default();
        depth += i32::from(command.eq_ignore_ascii_case("for"));
        depth -= i32::from(command.eq_ignore_ascii_case("end"));
        depth == 0
    };
    let end = lines
        .iter()
        .position(closes)
        .ok_or_else(|| place.error("this `for` has no `end` in its file"))?;
    let (body, (number, text)) = (&lines[..end], lines[end]);
    *lines = &lines[end + 1..];
    let place = Place {
        line: Some(number),
        ..place.clone()
    };
    let extra = words::split(text).and_then(|all| Words::new(&all[1..], &place).end());
    extra.map(|()| body).map_err(|cause| place.error(cause))
}

/// The rest of `include FILE`: that file, and its text.
fn included(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<(PathBuf, String)> {
    scene.count(limits::INCLUDES, 1)?;
    let place = words.place;
    let file = place.beside(&scene.file_name(words, "file's name")?);
    words.end()?;
    let cannot =
        |cause: &dyn std::fmt::Display| format!("cannot include {}: {cause}", file.display());
    let text = read(&file).map_err(|cause| cannot(&cause))?;
    let mut open = place
        .surroundings()
        .map(|it| &it.place)
        .chain([place])
        .filter_map(|it| it.file.as_ref());
    let real = file.canonicalize().ok();
    if open.any(|other| other.canonicalize().ok() == real) {
        return Err(cannot(
            &"it is being read already, so the includes form a circle",
        ));
    }
    if files::has_extension(&file, "scene") {
        return Err(cannot(&"a .scene runs as a test of its own; name it .inc"));
    }
    scene.count(limits::TEXT, text.len() as u64)?;
    Ok((file, text))
}
