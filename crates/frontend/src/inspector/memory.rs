//! The panel of memory: 64 KiB at a time in hex, with a field that writes to it.

use std::collections::HashMap;

use console::{Direction, Symbols};
use debugger::{Address, Breakpoint};
use egui::{Align2, Button, Key, Rect, Response, ScrollArea, Sense, TextEdit, TextStyle, Ui, vec2};
use ws_hw::{Hardware, address};

use super::request::DebugRequest;
use super::style::{ALARM, HIGHLIGHT, INK, PLOT, WEAK_INK};

const PAGE: u32 = 0x1_0000;
const BYTES_PER_ROW: u32 = 16;
const PLACES: [(&str, u32); 5] = [
    ("RAM", 0),
    ("SRAM", address::SRAM),
    ("Bank 0", address::ROM_0),
    ("Bank 1", address::ROM_1),
    ("ROM", address::END - PAGE),
];
/// In characters, where each column begins, and how wide a byte is.
const HEX_COLUMN: f32 = 6.0;
const BYTE_WIDTH: f32 = 2.7;
const TEXT_COLUMN: f32 = 50.8;
const FIELD_WIDTH: f32 = 150.0;
const LONGEST_TEXT: usize = 256;
/// How long a byte that has changed stays marked.
const SECONDS_MARKED: f64 = 0.5;

#[derive(Default)]
pub struct Panel {
    selected: u32,
    /// The list has yet to scroll to it.
    has_jumped: bool,
    place: String,
    bytes: String,
    complaint: Option<String>,
    is_typing: bool,
    /// Each byte in view, and the time at which it last changed.
    seen: HashMap<u32, (u8, f64)>,
}

impl Panel {
    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        hardware: &Hardware,
        symbols: &Symbols,
        requests: &mut Vec<DebugRequest>,
    ) {
        let place = ui.horizontal(|ui| self.show_places(ui, symbols)).inner;
        let bytes = ui
            .horizontal(|ui| self.show_editor(ui, hardware, requests))
            .inner;
        match &self.complaint {
            Some(complaint) => ui.colored_label(ALARM, complaint),
            None => ui.add(
                egui::Label::new(
                    egui::RichText::new(describe(self.selected, hardware, symbols)).monospace(),
                )
                .truncate(),
            ),
        };
        if self.show_bytes(ui, hardware) {
            bytes.request_focus();
        }
        let is_typing = place.has_focus() || bytes.has_focus();
        if std::mem::replace(&mut self.is_typing, is_typing) != is_typing {
            log::debug!("typing: {is_typing}");
        }
    }

    fn show_places(&mut self, ui: &mut Ui, symbols: &Symbols) -> Response {
        let (field, is_entered) = field(ui, &mut self.place, "Go to address or symbol");
        if is_entered {
            match Address::parse(&self.place, symbols) {
                Ok(address) => self.go_to(address.linear()),
                Err(error) => self.complaint = Some(error.to_string()),
            }
        }
        for (name, start) in PLACES {
            if ui
                .selectable_label(self.selected / PAGE == start / PAGE, name)
                .clicked()
            {
                self.go_to(start);
            }
        }
        field
    }

    fn go_to(&mut self, address: u32) {
        (self.selected, self.has_jumped, self.complaint) = (address, true, None);
    }

    fn show_editor(
        &mut self,
        ui: &mut Ui,
        hardware: &Hardware,
        requests: &mut Vec<DebugRequest>,
    ) -> Response {
        let (field, is_entered) = field(ui, &mut self.bytes, "New bytes, such as 1F 00");
        let has_bytes = !self.bytes.trim().is_empty();
        if ui.add_enabled(has_bytes, Button::new("Write")).clicked() || is_entered && has_bytes {
            match bytes_to_write(&self.bytes, self.selected, hardware) {
                Ok(bytes) => {
                    requests.push(DebugRequest::Poke(self.selected, bytes));
                    (self.bytes, self.complaint) = (String::new(), None);
                }
                Err(complaint) => self.complaint = Some(complaint),
            }
        }
        ui.weak("Stop at a");
        let first = Address::of_linear(self.selected);
        let on = |direction| Breakpoint::Memory {
            first,
            length: 1,
            direction: Some(direction),
        };
        for (name, breakpoint) in [
            ("read", on(Direction::Read)),
            ("write", on(Direction::Write)),
            ("change", Breakpoint::Change(first)),
        ] {
            if ui
                .button(name)
                .on_hover_text("The CPU tab lists and removes breakpoints")
                .clicked()
            {
                requests.push(DebugRequest::SetBreakpoint(breakpoint, true));
            }
        }
        field
    }

    /// Says whether a byte was clicked.
    fn show_bytes(&mut self, ui: &mut Ui, hardware: &Hardware) -> bool {
        let font = TextStyle::Monospace.resolve(ui.style());
        let height = ui.text_style_height(&TextStyle::Monospace) + 1.0;
        let letter = ui.fonts_mut(|fonts| fonts.glyph_width(&font, '0'));
        let (page, now) = (self.selected / PAGE * PAGE, ui.input(|input| input.time));
        ui.spacing_mut().item_spacing.y = 0.0;
        let mut list = ScrollArea::vertical().auto_shrink(false);
        if std::mem::take(&mut self.has_jumped) {
            list =
                list.vertical_scroll_offset((self.selected % PAGE / BYTES_PER_ROW) as f32 * height);
        }
        let (seen_before, mut is_clicked) = (std::mem::take(&mut self.seen), false);
        list.show_rows(ui, height, (PAGE / BYTES_PER_ROW) as usize, |ui, rows| {
            for first in rows.map(|row| page + row as u32 * BYTES_PER_ROW) {
                let (row, response) =
                    ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::click());
                let column = |letters: f32| row.left_center() + vec2(letters * letter, 0.0);
                let write = |letters, text: String, color| {
                    ui.painter().text(
                        column(letters),
                        Align2::LEFT_CENTER,
                        text,
                        font.clone(),
                        color,
                    );
                };
                write(0.0, format!("{first:05X}"), WEAK_INK);
                for (index, at) in (0_u8..).zip(first..first + BYTES_PER_ROW) {
                    let left = HEX_COLUMN + f32::from(index) * BYTE_WIDTH + f32::from(index / 8);
                    let cell = Rect::from_center_size(
                        column(left + 1.0),
                        vec2(BYTE_WIDTH * letter, height),
                    );
                    if response.clicked()
                        && response
                            .interact_pointer_pos()
                            .is_some_and(|it| cell.contains(it))
                    {
                        (self.selected, self.complaint, is_clicked) = (at, None, true);
                    }
                    if at == self.selected {
                        ui.painter().rect_filled(cell, 2, PLOT.gamma_multiply(0.4));
                    }
                    if !hardware.has_memory_at(at) {
                        write(left, "--".into(), WEAK_INK);
                        continue;
                    }
                    let byte = hardware.peek(at);
                    let changed_at = match seen_before.get(&at) {
                        Some(&(old, time)) if old == byte => time,
                        Some(_) => now,
                        None => f64::MIN,
                    };
                    self.seen.insert(at, (byte, changed_at));
                    let steady = if byte == 0 { WEAK_INK } else { INK };
                    write(
                        left,
                        format!("{byte:02X}"),
                        if now - changed_at < SECONDS_MARKED {
                            HIGHLIGHT
                        } else {
                            steady
                        },
                    );
                    let text = if byte.is_ascii_graphic() {
                        byte.into()
                    } else {
                        '.'
                    };
                    write(TEXT_COLUMN + f32::from(index), text.into(), WEAK_INK);
                }
            }
        });
        is_clicked
    }
}

