//! Numbers as text.

use core::fmt::Write;

use arrayvec::ArrayString;

const WIDEST: usize = u8::MAX as usize;

bitflags::bitflags! {
    #[derive(Clone, Copy)]
    pub struct Format: u8 {
        const HEXADECIMAL = 0x01;
        const ZEROS = 0x02;
        const LEFT = 0x04;
        const SIGNED = 0x08;
        /// The text goes to memory, not to the screen.
        const STORE = 0x80;
    }
}

impl Format {
    /// Digits are never cut off, but a width of 0 gives no text.
    pub fn apply(self, value: u16, width: u8) -> ArrayString<WIDEST> {
        let width = usize::from(width);
        let number = if self.contains(Self::SIGNED) {
            i32::from(value as i16)
        } else {
            i32::from(value)
        };
        let mut text = ArrayString::new();
        let written = if width == 0 {
            Ok(())
        } else if self.contains(Self::HEXADECIMAL) {
            write!(text, "{value:0width$X}")
        } else if self.contains(Self::LEFT) {
            write!(text, "{number}")
        } else if self.contains(Self::ZEROS) {
            // The zeros come before a minus sign too.
            write!(text, "{number:0>width$}")
        } else {
            write!(text, "{number:width$}")
        };
        written.map(|()| text).unwrap_or_default()
    }
}
