//! The console that a scene runs on.

use std::ops::{Deref, DerefMut};

use ws_hw::bits::SystemMode;
use ws_hw::{Bus, Cartridge, Hardware, Model, VBLANK_LINE, Variant, address, port};

/// The [`Hardware`] as a scene finds it: no cartridge, RAM all zero, mono mode, on line 144.
///
/// It has every method of the hardware and of its [`Bus`].
#[derive(Clone)]
pub struct Bench(Hardware);

impl Bench {
    /// A console of this model, ready for a test's first step.
    pub fn new(variant: impl Into<Variant>) -> Self {
        let mut hardware = Hardware::new(variant, Cartridge::none());
        if hardware.model() == Model::Color {
            // The boot ROM leaves the palettes white, and only a colour mode reaches them.
            const PALETTE_BYTES: u32 = address::COLOR_RAM_SIZE - address::COLOR_PALETTES;
            let mode = hardware.read_port(port::SYSTEM_MODE);
            hardware.write_port(port::SYSTEM_MODE, mode | SystemMode::COLOR.bits());
            hardware.write(address::COLOR_PALETTES, &[0; PALETTE_BYTES as usize]);
            hardware.write_port(port::SYSTEM_MODE, mode);
        }
        hardware.wait_line(VBLANK_LINE);
        hardware.clear_samples();
        Self(hardware)
    }

    /// Waits for line 144 this many times, as `wait frames` does.
    pub fn wait_frames(&mut self, count: u32) {
        for _ in 0..count {
            self.wait_line(VBLANK_LINE);
        }
    }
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
