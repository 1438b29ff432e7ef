//! Fixed slots for things that come and go.

/// Up to `N` things. Each keeps its slot for life, so the order of steps never shifts.
#[derive(Clone)]
pub struct Pool<T, const N: usize> {
    slots: [Option<T>; N],
    /// All from here on are free, so no search goes further.
    end: usize,
}

impl<T, const N: usize> Default for Pool<T, N> {
    fn default() -> Self {
        Self {
            slots: [const { None }; N],
            end: 0,
        }
    }
}

impl<T, const N: usize> Pool<T, N> {
    /// Takes the first free slot, and says whether there was one.
    pub fn insert(&mut self, thing: T) -> bool {
        let Some(number) = self.slots.iter().position(Option::is_none) else {
            return false;
        };
        self.slots[number] = Some(thing);
        self.end = self.end.max(number + 1);
        true
    }

    /// How many slots are free.
    pub fn free(&self) -> usize {
        N - self.iter().count()
    }

    /// Everything, in the order of the slots.
    pub fn iter(&self) -> impl Iterator<Item = &T> {
        self.slots[..self.end].iter().flatten()
    }

    /// Everything, with the number of its slot.
    pub(super) fn numbered(&self) -> impl Iterator<Item = (usize, &T)> {
        let slots = self.slots[..self.end].iter().enumerate();
        slots.filter_map(|(number, slot)| Some((number, slot.as_ref()?)))
    }

    /// Visits everything, and frees the slots of those that `keep` turns down.
    pub fn retain(&mut self, mut keep: impl FnMut(&mut T) -> bool) {
        for slot in &mut self.slots[..self.end] {
            slot.take_if(|thing| !keep(thing));
        }
        let last = self.slots[..self.end].iter().rposition(Option::is_some);
        self.end = last.map_or(0, |last| last + 1);
    }

    /// Takes things out, for as long as the iterator is used.
    pub fn drain(&mut self) -> impl Iterator<Item = T> {
        self.slots[..self.end].iter_mut().filter_map(Option::take)
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(witch_tests::seeded(64))]

        #[test]
        fn a_pool_holds_what_a_plain_array_would(steps: [(bool, u8); 32]) {
            let (mut pool, mut plain) = (Pool::<u8, 6>::default(), [None; 6]);
            for (inserts, value) in steps {
                if inserts {
                    let free = plain.iter_mut().find(|slot| slot.is_none());
                    prop_assert_eq!(pool.insert(value), free.map(|slot| *slot = Some(value)).is_some());
                } else {
                    pool.retain(|thing| *thing % 4 != value % 4);
                    plain = plain.map(|slot| slot.filter(|thing| thing % 4 != value % 4));
                }
                prop_assert!(pool.iter().eq(plain.iter().flatten()));
            }
            prop_assert!(pool.drain().eq(plain.into_iter().flatten()));
            prop_assert_eq!(pool.free(), 6);
        }
    }
}
