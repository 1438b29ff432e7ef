//! The prefetch queue.
//!
//! The hardware's queue holds copies of the code. Ours only counts how far ahead it is, and the
//! code is read where it lies, unless a write is about to change it: then the queued bytes are kept.

const CAPACITY: usize = 16;
const CAPACITY_IN_WORDS: i32 = CAPACITY as i32 / 2;
/// More cycles than it takes to fill the queue from the slowest memory.
const LONGEST_LEAD: i32 = 256;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Queue {
    /// Cycles of fetching done beyond the word that the last instruction ended in.
    lead: i32,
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

    /// Takes the instruction at `ip` out, and gives the cycles to wait until all of it is there.
    #[inline(always)]
    pub fn take(&mut self, ip: u16, length: u16, cycles_per_word: i32) -> i32 {
        let is_odd = i32::from(ip & 1);
        let words = i32::from(length / 2 + (length & !ip) % 2);
        // A word that is half used still takes its room.
        let lead = self
            .lead
            .min((CAPACITY_IN_WORDS - is_odd) * cycles_per_word);
        let left = lead - words * cycles_per_word;
        self.lead = left.max(0);
        self.lead - left
    }

    /// Fetches in every cycle of an instruction...
    #[inline(always)]
    pub fn fetch_for(&mut self, cycles: i32) {
        self.lead += cycles;
    }

    /// ...but for those in which it uses the bus.
    #[inline(always)]
    pub fn yield_bus(&mut self) {
        self.lead -= 1;
    }

    #[inline]
    pub fn fetch_while_asleep(&mut self, cycles: u32) {
        self.lead = self.lead.saturating_add_unsigned(cycles).min(LONGEST_LEAD);
    }

    /// A transfer empties the queue, and its last cycle fetches.
    #[inline(always)]
    pub fn restart(&mut self) {
        self.lead = 1;
        self.kept = None;
    }

    /// How many bytes from `ip` on are in the queue.
    pub fn length(&self, ip: u16, cycles_per_word: i32) -> u8 {
        let is_odd = i32::from(ip & 1);
        let words = (self.lead / cycles_per_word).clamp(0, CAPACITY_IN_WORDS - is_odd);
        (2 * words + is_odd) as u8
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
