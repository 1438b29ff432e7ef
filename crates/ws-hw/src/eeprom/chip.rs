//! The chip itself: 16-bit words, and seven commands.

use alloc::vec::Vec;

use super::{Buffers, Operation, WRITE_CYCLES};

const ERASED: u16 = 0xFFFF;
/// The largest chip that takes the short commands.
const SMALL_CHIP_BYTES: usize = 128;

/// How much of the chip a command can touch.
#[derive(Clone, Copy)]
pub struct Reach {
    address_bits: u32,
    /// Words from this one on do not change.
    pub first_protected: usize,
}

impl Reach {
    pub const SMALL: Self = Self::with_address_bits(6);
    pub const LARGE: Self = Self::with_address_bits(10);

    const fn with_address_bits(address_bits: u32) -> Self {
        Self {
            address_bits,
            first_protected: 1 << address_bits,
        }
    }
}

#[derive(Clone, Copy)]
enum Command {
    Read(usize),
    Write(usize),
    Erase(usize),
    ForbidChanges,
    WriteAll,
    EraseAll,
    AllowChanges,
}

impl Command {
    /// A command word is a 1, two bits of operation, then the address.
    fn decode(word: u16, address_bits: u32) -> Option<Self> {
        let address = usize::from(word) % (1 << address_bits);
        Some(
            match (word >> address_bits, address >> (address_bits - 2)) {
                (0b110, _) => Self::Read(address),
                (0b101, _) => Self::Write(address),
                (0b111, _) => Self::Erase(address),
                (0b100, 0) => Self::ForbidChanges,
                (0b100, 1) => Self::WriteAll,
                (0b100, 2) => Self::EraseAll,
                (0b100, _) => Self::AllowChanges,
                _ => return None,
            },
        )
    }
}

#[derive(educe::Educe, Default)]
#[educe(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Chip {
    /// Low byte first.
    #[cfg_attr(feature = "serde", serde(with = "serde_bytes"))]
    pub bytes: Vec<u8>,
    pub allows_changes: bool,
}

impl Chip {
    pub fn whole(&self) -> Reach {
        if self.bytes.len() > SMALL_CHIP_BYTES {
            Reach::LARGE
        } else {
            Reach::SMALL
        }
    }

    /// Carries out the command in the buffers, if it suits the way that it is sent. Returns the
    /// cycles for which the chip is then busy.
    pub fn run(&mut self, operation: Operation, buffers: &mut Buffers, reach: Reach) -> u64 {
        let Some(command) = Command::decode(buffers.command, reach.address_bits) else {
            return 0;
        };
        let all = 0..1 << reach.address_bits;
        let (addresses, word) = match (operation, command) {
            (Operation::Write, Command::Write(at)) => (at..at + 1, buffers.to_store),
            (Operation::Write, Command::WriteAll) => (all, buffers.to_store),
            (Operation::CommandAlone, Command::Erase(at)) => (at..at + 1, ERASED),
            (Operation::CommandAlone, Command::EraseAll) => (all, ERASED),
            (Operation::CommandAlone, Command::ForbidChanges | Command::AllowChanges) => {
                self.allows_changes = matches!(command, Command::AllowChanges);
                return 0;
            }
            (Operation::Read, Command::Read(at)) => {
                buffers.fetched = u16::from_le_bytes(*self.word(at));
                return 0;
            }
            _ => return 0,
        };
        let addresses = addresses.start..addresses.end.min(reach.first_protected);
        if !self.allows_changes || addresses.is_empty() {
            return 0;
        }
        for address in addresses {
            *self.word(address) = word.to_le_bytes();
        }
        match command {
            Command::WriteAll => 4 * WRITE_CYCLES,
            Command::EraseAll => 2 * WRITE_CYCLES,
            _ => WRITE_CYCLES,
        }
    }

    /// The 1 KiB chip ignores the top address bit.
    fn word(&mut self, address: usize) -> &mut [u8; 2] {
        let words = self.bytes.as_chunks_mut().0;
        &mut words[address % words.len()]
    }
}

#[cfg(feature = "serde")]
impl Chip {
    /// Checks a stored chip against the one that is fitted, whose contents are the default.
    pub fn fit(
        &mut self,
        kind: crate::Memory,
        fitted: Option<&Self>,
    ) -> Result<(), crate::WrongSize> {
        let fitted = fitted.map(|chip| chip.bytes.as_slice());
        if self.bytes.is_empty() {
            self.bytes = fitted.unwrap_or_default().into();
        }
        crate::WrongSize::check(kind, fitted, &self.bytes)
    }
}
