//! The real-time clock.

use proptest::prelude::*;
use ws_hw::bits::Interrupts;
use ws_hw::{Bus, CYCLES_PER_LINE, CYCLES_PER_SECOND, ClockState, Model, port};

use super::{byte, with_footer};
use crate::bench::Bench;

const RESET: u8 = 0x10;
const STATUS: u8 = 0x12;
const DATE_TIME: u8 = 0x14;
const TIME: u8 = 0x16;
const ALARM: u8 = 0x18;
const BUSY: u8 = 0x10;
const READY: u8 = 0x80;
const HOURS_24: u8 = 0x40;
const DAY: u64 = 86_400;

struct Clock(Bench);

impl Clock {
    fn new() -> Self {
        Self(with_footer(Model::Mono, &[(byte::MAPPER, 1)]))
    }

    fn at(time: [u8; 3], status: u8, alarm: [u8; 2]) -> Self {
        let mut clock = Self::new();
        clock.write(STATUS, &[status]);
        clock.write(TIME, &time);
        clock.write(ALARM, &alarm);
        clock.0.enable(Interrupts::CARTRIDGE);
        clock
    }

    fn flags(&mut self) -> u8 {
        self.0.read_port(port::CLOCK_CONTROL) & (BUSY | READY)
    }

    /// The cycles until the mapper is ready.
    fn wait(&mut self) -> u32 {
        let mut cycles = 0;
        while self.flags() & READY == 0 {
            self.0.spend(1);
            cycles += 1;
            assert!(cycles < 1000);
        }
        cycles
    }

    fn write(&mut self, command: u8, bytes: &[u8]) {
        for (index, &byte) in bytes.iter().enumerate() {
            self.0.write_port(port::CLOCK_DATA, byte);
            if index == 0 {
                self.0.write_port(port::CLOCK_CONTROL, command);
            }
            self.wait();
        }
        assert_eq!(self.flags(), READY);
    }

    fn read(&mut self, command: u8) -> Vec<u8> {
        self.0.write_port(port::CLOCK_CONTROL, command + 1);
        let mut bytes = Vec::new();
        loop {
            self.wait();
            let is_last = self.flags() == READY;
            bytes.push(self.0.read_port(port::CLOCK_DATA));
            if is_last {
                return bytes;
            }
        }
    }

    fn run_to(&mut self, cycle: u32) {
        let now = self.0.cycles() as u32;
        self.0.spend(cycle - now);
    }

    /// Whether the line is held at this cycle: if so, acknowledging does not clear the interrupt.
    fn is_held_at(&mut self, cycle: u32) -> bool {
        self.run_to(cycle);
        self.0.take_interrupts();
        self.0.take_interrupts() == Interrupts::CARTRIDGE
    }
}

fn after(seconds: u64, status: u8, date_time: [u8; 7]) -> [u8; 7] {
    let mut clock = ClockState {
        date_time,
        status,
        alarm: [0; 2],
    };
    clock.advance(seconds);
    clock.date_time
}

#[test]
fn each_command_has_its_own_length() {
    let mut clock = Clock::new();
    for (command, length) in [
        (STATUS, 1),
        (DATE_TIME, 7),
        (TIME, 3),
        (ALARM, 2),
        (0x1A, 2),
    ] {
        assert_eq!(clock.read(command).len(), length);
        clock.write(command, &vec![0; length]);
    }
    assert_eq!(clock.read(0x1A), [0xFF; 2]);
}

#[test]
fn a_byte_takes_64_cycles_and_the_first_follows_the_command_unprompted() {
    let mut clock = Clock::new();
    clock.0.write_port(port::CLOCK_CONTROL, RESET);
    assert_eq!(clock.wait(), 64);
    // Ready cannot be written.
    clock.0.write_port(port::CLOCK_CONTROL, READY | (ALARM + 1));
    assert_eq!(clock.0.read_port(port::CLOCK_CONTROL), ALARM + 1);
    assert_eq!(clock.wait(), 128);
    clock.0.spend(500);
    assert_eq!(clock.flags(), BUSY | READY);
    clock.0.read_port(port::CLOCK_DATA);
    assert_eq!(clock.wait(), 64);
}

