//! What may follow `expect` and `wait until`.

use std::path::PathBuf;

use encoding_rs::SHIFT_JIS;
use v30mz::{Byte, Segment, Word};
use ws_hw::{Color, Picture, SAMPLE_RATE};

use super::builder::{Builder, port};
use super::words::{Parsed, Words, quote};
use crate::scene::limits;
use crate::scene::media::{Region, Sides};
use crate::scene::script::{Check, Register};

type Reader = fn(&mut Builder<'_>, &mut Words<'_>) -> Parsed<Check>;

const CHECKS: &[(&str, Reader)] = &[
    ("in", input),
    ("peek", peek),
    ("screen", screen),
    ("pixel", pixel),
    ("serial", serial),
    ("text", text),
    ("reg", register),
    ("pc", |scene, words| {
        scene.needs_a_cpu().and(scene.address(words)).map(Check::Pc)
    }),
    ("exit", |scene, _| scene.needs_a_cpu().map(|()| Check::Exit)),
    ("tone", tone),
    ("silence", |_, words| sides(words).map(Check::Silence)),
    ("level", level),
    ("sound", |scene, words| {
        recording(scene, words, "wav").map(Check::Sound)
    }),
];

#[rustfmt::skip]
const REGISTERS: &[(&str, Register)] = {
    use Register::{Byte as B, Segment as S, Word as W};
    &[
        ("ax", W(Word::Ax)), ("bx", W(Word::Bx)), ("cx", W(Word::Cx)), ("dx", W(Word::Dx)),
        ("si", W(Word::Si)), ("di", W(Word::Di)), ("bp", W(Word::Bp)), ("sp", W(Word::Sp)),
        ("ds", S(Segment::Ds)), ("es", S(Segment::Es)), ("ss", S(Segment::Ss)), ("cs", S(Segment::Cs)),
        ("ip", Register::Ip), ("flags", Register::Flags),
        ("al", B(Byte::Al)), ("bl", B(Byte::Bl)), ("cl", B(Byte::Cl)), ("dl", B(Byte::Dl)),
        ("ah", B(Byte::Ah)), ("bh", B(Byte::Bh)), ("ch", B(Byte::Ch)), ("dh", B(Byte::Dh)),
    ]
};
const LOWEST_TONE: f64 = 20.0;
const HIGHEST_TONE: f64 = SAMPLE_RATE as f64 / 2.0;

