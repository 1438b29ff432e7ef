//! The back screen: which art is loaded, how far it has scrolled, and how bright everything is.

mod light;
mod route;
mod sway;

use ws_hw::Picture;

use super::art::{Bank, Cell, Effect, Map, TILE};
use super::assets::Assets;
use super::gamemath::{Fixed, ONE};
pub use light::FADE_OUT_FRAMES;
use light::Lighting;
pub(crate) use light::{FULL_LIGHT, Light, Tint};
use route::{FULL_RATE, Route};
pub(super) use route::{RING, ring_at};
use sway::Sway;

/// The pixels along the scroll that are in view.
const VIEW: i32 = Picture::WIDTH as i32;
/// Near a stop, a frame covers at most one part in so many of what is left.
const BRAKING: i32 = 24;
const CREEP: Fixed = ONE / 8;

/// The background. At first it is the common bank's backdrop, fading in from black.
///
/// It scrolls to the left in a level game, and down in an upright one. It goes on through the places
/// of a route until one repeats, and slows to a stop at the end of the last.
#[derive(Clone, Default)]
pub struct Scenery {
    /// How far it scrolls in a frame: from 0 to 8 pixels. Slowing to a stop lowers it.
    pub speed: Fixed,
    /// Halves its colours, so that words over it stand out.
    pub is_shaded: bool,
    route: Option<Route>,
    /// Counts the maps entered, so that a change is noticed even if the map is the same.
    pub(super) entries: u8,
    distance: u32,
    last_step: i32,
    pinned: Option<i32>,
    lighting: Lighting,
    sway: Sway,
}

impl Scenery {
    /// Cuts to black, and fades in at the start of a map. That loads the map's bank.
    pub fn enter(&mut self, map: &'static Map, speed: Fixed) {
        *self = Self {
            route: Some(Route::from(map)),
            entries: self.entries.wrapping_add(1),
            speed,
            ..Self::default()
        };
    }

    /// Goes on to this place of the route, past any that repeat, and no further. It does nothing
    /// unless the place is here or lies ahead. After a stop, set [`speed`](Self::speed) again.
    pub fn head_for(&mut self, place: &'static Map) {
        let pixels = self.pixels_scrolled();
        if let Some(route) = &mut self.route {
            route.head_for(place, pixels);
        }
    }

    /// Fades the whole screen to black, where it stays until a map is entered.
    pub fn fade_out(&mut self) {
        self.lighting.fade_out();
    }

    pub(crate) fn is_fading_out(&self) -> bool {
        self.lighting.is_fading_out()
    }

    /// Lights the scenery up for a moment, though never three times in a second.
    pub fn flash(&mut self) {
        self.lighting.flash();
    }

    /// Call it in each frame of a tint. The last call counts.
    pub(crate) fn tint(&mut self, tint: Tint) {
        self.lighting.tint(tint);
    }

    /// Shakes the scenery for so many frames, less and less. Sprites and text keep still.
    pub fn shake(&mut self, frames: u8) {
        self.sway.shake(frames);
    }

    /// Sends a wave both ways across the scroll, from this x of an upright game or y of a level one.
    pub fn shock(&mut self, from: i32) {
        self.sway.shock(from);
    }

    /// Splits the scenery into four slabs, which slip up to so many pixels along the scroll.
    pub(crate) fn tear(&mut self, pixels: i32) {
        self.sway.tear = pixels;
    }

    /// Scrolls and fades by one frame.
    pub fn step(&mut self) {
        self.step_light();
        self.lighting.step_tint();
        if self
            .route
            .as_ref()
            .is_some_and(|it| it.last().end.is_some())
        {
            let left = self.pixels_to_rest().clamp(0, VIEW) * ONE;
            self.speed = self.speed.min((left / BRAKING).max(CREEP.min(left)));
        }
        let before = self.pixels_travelled();
        self.advance(self.speed);
        self.last_step = (self.pixels_travelled() - before).max(0);
        self.sway.step(self.effect_in_view());
    }

    /// Fades and shakes by one frame but does not scroll, as in a pause.
    pub fn step_light(&mut self) {
        self.lighting.step();
        self.sway.step_blows();
    }

    /// The whole pixels that the map moved in its last step. What stands on it has to move as far.
    pub fn last_step(&self) -> i32 {
        self.last_step
    }