#[test]
fn ready_stays_set_after_the_last_byte() {
    let mut clock = Clock::new();
    clock.read(STATUS);
    clock.0.read_port(port::CLOCK_DATA);
    assert_eq!(clock.flags(), READY);
}

#[test]
fn an_invalid_command_stays_busy_until_it_is_stopped() {
    for command in 0x1C..=0x1F {
        let mut clock = Clock::new();
        clock.0.write_port(port::CLOCK_CONTROL, command);
        clock.0.spend(10_000);
        assert_eq!(clock.flags(), BUSY);
        clock.0.write_port(port::CLOCK_CONTROL, 0);
        assert_eq!(clock.flags(), 0);
    }
}

#[test]
fn peeking_at_the_ports_sees_a_waiting_byte_and_starts_no_other() {
    let mut clock = Clock::new();
    clock.0.write_port(port::CLOCK_CONTROL, TIME + 1);
    clock.0.spend(128);
    let seen = clock.0.peek_ports()[usize::from(port::CLOCK_CONTROL)];
    assert_eq!(seen, Some(READY | (TIME + 1)));
    assert_eq!(clock.flags(), BUSY | READY);
}

#[test]
fn a_new_chip_says_once_that_power_was_lost_and_the_status_has_four_switches() {
    let mut clock = Clock::new();
    assert_eq!([clock.read(STATUS), clock.read(STATUS)], [[0x82], [0x02]]);
    clock.write(STATUS, &[0xFF]);
    assert_eq!(clock.read(STATUS), [0x6A]);
}

#[test]
fn either_reset_command_clears_everything() {
    for command in [RESET, RESET + 1] {
        let mut clock = Clock::at([1, 2, 3], 0x6A, [4, 5]);
        clock.write(DATE_TIME, &[0x24, 0x12, 0x31, 2, 0x11, 0x22, 0x33]);
        clock.write(command, &[0]);
        assert_eq!(clock.read(DATE_TIME), [0, 1, 1, 0, 0, 0, 0]);
        assert_eq!([clock.read(STATUS), clock.read(ALARM)].concat(), [0; 3]);
    }
}

#[test]
fn a_second_passes_every_3072000_cycles_and_no_carry_tears_a_reading() {
    let mut clock = Clock::at([0x09, 0x59, 0x59], HOURS_24, [0; 2]);
    clock.run_to(CYCLES_PER_SECOND - 150);
    assert_eq!(clock.read(TIME), [0x09, 0x59, 0x59]);
    assert_eq!(clock.read(TIME), [0x10, 0, 0]);
    for (cycle, second) in [(2 * CYCLES_PER_SECOND - 1, 0), (2 * CYCLES_PER_SECOND, 1)] {
        clock.run_to(cycle);
        assert_eq!(clock.0.real_time_clock().unwrap().date_time[6], second);
    }
}

#[test]
fn the_hour_has_its_top_bit_from_noon_on_in_both_modes() {
    let mut clock = Clock::at([0x13, 0, 0], HOURS_24, [0; 2]);
    assert_eq!(clock.read(TIME)[0], 0x93);
    clock.write(STATUS, &[0]);
    assert_eq!(clock.read(TIME)[0], 0x81);
    for (status, noon) in [(0, 0x80), (HOURS_24, 0x92)] {
        assert_eq!(
            after(1, status, [0, 1, 1, 0, 0x11, 0x59, 0x59]),
            [0, 1, 1, 0, noon, 0, 0]
        );
    }
}

#[test]
fn every_fourth_year_is_a_leap_year_and_the_weekday_steps_at_midnight() {
    for ([year, month, day, weekday], next) in [
        ([0x00, 0x02, 0x28, 0], [0x00, 0x02, 0x29, 1]),
        ([0x12, 0x02, 0x28, 3], [0x12, 0x02, 0x29, 4]),
        ([0x10, 0x02, 0x28, 3], [0x10, 0x03, 0x01, 4]),
        ([0x10, 0x09, 0x30, 3], [0x10, 0x10, 0x01, 4]),
        ([0x99, 0x12, 0x31, 6], [0x00, 0x01, 0x01, 0]),
    ] {
        let midnight = after(1, 0, [year, month, day, weekday, 0x91, 0x59, 0x59]);
        assert_eq!(midnight[..], [&next[..], &[0; 3]].concat());
    }
}

