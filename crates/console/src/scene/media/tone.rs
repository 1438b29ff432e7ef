//! The pitch of a sound, from how unlike itself it is after each delay.
//!
//! A period is seldom a whole number of samples. So it finds the first delay after which the samples
//! repeat, and then the most periods that fit in that.

use std::cell::OnceCell;
use std::f64::consts::GOLDEN_RATIO;

use ws_hw::{SAMPLE_RATE, Sample};

use super::clip::Sides;

/// Of 20 Hz, in samples.
const LONGEST_PERIOD: usize = SAMPLE_RATE as usize / 20;
/// A long sound is compared at this many places, spread all over it.
const MOST_PLACES: usize = 8192;
/// The share of the mean unlikeness that an envelope or a little noise may leave after a period.
const SLACK: f64 = 0.12;
/// The chip's waves are steps, so a delay that misses a period by part of a sample is that part as
/// unlike as a delay of one sample is. This much more still counts as alike, up to a share of the mean.
const SLACK_OF_A_MISS: f64 = 1.5;
const MOST_FOR_A_MISS: f64 = 0.55;
/// So many multiples of a period are tried.
const MULTIPLES: usize = 24;

/// The fundamental in Hz, unless the sound does not repeat.
pub fn fundamental(samples: &[Sample], sides: Sides) -> Option<f64> {
    let delays = Delays::of(samples, sides)?;
    let (first, mean) = delays.first_repeat()?;
    let repeat = delays.measure(first);
    let fits = |&periods: &usize| {
        let period = repeat / periods as f64;
        // Any other multiple would also suit a longer period.
        let multiples = (1..periods.max(MULTIPLES)).filter(|&it| are_coprime(it, periods));
        let lengths = multiples
            .map(|it| it as f64 * period)
            .take_while(|&it| it < delays.longest as f64);
        let (mut count, mut missed, mut unlike) = (0.0, 0.0, 0.0);
        for length in lengths {
            count += 1.0;
            missed += (length - length.round()).abs();
            unlike += delays.unlikeness(length.round() as usize);
        }
        let for_misses =
            (SLACK_OF_A_MISS * missed * delays.unlikeness(1)).min(MOST_FOR_A_MISS * mean * count);
        unlike <= for_misses + SLACK * mean * count
    };
    let periods = (2..=first / 2).rev().find(fits).unwrap_or(1);
    Some(f64::from(SAMPLE_RATE) * periods as f64 / repeat)
}

struct Delays<'a> {
    samples: &'a [Sample],
    sides: Sides,
    places: Vec<usize>,
    longest: usize,
    known: Vec<OnceCell<f64>>,
}

impl<'a> Delays<'a> {
    fn of(samples: &'a [Sample], sides: Sides) -> Option<Self> {
        let longest = LONGEST_PERIOD.min(samples.len() / 2);
        let span = samples.len().checked_sub(longest + 1)?;
        // Even strides could meet a wave at one phase only. Multiples of the golden ratio cannot.
        let place = |index: usize| match span {
            ..=MOST_PLACES => index,
            _ => ((index as f64 * GOLDEN_RATIO).fract() * span as f64) as usize,
        };
        Some(Self {
            samples,
            sides,
            places: (0..span.min(MOST_PLACES)).map(place).collect(),
            longest,
            known: vec![OnceCell::new(); longest + 2],
        })
    }

    fn unlikeness(&self, delay: usize) -> f64 {
        *self.known[delay].get_or_init(|| {
            let values = |at: usize| {
                self.sides
                    .of(&self.samples[at])
                    .iter()
                    .map(|&it| i64::from(it))
            };
            let pairs = self
                .places
                .iter()
                .flat_map(|&at| values(at).zip(values(at + delay)));
            pairs.map(|(a, b)| (a - b).pow(2)).sum::<i64>() as f64
        })
    }

    /// The bottom of the first deep dip, and the mean unlikeness up to there.
    fn first_repeat(&self) -> Option<(usize, f64)> {
        let mut sum = 0.0;
        (1..=self.longest)
            .take_while(|_| self.unlikeness(1) > 0.0)
            .find_map(|delay| {
                let here = self.unlikeness(delay);
                sum += here;
                let mean = sum / delay as f64;
                (here <= SLACK * mean && here <= self.unlikeness(delay + 1))
                    .then_some((delay, mean))
            })
    }

    /// A dip's delay to a small part of a sample, from the dips at twice it, four times it and so on.
    fn measure(&self, dip: usize) -> f64 {
        let exact = |bottom: usize| {
            let [before, here, after] =
                [bottom - 1, bottom, bottom + 1].map(|it| self.unlikeness(it));
            let slope = (before.max(after) - here).max(1.0);
            bottom as f64 + ((before - after) / slope / 2.0).clamp(-0.5, 0.5)
        };
        let mut delay = exact(dip);
        for times in (1..=self.longest.ilog2()).map(|doublings| f64::from(1 << doublings)) {
            let middle = (times * delay).round() as usize;
            if !(2..self.longest).contains(&middle) {
                break;
            }
            let lower = |a: &usize, b: &usize| self.unlikeness(*a).total_cmp(&self.unlikeness(*b));
            delay = exact((middle - 1..=middle + 1).min_by(lower).unwrap_or(middle)) / times;
        }
        delay
    }
}

fn are_coprime(a: usize, b: usize) -> bool {
    if b == 0 {
        a == 1
    } else {
        are_coprime(b, a % b)
    }
}
