//! Eight pixels side by side in one integer, so that they are drawn together.
//!
//! A pixel is a byte: its palette in the high nibble and its index in the low one. 0 is
//! transparent. In the 2-bit modes, where index 0 can be opaque, [`TWO_BIT_MARK`] is added to the
//! index. So the low nibble of an opaque pixel is never 0.

use core::ops::Range;

use crate::Picture;

pub const TWO_BIT_MARK: u8 = 4;
pub const STRIP_WIDTH: usize = 8;
pub const CHUNK_WIDTH: usize = 32;

const EACH_BYTE: u64 = u64::from_le_bytes([1; STRIP_WIDTH]);
const LOW_NIBBLES: u64 = 0x0F * EACH_BYTE;

/// Eight pixels, or a mask of them, with the leftmost in the lowest byte.
#[derive(Clone, Copy)]
pub struct Strip(u64);

/// Each bit of a byte, highest first, spread into a byte of its own.
static SPREAD_BITS: [u64; 256] = {
    let mut table = [0; 256];
    let mut byte = 0;
    while byte < table.len() {
        let mut bit = 0;
        while bit < STRIP_WIDTH {
            table[byte] |= (byte as u64 >> (STRIP_WIDTH - 1 - bit) & 1) << (8 * bit);
            bit += 1;
        }
        byte += 1;
    }
    table
};

impl Strip {
    pub const NONE: Self = Self(0);

    #[inline]
    pub fn at(pixels: &[u8], start: usize) -> Self {
        Self(u64::from_le_bytes(bytes_at(pixels, start)))
    }

    /// Indices from one byte for each bit of them.
    pub fn from_planes<const N: usize>(planes: [u8; N]) -> Self {
        let spread = planes
            .iter()
            .enumerate()
            .map(|(bit, &plane)| SPREAD_BITS[usize::from(plane)] << bit);
        Self(spread.sum())
    }

    /// Indices from two a byte, the left one in the high nibble.
    pub fn from_packed(bytes: [u8; 4]) -> Self {
        let pairs = u64::from(u32::from_le_bytes(bytes));
        let halves = (pairs | pairs << 16) & 0x0000_FFFF_0000_FFFF;
        let spaced = (halves | halves << 8) & 0x00FF_00FF_00FF_00FF;
        Self((spaced >> 4 | spaced << 8) & LOW_NIBBLES)
    }

    /// Adds `high_bits` to each index that is not 0.
    pub fn tag_opaque(self, high_bits: u8) -> Self {
        Self(self.0 | (self.opaque_bits() * u64::from(high_bits)))
    }

    /// Adds `high_bits` to every index, which makes them all opaque.
    pub fn tag_all(self, high_bits: u8) -> Self {
        Self(self.0 | (EACH_BYTE * u64::from(high_bits)))
    }

    pub fn pixels(self) -> [u8; STRIP_WIDTH] {
        self.0.to_le_bytes()
    }

    pub fn mirrored(self) -> Self {
        Self(self.0.swap_bytes())
    }

    pub fn only(self, mask: Self) -> Self {
        Self(self.0 & mask.0)
    }

    /// For a sprite's pixels. Its palette is 8 or more, so the opaque ones have their top bit set.
    pub fn sprite_over(self, behind: Self) -> Self {
        let opaque = (self.0 >> 7 & EACH_BYTE) * 0xFF;
        Self(self.0 | behind.0 & !opaque)
    }

    /// 1 in each byte whose low nibble is not 0: adding 15 to such a nibble carries.
    fn opaque_bits(self) -> u64 {
        ((self.0 & LOW_NIBBLES) + LOW_NIBBLES) >> 4 & EACH_BYTE
    }
}

/// Thirty-two pixels, or a mask of them. The compiler keeps them in vector registers.
#[derive(Clone, Copy)]
pub struct Chunk([u8; CHUNK_WIDTH]);

impl Chunk {
    #[inline]
    fn of(pixel: impl Fn(usize) -> u8) -> Self {
        Self(core::array::from_fn(pixel))
    }

    #[inline]
    pub fn at(pixels: &[u8], start: usize) -> Self {
        Self(bytes_at(pixels, start))
    }

    /// A mask of the pixels that are transparent.
    #[inline]
    pub fn gaps(self) -> Self {
        Self::of(|x| if self.0[x] == 0 { u8::MAX } else { 0 })
    }

    #[inline]
    pub fn only(self, mask: Self) -> Self {
        Self::of(|x| self.0[x] & mask.0[x])
    }

    #[inline]
    pub fn over(self, behind: Self) -> Self {
        let showing = behind.only(self.gaps());
        Self::of(|x| self.0[x] | showing.0[x])
    }
}

#[inline]
fn bytes_at<const N: usize>(pixels: &[u8], start: usize) -> [u8; N] {
    let mut bytes = [0; N];
    bytes.copy_from_slice(&pixels[start..start + N]);
    bytes
}

/// One row of pixels, with room on both sides for strips that hang over its ends.
///
/// A *place* in it is a pixel's x plus [`STRIP_WIDTH`], so every strip starts at a `u8`.
#[derive(Clone)]
#[repr(align(32))]
pub struct Row([u8; 256 + 2 * CHUNK_WIDTH]);

impl Row {
    pub const TRANSPARENT: Self = Self([0; _]);
    /// A mask of every pixel.
    pub const ALL: Self = Self([u8::MAX; _]);
    /// Its chunks are aligned.
    const VISIBLE: Range<usize> = CHUNK_WIDTH..CHUNK_WIDTH + Picture::WIDTH;
    const FIRST_PLACE: usize = Self::VISIBLE.start - STRIP_WIDTH;

    pub fn strip(&self, place: u8) -> Strip {
        Strip::at(&self.0, Self::FIRST_PLACE + usize::from(place))
    }

    pub fn set_strip(&mut self, place: u8, strip: Strip) {
        *self.bytes_from(place) = strip.pixels();
    }

    #[inline]
    pub fn bytes_from<const N: usize>(&mut self, place: u8) -> &mut [u8; N] {
        let start = Self::FIRST_PLACE + usize::from(place);
        &mut self.0[start..].as_chunks_mut().0[0]
    }

    pub fn pixels(&self) -> &[u8] {
        &self.0[Self::VISIBLE]
    }

    /// Sets the pixels from the first to the last, if there are any.
    pub fn fill(&mut self, first: u8, last: u8, value: u8) {
        let pixels = self.0[Self::VISIBLE.start..].get_mut(first.into()..=last.into());
        pixels.unwrap_or_default().fill(value);
    }

    #[inline]
    pub fn chunk(&self, x: u8) -> Chunk {
        Chunk::at(self.pixels(), x.into())
    }

    #[inline]
    pub fn set_chunk(&mut self, x: u8, chunk: Chunk) {
        self.0[Self::VISIBLE][usize::from(x)..][..CHUNK_WIDTH].copy_from_slice(&chunk.0);
    }
}

#[cfg(feature = "serde")]
impl serde::Serialize for Row {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(self.pixels())
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Row {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let mut row = Self::TRANSPARENT;
        row.0[Self::VISIBLE].copy_from_slice(&crate::stored::exact_bytes(from, Picture::WIDTH)?);
        Ok(row)
    }
}