#[test]
fn unix_time_gives_the_date_and_the_weekday() {
    // Friday 13 February 2009, 23:31:30.
    let clock = ClockState::at_unix_time(1_234_567_890);
    assert_eq!(clock.date_time, [0x09, 0x02, 0x13, 5, 0xA3, 0x31, 0x30]);
    assert_eq!(clock.status, HOURS_24);
}

#[test]
fn the_host_sets_the_clock_and_what_is_out_of_range_gets_its_lowest_value() {
    let mut clock = Clock::new();
    let date_time = [0x24, 0x13, 0x1A, 7, 0x15, 0x60, 0x59];
    clock.0.set_real_time_clock(ClockState {
        date_time,
        status: 0x55,
        alarm: [1, 2],
    });
    assert_eq!(clock.read(DATE_TIME), [0x24, 1, 1, 0, 0x95, 0, 0x59]);
    assert_eq!(
        [clock.read(STATUS), clock.read(ALARM)].concat(),
        [HOURS_24, 1, 2]
    );
}

#[test]
fn the_alarm_holds_the_line_for_the_minute_that_matches() {
    for (time, expected) in [
        ([0x13, 0x29, 0x59], [false, true]),
        ([0x13, 0x30, 0x59], [true, false]),
        ([0x01, 0x29, 0x59], [false, false]),
    ] {
        let mut clock = Clock::at(time, HOURS_24 | 0x20, [0x93, 0x30]);
        let cycles = [CYCLES_PER_SECOND - 1, CYCLES_PER_SECOND];
        assert_eq!(cycles.map(|cycle| clock.is_held_at(cycle)), expected);
    }
}

#[test]
fn each_minute_gives_a_pulse_of_10_ms_that_interrupts_with_no_access() {
    let mut clock = Clock::at([0, 0, 0x59], 0x08, [0; 2]);
    assert!(!clock.is_held_at(CYCLES_PER_SECOND - 1));
    clock.0.spend(CYCLES_PER_LINE);
    assert_eq!(clock.0.take_interrupts(), Interrupts::CARTRIDGE);
    let end = CYCLES_PER_SECOND + CYCLES_PER_SECOND / 100;
    assert_eq!(
        [end - 1, end].map(|cycle| clock.is_held_at(cycle)),
        [true, false]
    );
}

#[test]
fn with_bit_1_the_minute_holds_the_line_until_second_30() {
    let mut clock = Clock::at([0, 0, 0x29], 0x0A, [0; 2]);
    let cycles = [CYCLES_PER_SECOND - 1, CYCLES_PER_SECOND];
    assert_eq!(cycles.map(|cycle| clock.is_held_at(cycle)), [true, false]);
}

#[test]
fn the_mask_picks_a_square_wave_from_the_divider() {
    for (mask, expected) in [
        (0x8000_u16, [true, true, false, false]),
        (0x4000, [true, false, true, false]),
        (0xC000, [true, false, false, false]),
        (0, [false; 4]),
    ] {
        let mut clock = Clock::at([0; 3], 0x02, mask.to_le_bytes());
        let cycles = [1, 3, 5, 7].map(|eighths| eighths * CYCLES_PER_SECOND / 8);
        assert_eq!(cycles.map(|cycle| clock.is_held_at(cycle)), expected);
    }
}

proptest! {
    #![proptest_config(witch_tests::seeded(256))]

    #[test]
    fn two_waits_add_up_from_any_state(
        date_time in any::<[u8; 7]>(),
        status in any::<u8>(),
        [first, second] in prop::array::uniform2(prop_oneof![0..2 * DAY, 0..u64::MAX / 2]),
    ) {
        prop_assert_eq!(
            after(second, status, after(first, status, date_time)),
            after(first + second, status, date_time)
        );
    }
}
