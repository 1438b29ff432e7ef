//! The serial port: one byte of buffer each way.

use crate::bits::{Interrupts, SerialStatus};
use crate::{CYCLES_PER_SECOND, port};

/// A start bit, eight data bits and a stop bit.
const BITS_PER_BYTE: u32 = 10;
const SLOW_BAUD: u32 = 9_600;
const FAST_BAUD: u32 = 38_400;
const SWITCHES: SerialStatus = SerialStatus::ON.union(SerialStatus::FAST);

#[derive(Clone, Copy, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
struct Transfer {
    byte: u8,
    ends_at: u64,
}

#[derive(Clone, Default)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Serial {
    /// All but `READY`, which follows from the rest.
    status: SerialStatus,
    received: u8,
    /// A byte that was written while the port was off, and when. Its time runs from then.
    unsent: Option<(u8, u64)>,
    sending: Option<Transfer>,
    /// The last byte that left, until the host takes it.
    pub sent: Option<u8>,
}

impl Serial {
    /// When the byte that is being sent will have gone.
    pub fn busy_until(&self) -> Option<u64> {
        self.sending.map(|transfer| transfer.ends_at)
    }

    pub fn finish_sending(&mut self) {
        self.sent = self.sending.take().map(|transfer| transfer.byte);
    }

    /// A byte arrives. If one is still waiting, the new one is lost.
    pub fn receive(&mut self, byte: u8) {
        if !self.status.contains(SerialStatus::ON) {
            return;
        }
        if self.status.contains(SerialStatus::RECEIVED) {
            self.status |= SerialStatus::OVERRUN;
        } else {
            self.status |= SerialStatus::RECEIVED;
            self.received = byte;
        }
    }

    /// The level interrupts that are asserted now.
    pub fn levels(&self) -> Interrupts {
        let waiting = self
            .status
            .contains(SerialStatus::ON | SerialStatus::RECEIVED);
        let mut levels = Interrupts::empty();
        levels.set(Interrupts::SERIAL_READY, self.is_ready());
        levels.set(Interrupts::SERIAL_RECEIVED, waiting);
        levels
    }

    pub fn read(&mut self, port: u8) -> u8 {
        if port == port::SERIAL_DATA {
            self.status -= SerialStatus::RECEIVED;
            return self.received;
        }
        self.status().bits()
    }

    pub fn status(&self) -> SerialStatus {
        let mut status = self.status;
        status.set(SerialStatus::READY, self.is_ready());
        status
    }

    pub fn write(&mut self, port: u8, value: u8, now: u64) {
        if port == port::SERIAL_STATUS {
            let written = SerialStatus::from_bits_truncate(value);
            self.status = (self.status - SWITCHES) | (written & SWITCHES);
            if written.contains(SerialStatus::CLEAR_OVERRUN) {
                self.status -= SerialStatus::OVERRUN;
            }
        } else if self.sending.is_none() {
            self.unsent = Some((value, now));
        }
        if self.is_ready()
            && let Some((byte, written_at)) = self.unsent.take()
        {
            let baud = if self.status.contains(SerialStatus::FAST) {
                FAST_BAUD
            } else {
                SLOW_BAUD
            };
            let ends_at = written_at.min(now) + u64::from(CYCLES_PER_SECOND / baud * BITS_PER_BYTE);
            self.sending = (ends_at > now).then_some(Transfer { byte, ends_at });
        }
    }

    fn is_ready(&self) -> bool {
        self.status.contains(SerialStatus::ON) && self.sending.is_none()
    }
}

#[cfg(feature = "serde")]
impl Serial {
    pub fn normalise(&mut self, now: u64) {
        self.status &= SWITCHES | SerialStatus::RECEIVED | SerialStatus::OVERRUN;
        if let Some(transfer) = &mut self.sending {
            let longest = u64::from(CYCLES_PER_SECOND / SLOW_BAUD * BITS_PER_BYTE);
            transfer.ends_at = transfer.ends_at.clamp(now + 1, now + longest);
        }
    }
}
