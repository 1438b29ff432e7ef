//! Where the CPU sees a program's file and its variables.

use ws_hw::{Footer, address};

use crate::core::software::Software;

/// Where a WonderWitch program's code is installed, and the header that it comes without.
const WONDERWITCH_CODE: u32 = 0x8_0000;
const WONDERWITCH_HEADER: u32 = 128;
/// So much of a section is enough to find it by.
const SEARCHED_BYTES: usize = 24;

pub struct Layout<'a> {
    /// Empty if there is no program.
    pub image: &'a [u8],
    pub is_wonderwitch: bool,
}

impl<'a> Layout<'a> {
    pub fn of(program: Option<&'a Software>) -> Self {
        Self {
            image: program.map_or(&[], Software::image),
            is_wonderwitch: program.is_some_and(Software::is_wonderwitch_program),
        }
    }

    /// Of a variable with this offset in its data segment.
    pub fn variable(&self, offset: u32) -> u32 {
        let is_in_sram = self.is_wonderwitch && offset < address::SRAM;
        offset + if is_in_sram { address::SRAM } else { 0 }
    }

    /// Of a byte of the program's file, unless only a change of bank brings it into view.
    pub fn in_file(&self, offset: u32) -> Option<u32> {
        if self.is_wonderwitch {
            let offset = offset.checked_sub(WONDERWITCH_HEADER)?;
            return offset.checked_add(WONDERWITCH_CODE);
        }
        self.in_rom(offset)
    }

    /// Of code that begins with these bytes.
    pub fn find(&self, code: &[u8]) -> Option<u32> {
        let code = code
            .get(..code.len().min(SEARCHED_BYTES))
            .filter(|it| !it.is_empty())?;
        let start = self.image.len().saturating_sub(address::END as usize);
        let offset = self.image[start..]
            .windows(code.len())
            .position(|it| it == code)?;
        self.in_rom((start + offset) as u32)
    }

    /// A ROM ends with the address space. A small one also repeats below that, and the footer's
    /// jump tells which of its mirrors the program runs in.
    fn in_rom(&self, offset: u32) -> Option<u32> {
        let size = self.image.len() as u32;
        let at = address::END.checked_sub(size.checked_sub(offset).filter(|&rest| rest > 0)?)?;
        let (footer, period) = (Footer::of(self.image), size.next_power_of_two());
        let mirror = footer
            .starts_with_jump()
            .then(|| footer.entry() / period * period + at % period);
        mirror
            .into_iter()
            .chain([at])
            .find(|&at| at >= address::ROM_LINEAR)
    }
}
