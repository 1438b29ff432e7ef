//! A film as bytes, arranged so that a general compressor does well on them.

use ws_hw::{address, port};

use super::sprite_codec::{SpriteCodec, TABLE_SIZE};
use crate::bytes;
use crate::core::film::{Call, FrameCalls};

mod tag {
    pub const END_OF_FRAME: u8 = 0;
    pub const READ: u8 = 1;
    pub const WRITE: u8 = 2;
    pub const READ_PORT: u8 = 3;
    pub const WRITE_PORT: u8 = 4;
    pub const WAIT_LINE: u8 = 5;
    /// A write of the sprite table, whose entries are in the other stream.
    pub const SPRITES: u8 = 6;
    /// A write of one word to RAM, with the address as a step from the last such write.
    pub const WORD: u8 = 7;
    /// A write of the sprite count that equals the number of entries just written.
    pub const SPRITE_COUNT: u8 = 8;
}

/// What both sides remember from earlier frames. One codec either encodes or decodes a whole film.
#[derive(Clone, Default)]
pub struct Codec {
    sprite_table: u32,
    last_word_address: u16,
    sprites: SpriteCodec,
}

impl Codec {
    pub fn encode(&mut self, frame: &FrameCalls, calls: &mut Vec<u8>, sprites: &mut Vec<u8>) {
        for call in frame.iter() {
            match call {
                Call::Read { address } => {
                    calls.push(tag::READ);
                    calls.extend(address.to_le_bytes());
                }
                Call::Write { address, bytes } => self.encode_write(address, bytes, calls, sprites),
                Call::ReadPort { port } => calls.extend([tag::READ_PORT, port]),
                Call::WritePort {
                    port: port::SPRITE_COUNT,
                    value,
                } if value == self.sprites.count() => {
                    calls.push(tag::SPRITE_COUNT);
                }
                Call::WritePort { port, value } => {
                    self.watch_port(port, value);
                    calls.extend([tag::WRITE_PORT, port, value]);
                }
                Call::WaitLine { line } => calls.extend([tag::WAIT_LINE, line]),
            }
        }
        calls.push(tag::END_OF_FRAME);
    }

    fn encode_write(
        &mut self,
        address: u32,
        data: &[u8],
        calls: &mut Vec<u8>,
        sprites: &mut Vec<u8>,
    ) {
        if let (entries, []) = data.as_chunks()
            && address == self.sprite_table
            && data.len() <= TABLE_SIZE
        {
            calls.push(tag::SPRITES);
            self.sprites.encode(entries, sprites);
        } else if let (Ok(address), 2) = (u16::try_from(address), data.len()) {
            calls.push(tag::WORD);
            calls.extend(address.wrapping_sub(self.last_word_address).to_le_bytes());
            calls.extend(data);
            self.last_word_address = address;
        } else {
            calls.push(tag::WRITE);
            calls.extend(address.to_le_bytes());
            bytes::put_counted(calls, data);
        }
    }

    /// Reads one frame into `frame`. Gives `None` if the bytes make no sense.
    pub fn decode(
        &mut self,
        calls: &mut &[u8],
        sprites: &mut &[u8],
        frame: &mut FrameCalls,
    ) -> Option<()> {
        let read_address = |calls: &mut &[u8]| bytes::u32(calls).filter(|&at| at < address::END);
        let mut table = [[0; 4]; TABLE_SIZE / 4];
        frame.clear();
        loop {
            frame.push(match bytes::u8(calls)? {
                tag::END_OF_FRAME => return Some(()),
                tag::READ => Call::Read {
                    address: read_address(calls)?,
                },
                tag::WRITE => Call::Write {
                    address: read_address(calls)?,
                    bytes: bytes::counted(calls)?,
                },
                tag::READ_PORT => Call::ReadPort {
                    port: bytes::u8(calls)?,
                },
                tag::WRITE_PORT => {
                    let [port, value] = bytes::array(calls)?;
                    self.watch_port(port, value);
                    Call::WritePort { port, value }
                }
                tag::WAIT_LINE => Call::WaitLine {
                    line: bytes::u8(calls)?,
                },
                tag::SPRITES => {
                    let entries = self.sprites.decode(sprites, &mut table)?;
                    Call::Write {
                        address: self.sprite_table,
                        bytes: entries.as_flattened(),
                    }
                }
                tag::WORD => {
                    self.last_word_address =
                        self.last_word_address.wrapping_add(bytes::u16(calls)?);
                    Call::Write {
                        address: self.last_word_address.into(),
                        bytes: calls.split_off(..2)?,
                    }
                }
                tag::SPRITE_COUNT => Call::WritePort {
                    port: port::SPRITE_COUNT,
                    value: self.sprites.count(),
                },
                _ => return None,
            });
        }
    }

    fn watch_port(&mut self, port: u8, value: u8) {
        if port == port::SPRITE_BASE {
            self.sprite_table = u32::from(value) * TABLE_SIZE as u32;
        }
    }
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    fn any_call() -> impl Strategy<Value = Call> {
        // Few different values, so that sprites resemble those of the frame before.
        let table = vec(prop::array::uniform4(0_u8..4), 0..20).prop_map(Vec::into_flattened);
        prop_oneof![
            (0..address::END).prop_map(|address| Call::Read { address }),
            (0..address::END >> 3, vec(any::<u8>(), 0..6))
                .prop_map(|(address, bytes)| Call::Write { address, bytes }),
            prop_oneof![table, vec(any::<u8>(), 500..520)]
                .prop_map(|bytes| Call::Write { address: 0, bytes }),
            any::<u8>().prop_map(|port| Call::ReadPort { port }),
            (3_u8..8, 0_u8..3).prop_map(|(port, value)| Call::WritePort { port, value }),
            any::<u8>().prop_map(|line| Call::WaitLine { line }),
        ]
    }

    proptest! {
        #![proptest_config(witch_tests::seeded(256))]

        #[test]
        fn any_film_decodes_to_itself(film in vec(vec(any_call(), 0..12), 1..8)) {
            let (mut encoder, mut decoder) = (Codec::default(), Codec::default());
            for written in film {
                let (mut frame, mut copy, mut calls, mut sprites) = (FrameCalls::default(), FrameCalls::default(), vec![], vec![]);
                for call in &written {
                    frame.push(call.map(Vec::as_slice));
                }
                encoder.encode(&frame, &mut calls, &mut sprites);
                prop_assert_eq!(decoder.decode(&mut &calls[..], &mut &sprites[..], &mut copy), Some(()));
                prop_assert_eq!(copy, frame);
            }
        }

        #[test]
        fn random_bytes_are_refused_or_decode_to_calls_that_encode_again(calls in vec(0_u8..10, 0..40), sprites in vec(0_u8..56, 0..200)) {
            let mut frame = FrameCalls::default();
            if Codec::default().decode(&mut &calls[..], &mut &sprites[..], &mut frame).is_some() {
                let mut again = Vec::new();
                Codec::default().encode(&frame, &mut again, &mut Vec::new());
                prop_assert_eq!(again.last(), Some(&tag::END_OF_FRAME));
            }
        }
    }
}
