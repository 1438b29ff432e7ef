//! Shares the hardware's tile numbers or palette slots among what the loaded strips need.

/// No art has this key.
const NOTHING: u32 = u32::MAX;
/// The keys are searched so many at a time, which the host compares at once.
const GROUP: usize = 32;

#[derive(Clone)]
pub struct Cache<const SLOTS: usize> {
    keys: [u32; SLOTS],
    uses: [u16; SLOTS],
    /// Slots are filled in turn, so that one that has just been freed is left alone for longest.
    last_filled: usize,
}

impl<const SLOTS: usize> Cache<SLOTS> {
    /// It never gives out a slot that is not free now.
    pub fn new(is_free: impl Fn(usize) -> bool) -> Self {
        Self {
            keys: [NOTHING; _],
            uses: core::array::from_fn(|slot| (!is_free(slot)).into()),
            last_filled: SLOTS - 1,
        }
    }

    /// Gives the key's slot, and says whether it has yet to be loaded there. The asset compiler has
    /// checked that there is room.
    pub fn acquire(&mut self, key: u32) -> (usize, bool) {
        let group = self.keys.chunks(GROUP).position(|keys| keys.contains(&key));
        let known =
            group.and_then(|group| (group * GROUP..SLOTS).find(|&slot| self.keys[slot] == key));
        let slot = known.unwrap_or_else(|| {
            let mut in_turn = (1..=SLOTS).map(|step| (self.last_filled + step) % SLOTS);
            self.last_filled = in_turn
                .find(|&slot| self.uses[slot] == 0)
                .expect("the loaded strips fit");
            self.last_filled
        });
        self.keys[slot] = key;
        self.uses[slot] += 1;
        (slot, known.is_none())
    }

    /// Undoes one `acquire`. It ignores a slot that it did not give out.
    pub fn release(&mut self, slot: usize) {
        if self.key(slot).is_some() {
            self.uses[slot] -= 1;
        }
    }

    pub fn key(&self, slot: usize) -> Option<u32> {
        Some(self.keys[slot]).filter(|&key| key != NOTHING)
    }
}
