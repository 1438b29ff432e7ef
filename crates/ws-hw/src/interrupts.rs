//! The interrupt controller.

use crate::bits::Interrupts;
use crate::port;

const BASE_MASK: u8 = 0xF8;
const LOW_BATTERY_NMI: u8 = 1 << 4;

#[derive(Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct InterruptController {
    base: u8,
    enabled: Interrupts,
    pending: Interrupts,
    nmi_control: u8,
    is_battery_low: bool,
    /// Until the CPU takes it.
    pub is_nmi_due: bool,
}

impl InterruptController {
    /// A source that is not enabled is lost. Level sources call this for as long as they last.
    pub fn raise(&mut self, sources: Interrupts) {
        self.pending |= sources & self.enabled;
    }

    pub fn is_battery_low(&self) -> bool {
        self.is_battery_low
    }

    pub fn set_battery_low(&mut self, is_low: bool) {
        self.set_nmi_inputs(self.nmi_control, is_low);
    }

    /// The CPU hears only of the rising edge.
    fn set_nmi_inputs(&mut self, control: u8, is_battery_low: bool) {
        let was_high = self.nmi_control != 0 && self.is_battery_low;
        (self.nmi_control, self.is_battery_low) = (control, is_battery_low);
        self.is_nmi_due |= control != 0 && is_battery_low && !was_high;
    }

    #[inline]
    pub fn request(&self) -> Option<u8> {
        let highest = self.pending.bits().checked_ilog2()?;
        Some(self.base | highest as u8)
    }

    pub fn read(&self, port: u8) -> u8 {
        match port {
            port::INTERRUPT_BASE => self.request().unwrap_or(self.base),
            port::INTERRUPT_ENABLE => self.enabled.bits(),
            port::INTERRUPT_PENDING => self.pending.bits(),
            port::NMI_CONTROL => self.nmi_control,
            _ => 0,
        }
    }

    pub fn write(&mut self, port: u8, value: u8) {
        match port {
            port::INTERRUPT_BASE => self.base = value & BASE_MASK,
            port::INTERRUPT_ENABLE => self.enabled = Interrupts::from_bits_retain(value),
            port::INTERRUPT_ACKNOWLEDGE => self.pending -= Interrupts::from_bits_retain(value),
            port::NMI_CONTROL => self.set_nmi_inputs(value & LOW_BATTERY_NMI, self.is_battery_low),
            _ => {}
        }
    }
}

#[cfg(feature = "serde")]
impl InterruptController {
    pub fn normalise(&mut self) {
        self.base &= BASE_MASK;
        self.nmi_control &= LOW_BATTERY_NMI;
    }
}
