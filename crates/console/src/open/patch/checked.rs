//! BPS and UPS, which end in the CRC-32s of the ROM, of the result and of themselves.

use super::{Fault, MAX_SIZE};
use crate::bytes;

pub const BPS_MAGIC: &[u8] = b"BPS1";
pub const UPS_MAGIC: &[u8] = b"UPS1";
const LAST_DIGIT: u8 = 1 << 7;

mod action {
    pub const SAME_PLACE: usize = 0;
    pub const FROM_THE_PATCH: usize = 1;
    pub const FROM_THE_ROM: usize = 2;
}

pub fn apply(patch: &[u8], rom: &[u8]) -> Result<Vec<u8>, Fault> {
    let (body, sums) = patch.split_last_chunk::<12>().ok_or(Fault::Damaged)?;
    let [of_the_rom, of_the_result, own] =
        [0, 1, 2].map(|it| u32::from_le_bytes(sums.as_chunks().0[it]));
    if own != crc32fast::hash(&patch[..patch.len() - size_of_val(&own)]) {
        return Err(Fault::Damaged);
    }
    let input = &mut body.get(BPS_MAGIC.len()..).ok_or(Fault::Damaged)?;
    let (rom_size, size) = number(input).zip(number(input)).ok_or(Fault::Damaged)?;
    let (wanted, found) = ((rom_size, of_the_rom), (rom.len(), crc32fast::hash(rom)));
    if found != wanted {
        let is_the_result = found == (size, of_the_result);
        return Err(if is_the_result {
            Fault::AlreadyApplied
        } else {
            Fault::OtherRom { wanted, found }
        });
    }
    if size > MAX_SIZE {
        return Err(Fault::TooLarge);
    }
    let format = if patch.starts_with(BPS_MAGIC) {
        bps
    } else {
        ups
    };
    let image = format(input, rom, size).filter(|image| crc32fast::hash(image) == of_the_result);
    image.ok_or(Fault::Damaged)
}

fn ups(input: &mut &[u8], rom: &[u8], size: usize) -> Option<Vec<u8>> {
    let mut image = rom.to_vec();
    image.resize(size, 0);
    let mut at = 0_usize;
    while !input.is_empty() {
        at = at.checked_add(number(input)?)?;
        let changes = input.split_off(..=input.iter().position(|&it| it == 0)?)?;
        // One that makes a ROM smaller also has what it takes to go back.
        for (byte, change) in image.iter_mut().skip(at).zip(changes) {
            *byte ^= change;
        }
        at = at.checked_add(changes.len())?;
    }
    Some(image)
}

fn bps(input: &mut &[u8], rom: &[u8], size: usize) -> Option<Vec<u8>> {
    let metadata = number(input)?;
    input.split_off(..metadata)?;
    let (mut image, mut in_the_rom, mut in_the_image) = (Vec::with_capacity(size), 0, 0);
    while !input.is_empty() {
        let code = number(input)?;
        let length = Some(code / 4 + 1).filter(|&it| it <= size - image.len())?;
        let mut start_of = |cursor: &mut usize| {
            let step = number(input)?;
            let start = if step % 2 == 0 {
                cursor.checked_add(step / 2)
            } else {
                cursor.checked_sub(step / 2)
            }?;
            *cursor = start.checked_add(length)?;
            Some(start)
        };
        match code % 4 {
            action::SAME_PLACE => image.extend(rom.get(image.len()..)?.get(..length)?),
            action::FROM_THE_PATCH => image.extend(input.split_off(..length)?),
            action::FROM_THE_ROM => {
                image.extend(rom.get(start_of(&mut in_the_rom)?..)?.get(..length)?);
            }
            // From the image. It may read what it has just written.
            _ => {
                for at in (start_of(&mut in_the_image)?..).take(length) {
                    image.push(*image.get(at)?);
                }
            }
        }
    }
    (image.len() == size).then_some(image)
}

/// Digits of seven bits, lowest first. Each after the first counts as one more than it says.
fn number(input: &mut &[u8]) -> Option<usize> {
    let (mut number, mut unit) = (0_usize, 1_usize);
    loop {
        let digit = bytes::u8(input)?;
        number = number.checked_add(unit.checked_mul((digit & !LAST_DIGIT).into())?)?;
        if digit & LAST_DIGIT != 0 {
            return Some(number);
        }
        unit = unit.checked_mul(LAST_DIGIT.into())?;
        number = number.checked_add(unit)?;
    }
}
