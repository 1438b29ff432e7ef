//! The words of one line, taken as keywords, numbers, bytes and texts.

use std::ops::RangeInclusive;

use crate::scene::error::Place;

/// The error is the cause in plain words. The caller knows the place.
pub type Parsed<T> = Result<T, String>;

const LONGEST_QUOTE: usize = 40;
/// What other languages call a loop.
const LOOP_WORDS: [&str; 5] = ["repeat", "loop", "while", "times", "do"];

#[derive(Clone, Copy)]
pub struct Word<'a> {
    /// Without its quotes.
    pub text: &'a str,
    pub is_quoted: bool,
}

pub struct Words<'a> {
    rest: &'a [Word<'a>],
    /// It knows the loops' numbers.
    pub place: &'a Place,
}

/// A line's words, up to any comment.
pub fn split(line: &str) -> Parsed<Vec<Word<'_>>> {
    let (mut words, mut rest) = (Vec::new(), line.trim_start());
    while !rest.is_empty() && !rest.starts_with('#') {
        let (text, after) = match rest.strip_prefix('"') {
            Some(inside) => {
                let mut is_escaped = false;
                let closes = |letter| {
                    let closes = letter == '"' && !is_escaped;
                    is_escaped = letter == '\\' && !is_escaped;
                    closes
                };
                inside
                    .split_once(closes)
                    .ok_or("the closing quote is missing")?
            }
            None => rest.split_at(
                rest.find(|it: char| it.is_whitespace() || it == '#')
                    .unwrap_or(rest.len()),
            ),
        };
        let is_quoted = rest.starts_with('"');
        words.push(Word { text, is_quoted });
        rest = after.trim_start();
    }
    Ok(words)
}

