//! Keeps the save block in the cartridge's SRAM.

use ws_hw::{Bus, address, port};

use super::changes::first_change;
use crate::engine::save::{self, Save};

#[derive(Clone)]
pub struct Sram<S: Save> {
    pub save: S,
    block: S::Block,
}

impl<S: Save> Sram<S> {
    /// None if SRAM holds a block that cannot be read, which is then left alone.
    pub fn load(bus: &mut impl Bus) -> Option<Self> {
        bus.write_port(port::SRAM_BANK, 0);
        let mut block = S::default().encode();
        for (address, byte) in (address::SRAM..).zip(block.as_mut()) {
            *byte = bus.read(address);
        }
        let save = if save::is_blank(block.as_ref()) {
            S::default()
        } else {
            S::decode(&block)?
        };
        Some(Self { save, block })
    }

    /// Writes only the bytes that change, since a rising high score changes it in most frames.
    pub fn update(&mut self, bus: &mut impl Bus, save: &S) {
        if self.save == *save {
            return;
        }
        let block = save.encode();
        let (old, new, mut end) = (self.block.as_ref(), block.as_ref(), 0);
        while let Some(start) = first_change(old, new, end) {
            end = (start..new.len())
                .find(|&index| old[index] == new[index])
                .unwrap_or(new.len());
            bus.write(address::SRAM + start as u32, &new[start..end]);
        }
        (self.save, self.block) = (save.clone(), block);
    }
}
