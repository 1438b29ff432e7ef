//! IPS: bytes to put at offsets, with nothing to tell which ROM they are for.

use super::{Fault, MAX_SIZE};

pub const MAGIC: &[u8] = b"PATCH";
const END: &[u8] = b"EOF";
const OFFSET_BYTES: usize = 3;
const LENGTH_BYTES: usize = 2;

pub fn apply(mut records: &[u8], rom: &[u8]) -> Result<Vec<u8>, Fault> {
    let (mut image, mut written) = (rom.to_vec(), 0);
    let input = &mut records;
    while !is_at_the_end(input) {
        let offset = number(input, OFFSET_BYTES)?;
        let (length, repeats) = match number(input, LENGTH_BYTES)? {
            0 => (1, number(input, LENGTH_BYTES)?),
            length => (length, 1),
        };
        let bytes = input
            .split_off(..length)
            .ok_or(Fault::Damaged)?
            .repeat(repeats);
        written += bytes.len();
        if written > MAX_SIZE {
            return Err(Fault::TooLarge);
        }
        image.resize(image.len().max(offset + bytes.len()), 0);
        image[offset..][..bytes.len()].copy_from_slice(&bytes);
    }
    *input = &input[END.len()..];
    if input.len() == OFFSET_BYTES {
        image.truncate(number(input, OFFSET_BYTES)?);
    }
    Ok(image)
}

/// The end's mark is also an offset, within a ROM of 8 MiB. It is that if another mark ends the file.
fn is_at_the_end(input: &[u8]) -> bool {
    input.strip_prefix(END).is_some_and(|rest| {
        let before_a_size = &rest[..rest.len().saturating_sub(OFFSET_BYTES)];
        rest.len() == OFFSET_BYTES || !(rest.ends_with(END) || before_a_size.ends_with(END))
    })
}

fn number(input: &mut &[u8], length: usize) -> Result<usize, Fault> {
    let bytes = input.split_off(..length).ok_or(Fault::Damaged)?;
    Ok(bytes
        .iter()
        .fold(0, |number, &byte| number << 8 | usize::from(byte)))
}
