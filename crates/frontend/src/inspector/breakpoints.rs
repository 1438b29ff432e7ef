//! The list of breakpoints, and the field that adds to it.

use console::Console;
use debugger::{Address, Breakpoint, Symbols, SyntaxError};
use egui::{Button, Key, RichText, ScrollArea, TextEdit, TextStyle, Ui};

use super::request::DebugRequest;
use super::style::ALARM;
use crate::emulation::Debugging;

const EXAMPLES: &str = "F000:01A0, write KEYPAD, read 0:1F00..1F0F";
const FIELD_WIDTH: f32 = 300.0;
const LONGEST_TEXT: usize = 64;
/// Two rows. More breakpoints scroll.
const LIST_HEIGHT: f32 = 40.0;

#[derive(Default)]
pub struct Editor {
    text: String,
    complaint: Option<String>,
    is_typing: bool,
}

impl Editor {
    pub fn is_typing(&self) -> bool {
        self.is_typing
    }

    /// Returns an address whose code the user wants to see.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        debugging: &Debugging,
        requests: &mut Vec<DebugRequest>,
    ) -> Option<Address> {
        let wanted = ui.horizontal(|ui| self.show_field(ui, console, &debugging.symbols, requests));
        if let Some(complaint) = &self.complaint {
            ui.colored_label(ALARM, complaint);
        }
        if !debugging.breakpoints.is_empty() {
            let list = ScrollArea::vertical().min_scrolled_height(LIST_HEIGHT);
            list.max_height(LIST_HEIGHT).show(ui, |ui| {
                ui.horizontal_wrapped(|ui| {
                    for &breakpoint in &debugging.breakpoints {
                        let name =
                            RichText::new(format!("{} ×", breakpoint.describe(&debugging.symbols)))
                                .monospace();
                        if ui.button(name).on_hover_text("Remove").clicked() {
                            requests.push(DebugRequest::SetBreakpoint(breakpoint, false));
                        }
                    }
                });
            });
        }
        wanted.inner
    }

    fn show_field(
        &mut self,
        ui: &mut Ui,
        console: &Console,
        symbols: &Symbols,
        requests: &mut Vec<DebugRequest>,
    ) -> Option<Address> {
        let field = TextEdit::singleline(&mut self.text)
            .font(TextStyle::Monospace)
            .hint_text(
                RichText::new(EXAMPLES)
                    .text_style(TextStyle::Body)
                    .italics(),
            )
            .char_limit(LONGEST_TEXT)
            .desired_width(FIELD_WIDTH);
        let field = ui.add(field);
        if std::mem::replace(&mut self.is_typing, field.has_focus()) != self.is_typing {
            log::debug!("typing: {}", self.is_typing);
        }
        self.complaint.take_if(|_| field.changed());
        let is_entered = field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
        let has_cpu = console.cpu().is_some();
        if ui.button("Add breakpoint").clicked() || is_entered {
            match self.read(Breakpoint::parse(&self.text, symbols)) {
                Some(Breakpoint::Code(_)) if !has_cpu => {
                    self.complaint = Some("the game has no code to stop in".into());
                }
                Some(breakpoint) => {
                    requests.push(DebugRequest::SetBreakpoint(breakpoint, true));
                    self.text.clear();
                }
                None => field.request_focus(),
            }
        }
        let show_code = ui.add_enabled(has_cpu, Button::new("Show code"));
        show_code
            .clicked()
            .then(|| self.read(Address::parse(&self.text, symbols)))
            .flatten()
    }

    fn read<T>(&mut self, outcome: Result<T, SyntaxError>) -> Option<T> {
        self.complaint = outcome.as_ref().err().map(ToString::to_string);
        outcome.ok()
    }
}
