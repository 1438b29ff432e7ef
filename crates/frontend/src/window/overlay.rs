//! Draws egui over the LCD.

use std::time::{Duration, Instant};

use egui::{ClippedPrimitive, Context, Pos2, RawInput, Rect, TexturesDelta, ViewportId, vec2};
use egui_wgpu::{Renderer, RendererOptions, ScreenDescriptor};
use winit::event::WindowEvent;
use winit::window::Window;

use super::gpu::Gpu;
use super::layout::Size;

pub struct Overlay {
    state: egui_winit::State,
    renderer: Renderer,
    shapes: Vec<ClippedPrimitive>,
    textures: TexturesDelta,
    pixels_per_point: f32,
    started: Instant,
}

impl Overlay {
    pub fn new(window: &Window, gpu: &Gpu) -> Self {
        let context = crate::fonts::new_context();
        context.set_theme(egui::Theme::Dark);
        context.options_mut(|options| options.zoom_with_keyboard = false);
        let longest_side = gpu.device.limits().max_texture_dimension_2d as usize;
        let scale = window.scale_factor() as f32;
        Self {
            state: egui_winit::State::new(
                context,
                ViewportId::ROOT,
                window,
                Some(scale),
                None,
                Some(longest_side),
            ),
            renderer: Renderer::new(&gpu.device, gpu.config.format, RendererOptions::default()),
            shapes: Vec::new(),
            textures: TexturesDelta::default(),
            pixels_per_point: scale,
            started: Instant::now(),
        }
    }

    /// Key presses come here only for a text field: egui would keep Tab for itself.
    pub fn take_event(&mut self, window: &Window, event: &WindowEvent) {
        let _ = self.state.on_window_event(window, event);
    }

    /// Lays out what to draw, and says how soon it wants to do so again.
    pub fn run(
        &mut self,
        window: &Window,
        size: Size,
        pixels_per_point: f32,
        build: impl FnMut(&Context),
    ) -> Duration {
        let context = self.state.egui_ctx().clone();
        context.set_zoom_factor(pixels_per_point / window.scale_factor() as f32);
        let output = context.run(self.take_input(window, size), build);
        self.state
            .handle_platform_output(window, output.platform_output);
        self.textures.append(output.textures_delta);
        self.shapes = context.tessellate(output.shapes, output.pixels_per_point);
        self.pixels_per_point = output.pixels_per_point;
        output
            .viewport_output
            .get(&ViewportId::ROOT)
            .map_or(Duration::MAX, |viewport| viewport.repaint_delay)
    }

    /// egui-winit's own asks X11 for the size, and panics if the window has just been destroyed.
    fn take_input(&mut self, window: &Window, size: Size) -> RawInput {
        let points = vec2(size.width as f32, size.height as f32)
            / egui_winit::pixels_per_point(self.state.egui_ctx(), window);
        let mut input = self.state.egui_input_mut().take();
        input.time = Some(self.started.elapsed().as_secs_f64());
        input.screen_rect =
            (points.min_elem() > 0.0).then(|| Rect::from_min_size(Pos2::ZERO, points));
        let viewport = input.viewports.entry(ViewportId::ROOT).or_default();
        viewport.native_pixels_per_point = Some(window.scale_factor() as f32);
        input
    }

    pub fn draw(
        &mut self,
        gpu: &Gpu,
        encoder: &mut wgpu::CommandEncoder,
        target: &wgpu::TextureView,
    ) {
        let textures = std::mem::take(&mut self.textures);
        for (id, image) in &textures.set {
            self.renderer
                .update_texture(&gpu.device, &gpu.queue, *id, image);
        }
        if !self.shapes.is_empty() {
            let size = target.texture().size();
            let screen = ScreenDescriptor {
                size_in_pixels: [size.width, size.height],
                pixels_per_point: self.pixels_per_point,
            };
            self.renderer
                .update_buffers(&gpu.device, &gpu.queue, encoder, &self.shapes, &screen);
            let pass = encoder.begin_render_pass(&wgpu::RenderPassDescriptor {
                color_attachments: &[Some(wgpu::RenderPassColorAttachment {
                    view: target,
                    depth_slice: None,
                    resolve_target: None,
                    ops: wgpu::Operations {
                        load: wgpu::LoadOp::Load,
                        store: wgpu::StoreOp::Store,
                    },
                })],
                ..Default::default()
            });
            self.renderer
                .render(&mut pass.forget_lifetime(), &self.shapes, &screen);
        }
        for id in &textures.free {
            self.renderer.free_texture(id);
        }
    }
}
