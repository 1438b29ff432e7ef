//! The film: a recording of bus calls.
//!
//! A scene is a film written by hand, a replay embeds one, and an export turns one into machine code.

use ws_hw::{Bus, ReusedVec};

/// One call of a [`Bus`] method.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call<Bytes = Vec<u8>> {
    Read { address: u32 },
    Write { address: u32, bytes: Bytes },
    ReadPort { port: u8 },
    WritePort { port: u8, value: u8 },
    WaitLine { line: u8 },
}

impl<Bytes> Call<Bytes> {
    /// The same call, with its bytes held in another way.
    pub fn map<'a, Other>(&'a self, convert: impl FnOnce(&'a Bytes) -> Other) -> Call<Other> {
        match *self {
            Self::Read { address } => Call::Read { address },
            Self::Write { address, ref bytes } => Call::Write {
                address,
                bytes: convert(bytes),
            },
            Self::ReadPort { port } => Call::ReadPort { port },
            Self::WritePort { port, value } => Call::WritePort { port, value },
            Self::WaitLine { line } => Call::WaitLine { line },
        }
    }
}

impl<Bytes: AsRef<[u8]>> Call<Bytes> {
    pub fn play(&self, bus: &mut impl Bus) {
        match *self {
            Self::Read { address } => _ = bus.read(address),
            Self::Write { address, ref bytes } => bus.write(address, bytes.as_ref()),
            Self::ReadPort { port } => _ = bus.read_port(port),
            Self::WritePort { port, value } => bus.write_port(port, value),
            Self::WaitLine { line } => bus.wait_line(line),
        }
    }
}

/// One frame's calls. Their bytes share a buffer, so that recording allocates nothing.
#[derive(educe::Educe, Debug, Default, PartialEq, Eq)]
#[educe(Clone)]
pub struct FrameCalls {
    calls: ReusedVec<Call<std::ops::Range<usize>>>,
    bytes: ReusedVec<u8>,
}

impl FrameCalls {
    pub fn clear(&mut self) {
        self.calls.empty();
        self.bytes.empty();
    }

    pub fn push(&mut self, call: Call<&[u8]>) {
        self.calls.push(call.map(|bytes| {
            let start = self.bytes.len();
            self.bytes.extend_from_slice(bytes);
            start..self.bytes.len()
        }));
    }

    pub fn to_vec(&self) -> Vec<Call> {
        self.iter()
            .map(|call| call.map(|bytes| bytes.to_vec()))
            .collect()
    }

    pub fn iter(&self) -> impl Iterator<Item = Call<&[u8]>> + Clone {
        self.calls
            .iter()
            .map(|call| call.map(|range| &self.bytes[range.clone()]))
    }
}

/// A bus that records the calls that it passes on.
pub struct RecordingBus<'a, B> {
    pub bus: &'a mut B,
    pub calls: &'a mut FrameCalls,
}

impl<B: Bus> Bus for RecordingBus<'_, B> {
    fn read(&mut self, address: u32) -> u8 {
        self.calls.push(Call::Read { address });
        self.bus.read(address)
    }

    fn write(&mut self, address: u32, bytes: &[u8]) {
        self.calls.push(Call::Write { address, bytes });
        self.bus.write(address, bytes);
    }

    fn read_port(&mut self, port: u8) -> u8 {
        self.calls.push(Call::ReadPort { port });
        self.bus.read_port(port)
    }

    fn write_port(&mut self, port: u8, value: u8) {
        self.calls.push(Call::WritePort { port, value });
        self.bus.write_port(port, value);
    }

    fn wait_line(&mut self, line: u8) {
        self.calls.push(Call::WaitLine { line });
        self.bus.wait_line(line);
    }
}