pub fn check(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Check> {
    let is_negated = words.takes("not");
    let check = words.choice("kind of check", CHECKS)?(scene, words)?;
    if check.is_of_the_sound() {
        scene.count(limits::SOUNDS, 1)?;
    }
    match check.file() {
        _ if !is_negated => Ok(check),
        None => Ok(Check::Not(check.into())),
        Some(_) => Err("`not` cannot go with a recording; check a pixel or a tone".into()),
    }
}

fn input(_: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Check> {
    let port = port(words)?;
    let [value, mask] = masked_value(words, u8::MAX.into())?.map(|it| it as u8);
    Ok(Check::Port { port, value, mask })
}

fn register(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Check> {
    scene.needs_a_cpu()?;
    let (name, register) = words.named_choice("register", REGISTERS)?;
    let all = if matches!(register, Register::Byte(_)) {
        u8::MAX.into()
    } else {
        u16::MAX
    };
    let [value, mask] = masked_value(words, all)?;
    Ok(Check::Register {
        name,
        register,
        value,
        mask,
    })
}

fn masked_value(words: &mut Words<'_>, all: u16) -> Parsed<[u16; 2]> {
    let value = words.number("value", 0..=all.into())? as u16;
    let mut mask = all;
    if !words.is_empty() {
        words.choice("word", &[("mask", ())])?;
        mask = words.number("mask", 1..=all.into())? as u16;
    }
    if value & !mask != 0 {
        return Err(format!(
            "the value {value:#04x} has bits outside the mask {mask:#04x}, so it can never match"
        ));
    }
    Ok([value, mask])
}

fn peek(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Check> {
    let (address, bytes) = (scene.address(words)?, words.bytes()?);
    scene.check_fits(address, bytes.len())?;
    Ok(Check::Memory { address, bytes })
}

fn serial(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Check> {
    scene.count(limits::SEARCHES, 1)?;
    let bytes = words.text()?;
    let encoded = str::from_utf8(&bytes).map(|text| SHIFT_JIS.encode(text));
    let other = encoded
        .ok()
        .filter(|(other, _, has_gaps)| !has_gaps && **other != *bytes);
    let other = other.map(|(other, ..)| other.into_owned());
    Ok(Check::Serial([bytes].into_iter().chain(other).collect()))
}

fn text(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Check> {
    scene.count(limits::SEARCHES, 1)?;
    let text = String::from_utf8(words.text()?);
    Ok(Check::Text(text.unwrap_or_else(|it| {
        SHIFT_JIS.decode(it.as_bytes()).0.into()
    })))
}

fn pixel(_: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Check> {
    let (x, y) = corner(words)?;
    let color = Color::new(words.number("colour", 0..=Color::WHITE.word().into())? as u16);
    Ok(Check::Pixel { x, y, color })
}

fn corner(words: &mut Words<'_>) -> Parsed<(usize, usize)> {
    let x = words.number("x", 0..=Picture::WIDTH as u32 - 1)?;
    let y = words.number("y", 0..=Picture::HEIGHT as u32 - 1)?;
    Ok((x as usize, y as usize))
}

fn screen(scene: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Check> {
    scene.count(limits::PICTURES, 1)?;
    let (name, mut region) = (recording(scene, words, "png")?, Region::WHOLE);
    if !words.is_empty() {
        words.choice("word", &[("region", ())])?;
        let (x, y) = corner(words)?;
        region.columns = x..x + words.number("width", 1..=(Picture::WIDTH - x) as u32)? as usize;
        region.rows = y..y + words.number("height", 1..=(Picture::HEIGHT - y) as u32)? as usize;
    }
    Ok(Check::Screen(name, region))
}

/// Blessing writes this file, so it must not be a script or anything else of value.
fn recording(scene: &mut Builder<'_>, words: &mut Words<'_>, extension: &str) -> Parsed<PathBuf> {
    let name = scene.file_name(words, &format!("{} file's name", extension.to_uppercase()))?;
    let shown = quote(&name.to_string_lossy());
    if !files::has_extension(&name, extension) {
        return Err(format!(
            "{shown} does not end in .{extension}; a name with spaces goes in double quotes"
        ));
    }
    if name.has_root() {
        return Err(format!("{shown} is not relative to the script"));
    }
    Ok(name)
}

fn tone(_: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Check> {
    let word = words.word("pitch in Hz")?.text;
    let fraction = word.parse().ok().filter(|_| word.contains('.'));
    let whole = || {
        words
            .number_of(word, "pitch in Hz", 0..=u32::MAX)
            .map(f64::from)
    };
    let hertz = fraction.map_or_else(whole, Ok)?;
    if !(LOWEST_TONE..=HIGHEST_TONE).contains(&hertz) {
        return Err(format!(
            "the pitch {} is out of range: {LOWEST_TONE} to {HIGHEST_TONE} Hz",
            quote(word)
        ));
    }
    Ok(Check::Tone(hertz, sides(words)?))
}

fn level(_: &mut Builder<'_>, words: &mut Words<'_>) -> Parsed<Check> {
    let mut value = |what| {
        words
            .signed_number(what, i16::MIN.into()..=i16::MAX.into())
            .map(|it| it as i16)
    };
    let range = [value("lowest sample")?, value("highest sample")?];
    if !range.is_sorted() {
        return Err("the lowest sample comes first".into());
    }
    Ok(Check::Level(range, sides(words)?))
}

fn sides(words: &mut Words<'_>) -> Parsed<Sides> {
    if words.is_empty() {
        return Ok(Sides::Both);
    }
    words.choice("side", &[("left", Sides::Left), ("right", Sides::Right)])
}