    /// Scrolls at once, for while the screen is still black.
    pub(crate) fn advance(&mut self, distance: Fixed) {
        self.distance = self.distance.wrapping_add_signed(distance);
        let pixels = self.pixels_scrolled();
        if let Some(route) = &mut self.route {
            route.advance_to(pixels);
        }
    }

    /// How much of the place that it heads for has come into view. It is negative until some has.
    pub(crate) fn pixels_into_goal(&self) -> i32 {
        let start = self.route.as_ref().map_or(0, |route| route.last().start);
        self.pixels_scrolled() + VIEW - start * TILE
    }

    /// How far it is to the stop at the end of that place, or until one that repeats fills the view.
    pub(crate) fn pixels_to_rest(&self) -> i32 {
        let rest = self.route.as_ref().map_or(0, |route| {
            let last = route.last();
            last.end.map_or(last.start * TILE, |end| end * TILE - VIEW)
        });
        rest - self.pixels_scrolled()
    }

    /// Holds a map at this many pixels from its start. Only the deep pattern goes on moving. It may
    /// replace another map of its bank, strip by strip, if any mix of the two fits the hardware.
    pub(crate) fn pin(&mut self, map: &'static Map, pixels: i32) {
        self.route = Some(Route::from(map));
        self.pinned = Some(pixels.max(0));
    }

    /// The map that a strip belongs to, and its number there. Strips count from where the scenery
    /// was entered.
    pub(crate) fn strip(&self, number: i32) -> Option<(&'static Map, usize)> {
        let stretch = self.route.as_ref()?.stretch_at(number);
        let (into, length) = (number - stretch.start, stretch.map.length());
        let index = if stretch.map.repeats {
            into.rem_euclid(length)
        } else {
            into.clamp(0, length - 1)
        };
        Some((stretch.map, index as usize))
    }

    /// Whether the deep pattern shows in a strip, at this line.
    pub(crate) fn is_gap(&self, strip: i32, line: i32) -> bool {
        self.strip(strip).is_some_and(|(map, index)| {
            map.deep.is_some() && Cell(map.color[index][(line / TILE) as usize]).is_gap()
        })
    }

    /// The one that will scroll out of view first.
    pub(crate) fn map(&self) -> Option<&'static Map> {
        Some(self.route.as_ref()?.nearest.map)
    }

    /// The bank to load beside the common one.
    pub(super) fn extra_bank<A: Assets>(&self) -> Option<&'static Bank> {
        Some(self.map()?.bank).filter(|&bank| !core::ptr::eq(bank, A::COMMON))
    }

    pub(crate) fn pixels_scrolled(&self) -> i32 {
        self.pinned.unwrap_or(self.pixels_travelled())
    }

    /// The pattern moves half as fast as the map, and so seems far behind it.
    pub(super) fn deep_pixels_scrolled(&self) -> i32 {
        self.pixels_travelled() / 2
    }

    fn pixels_travelled(&self) -> i32 {
        (self.distance / ONE as u32) as i32
    }

    /// How far one of the hardware's lines has scrolled, with every effect.
    #[inline]
    pub(crate) fn pixels_scrolled_on(&self, line: i32) -> i32 {
        let pixels = self.pixels_scrolled();
        let nearest = self.route.as_ref().map(|route| &route.nearest);
        let slide = nearest.map_or(0, |it| {
            let rate = it.map.effect.rate_on(line).unwrap_or(FULL_RATE);
            (it.drift(pixels) * (rate - FULL_RATE)).div_euclid(FULL_RATE)
        });
        pixels + slide + self.sway.offset(line)
    }

    /// How far a shake has thrown it across the scroll.
    pub(crate) fn pixels_aside(&self) -> i32 {
        self.sway.jolt().1
    }

    /// Counts the frames of scrolling, for colours that cycle.
    pub(super) fn clock(&self) -> u16 {
        self.sway.clock
    }

    pub(crate) fn light(&self) -> Light {
        self.lighting.light(self.is_shaded)
    }

    /// A line sways as a whole, so all that is in view has to be water, or hot.
    fn effect_in_view(&self) -> Effect {
        let pixels = self.pixels_scrolled();
        let effect_at = |pixels: i32| Some(self.strip(pixels / TILE)?.0.effect);
        let (near, far) = (effect_at(pixels), effect_at(pixels + VIEW - 1));
        near.filter(|_| near == far).unwrap_or_default()
    }
}
