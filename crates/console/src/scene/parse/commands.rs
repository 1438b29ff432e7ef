//! Each command, from its words to its steps.

use std::path::PathBuf;

use encoding_rs::SHIFT_JIS;
use ws_hw::{CYCLES_PER_FRAME, CYCLES_PER_SECOND, Keys, Variant, address};

use super::builder::{Builder, HOW_TO_START, port};
use super::checks::check;
use super::words::{Parsed, Words, quote};
use crate::core::film::Call;
use crate::core::symbols::Symbols;
use crate::open::Request;
use crate::scene::limits;
use crate::scene::script::{Action, Program};

/// Reads the rest of a line.
pub type Command = fn(&mut Builder<'_>, &mut Words<'_>) -> Parsed<()>;

#[derive(Clone, Copy)]
pub enum Keyword {
    Plain(Command),
    For,
    End,
    Include,
}

pub const KEYWORDS: &[(&str, Keyword)] = &[
    ("model", Keyword::Plain(model)),
    ("out", Keyword::Plain(out)),
    ("outw", Keyword::Plain(out_word)),
    ("poke", Keyword::Plain(poke)),
    ("fill", Keyword::Plain(fill)),
    ("noise", Keyword::Plain(noise)),
    ("keys", Keyword::Plain(keys)),
    (
        "wait",
        Keyword::Plain(|scene, words| words.choice("kind of `wait`", WAITS)?(scene, words)),
    ),
    ("expect", Keyword::Plain(expect)),
    ("load", Keyword::Plain(load)),
    ("symbols", Keyword::Plain(symbols)),
    (
        "strict",
        Keyword::Plain(|scene, words| add(scene, words, Action::Strict)),
    ),
    ("send", Keyword::Plain(send)),
    ("output", Keyword::Plain(output)),
    ("battery", Keyword::Plain(battery)),
    (
        "listen",
        Keyword::Plain(|scene, words| add(scene, words, Action::Listen)),
    ),
    ("for", Keyword::For),
    ("end", Keyword::End),
    ("include", Keyword::Include),
];
const WAITS: &[(&str, Command)] = &[
    ("line", wait_line),
    ("frames", wait_frames),
    ("cycles", wait_cycles),
    ("until", wait_until),
];
const MODELS: &[(&str, Variant)] = &[
    ("mono", Variant::Mono),
    ("color", Variant::Color),
    ("crystal", Variant::Crystal),
];

fn model(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    match scene.model.replace(words.choice("model", MODELS)?) {
        Some(_) if scene.program.is_some() => Err("`model` comes before `load`".into()),
        Some(_) => Err("`model` is given twice; a scene has one console".into()),
        None => Ok(()),
    }
}

fn load(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    if scene.program.is_some() || scene.symbols.is_some() || !scene.steps.is_empty() {
        return Err("`load` comes once, and first or just after `model`".into());
    }
    let (model, program) = if words.takes("hosted") {
        (scene.game.model.into(), Program::Hosted(scene.game))
    } else {
        let ram0 = words
            .split_off("ram0")
            .map(|mut words| files(scene, &mut words));
        let (files, ram0) = (files(scene, words)?, ram0.transpose()?.unwrap_or_default());
        let request = Request {
            ram0: &ram0,
            ..Request::new(&files, &|text| log::warn!(target: "witch", "{text}"))
        };
        let software = request.open().map_err(|error| format!("{error:#}"))?;
        scene.inputs.extend(software.identity().inputs().cloned());
        (software.variant(), Program::Software(software))
    };
    scene.model.get_or_insert(model);
    scene.program = Some((words.place.clone(), program));
    Ok(())
}

