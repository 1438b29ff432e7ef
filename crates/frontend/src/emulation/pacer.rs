//! Keeps emulated time in step with the host's clock.

use std::time::{Duration, Instant};

use ws_hw::CYCLES_PER_SECOND;

/// Delays up to this are made good. After a longer one, such as a suspend, racing to catch up
/// would get the player killed, so the time is written off.
const MAX_CATCH_UP: Duration = Duration::from_millis(200);

/// Deadlines are absolute, so late wake-ups do not add up.
pub struct Pacer {
    due: Instant,
}

impl Pacer {
    pub fn new(now: Instant) -> Self {
        Self { due: now }
    }

    /// Notes that `cycles` more have been emulated.
    pub fn advance(&mut self, cycles: u64, now: Instant) {
        self.due += Duration::from_secs(cycles) / CYCLES_PER_SECOND;
        if now.saturating_duration_since(self.due) > MAX_CATCH_UP {
            self.due = now;
        }
    }

    pub fn due(&self) -> Instant {
        self.due
    }

    /// How long until the next frame is due.
    pub fn delay(&self, now: Instant) -> Duration {
        self.due.saturating_duration_since(now)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use proptest::prelude::*;
    use ws_hw::CYCLES_PER_FRAME;

    const FRAME: u64 = CYCLES_PER_FRAME as u64;

    proptest! {
        #![proptest_config(witch_tests::seeded(32))]

        #[test]
        fn a_minute_has_4528_frames_however_late_the_wake_ups(
            lateness in prop::collection::vec(0..13_000_u64, 1..50),
        ) {
            let start = Instant::now();
            let (mut pacer, mut now, mut frames) = (Pacer::new(start), start, 0);
            while now - start < Duration::from_mins(1) {
                pacer.advance(FRAME, now);
                now += pacer.delay(now);
                now += Duration::from_micros(lateness[frames % lateness.len()]);
                frames += 1;
            }
            prop_assert!((4528..=4529).contains(&frames), "{frames} frames");
        }
    }

    #[test]
    fn a_short_stall_is_made_good_and_a_long_one_is_not() {
        let frames_without_sleep = |stall| {
            let start = Instant::now();
            let mut pacer = Pacer::new(start);
            (0..1000)
                .take_while(|_| {
                    pacer.advance(FRAME, start + stall);
                    pacer.delay(start + stall).is_zero()
                })
                .count()
        };
        assert_eq!(frames_without_sleep(Duration::from_millis(100)), 7);
        assert_eq!(frames_without_sleep(Duration::from_secs(5)), 1);
    }
}
