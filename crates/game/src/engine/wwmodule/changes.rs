//! Finds the few places where two long arrays differ.

/// So many are compared at once, since most are the same.
const GROUP: usize = 16;

/// The first index, from `start` on, at which they differ.
pub fn first_change<T: PartialEq>(old: &[T], new: &[T], start: usize) -> Option<usize> {
    let [old_groups, new_groups] = [old, new].map(|it| it[start..].as_chunks::<GROUP>().0);
    let same = old_groups
        .iter()
        .zip(new_groups)
        .take_while(|(old, new)| old == new)
        .count();
    (start + same * GROUP..new.len()).find(|&index| old[index] != new[index])
}
