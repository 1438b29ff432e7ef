//! The far end of the serial cable, for one frame. It never overruns the port.

use ws_hw::bits::SerialStatus;
use ws_hw::{Bus, CYCLES_PER_LINE, Hardware, port};

use crate::core::input::SerialBytes;

/// Bytes arrive as a line starts, where running and stepping both look up. These are the times of
/// a byte at 38,400 and at 9,600 baud, rounded up.
const FAST_LINES: u32 = 4;
const SLOW_LINES: u32 = 13;

#[derive(Clone, Default)]
pub struct Cable {
    offered: SerialBytes,
    arrived: usize,
    next_arrival: Option<u64>,
    sent: Vec<u8>,
}

impl Cable {
    pub fn begin_frame(&mut self, offered: SerialBytes, hardware: &mut Hardware) {
        (self.offered, self.arrived) = (offered, 0);
        self.sent.clear();
        self.schedule(hardware);
    }

    /// The cycle at which the next byte is due, if one waits.
    pub fn next_arrival(&self) -> Option<u64> {
        self.next_arrival
    }

    /// Must be called at that cycle, and whenever the port has begun to send another byte.
    pub fn attend(&mut self, hardware: &mut Hardware) {
        self.sent.extend(hardware.take_serial_output());
        let now = hardware.cycles();
        if self.next_arrival.is_some_and(|cycle| cycle <= now) {
            let status = status(hardware);
            if status.contains(SerialStatus::ON) && !status.contains(SerialStatus::RECEIVED) {
                hardware.receive_serial(self.offered.as_slice()[self.arrived]);
                self.arrived += 1;
            }
            self.schedule(hardware);
        }
    }

    pub fn arrived(&self) -> SerialBytes {
        SerialBytes::first_of(&self.offered.as_slice()[..self.arrived])
    }

    pub fn sent(&self) -> &[u8] {
        &self.sent
    }

    /// Moves what has been sent so far in this frame to the end of a list.
    pub fn hand_over(&mut self, bytes: &mut Vec<u8>) {
        bytes.append(&mut self.sent);
    }

    fn schedule(&mut self, hardware: &mut Hardware) {
        self.next_arrival = (self.arrived < self.offered.as_slice().len()).then(|| {
            let is_fast = status(hardware).contains(SerialStatus::FAST);
            let lines = if is_fast { FAST_LINES } else { SLOW_LINES };
            (hardware.cycles() + 1).next_multiple_of((lines * CYCLES_PER_LINE).into())
        });
    }
}

fn status(hardware: &mut Hardware) -> SerialStatus {
    SerialStatus::from_bits_retain(hardware.read_port(port::SERIAL_STATUS))
}
