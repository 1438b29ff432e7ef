//! What a scene cannot say: single cycles, single pixels, sound samples and cartridges.
//!
//! Every expected value is worked out from the hardware's rules, never recorded from a run.

mod bench;
mod cartridge;
mod dma;
mod eeprom;
mod frames;
mod interrupts;
mod keys;
mod palettes;
mod serial;
mod sound;
mod sprites;
mod timers;
mod variants;
