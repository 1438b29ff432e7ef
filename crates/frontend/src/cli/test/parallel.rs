//! Work on every core, with its results in order.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::thread;

/// `take` gets each result as soon as those before it have come.
pub fn for_each<T: Sync, R: Send>(
    items: &[T],
    work: impl Fn(&T) -> R + Sync,
    mut take: impl FnMut(&T, R),
) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let (next, (sender, results)) = (AtomicUsize::new(0), mpsc::channel());
    thread::scope(|scope| {
        for sender in vec![sender; cores.min(items.len())] {
            let (next, work) = (&next, &work);
            scope.spawn(move || {
                let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
                for (index, item) in indices.map_while(|index| Some((index, items.get(index)?))) {
                    drop(sender.send((index, work(item))));
                }
            });
        }
        let (mut early, mut due) = (HashMap::new(), 0);
        for (index, result) in results {
            early.insert(index, result);
            while let Some(result) = early.remove(&due) {
                take(&items[due], result);
                due += 1;
            }
        }
    });
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn results_keep_their_order_when_the_first_is_the_slowest() {
        let (items, mut taken) = ([30, 0, 10, 0, 0], Vec::new());
        let work = |&milliseconds: &u64| {
            thread::sleep(Duration::from_millis(milliseconds));
            milliseconds + 1
        };
        for_each(&items, work, |&item, result| taken.push((item, result)));
        assert_eq!(taken, items.map(|it| (it, it + 1)));
        for_each(&[], work, |_, _| unreachable!());
    }
}
