//! The prefetch queue.
//!
//! The hardware's queue holds copies of the code. Ours only counts how far ahead it is, and the
//! code is read where it lies, unless a write is about to change it: then the queued bytes are kept.

const CAPACITY: usize = 16;
/// More cycles than it takes to fill the queue from the slowest memory.
const LONGEST_LEAD: i32 = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Queue {
    /// Cycles of fetching done beyond the word that the last instruction ended in.
    pub lead: i32,
    kept: Option<StaleBytes>,
}

/// Queued bytes that memory no longer holds.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct StaleBytes {
    pub ip: u16,
    pub length: u8,
    pub bytes: [u8; CAPACITY],
}

impl Queue {
    pub const CAPACITY: usize = CAPACITY;

    /// Brings the lead into range, whatever a save state said.
    pub fn normalise(&mut self) {
        self.lead = self.lead.clamp(0, LONGEST_LEAD);
    }

    #[inline]
    pub fn fetch_while_asleep(&mut self, cycles: u32) {
        self.lead = self.lead.saturating_add_unsigned(cycles).min(LONGEST_LEAD);
    }

    #[inline(always)]
    pub fn drop_kept_bytes(&mut self) {
        self.kept = None;
    }

    #[inline(always)]
    pub fn keeps_bytes(&self) -> bool {
        self.kept.is_some()
    }

    pub fn keep(&mut self, kept: StaleBytes) {
        self.kept = Some(kept);
    }

    pub fn kept_byte(&self, ip: u16) -> Option<u8> {
        let kept = self.kept.as_ref()?;
        let bytes = kept.bytes.get(..kept.length.into())?;
        bytes.get(usize::from(ip.wrapping_sub(kept.ip))).copied()
    }

    /// Lays the kept bytes over what memory holds from `ip` on, or drops them if they are used up.
    pub fn overlay(&mut self, ip: u16, code: &mut [u8]) {
        let Some(kept) = &self.kept else { return };
        let used = usize::from(ip.wrapping_sub(kept.ip));
        match kept.bytes.get(used..kept.length.into()) {
            None | Some([]) => self.kept = None,
            Some(left) => code.iter_mut().zip(left).for_each(|(to, from)| *to = *from),
        }
    }
}
