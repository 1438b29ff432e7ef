//! A zlib stream that can be cloned halfway, which those of `flate2` cannot.

use std::io::{self, ErrorKind, Read};
use std::sync::Arc;

use miniz_oxide::inflate::stream::{InflateState, inflate};
use miniz_oxide::{DataFormat, MZError, MZFlush, MZStatus};

#[derive(Clone)]
pub struct Unpacker {
    file: Arc<Vec<u8>>,
    position: usize,
    state: Box<InflateState>,
    unpacked: u64,
}

impl Unpacker {
    pub fn new(file: Vec<u8>, position: usize) -> Self {
        Self {
            file: Arc::new(file),
            position,
            state: InflateState::new_boxed(DataFormat::Zlib),
            unpacked: 0,
        }
    }

    /// How many bytes it has given.
    pub fn unpacked(&self) -> u64 {
        self.unpacked
    }
}

impl Read for Unpacker {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let input = self.file.get(self.position..).unwrap_or_default();
        let result = inflate(&mut self.state, input, buffer, MZFlush::None);
        self.position += result.bytes_consumed;
        self.unpacked += result.bytes_written as u64;
        // An error that comes with bytes comes again in the next call.
        match (result.bytes_written, result.status) {
            _ if buffer.is_empty() => Ok(0),
            (0, Ok(MZStatus::Ok) | Err(MZError::Buf)) => Err(ErrorKind::UnexpectedEof.into()),
            (0, Err(_)) => Err(ErrorKind::InvalidData.into()),
            (length, _) => Ok(length),
        }
    }
}
