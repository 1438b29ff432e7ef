//! What the ways of writing addresses and breakpoints share.

/// Why text is no breakpoint.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SyntaxError {
    /// An address had to come.
    #[error("expected an address in hex, such as F000:01A0 or F01A0, or a name from --symbols")]
    Address,
    /// A port had to come.
    #[error(
        "expected a port's name, such as KEYPAD, or its number in hex, 00 to FF. \
         `read` and `write` also take an address, such as 0:1F00, or a name from --symbols"
    )]
    Port,
    /// It begins like no kind of breakpoint.
    #[error(
        "expected F000:01A0, a name from --symbols, KEYPAD, port B5, read KEYPAD, \
         write 0:1F00..1F0F or change 0000:1F00"
    )]
    Kind,
    /// It ends before it begins, or is too long.
    #[error("expected a range of 1 byte to 64 KiB, such as 0:1F00..1F0F")]
    Range,
}

/// Hex digits, bare or marked in the way of any assembler.
pub fn hex<T: TryFrom<u32>>(text: &str) -> Option<T> {
    let text = text.trim().to_ascii_lowercase();
    let digits = (text.strip_prefix("0x"))
        .or(text.strip_prefix('$'))
        .or(text.strip_suffix('h'))
        .unwrap_or(&text);
    let number = u32::from_str_radix(digits, 16).ok();
    number.filter(|_| !digits.starts_with('+'))?.try_into().ok()
}
