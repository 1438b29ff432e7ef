//! How registers and large arrays are written in a save state.
//!
//! The field names of every stored struct are part of the format: keep the old name with
//! `serde(rename)` when one changes, skip caches, and give each new field a default. Each unit's
//! `normalise` makes what was read into a state that the unit could have reached.

use alloc::{boxed::Box, vec::Vec};

use serde::de::Error;
use serde::{Deserialize, Deserializer};
use serde_bytes::ByteBuf;

/// No count gets this high in a run, and none overflows from here.
pub const MAX_COUNT: u64 = 1 << 62;

/// Stores sets of flags as numbers. Bits that do not exist are dropped.
macro_rules! as_numbers {
    ($($flags:ty),*) => {$(
        impl serde::Serialize for $flags {
            fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                serde::Serialize::serialize(&self.bits(), to)
            }
        }

        impl<'de> serde::Deserialize<'de> for $flags {
            fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
                serde::Deserialize::deserialize(from).map(Self::from_bits_truncate)
            }
        }
    )*};
}
pub(crate) use as_numbers;

as_numbers!(
    crate::Keys,
    crate::bits::DisplayControl,
    crate::bits::DmaControl,
    crate::bits::Icons,
    crate::bits::Interrupts,
    crate::bits::KeyRows,
    crate::bits::SerialStatus,
    crate::bits::SoundControl,
    crate::bits::SoundOutput,
    crate::bits::SoundTest,
    crate::bits::SystemControl,
    crate::bits::SystemMode,
    crate::bits::TimerControl,
    crate::bits::VoiceLevel
);

/// Reads a string of exactly this many bytes.
pub fn exact_bytes<'de, D: Deserializer<'de>>(from: D, size: usize) -> Result<Vec<u8>, D::Error> {
    let bytes = ByteBuf::deserialize(from)?.into_vec();
    if bytes.len() == size {
        Ok(bytes)
    } else {
        let found = bytes.len();
        Err(D::Error::custom(format_args!(
            "a memory has {found} bytes, not {size}"
        )))
    }
}

/// An array of bytes, as one string.
pub mod bytes {
    use super::{Box, Deserializer, exact_bytes};

    pub fn serialize<S: serde::Serializer, const N: usize>(
        bytes: &[u8; N],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(bytes)
    }

    pub fn deserialize<'de, D: Deserializer<'de>, const N: usize>(
        from: D,
    ) -> Result<Box<[u8; N]>, D::Error> {
        let mut bytes = crate::boxed_array(0);
        bytes.copy_from_slice(&exact_bytes(from, N)?);
        Ok(bytes)
    }
}

/// An array of words, as one string with the low bytes first.
pub mod words {
    use super::{Deserializer, exact_bytes};

    pub fn serialize<S: serde::Serializer, const N: usize>(
        words: &[u16; N],
        to: S,
    ) -> Result<S::Ok, S::Error> {
        to.serialize_bytes(words.map(u16::to_le_bytes).as_flattened())
    }

    pub fn deserialize<'de, D: Deserializer<'de>, const N: usize>(
        from: D,
    ) -> Result<[u16; N], D::Error> {
        let bytes = exact_bytes(from, 2 * N)?;
        let pairs = bytes.as_chunks().0;
        Ok(core::array::from_fn(|word| u16::from_le_bytes(pairs[word])))
    }
}

/// A picture, as the `0RGB` words of its rows.
pub mod picture {
    use super::{Deserializer, Vec, exact_bytes};
    use crate::{Color, Orientation, Picture};

    pub fn serialize<S: serde::Serializer>(picture: &Picture, to: S) -> Result<S::Ok, S::Error> {
        let pixels = picture.pixels(Orientation::Horizontal);
        let bytes: Vec<_> = pixels
            .flat_map(|color| color.word().to_le_bytes())
            .collect();
        to.serialize_bytes(&bytes)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(from: D) -> Result<Picture, D::Error> {
        let bytes = exact_bytes(from, 2 * Picture::WIDTH * Picture::HEIGHT)?;
        let mut picture = Picture::default();
        for (y, row) in (0..).zip(bytes.as_chunks().0.as_chunks().0) {
            *picture.row_mut(y) = row.map(|pair| Color::new(u16::from_le_bytes(pair)));
        }
        Ok(picture)
    }
}
