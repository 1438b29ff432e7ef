//! Unpacks a replay, a frame at a time.

use std::io::Read;

use super::codec::Codec;
use super::format::{
    self, Chunk, Header, MAGIC, MAX_CHUNKS, MAX_UNPACKED_SIZE, ReadFault, VERSION, kind,
};
use super::unpacker::Unpacker;
use crate::core::film::FrameCalls;
use crate::core::input::RecordedInput;

/// One frame of a replay.
#[derive(Default)]
pub struct Frame {
    pub keys: RecordedInput,
    pub calls: FrameCalls,
    /// Of its picture, if it is the last of a second.
    pub checksum: Option<u32>,
}

#[derive(Clone)]
pub struct Reader {
    input: Unpacker,
    body: Vec<u8>,
    codec: Codec,
    chunks: u64,
    chunk: Chunk,
    /// How much of the chunk's keys, calls and sprites has been read.
    read: [usize; 3],
}

impl Reader {
    /// Takes a whole file, whose magic and version have been checked.
    pub fn open(file: Vec<u8>) -> Result<(Self, Header), ReadFault> {
        let mut input = Unpacker::new(file, MAGIC.len() + size_of_val(&VERSION));
        let header = Header::read(&mut input)?;
        let reader = Self {
            input,
            body: Vec::new(),
            codec: Codec::default(),
            chunks: 0,
            chunk: Chunk::default(),
            read: [0; 3],
        };
        Ok((reader, header))
    }

    pub fn is_past_limits(&self) -> bool {
        self.chunks > MAX_CHUNKS || self.input.unpacked() > MAX_UNPACKED_SIZE
    }

    /// Fills `frame`, or says that the replay has come to its proper end.
    pub fn next(&mut self, frame: &mut Frame) -> Result<bool, ReadFault> {
        if self.read[0] == self.chunk.keys.len() && !self.next_chunk()? {
            return Ok(false);
        }
        let Chunk {
            keys,
            calls,
            sprites,
            checksum,
        } = &self.chunk;
        let [frames_read, calls_read, sprites_read] = self.read;
        let (mut calls_left, mut sprites_left) = (&calls[calls_read..], &sprites[sprites_read..]);
        self.codec
            .decode(&mut calls_left, &mut sprites_left, &mut frame.calls)
            .ok_or(ReadFault::Damaged)?;
        self.read = [
            frames_read + 1,
            calls.len() - calls_left.len(),
            sprites.len() - sprites_left.len(),
        ];
        frame.keys = keys[frames_read];
        frame.checksum = (frames_read + 1 == keys.len()).then_some(*checksum);
        Ok(true)
    }

    fn next_chunk(&mut self) -> Result<bool, ReadFault> {
        match format::read_record(&mut self.input, &mut self.body)? {
            kind::CHUNK => {
                self.chunk = Chunk::decode(&self.body).ok_or(ReadFault::Damaged)?;
                self.read = [0; 3];
                self.chunks += 1;
                Ok(true)
            }
            // Reading on makes the decompressor check the checksum at the end of its stream.
            kind::END if self.input.read(&mut [0])? == 0 => Ok(false),
            _ => Err(ReadFault::Damaged),
        }
    }
}
