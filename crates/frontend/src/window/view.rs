//! Puts one picture together: the LCD, and over it the inspector, the menu and the notices.

use std::f32::consts::FRAC_PI_4;
use std::time::Instant;

use anyhow::Result;
use egui::{Align2, Context, FontId, LayerId, Order, Rect, Vec2, pos2, vec2};
use ws_hw::{Orientation, Picture};

use super::controller::{Controller, TimeFlags};
use super::layout::Viewport;
use super::look::Look;
use super::pointer::Pointer;
use super::screen::{Screen, title_for};
use super::toasts::Toasts;
use crate::emulation::{Command, Emulation, Frame};
use crate::inspector::{DebugRequest, Inspector};
use crate::menu::style;
use crate::notices::Inbox;

/// The menu is laid out for an LCD at this scale, and grows with a larger one.
const MENU_SCALE: f32 = 2.0;
const SMALLEST_ZOOM: f32 = 0.75;
const SMALLEST_PANEL_ZOOM: f32 = 0.25;

pub struct View {
    pub screen: Screen,
    inbox: Inbox,
    toasts: Toasts,
    pub inspector: Inspector,
    frame: Option<Frame>,
    pointer: Pointer,
}

impl View {
    pub fn new(screen: Screen, inbox: Inbox, greeting: String) -> Self {
        let mut toasts = Toasts::default();
        toasts.post(greeting, Instant::now());
        Self {
            screen,
            inbox,
            toasts,
            inspector: Inspector::default(),
            frame: None,
            pointer: Pointer::new(),
        }
    }

    pub fn draw(&mut self, emulation: &Emulation, controller: &mut Controller) -> Result<()> {
        emulation.update(&mut self.frame);
        let picture = &mut controller.settings.picture;
        self.screen.agree_on_fullscreen(&mut picture.fullscreen);
        self.screen.schedule.blending = picture.blending;
        if self.frame.is_some()
            && let Some(buffer) = self.screen.next_buffer()?
        {
            // A newer one may have come during the wait for the display.
            emulation.update(&mut self.frame);
            if let Some(mut frame) = self.frame.take() {
                let viewport = self.compose(&mut frame, controller);
                self.screen.present(buffer, viewport);
                self.frame = Some(frame);
            }
        }
        Ok(())
    }

    /// Says where the LCD goes.
    fn compose(&mut self, frame: &mut Frame, controller: &mut Controller) -> Viewport {
        let share = self
            .screen
            .schedule
            .begin_picture(Instant::now(), frame.due);
        controller.see(frame);
        let picture = &controller.settings.picture;
        let (look, shown) = (
            Look::of(picture, share),
            picture.rotation.resolve(frame.orientation),
        );
        let native = self.screen.scale_factor();
        self.screen
            .set_title(title_for(controller.game(), frame.software.as_ref()));
        self.screen.set_panel(if controller.is_inspecting {
            (Inspector::WIDTH * native).round() as u32
        } else {
            0
        });

        let lcd = look.size(frame.model, shown);
        if let Some(console) = frame
            .console
            .as_deref()
            .filter(|_| controller.is_inspecting)
        {
            frame.pictures.fill(self.inspector.picture(console).into());
        }
        look.paint(frame, shown, self.screen.canvas(lcd));

        let viewport = self.screen.viewport(picture.scaling);
        let scale = viewport.size.width as f32 / lcd.width as f32;
        let zoom = if controller.is_inspecting {
            (self.screen.panel_width() as f32 / Inspector::WIDTH).max(SMALLEST_PANEL_ZOOM)
        } else {
            (scale / MENU_SCALE).max(SMALLEST_ZOOM)
        };
        let top_margin = look.top_margin(frame.model, shown) as f32 * scale;
        let mut request = None;
        self.screen.lay_out(zoom, |context| {
            let glass =
                picture_rect(viewport, scale, top_margin, shown) / context.pixels_per_point();
            if controller.is_inspecting {
                egui::SidePanel::right("inspector")
                    .exact_width(Inspector::WIDTH)
                    .resizable(false)
                    .show(context, |ui| {
                        if let Some(console) = &frame.console {
                            self.inspector.show(ui, console, &frame.debugging, shown);
                            let painter =
                                context.layer_painter(LayerId::new(Order::Middle, "boxes".into()));
                            self.inspector.overlay(
                                &painter.with_clip_rect(glass),
                                glass,
                                console,
                                shown,
                            );
                        }
                    });
            }
            if let Some(menu) = &mut controller.menu {
                request = menu
                    .show(context, context.available_rect(), &mut controller.settings)
                    .or(request.take());
            } else {
                show_state(context, glass, controller.time, frame);
                if let Some(count) = frame.countdown {
                    show_countdown(context, glass, count);
                }
            }
            self.toasts.show(context, glass, &self.inbox);
            self.pointer.show(
                context,
                controller.menu.is_some() || controller.is_inspecting,
            );
        });
        controller.carry_out(request);
        for request in self.inspector.take_requests() {
            match request {
                DebugRequest::Go(motion) => controller.go(motion),
                DebugRequest::SetBreakpoint(breakpoint, is_on) => {
                    controller.pass_on(Command::SetBreakpoint(breakpoint, is_on));
                }
                DebugRequest::Poke(address, bytes) => {
                    controller.pass_on(Command::Poke(address, bytes));
                }
            }
        }
        viewport
    }
}

