//! A console on a workbench, at cycle 0 of line 0.

use std::ops::{Deref, DerefMut};

use ws_hw::bits::{Interrupts, SystemMode};
use ws_hw::{Bus, Cartridge, Color, Hardware, Model, Sample, VBLANK_LINE, Variant, address, port};

pub const BLACK: Color = Color::new(0x000);
pub const RED: Color = Color::new(0xF00);
pub const GREEN: Color = Color::new(0x0F0);
pub const BLUE: Color = Color::new(0x00F);

pub struct Bench(Box<Hardware>);

impl Bench {
    pub fn mono() -> Self {
        Self::new(Model::Mono, Cartridge::none())
    }

    /// A Color in its packed 4-bit mode, with a black backdrop.
    pub fn color() -> Self {
        Self::new(Model::Color, Cartridge::none())
    }

    pub fn new(model: impl Into<Variant>, cartridge: Cartridge) -> Self {
        let mut bench = Self(Box::new(Hardware::new(model, cartridge)));
        let mode = SystemMode::all() - SystemMode::FAST_CARTRIDGE_CLOCK;
        bench.write_port(port::SYSTEM_MODE, mode.bits());
        bench.set_color(0, 0, BLACK);
        // Skips the rest of the frame.
        bench.write_port(port::NEXT_LINE, u8::MAX);
        bench.wait_line(0);
        bench.clear_samples();
        bench
    }

    pub fn write_ports(&mut self, first: u8, values: &[u8]) {
        for (port, &value) in (first..).zip(values) {
            self.write_port(port, value);
        }
    }

    /// Reads a register of several ports.
    pub fn register(&mut self, first: u8, ports: u8) -> u32 {
        (0..ports)
            .map(|byte| u32::from(self.read_port(first + byte)) << (8 * byte))
            .sum()
    }

    pub fn set_color(&mut self, palette: u32, index: u32, color: Color) {
        self.write(
            address::COLOR_PALETTES + 32 * palette + 2 * index,
            &color.word().to_le_bytes(),
        );
    }

    pub fn enable(&mut self, sources: Interrupts) {
        self.write_port(port::INTERRUPT_ENABLE, sources.bits());
    }

    /// Reads the pending interrupts, and acknowledges them.
    pub fn take_interrupts(&mut self) -> Interrupts {
        let pending = self.read_port(port::INTERRUPT_PENDING);
        self.write_port(port::INTERRUPT_ACKNOWLEDGE, pending);
        Interrupts::from_bits_retain(pending)
    }

    pub fn run_frames(&mut self, frames: u32) {
        for _ in 0..frames {
            self.wait_line(VBLANK_LINE);
        }
    }

    pub fn pixel(&self, x: usize, y: usize) -> Color {
        self.picture().pixel(x, y)
    }

    /// The next sound samples.
    pub fn listen(&mut self, samples: usize) -> Vec<Sample> {
        self.clear_samples();
        while self.samples().len() < samples {
            self.spend(16);
        }
        self.samples().to_vec()
    }

    /// How many cycles an action takes.
    pub fn time(&mut self, action: impl FnOnce(&mut Self)) -> u64 {
        let start = self.cycles();
        action(self);
        self.cycles() - start
    }

    pub fn start_sound_dma(&mut self, source: u32, length: u32, control: u8) {
        self.write_ports(port::SOUND_DMA_SOURCE, &source.to_le_bytes()[..3]);
        self.write_ports(port::SOUND_DMA_LENGTH, &length.to_le_bytes()[..3]);
        self.write_port(port::SOUND_DMA_CONTROL, control);
    }
}

/// The bits of [`port::SOUND_DMA_CONTROL`].
pub mod sound_dma {
    pub const AT_24_KHZ: u8 = 0x83;
    pub const HOLD: u8 = 1 << 2;
    pub const REPEAT: u8 = 1 << 3;
    pub const TO_HYPER_VOICE: u8 = 1 << 4;
    pub const DOWNWARDS: u8 = 1 << 6;
    pub const RUNNING: u8 = 1 << 7;
}

impl Deref for Bench {
    type Target = Hardware;

    fn deref(&self) -> &Hardware {
        &self.0
    }
}

impl DerefMut for Bench {
    fn deref_mut(&mut self) -> &mut Hardware {
        &mut self.0
    }
}