/// The rest of the line, as one file or more.
fn files(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Vec<PathBuf>> {
    let mut files = Vec::new();
    while files.is_empty() || !words.is_empty() {
        scene.count(limits::FILES_LOADED, 1)?;
        files.push(words.place.beside(&scene.file_name(words, "file's name")?));
    }
    Ok(files)
}

fn symbols(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    scene.count(limits::SYMBOL_FILES, 1)?;
    let file = words.place.beside(&scene.file_name(words, "file's name")?);
    let software = match &scene.program {
        Some((_, Program::Software(software))) => Some(software),
        _ => None,
    };
    let symbols = Symbols::open(&file, software);
    let symbols = symbols.map_err(|cause| format!("cannot use {}: {cause}", file.display()))?;
    scene.symbols = Some(scene.symbols.take().unwrap_or_default().and(&symbols));
    Ok(())
}

#[expect(clippy::unnecessary_wraps, reason = "every command has this type")]
fn add(scene: &mut Builder<'_>, words: &Words<'_>, action: Action) -> Parsed<()> {
    scene.push(words, action);
    Ok(())
}

fn out(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let (port, value) = (port(words)?, words.small_number("value")?);
    add(scene, words, Action::Call(Call::WritePort { port, value }))
}

fn out_word(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let (first, word) = (
        port(words)?,
        words.number("value", 0..=u16::MAX.into())? as u16,
    );
    let second = first.checked_add(1).ok_or("no port follows 0xff")?;
    for (port, value) in [first, second].into_iter().zip(word.to_le_bytes()) {
        scene.push(words, Action::Call(Call::WritePort { port, value }));
    }
    Ok(())
}

fn poke(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let (address, bytes) = (scene.address(words)?, words.bytes()?);
    write(scene, words, address, bytes)
}

fn fill(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let (address, length) = (scene.address(words)?, length(words)?);
    let bytes = words.bytes()?.into_iter().cycle();
    write(scene, words, address, bytes.take(length).collect())
}

fn noise(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let (address, length) = (scene.address(words)?, length(words)?);
    let bytes = xorshift(words.number("seed", 1..=u32::MAX)?);
    write(scene, words, address, bytes.take(length).collect())
}

fn length(words: &mut Words<'_>) -> Parsed<usize> {
    Ok(words.number("length", 1..=address::COLOR_RAM_SIZE)? as usize)
}

fn xorshift(mut state: u32) -> impl Iterator<Item = u8> {
    std::iter::repeat_with(move || {
        state ^= state << 13;
        state ^= state >> 17;
        state ^= state << 5;
        state.to_be_bytes()[0]
    })
}

fn write(scene: &mut Builder<'_>, words: &Words<'_>, address: u32, bytes: Vec<u8>) -> Parsed<()> {
    scene.check_fits(address, bytes.len())?;
    scene.count(limits::BYTES_WRITTEN, bytes.len() as u64)?;
    add(scene, words, Action::Call(Call::Write { address, bytes }))
}

fn keys(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let mut held = Keys::empty();
    while !words.is_empty() {
        let name = words.word("key")?.text;
        held |= Keys::named(name).ok_or_else(|| {
            let name = quote(name);
            format!("unknown key {name}; the keys are x1 x2 x3 x4 y1 y2 y3 y4 a b start")
        })?;
    }
    add(scene, words, Action::Keys(held))
}

/// A WonderWitch program speaks Shift-JIS.
fn send(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    scene.needs_a_cpu()?;
    let mut bytes = words.text()?;
    if matches!(&scene.program, Some((_, Program::Software(it))) if it.is_wonderwitch_program())
        && let Ok(text) = str::from_utf8(&bytes)
    {
        bytes = SHIFT_JIS.encode(text).0.into();
    }
    add(scene, words, Action::Send(bytes))
}

fn output(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let is_plugged_in = words.choice("output", &[("speaker", false), ("headphones", true)])?;
    add(scene, words, Action::PlugHeadphones(is_plugged_in))
}

fn battery(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let is_low = words.choice("state of the battery", &[("low", true), ("full", false)])?;
    add(scene, words, Action::Battery { is_low })
}

fn expect(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    scene.model.ok_or(HOW_TO_START)?;
    let check = check(scene, words)?;
    // A program can shorten its frames, but not to a half.
    let seconds =
        scene.frames_heard * u64::from(CYCLES_PER_FRAME / 2) / u64::from(CYCLES_PER_SECOND);
    if check.is_of_the_sound() && seconds > limits::SOUND_SECONDS as u64 {
        return Err(limits::too_much_sound());
    }
    add(scene, words, Action::Expect(check.into()))
}

fn wait_line(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let line = words.small_number("line")?;
    scene.count(frame_limit(scene), 1)?;
    add(scene, words, Action::Call(Call::WaitLine { line }))
}

fn wait_frames(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let frames = frames(scene, words)?;
    add(scene, words, Action::WaitFrames(frames))
}

fn wait_cycles(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    let cycles = words.number("number of cycles", 0..=u32::MAX)?;
    let in_frames = |cycles: u64| cycles.div_ceil(CYCLES_PER_FRAME.into());
    let before = in_frames(scene.cycles);
    scene.cycles += u64::from(cycles);
    scene.count(frame_limit(scene), in_frames(scene.cycles) - before)?;
    add(scene, words, Action::WaitCycles(cycles))
}

fn wait_until(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<()> {
    const HOW_TO_END: &str = "`wait until` ends with `within N frames`";
    scene.model.ok_or(HOW_TO_START)?;
    let mut limit = words.split_off("within").ok_or(HOW_TO_END)?;
    let check = check(scene, words)?;
    let frames = frames(scene, &mut limit)?;
    if !limit.takes("frame") && !limit.takes("frames") {
        return Err(HOW_TO_END.into());
    }
    limit.end()?;
    add(scene, words, Action::WaitUntil(check.into(), frames))
}

fn frames(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<u32> {
    let limit = frame_limit(scene);
    let frames = words.number("number of frames", 0..=limit.0 as u32)?;
    scene.count(limit, frames.into()).map(|()| frames)
}

fn frame_limit(scene: &Builder<'_>) -> limits::Limit {
    match scene.program {
        None => limits::FRAMES,
        Some(_) => limits::FRAMES_OF_A_PROGRAM,
    }
}