/// The picture without the strip of icons, in physical pixels.
fn picture_rect(viewport: Viewport, scale: f32, top_margin: f32, shown: Orientation) -> Rect {
    let (width, height) = Picture::size(shown);
    Rect::from_min_size(
        pos2(viewport.left as f32, viewport.top as f32 + top_margin),
        vec2(width as f32, height as f32) * scale,
    )
}

/// An outlined figure with no ground, so that it hides few of the bullets that the player must see.
fn show_countdown(context: &Context, glass: Rect, count: u32) {
    let painter = context.layer_painter(LayerId::new(Order::Foreground, "countdown".into()));
    let (place, size) = (
        glass.lerp_inside(vec2(0.5, 0.4)),
        glass.size().min_elem() / 4.0,
    );
    let put = |place, color| {
        let font = FontId::proportional(size);
        painter.text(place, Align2::CENTER_CENTER, count, font, color);
    };
    for eighth in 0..8 {
        let outwards = Vec2::angled(eighth as f32 * FRAC_PI_4);
        put(place + outwards * size / 24.0, style::PANEL);
    }
    put(place, style::GOLD);
}

/// A word in the corner for each thing that is not as usual.
fn show_state(context: &Context, glass: Rect, time: TimeFlags, frame: &Frame) {
    let states = [
        (
            time.intersects(TimeFlags::PAUSED | TimeFlags::IN_BACKGROUND),
            "Paused",
        ),
        (time.contains(TimeFlags::STOPPED), "Stopped"),
        (time.contains(TimeFlags::REWINDING), "Rewinding"),
        (time.contains(TimeFlags::FAST), "Fast"),
        (time.contains(TimeFlags::SLOW), "Slow"),
        (frame.is_replay, "Replay"),
        (
            frame.is_capturing_animation || frame.is_capturing_wav,
            "Recording",
        ),
    ];
    let words: Vec<_> = states
        .iter()
        .filter(|(is_so, _)| *is_so)
        .map(|&(_, word)| word)
        .collect();
    if !words.is_empty() {
        let text = words.join(" · ");
        let area = egui::Area::new(egui::Id::new(&text))
            .pivot(Align2::RIGHT_TOP)
            .interactable(false)
            .fade_in(false);
        area.fixed_pos(glass.right_top() + vec2(-6.0, 36.0))
            .show(context, |ui| {
                // The width that it had at another zoom may be too little.
                ui.set_max_width(glass.width());
                style::pill(ui, &text);
            });
    }
}
