//! Which map lies where along the scroll. Strips count from where the scenery was entered.

use core::iter::successors;
use core::ops::Range;
use core::ptr;

use crate::engine::art::{Effect, Map, TILE};

/// The side of the hardware's map, which holds a ring of strips.
pub const RING: i32 = 32;
/// A band's rate is in quarters of the scroll.
pub const FULL_RATE: i32 = 4;

/// The strips that are loaded at this scroll. The spare ones at both ends show in a shake.
pub fn ring_at(pixels: i32) -> Range<i32> {
    let first = pixels / TILE - 1;
    first..first + RING
}

/// A map, where it is.
#[derive(Clone, Copy)]
pub struct Stretch {
    pub map: &'static Map,
    pub start: i32,
    /// A map that repeats has none until the route leaves it.
    pub end: Option<i32>,
}

impl Stretch {
    /// How far its bands have slid. They are in line whenever the ring holds another map too.
    #[inline]
    pub fn drift(&self, pixels: i32) -> i32 {
        let most = self
            .end
            .map_or(i32::MAX, |end| (end - self.start - RING) * TILE);
        (pixels - (self.start + 2) * TILE).min(most).max(0)
    }
}

#[derive(Clone)]
pub struct Route {
    /// The one that holds the ring's first strip.
    pub nearest: Stretch,
    goal: Option<&'static Map>,
}

impl Route {
    pub fn from(map: &'static Map) -> Self {
        let end = (!map.repeats).then_some(map.length());
        Self {
            nearest: Stretch { map, start: 0, end },
            goal: None,
        }
    }

    pub fn head_for(&mut self, goal: &'static Map, pixels: i32) {
        let Stretch { map, start, end } = self.nearest;
        if ptr::eq(map, goal) || leads_to(map, goal) {
            self.goal = Some(goal);
        }
        if end.is_none() && leads_to(map, goal) {
            // It ends beyond what is loaded, with its bands back in line.
            let has_bands = matches!(map.effect, Effect::Bands(_));
            let period = map.length() * if has_bands { FULL_RATE } else { 1 };
            let overrun = (ring_at(pixels).end - start - map.length()).max(0);
            let repeats = (overrun + period - 1) / period;
            self.nearest.end = Some(start + map.length() + repeats * period);
        }
    }

    /// Forgets what has scrolled by.
    pub fn advance_to(&mut self, pixels: i32) {
        self.nearest = self.stretch_at(ring_at(pixels).start);
    }

    pub fn stretch_at(&self, strip: i32) -> Stretch {
        let begun = self.stretches().take_while(|it| it.start <= strip);
        begun.last().unwrap_or(self.nearest)
    }

    /// Where the route goes no further: at its goal, in a map that repeats, or at its end.
    pub fn last(&self) -> Stretch {
        let is_goal = |it: &Stretch| self.goal.is_some_and(|goal| ptr::eq(it.map, goal));
        let goal = self.stretches().find(is_goal);
        goal.unwrap_or_else(|| self.stretch_at(i32::MAX))
    }

    fn stretches(&self) -> impl Iterator<Item = Stretch> {
        successors(Some(self.nearest), |before| {
            let (map, start) = (before.map.next?, before.end?);
            let is_passed = !map.repeats || self.goal.is_some_and(|goal| leads_to(map, goal));
            let end = is_passed.then_some(start + map.length());
            Some(Stretch { map, start, end })
        })
    }
}

fn leads_to(map: &Map, goal: &Map) -> bool {
    successors(map.next, |it| it.next).any(|it| ptr::eq(it, goal))
}
