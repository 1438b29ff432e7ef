//! The contents of the ROM or the flash chip.

use alloc::sync::Arc;
use core::iter::repeat_n;
use core::ops::Range;

use super::banks::BANK_SIZE;

/// What a chip holds where nothing was written.
pub const ERASED: u8 = 0xFF;

/// Its clones share their bytes until one of them is changed.
#[derive(Clone)]
pub struct Rom {
    /// A chip of less than a bank is mirrored to fill one, so that no read needs a mask.
    bytes: Arc<[u8]>,
    size: usize,
}

impl Rom {
    /// A chip whose size is a power of two. The image is anchored at its end.
    pub fn new(image: &[u8], size: usize) -> Self {
        let image = &image[image.len().saturating_sub(size)..];
        let mut bytes: Arc<[u8]> = repeat_n(ERASED, size.max(BANK_SIZE)).collect();
        for mirror in Arc::make_mut(&mut bytes).chunks_mut(size) {
            mirror[size - image.len()..].copy_from_slice(image);
        }
        Self { bytes, size }
    }

    pub fn image(&self) -> &[u8] {
        &self.bytes[..self.size]
    }

    /// A whole number of banks.
    #[inline]
    pub fn mirrored(&self) -> &[u8] {
        &self.bytes
    }

    pub fn wrap(&self, offset: usize) -> usize {
        offset & (self.bytes.len() - 1)
    }

    pub fn fill(&mut self, range: Range<usize>, value: u8) {
        if self.bytes[range.clone()].iter().any(|&byte| byte != value) {
            Arc::make_mut(&mut self.bytes)[range].fill(value);
        }
    }
}
