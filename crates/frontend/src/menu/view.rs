//! Draws the menu, and follows the mouse over it.

use egui::text::{LayoutJob, TextWrapping};
use egui::{
    Align2, Color32, Context, FontId, Frame, Id, LayerId, Order, Rect, RichText, ScrollArea, Sense,
    Ui, vec2,
};

use super::Menu;
use super::row::{Effect, Page, Request};
use super::style::{CHOSEN, DIM, EDGE, GOLD, PANEL, PLAIN};
use crate::input::Controls;
use crate::settings::Settings;

const WIDTH: f32 = 244.0;
const PADDING: f32 = 8.0;
const ROW_HEIGHT: f32 = 24.0;
/// The list of keys is tighter, so that it fits without scrolling.
const HELP_ROW_HEIGHT: f32 = 16.0;
/// What the title, the hint and the margins take of the height.
const TRIM_HEIGHT: f32 = 84.0;

impl Menu {
    /// Draws it in the middle of `room`.
    pub fn show(
        &mut self,
        context: &Context,
        room: Rect,
        settings: &mut Settings,
    ) -> Option<Request> {
        if self.page != Page::Picture {
            let veil = context.layer_painter(LayerId::new(Order::Middle, Id::new("veil")));
            veil.rect_filled(room, 0, Color32::from_black_alpha(150));
        }
        let mut pressed = None;
        let frame = Frame::new()
            .fill(PANEL)
            .stroke((1.0, EDGE))
            .corner_radius(6)
            .inner_margin(PADDING);
        // Each page has an area of its own, or it would start with the size of the one before.
        let area = egui::Area::new(Id::new((self.page.title(), self.rows.len())))
            .order(Order::Foreground)
            .fade_in(false);
        area.pivot(Align2::CENTER_CENTER)
            .fixed_pos(room.center())
            .default_size(room.size())
            .show(context, |ui| {
                frame.show(ui, |ui| {
                    ui.set_width((room.width() - 3.0 * PADDING).clamp(0.0, WIDTH));
                    pressed = self.show_title(ui);
                    let text_height = self.show_text(ui);
                    let height = (room.height() - TRIM_HEIGHT - text_height).max(ROW_HEIGHT);
                    // Always in sight, since it is all that tells of more rows.
                    ui.spacing_mut().scroll = egui::style::ScrollStyle::solid();
                    ui.spacing_mut().scroll.foreground_color = true;
                    ScrollArea::vertical()
                        .max_height(height)
                        .min_scrolled_height(height)
                        .animated(false)
                        .show(ui, |ui| {
                            ui.spacing_mut().item_spacing.y = 0.0;
                            for index in 0..self.rows.len() {
                                pressed = self.show_row(ui, index).or(pressed);
                            }
                        });
                    ui.add(
                        egui::Label::new(RichText::new(self.hint()).size(11.0).color(DIM))
                            .truncate()
                            .selectable(false),
                    );
                });
            });
        self.has_moved = false;
        let pressed = pressed.filter(|_| !self.is_listening)?;
        context.request_repaint();
        self.navigate(pressed, settings)
    }

    fn show_title(&self, ui: &mut Ui) -> Option<Controls> {
        let back = if self.trail.is_empty() { "" } else { "‹  " };
        let title = RichText::new(format!("{back}{}", self.page.title()))
            .size(17.0)
            .color(GOLD);
        let is_clicked = ui
            .add(
                egui::Label::new(title)
                    .truncate()
                    .selectable(false)
                    .sense(Sense::CLICK),
            )
            .clicked();
        ui.add_space(2.0);
        (is_clicked || ui.input(|input| input.pointer.secondary_clicked()))
            .then_some(Controls::EAST)
    }

    /// Returns its height.
    fn show_text(&self, ui: &mut Ui) -> f32 {
        let Some(text) = self.page.text() else {
            return 0.0;
        };
        let label = egui::Label::new(RichText::new(text).size(13.0).color(PLAIN));
        let height = ui.add(label.wrap().selectable(false)).rect.height();
        ui.add_space(PADDING);
        height + PADDING
    }

    fn show_row(&mut self, ui: &mut Ui, index: usize) -> Option<Controls> {
        let (height, font) = if self.page == Page::Help {
            (HELP_ROW_HEIGHT, 12.0)
        } else {
            (ROW_HEIGHT, 14.0)
        };
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK);
        let is_pointed_at = response.clicked()
            || (response.hovered() && ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO));
        if is_pointed_at && !self.is_listening && self.cursor != index {
            self.cursor = index;
            ui.ctx().request_repaint();
        }
        let (row, is_chosen) = (&self.rows[index], index == self.cursor);
        if is_chosen && self.has_moved {
            ui.scroll_to_rect(rect, None);
        }
        if !ui.is_rect_visible(rect) {
            return None;
        }
        let painter = ui.painter();
        if is_chosen {
            painter.rect_filled(rect, 4, CHOSEN);
        }
        let value = match row.effect {
            _ if is_chosen && self.is_listening => "press…".into(),
            Effect::Go(_) => "›".into(),
            Effect::Change(_) if is_chosen => format!("‹ {} ›", row.value),
            _ => row.value.clone(),
        };
        let inner = rect.shrink2(vec2(6.0, 0.0));
        let put = |text: String, align: Align2, width: f32, color: Color32| {
            let mut job = LayoutJob::simple_singleline(text, FontId::proportional(font), color);
            job.wrap = TextWrapping::truncate_at_width(width);
            let galley = painter.layout_job(job);
            let place = align.align_size_within_rect(galley.size(), inner);
            painter.galley(place.min, galley, color);
            place
        };
        let value_place = put(
            value,
            Align2::RIGHT_CENTER,
            inner.width() * 0.7,
            if is_chosen { GOLD } else { DIM },
        );
        put(
            row.label.clone(),
            Align2::LEFT_CENTER,
            inner.width() - value_place.width() - 6.0,
            PLAIN,
        );

        // The left half of a value turns it down.
        let is_on_the_left = response
            .interact_pointer_pos()
            .is_some_and(|at| (value_place.left()..value_place.center().x).contains(&at.x));
        let turns_down = is_on_the_left && matches!(row.effect, Effect::Change(_));
        response.clicked().then_some(if turns_down {
            Controls::LEFT
        } else {
            Controls::SOUTH
        })
    }

    fn hint(&self) -> &'static str {
        match self.page {
            _ if self.is_listening => "Esc, or five seconds, cancels",
            Page::Open => "You can also drop a file on the window",
            Page::Help => "Change them in the menu, under Controls",
            _ => "Choose: Return or pad A     Back: Esc or pad B",
        }
    }
}