/// With whether Return has just been pressed in it.
fn field(ui: &mut Ui, text: &mut String, hint: &str) -> (Response, bool) {
    let hint = egui::RichText::new(hint)
        .text_style(TextStyle::Body)
        .italics();
    let field = TextEdit::singleline(text)
        .font(TextStyle::Monospace)
        .hint_text(hint);
    let field = ui.add(field.char_limit(LONGEST_TEXT).desired_width(FIELD_WIDTH));
    let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
    (field, is_entered)
}

fn describe(at: u32, hardware: &Hardware, symbols: &Symbols) -> String {
    let bytes = [at, at + 1].map(|at| hardware.peek(at));
    let place = Address::of_linear(at).describe(symbols);
    format!(
        "{place}: byte {}, word {}",
        bytes[0],
        u16::from_le_bytes(bytes)
    )
}

/// Pairs of hex digits, or single ones with spaces between.
pub fn bytes_to_write(text: &str, first: u32, hardware: &Hardware) -> Result<Vec<u8>, String> {
    let words = text
        .split_whitespace()
        .map(|word| word.strip_prefix("0x").unwrap_or(word).as_bytes());
    let pairs = words.flat_map(|word| word.rchunks(2).rev());
    let byte = |digits: &[u8]| {
        digits.iter().try_fold(0, |byte, &it| {
            Some(byte << 4 | char::from(it).to_digit(16)? as u8)
        })
    };
    let bytes: Vec<_> = pairs
        .map(byte)
        .collect::<Option<_>>()
        .ok_or("expected bytes in hex, such as 1F 00")?;
    match (first..)
        .take(bytes.len())
        .find(|&at| !hardware.is_writable(at))
    {
        Some(at) => Err(format!(
            "there is no RAM at {at:05X}, so it cannot be written"
        )),
        None => Ok(bytes),
    }
}
