//! Checks that whatever the engine has to keep loaded at once will fit.

use std::collections::{BTreeSet, HashMap};
use std::hash::Hash;

use super::{Map, STRIPS_LOADED, Scenery};
use crate::art::tile::{Format, SIDE};
use crate::error::Error;

impl Scenery {
    /// The bank has taken so many tile numbers, and leaves so many palette slots.
    pub fn check_room(&self, tiles_taken: usize, slots: usize) -> Result<(), Error> {
        for map in self.maps.values() {
            let next = map.next.as_ref().map(|name| &self.maps[name]);
            let followers = [next, map.options.repeats.then_some(map)];
            for follower in followers.into_iter().flatten() {
                let later = strips_of(follower).cycle().take(STRIPS_LOADED - 1);
                let strips: Vec<_> = strips_of(map).chain(later).collect();
                self.check_windows(map, &strips, tiles_taken, slots)?;
            }
            if followers.iter().all(Option::is_none) {
                let strips: Vec<_> = strips_of(map).collect();
                self.check_windows(map, &strips, tiles_taken, slots)?;
            }
        }
        Ok(())
    }

    fn check_windows(
        &self,
        map: &Map,
        strips: &[(&Map, usize)],
        tiles_taken: usize,
        slots: usize,
    ) -> Result<(), Error> {
        let cells = |format: Format, strip: usize| {
            let (map, strip) = strips[strip];
            map.strips[format as usize][strip].iter()
        };
        let drawn = |format, strip| cells(format, strip).filter(|cell| !cell.is_gap());
        let deeps: Vec<_> = (0..strips.len())
            .map(|strip| {
                let has_gaps = cells(Format::Color, strip).any(|cell| cell.is_gap());
                strips[strip].0.options.deep.as_ref().filter(|_| has_gaps)
            })
            .collect();
        let tiles = Format::ALL.map(|format| {
            count_in_windows((0..strips.len()).map(|strip| drawn(format, strip).map(|it| it.place)))
        });
        let palettes = count_in_windows(deeps.iter().enumerate().map(|(strip, deep)| {
            let of_deep = deep.map(|name| self.deeps[name].palette);
            drawn(Format::Color, strip)
                .map(|it| it.palette)
                .chain(of_deep)
        }));
        for (start, deeps) in deeps.windows(STRIPS_LOADED).enumerate() {
            let fail = |needs: String| {
                map.location.fail(format!(
                    "the {} pixels from {} on need {needs}",
                    STRIPS_LOADED * SIDE,
                    start * SIDE
                ))
            };
            for format in Format::ALL {
                let count = tiles[format as usize][start];
                let room = format.tiles().saturating_sub(tiles_taken);
                if count > room {
                    return fail(format!(
                        "{count} {format} tiles, but the bank leaves {room}"
                    ));
                }
            }
            let deeps: BTreeSet<_> = deeps.iter().flatten().collect();
            if let [one, other, ..] = Vec::from_iter(deeps)[..] {
                return fail(format!(
                    "the deep patterns `{one}` and `{other}`, but one fits"
                ));
            }
            if palettes[start] > slots {
                return fail(format!("{} palettes, but {slots} fit", palettes[start]));
            }
        }
        Ok(())
    }
}

/// For each window of loaded strips, how many different things they have.
fn count_in_windows<T: Eq + Hash>(
    strips: impl Iterator<Item = impl Iterator<Item = T>>,
) -> Vec<usize> {
    let mut last_seen = HashMap::new();
    let counts = strips.enumerate().map(|(strip, things)| {
        last_seen.extend(things.map(|thing| (thing, strip)));
        last_seen.retain(|_, seen| strip - *seen < STRIPS_LOADED);
        last_seen.len()
    });
    counts.skip(STRIPS_LOADED - 1).collect()
}

fn strips_of(map: &Map) -> impl Iterator<Item = (&Map, usize)> + Clone {
    (0..map.strips[0].len()).map(move |strip| (map, strip))
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::tests::seeded(32))]

        #[test]
        fn each_count_is_that_of_its_window_alone(strips in vec(vec(0_u8..100, 0..4), 0..80)) {
            let alone = |window: &[Vec<u8>]| BTreeSet::from_iter(window.concat()).len();
            let expected: Vec<_> = strips.windows(STRIPS_LOADED).map(alone).collect();
            prop_assert_eq!(count_in_windows(strips.iter().map(|it| it.iter())), expected);
        }
    }
}
