//! The map that NASM writes for `[map all FILE]` or `[map symbols FILE]`.

use std::collections::HashMap;

use ws_hw::address;

use super::layout::Layout;
use crate::core::symbols::Symbol;

/// Of the names that NASM makes up for a macro's labels.
const MACRO_PREFIX: &str = "..@";
const SEGMENT_SIZE: u32 = 0x1_0000;

#[derive(Clone, Copy)]
enum Part<'a> {
    Other,
    Origin,
    Summary,
    Symbols,
    Constants,
    Section(&'a str),
}

#[derive(Default)]
struct Map<'a> {
    origin: Option<u32>,
    /// For each section, whether it is only room, with nothing in the file.
    is_reserved: HashMap<&'a str, bool>,
}

pub fn read(text: &str, layout: &Layout<'_>, most: usize) -> Result<Vec<Symbol>, String> {
    let (mut map, mut part, mut symbols) = (Map::default(), None, Vec::new());
    for line in text.split(['\n', '\r']) {
        let words: Vec<_> = line.split_whitespace().take(7).collect();
        let is = |word: &str, name: &str| word.eq_ignore_ascii_case(name);
        let lists_symbols = matches!(
            part,
            Some(Part::Symbols | Part::Constants | Part::Section(_))
        );
        let mut add = |name: &str, address: Option<u32>, is_label| {
            let address =
                address.filter(|&at| at < address::END && !name.starts_with(MACRO_PREFIX));
            symbols.extend(address.map(|address| Symbol {
                name: name.into(),
                address,
                is_label,
            }));
        };
        match (part, &words[..]) {
            (_, ["-", nasm, ..]) if is(nasm, "NASM") => part = Some(Part::Other),
            (None, _) => {}
            (_, ["--", title, detail, ..]) => {
                part = Some(match () {
                    () if is(detail, "origin") => Part::Origin,
                    () if is(detail, "(summary)") => Part::Summary,
                    () if is(title, "Symbols") => Part::Symbols,
                    () => Part::Other,
                });
            }
            (_, ["----", no, ..]) if lists_symbols && is(no, "No") => part = Some(Part::Constants),
            (_, ["----", _, name, ..]) if lists_symbols => part = Some(Part::Section(name)),
            (Some(Part::Origin), [origin]) => map.origin = hex(origin),
            (Some(Part::Summary), [_, _, _, _, class, name]) => {
                map.is_reserved.insert(name, is(class, "nobits"));
            }
            (Some(Part::Constants), [value, name]) => add(name, hex(value), false),
            (Some(Part::Section(section)), [real, seen, name]) => {
                let places = hex(real).zip(hex(seen));
                add(
                    name,
                    places.and_then(|it| map.address(section, it, layout)),
                    true,
                );
            }
            _ => {}
        }
        if symbols.len() == most {
            break;
        }
    }
    let neither = "it is neither an ELF file nor a map from NASM's `[map all FILE]`";
    part.map(|_| symbols).ok_or_else(|| neither.into())
}

impl Map<'_> {
    /// `real` is a label's place in the file, from the origin on, and `seen` its value in the code.
    fn address(&self, section: &str, (real, seen): (u32, u32), layout: &Layout<'_>) -> Option<u32> {
        let name = section.to_lowercase();
        let is_for_ram = ["ram", "iram"]
            .iter()
            .any(|it| name.trim_start_matches('.').starts_with(it));
        let is_reserved = self
            .is_reserved
            .get(section)
            .copied()
            .unwrap_or(name.contains("bss") || is_for_ram);
        let is_in_a_bank = real.wrapping_sub(seen) % SEGMENT_SIZE == 0;
        let is_copied =
            !is_in_a_bank && (is_for_ram || name.contains("data") && !name.contains("rodata"));
        if (is_reserved || is_copied) && seen < address::ROM_0 {
            return Some(layout.variable(seen));
        }
        // A program may number its labels as the CPU sees them.
        let is_linear = match self.origin {
            _ if layout.image.is_empty() => true,
            _ if layout.is_wonderwitch || seen < address::ROM_0 => false,
            Some(origin) => origin >= address::ROM_0 || seen > real,
            None => seen > real || real as usize >= layout.image.len(),
        };
        match self.origin {
            _ if is_linear => Some(seen),
            None if real as usize >= layout.image.len() => Some(real),
            origin => layout.in_file(real.checked_sub(origin.unwrap_or(0))?),
        }
    }
}

fn hex(word: &str) -> Option<u32> {
    u32::from_str_radix(word, 16).ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_section_is_in_ram_only_if_it_is_named_and_numbered_for_that() {
        let layout = Layout {
            image: &vec![0; 0x2_0000],
            is_wonderwitch: false,
        };
        let map = Map {
            origin: Some(0),
            ..Map::default()
        };
        for (section, places, address) in [
            ("ramcode", (0x1_0020, 0x1000), 0x1000),
            (".data", (0x1_0020, 0x1000), 0x1000),
            (".data", (0x1_0020, 0x20), 0xF_0020),
            ("program", (0x1_0020, 0x1000), 0xF_0020),
        ] {
            assert_eq!(
                map.address(section, places, &layout),
                Some(address),
                "{section}"
            );
        }
    }
}
