//! What moves the scenery from its place: waves that run through it line by line, tears and shakes.

use ws_hw::Picture;

use crate::engine::art::{Effect, TILE};
use crate::engine::gamemath::{Angle, Fixed, ONE};

/// The frames that water and heat take to set in, and to die down.
const FULL_STRENGTH: u8 = 32;
const WATER: Wave = Wave {
    height: ONE * 9 / 4,
    lines: 52,
    frames: 128,
};
const HEAT: Wave = Wave {
    height: ONE * 7 / 8,
    lines: 22,
    frames: 32,
};
/// A shock is two waves long, and spreads at the speed that they run.
const SHOCK: Wave = Wave {
    height: 7 * ONE,
    lines: 32,
    frames: 8,
};
const SHOCK_FRAMES: u8 = 48;
/// Where a shake throws the scenery in turn, in thirds of its reach.
const JOLTS: [(i32, i32); 4] = [(3, -2), (-3, 3), (2, 3), (-2, -3)];
const FRAMES_PER_JOLT: u8 = 2;
const WIDEST_SHAKE: u8 = 3;
const FRAMES_PER_PIXEL_OF_SHAKE: u8 = 6;

/// How far each slab of a tear slips, in quarters of the most.
const SLIPS: [i32; 4] = [-4, 2, -2, 4];
const SLAB_LINES: usize = Picture::HEIGHT / SLIPS.len();

struct Wave {
    height: Fixed,
    /// Its length.
    lines: i32,
    /// Its period.
    frames: i32,
}

impl Wave {
    fn at(&self, line: i32, frame: u16) -> Fixed {
        let phase = i32::from(frame) * self.lines - line * self.frames;
        let turn = self.lines * self.frames;
        Angle::turns(phase.rem_euclid(turn), turn).sine_times(self.height)
    }
}

#[derive(Clone, Default)]
pub struct Sway {
    /// Frames of scrolling. Every wave's period divides its range.
    pub clock: u16,
    effect: Effect,
    strength: u8,
    /// The line that it began on, and its age.
    shock: Option<(i32, u8)>,
    shake_frames: u8,
    pub tear: i32,
}

impl Sway {
    /// `effect` is that of all the scenery in view.
    pub fn step(&mut self, effect: Effect) {
        self.clock = self.clock.wrapping_add(1);
        if self.strength == 0 {
            self.effect = effect;
        }
        self.strength = match effect {
            Effect::Water(..) | Effect::Heat(..) if effect == self.effect => {
                (self.strength + 1).min(FULL_STRENGTH)
            }
            _ => self.strength.saturating_sub(1),
        };
    }

    /// These go on while the scenery stands still.
    pub fn step_blows(&mut self) {
        self.shake_frames = self.shake_frames.saturating_sub(1);
        let older = self.shock.map(|(line, age)| (line, age + 1));
        self.shock = older.filter(|&(_, age)| age < SHOCK_FRAMES);
    }

    pub fn shake(&mut self, frames: u8) {
        self.shake_frames = self.shake_frames.max(frames);
    }

    pub fn shock(&mut self, line: i32) {
        self.shock = Some((line, 0));
    }

    /// The pixels of the shake along the scroll, and across it.
    #[inline]
    pub fn jolt(&self) -> (i32, i32) {
        let reach = self.shake_frames.div_ceil(FRAMES_PER_PIXEL_OF_SHAKE);
        let reach = i32::from(reach.min(WIDEST_SHAKE));
        let (along, across) = JOLTS[usize::from(self.shake_frames / FRAMES_PER_JOLT) % JOLTS.len()];
        let scaled = |thirds: i32| thirds * reach / i32::from(WIDEST_SHAKE);
        (scaled(along), scaled(across))
    }

    /// The pixels that a line is moved along the scroll. The ring has one strip to spare.
    #[inline]
    pub fn offset(&self, line: i32) -> i32 {
        let covers = |from: u8, to: u8| (from.into()..to.into()).contains(&line);
        let wave = match self.effect {
            Effect::Water(from, to) if covers(from, to) => WATER.at(line, self.clock),
            Effect::Heat(from, to) if covers(from, to) => HEAT.at(line, self.clock),
            _ => 0,
        };
        let wave = wave * i32::from(self.strength) / i32::from(FULL_STRENGTH);
        let shock = self.shock.map_or(0, |(origin, age)| {
            let distance = (line - origin).abs();
            let behind = i32::from(age) * SHOCK.lines / SHOCK.frames - distance;
            let left =
                i32::from(SHOCK_FRAMES - age) * i32::from((0..2 * SHOCK.lines).contains(&behind));
            SHOCK.at(distance, age.into()) * left / i32::from(SHOCK_FRAMES)
        });
        let slip = self.tear * SLIPS[line as usize / SLAB_LINES] / 4;
        ((wave + shock + ONE / 2).div_euclid(ONE) + slip + self.jolt().0).clamp(-TILE, TILE)
    }
}
