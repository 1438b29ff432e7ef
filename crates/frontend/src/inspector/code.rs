//! The disassembled code, which follows the CPU.

use console::Console;
use debugger::{Address, Breakpoint, Instruction, Symbols};
use egui::{Align2, Rect, Sense, TextStyle, Ui, vec2};

use super::request::DebugRequest;
use super::style::{ALARM, HIGHLIGHT, INK, PLOT, WEAK_INK};
use crate::emulation::Debugging;

/// Instructions shown before one that the listing turns to.
const CONTEXT: usize = 3;
/// In characters, where each column begins. Left of the first is the breakpoint's dot.
const ADDRESS_COLUMN: f32 = 2.0;
const TEXT_COLUMN: f32 = 13.0;

#[derive(Default)]
pub struct Listing {
    top: Address,
    /// The time at which it last looked for the CPU. Until that changes, the user may scroll away.
    followed: Option<u64>,
    /// In points, less than a row.
    scrolled: f32,
}

impl Listing {
    pub fn turn_to(&mut self, address: Address) {
        self.top = address;
    }

    pub fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        here: Address,
        debugging: &Debugging,
        requests: &mut Vec<DebugRequest>,
    ) {
        let symbols = &debugging.symbols;
        let font = TextStyle::Monospace.resolve(ui.style());
        let row_height = ui.text_style_height(&TextStyle::Monospace) + 1.0;
        let letter = ui.fonts_mut(|fonts| fonts.glyph_width(&font, '0'));
        let (area, _) = ui.allocate_exact_size(ui.available_size(), Sense::hover());
        let rows = (area.height() / row_height) as usize;
        if self.followed.replace(console.cycles()) != Some(console.cycles()) {
            self.follow(console, symbols, here, rows);
        }
        if ui.rect_contains_pointer(area) {
            self.scrolled += ui.input(|input| input.smooth_scroll_delta.y);
            self.scroll(console, (self.scrolled / row_height) as i32);
            self.scrolled %= row_height;
        }

        let painter = ui.painter_at(area);
        for (index, (label, instruction)) in self.rows(console, symbols).take(rows).enumerate() {
            let corner = area.min + vec2(0.0, index as f32 * row_height);
            if let Some(label) = label {
                let place = corner + vec2(ADDRESS_COLUMN * letter, row_height / 2.0);
                painter.text(
                    place,
                    Align2::LEFT_CENTER,
                    format!("{label}:"),
                    font.clone(),
                    PLOT,
                );
                continue;
            }
            let row = Rect::from_min_size(corner, vec2(area.width(), row_height));
            let breakpoint = Breakpoint::Code(instruction.address);
            let is_set = debugging.breakpoints.contains(&breakpoint);
            let response = ui.interact(row, ui.id().with(index), Sense::click());
            if response.clicked() {
                requests.push(DebugRequest::SetBreakpoint(breakpoint, !is_set));
            }
            let is_here = instruction.address.linear() == here.linear();
            if is_here {
                painter.rect_filled(row, 0, HIGHLIGHT.gamma_multiply(0.15));
            }
            let column = |letters: f32| row.left_center() + vec2(letters * letter, 0.0);
            if is_set || response.hovered() {
                let color = ALARM.gamma_multiply(if is_set { 1.0 } else { 0.35 });
                painter.circle_filled(column(1.0), letter * 0.55, color);
            }
            let write = |letters, text: &str, color| {
                let color = if is_here { HIGHLIGHT } else { color };
                let place = column(letters);
                painter.text(place, Align2::LEFT_CENTER, text, font.clone(), color);
            };
            write(ADDRESS_COLUMN, &instruction.address.to_string(), WEAK_INK);
            let text = instruction.text.clone() + &instruction.comment(console, symbols);
            write(TEXT_COLUMN, &text, INK);
            let whole = format!("{}  {}", instruction.hex(), text);
            response.on_hover_text_at_pointer(egui::RichText::new(whole).monospace());
        }
    }

    /// An instruction that has a label comes twice: first with that, for a row of its own.
    fn rows<'a>(
        &self,
        console: &Console,
        symbols: &'a Symbols,
    ) -> impl Iterator<Item = (Option<&'a str>, Instruction)> {
        Instruction::list(console, self.top).flat_map(|instruction| {
            let label = symbols.name_at(instruction.address.linear());
            let heading = label.map(|label| (Some(label), instruction.clone()));
            heading.into_iter().chain([(None, instruction)])
        })
    }

    /// The listing stays put while the CPU is in it, and something is seen of what comes next.
    fn follow(&mut self, console: &Console, symbols: &Symbols, here: Address, rows: usize) {
        let is_here = |(label, instruction): (Option<_>, Instruction)| {
            label.is_none() && instruction.address.linear() == here.linear()
        };
        if !self
            .rows(console, symbols)
            .take(rows.saturating_sub(1))
            .any(is_here)
        {
            self.top = here;
            self.scroll(console, CONTEXT.min(rows / 3) as i32);
        }
    }

    fn scroll(&mut self, console: &Console, rows_back: i32) {
        for _ in 0..rows_back {
            self.top = Instruction::before(console, self.top);
        }
        for _ in rows_back..0 {
            self.top = Instruction::at(console, self.top).end();
        }
    }
}
