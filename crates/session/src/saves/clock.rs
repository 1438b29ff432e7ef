//! The `.rtc` file: a cartridge's clock, and the host's time at which it read so.

use anyhow::{Result, bail};
use ws_hw::ClockState;

const ARES_SIZE: usize = 18;
const MESEN_SIZE: usize = 19;
const STATUS: usize = 7;

/// The host's time, in seconds since 1970.
pub fn now() -> u64 {
    chrono::Utc::now().timestamp().max(0) as u64
}

/// A clock that has been set by the one on the user's wall.
pub fn local() -> ClockState {
    let offset = chrono::Local::now().offset().local_minus_utc();
    ClockState::at_unix_time(now().saturating_add_signed(offset.into()))
}

/// In the layout of ares.
pub fn encode(clock: ClockState, now: u64) -> Vec<u8> {
    let time = now.to_le_bytes();
    [&clock.date_time[..], &[clock.status], &time, &clock.alarm].concat()
}

/// Reads the layout of ares or of MesenCE, and lets the time since saving pass.
pub fn decode(file: &[u8], now: u64) -> Result<ClockState> {
    let (saved_at, alarm) = match file.len() {
        ARES_SIZE => (u64::from_le_bytes(file[8..16].try_into()?), &file[16..]),
        MESEN_SIZE => (u64::from_be_bytes(file[11..].try_into()?), &file[8..10]),
        size => bail!("a clock has {ARES_SIZE} or {MESEN_SIZE} bytes, not {size}"),
    };
    let mut clock = ClockState {
        date_time: file[..STATUS].try_into()?,
        status: file[STATUS],
        alarm: alarm.try_into()?,
    };
    // A clock that has never run has no time of saving.
    if saved_at != 0 {
        clock.advance(now.saturating_sub(saved_at));
    }
    Ok(clock)
}

#[cfg(test)]
mod tests {
    use super::*;

    const SAVED_AT: u64 = 0x6543_2100;

    #[test]
    fn both_layouts_go_on_by_the_time_since_saving_and_never_back() {
        let start = [0x24, 0x02, 0x28, 3, 0x23, 0x59, 0x30, 0x40];
        let ares = [&start[..], &SAVED_AT.to_le_bytes(), &[7, 8]].concat();
        let mesen = [&start[..], &[7, 8, 0], &SAVED_AT.to_be_bytes()].concat();
        for file in [ares, mesen] {
            let clock = decode(&file, SAVED_AT + 45).unwrap();
            assert_eq!(clock.date_time, [0x24, 0x02, 0x29, 4, 0, 0, 0x15]);
            assert_eq!((clock.status, clock.alarm), (0x40, [7, 8]));
            assert_eq!(decode(&encode(clock, 99), 99).unwrap(), clock);
            assert_eq!(decode(&file, 1).unwrap().date_time[5..], [0x59, 0x30]);
        }
    }
}
