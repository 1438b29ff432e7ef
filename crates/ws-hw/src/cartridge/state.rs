//! The cartridge in a save state: all but its ROM.

use alloc::borrow::Cow;

use serde::{Deserialize, Serialize};
use serde_bytes::ByteBuf;

use super::{Banks, Busy, Cartridge, CartridgeEeprom, Flash, Karnak, Rtc};
use crate::{Memory, WrongSize};

/// A part that is missing here stays as it is in the slot.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct CartridgeState {
    banks: Banks,
    sram: Option<ByteBuf>,
    eeprom: Option<CartridgeEeprom>,
    flash: Option<ByteBuf>,
    flash_mode: Flash,
    flash_busy: Busy,
    real_time_clock: Option<Rtc>,
    karnak: Option<Karnak>,
}

impl Cartridge {
    pub(crate) fn state(&self, now: u64) -> CartridgeState {
        let contents = |kind| self.memory(kind).map(Cow::into_owned).map(ByteBuf::from);
        CartridgeState {
            banks: self.banks.clone(),
            sram: contents(Memory::Sram),
            eeprom: self.eeprom.clone(),
            flash: contents(Memory::Flash),
            flash_mode: self.flash.unwrap_or_default(),
            flash_busy: self.flash_busy,
            karnak: self.karnak,
            real_time_clock: self.rtc.as_ref().map(|rtc| rtc.caught_up(now)),
        }
    }

    /// This cartridge, in that state.
    pub(crate) fn restored(&self, state: CartridgeState, now: u64) -> Result<Self, WrongSize> {
        let mut cartridge = self.clone();
        for (kind, image) in [(Memory::Sram, state.sram), (Memory::Flash, state.flash)] {
            if let Some(image) = image {
                WrongSize::check(kind, self.memory(kind).as_deref(), &image)?;
                cartridge.load_memory(kind, &image);
            }
        }
        cartridge.eeprom = match (state.eeprom, &self.eeprom) {
            (Some(mut eeprom), fitted) => {
                let fitted = fitted.as_ref().map(|eeprom| &eeprom.chip);
                eeprom.chip.fit(Memory::CartridgeEeprom, fitted)?;
                Some(eeprom)
            }
            (None, fitted) => fitted.clone(),
        };
        if let Some(eeprom) = &mut cartridge.eeprom {
            eeprom.normalise(now);
        }
        if let Some(rtc) = &mut cartridge.rtc {
            if let Some(stored) = state.real_time_clock {
                *rtc = stored;
            }
            rtc.normalise(now);
        }
        cartridge.flash = self.flash.and(Some(state.flash_mode));
        cartridge.flash_busy = state.flash_busy;
        if let Some(karnak) = &mut cartridge.karnak {
            *karnak = state.karnak.unwrap_or_default();
            karnak.normalise(now);
        }
        cartridge.banks = state.banks;
        cartridge.banks.normalise();
        cartridge.map_windows();
        Ok(cartridge)
    }
}