impl<'a> Words<'a> {
    pub fn new(rest: &'a [Word<'a>], place: &'a Place) -> Self {
        Self { rest, place }
    }

    pub fn is_empty(&self) -> bool {
        self.rest.is_empty()
    }

    pub fn word(&mut self, what: &str) -> Parsed<Word<'a>> {
        let word = self.rest.split_off_first().copied();
        word.ok_or_else(|| format!("the {what} is missing"))
    }

    /// Takes the next word if it is this one.
    pub fn takes(&mut self, keyword: &str) -> bool {
        let is_next = self.rest.first().is_some_and(|word| word.is(keyword));
        is_next && self.rest.split_off_first().is_some()
    }

    /// Takes the words from the last such keyword on, and gives those after it.
    pub fn split_off(&mut self, keyword: &str) -> Option<Self> {
        let at = self.rest.iter().rposition(|word| word.is(keyword))?;
        Some(Self::new(&self.rest.split_off(at..)?[1..], self.place))
    }

    /// The meaning of the next word, which has to be one of these in any letter case.
    pub fn choice<T: Copy>(&mut self, what: &str, choices: &[(&'static str, T)]) -> Parsed<T> {
        self.named_choice(what, choices).map(|(_, meaning)| meaning)
    }

    pub fn named_choice<T: Copy>(
        &mut self,
        what: &str,
        choices: &[(&'static str, T)],
    ) -> Parsed<(&'static str, T)> {
        let names = || choices.iter().map(|&(name, _)| name);
        let list = || format!("use one of {}", names().collect::<Vec<_>>().join(", "));
        let word = self
            .word(what)
            .map_err(|cause| format!("{cause}; {}", list()))?;
        let found = choices.iter().find(|(name, _)| word.is(name)).copied();
        found.ok_or_else(|| {
            let is_a_loop =
                names().any(|it| it == "for") && LOOP_WORDS.iter().any(|it| word.is(it));
            let advice = match hint(word.text, names()) {
                _ if is_a_loop => "a loop is `for NAME FIRST LAST`, its lines, and `end`".into(),
                _ if word.is_quoted => format!("{}, with no quotes", list()),
                hint => hint.unwrap_or_else(list),
            };
            format!("unknown {what} {}; {advice}", quote(word.text))
        })
    }

    pub fn number(&mut self, what: &str, range: RangeInclusive<u32>) -> Parsed<u32> {
        let word = self.word(what)?.text;
        self.number_of(word, what, range)
    }

    pub fn small_number(&mut self, what: &str) -> Parsed<u8> {
        Ok(self.number(what, 0..=u8::MAX.into())? as u8)
    }

    pub fn signed_number(&mut self, what: &str, range: RangeInclusive<i64>) -> Parsed<i64> {
        let word = self.word(what)?.text;
        let (sign, size) = word.strip_prefix('-').map_or((1, word), |size| (-1, size));
        let number = sign * i64::from(self.number_of(size, what, 0..=u32::MAX)?);
        let (word, (low, high)) = (quote(word), range.clone().into_inner());
        let wrong = || format!("the {what} {word} is out of range: {low} to {high}");
        range.contains(&number).then_some(number).ok_or_else(wrong)
    }

    pub fn number_of(&self, word: &str, what: &str, range: RangeInclusive<u32>) -> Parsed<u32> {
        self.in_radix(word, 10, what, range)
    }

    /// `radix` is that of digits with no `0x` before them.
    pub fn in_radix(
        &self,
        word: &str,
        radix: u32,
        what: &str,
        range: RangeInclusive<u32>,
    ) -> Parsed<u32> {
        let hex = word.strip_prefix("0x").or(word.strip_prefix("0X"));
        let (digits, base) = hex.map_or((word, radix), |digits| (digits, 16));
        let number = if let Some(name) = word.strip_prefix('$') {
            Some(self.variable(name)?)
        } else if !digits.is_empty() && digits.chars().all(|digit| digit.is_digit(base)) {
            u32::from_str_radix(digits, base).ok()
        } else {
            let decimal = if radix == 10 {
                "decimal digits, or hex digits after 0x"
            } else {
                "hex digits"
            };
            return Err(format!(
                "the {what} {} is not a number; write {decimal}",
                quote(word)
            ));
        };
        number.filter(|n| range.contains(n)).ok_or_else(|| {
            let (word, (low, high)) = (quote(word), range.into_inner());
            format!("the {what} {word} is out of range: {low} to {high} ({high:#x})")
        })
    }

    pub fn variable(&self, name: &str) -> Parsed<u32> {
        let mut turns = self.place.surroundings().filter_map(|it| it.turn.as_ref());
        let turn = turns.find(|(other, _)| other.eq_ignore_ascii_case(name));
        let unknown = || {
            format!(
                "{} is not the name of a `for` round this line; hex starts with 0x",
                quote(name)
            )
        };
        turn.map(|&(_, number)| number).ok_or_else(unknown)
    }

    /// With each loop's number in the place of its `$NAME`.
    pub fn with_variables(&self, text: &str) -> String {
        let mut parts = text.split('$');
        let first = parts.next().unwrap_or_default().to_owned();
        parts.fold(first, |text, part| {
            let rest = part.trim_start_matches(is_in_a_name);
            match self.variable(&part[..part.len() - rest.len()]) {
                Ok(number) => text + &number.to_string() + rest,
                Err(_) => text + "$" + part,
            }
        })
    }

    /// The rest of the line, as one byte or more.
    pub fn bytes(&mut self) -> Parsed<Vec<u8>> {
        let first = self.word("list of bytes")?;
        let others = std::mem::take(&mut self.rest);
        [first]
            .iter()
            .chain(others)
            .map(|word| self.byte(word.text))
            .collect()
    }

    fn byte(&self, word: &str) -> Parsed<u8> {
        if word.starts_with('$') {
            return Ok(self.number_of(word, "byte", 0..=u8::MAX.into())? as u8);
        }
        two_digits(word.as_bytes()).ok_or_else(|| {
            let word = quote(word);
            format!("{word} is not a byte; write two hex digits with no 0x, such as 0f")
        })
    }

    /// In UTF-8, but for any bytes that it has as `\xNN`.
    pub fn text(&mut self) -> Parsed<Vec<u8>> {
        let word = self.word("text")?;
        if !word.is_quoted {
            return Err(format!(
                "{} needs straight double quotes round it, as in \"ready\"",
                quote(word.text)
            ));
        }
        if word.text.contains(char::REPLACEMENT_CHARACTER) {
            return Err("this text is not UTF-8; save the script in that encoding".into());
        }
        let (mut bytes, mut rest) = (Vec::new(), word.text.as_bytes());
        while let Some(&byte) = rest.split_off_first() {
            let byte = match (byte == b'\\').then(|| rest.split_off_first()) {
                None => Some(byte),
                Some(Some(b'n')) => Some(b'\n'),
                Some(Some(b'r')) => Some(b'\r'),
                Some(Some(b't')) => Some(b'\t'),
                Some(Some(b'x')) => rest.split_off(..2).and_then(two_digits),
                Some(other) => other.copied().filter(|it| b"\\\"".contains(it)),
            };
            bytes.push(byte.ok_or(r#"a backslash in a text begins one of \n \r \t \" \\ \xNN"#)?);
        }
        if bytes.is_empty() {
            return Err("the text is empty".into());
        }
        Ok(bytes)
    }

    pub fn end(&self) -> Parsed<()> {
        self.rest.first().map_or(Ok(()), |word| {
            Err(format!(
                "extra word {}; a comment starts with #",
                quote(word.text)
            ))
        })
    }
}

impl Word<'_> {
    pub fn is(self, keyword: &str) -> bool {
        !self.is_quoted && self.text.eq_ignore_ascii_case(keyword)
    }
}

pub fn is_in_a_name(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || letter == '_'
}

fn two_digits(word: &[u8]) -> Option<u8> {
    let &[high, low] = word else { return None };
    let digit = |letter: u8| char::from(letter).to_digit(16);
    Some((digit(high)? << 4 | digit(low)?) as u8)
}

/// Asks whether the one name that is a slip or two away from the word was meant.
pub fn hint<'a>(word: &str, names: impl Iterator<Item = &'a str>) -> Option<String> {
    let short = |text: &str| {
        text.chars()
            .take(LONGEST_QUOTE)
            .collect::<String>()
            .to_lowercase()
    };
    let word = short(word);
    let mut near: Vec<_> = names
        .map(|name| (strsim::osa_distance(&word, &short(name)), name))
        .filter(|&(slips, name)| slips <= (name.len() / 3).min(3))
        .collect();
    near.sort_unstable();
    match near[..] {
        [(best, _), (second, _), ..] if best == second => None,
        _ => near
            .first()
            .map(|&(_, name)| format!("did you mean {}?", quote(name))),
    }
}

pub fn quote(word: &str) -> String {
    match word.char_indices().nth(LONGEST_QUOTE) {
        Some((cut, _)) => format!("`{}...`", &word[..cut]),
        None => format!("`{word}`"),
    }
}
