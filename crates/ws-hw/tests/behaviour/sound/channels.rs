//! Waves, noise, sweep and voice.

use ws_hw::bits::{NoiseControl, SoundControl};
use ws_hw::{Bus, SAMPLE_RATE, port};

use super::{GAIN, play};
use crate::bench::Bench;

const SQUARE: [u8; 16] = [
    0, 0, 0, 0, 0, 0, 0, 0, 255, 255, 255, 255, 255, 255, 255, 255,
];
/// The samples 0 to 15, twice.
const RAMP: [u8; 16] = [
    0x10, 0x32, 0x54, 0x76, 0x98, 0xBA, 0xDC, 0xFE, 0x10, 0x32, 0x54, 0x76, 0x98, 0xBA, 0xDC, 0xFE,
];
const STEP_EACH_SAMPLE: u16 = 2048 - 128;
const STEP_EACH_CYCLE: u16 = 2047;
const SWEEP_PITCH: u8 = port::PITCH + 4;
const NOISE_PITCH: u8 = port::PITCH + 6;
const NOISE: SoundControl = SoundControl::CHANNEL_4.union(SoundControl::NOISE);
const SWEEP: SoundControl = SoundControl::CHANNEL_3.union(SoundControl::SWEEP);

/// The next samples on the right, in units of the channels' sum.
fn levels(bench: &mut Bench, samples: usize) -> Vec<i16> {
    bench
        .listen(samples)
        .iter()
        .map(|[_, right]| right / GAIN)
        .collect()
}

#[test]
fn a_tone_is_96000_over_2048_less_the_pitch_hertz() {
    for (channel, pitch) in (0..).zip([0, 1830, 1952, 2032]) {
        let mut bench = play(
            Bench::mono(),
            SoundControl::from_bits_retain(1 << channel),
            SQUARE,
            0xFF,
        );
        bench.write_port_word(port::PITCH + 2 * channel, pitch);
        let second = levels(&mut bench, SAMPLE_RATE as usize);
        let hertz = second.windows(2).filter(|pair| pair[0] < pair[1]).count();
        let expected = 96_000.0 / f64::from(2048 - pitch);
        assert!(
            (hertz as f64 - expected).abs() < 1.0,
            "{hertz} Hz at pitch {pitch}"
        );
    }
}

#[test]
fn a_wave_plays_its_low_nibbles_first_and_freezes_while_off() {
    let mut bench = play(Bench::mono(), SoundControl::CHANNEL_1, RAMP, 0x01);
    bench.write_port_word(port::PITCH, STEP_EACH_SAMPLE);
    assert_eq!(levels(&mut bench, 4), [1, 2, 3, 4]);
    bench.write_port(port::SOUND_CONTROL, 0);
    assert_eq!(levels(&mut bench, 3), [0; 3]);
    bench.write_port(port::SOUND_CONTROL, SoundControl::CHANNEL_1.bits());
    assert_eq!(levels(&mut bench, 2), [5, 6]);
}

#[test]
fn a_new_pitch_waits_for_the_running_step_to_end() {
    let mut bench = play(Bench::mono(), SoundControl::CHANNEL_1, RAMP, 0x01);
    bench.write_port_word(port::PITCH, 2048 - 4 * 128);
    assert_eq!(levels(&mut bench, 1), [1]);
    bench.write_port_word(port::PITCH, STEP_EACH_SAMPLE);
    assert_eq!(levels(&mut bench, 6), [1, 1, 1, 2, 3, 4]);
}

#[test]
fn each_side_gets_the_sample_times_its_own_volume() {
    let mut bench = play(Bench::mono(), SoundControl::CHANNEL_2, [0x77; 16], 0);
    for volume in 0..=u8::MAX {
        bench.write_port(port::VOLUME + 1, volume);
        let expected = [volume / 16, volume % 16].map(|side| 7 * i16::from(side) * GAIN);
        assert_eq!(bench.listen(1), [expected]);
    }
}

#[test]
fn each_noise_tap_has_its_own_sequence_and_period() {
    let after_16_steps = [
        0x7F01, 0x7F1F, 0x7F03, 0x78C1, 0x7F7F, 0x7EFC, 0x7F3F, 0x7F0F,
    ];
    let periods = [32767, 1953, 254, 217, 73, 63, 42, 28];
    for (tap, (start, period)) in (0..).zip(after_16_steps.into_iter().zip(periods)) {
        let mut bench = play(Bench::mono(), NOISE, SQUARE, 0);
        bench.write_port_word(NOISE_PITCH, STEP_EACH_CYCLE);
        bench.write_port(port::NOISE_CONTROL, NoiseControl::all().bits() | tap);
        bench.spend(16);
        assert_eq!(bench.register(port::NOISE_REGISTER, 2), start, "tap {tap}");
        let steps = (1..=32768).find(|_| {
            bench.spend(1);
            bench.register(port::NOISE_REGISTER, 2) == start
        });
        assert_eq!(steps, Some(period), "tap {tap}");
    }
}

#[test]
fn noise_plays_the_newest_bit_of_its_register() {
    let mut bench = play(Bench::mono(), NOISE, RAMP, 0x01);
    bench.write_port_word(NOISE_PITCH, STEP_EACH_SAMPLE);
    bench.write_port(port::NOISE_CONTROL, NoiseControl::all().bits() | 3);
    let bits = (0..15).rev().map(|bit| 15 * (0x78C1 >> bit & 1));
    assert_eq!(levels(&mut bench, 16)[1..], bits.collect::<Vec<i16>>());
}

#[test]
fn the_sweep_adds_its_amount_after_each_whole_interval_and_wraps() {
    let mut bench = play(Bench::mono(), SWEEP, SQUARE, 0);
    bench.write_port_word(SWEEP_PITCH, 4);
    bench.write_port(port::SWEEP_AMOUNT, -3_i8 as u8);
    bench.spend(5000);
    bench.write_port(port::SWEEP_INTERVAL, 2);
    for (before, after) in [(4, 1), (1, 2046)] {
        bench.spend(3 * 8192 - 1);
        assert_eq!(bench.register(SWEEP_PITCH, 2), before);
        bench.spend(1);
        assert_eq!(bench.register(SWEEP_PITCH, 2), after);
    }
}

#[test]
fn the_fast_sweep_counts_cycles() {
    const FAST_SWEEP: u8 = 1 << 1;
    let mut bench = play(Bench::mono(), SWEEP, SQUARE, 0);
    bench.write_port(port::SWEEP_AMOUNT, 1);
    bench.write_port(port::SOUND_TEST, FAST_SWEEP);
    bench.spend(1001);
    assert_eq!(bench.register(SWEEP_PITCH, 2), 1001);
    bench.write_port(port::SWEEP_INTERVAL, 4);
    bench.spend(504);
    assert_eq!(bench.register(SWEEP_PITCH, 2), 1101);
}

#[test]
fn the_test_port_forces_the_waves_but_lets_noise_through() {
    let heard = |control, test| {
        let mut bench = play(Bench::mono(), control, SQUARE, 0xFF);
        bench.write_port_word(NOISE_PITCH, STEP_EACH_SAMPLE);
        bench.write_port(port::NOISE_CONTROL, NoiseControl::all().bits());
        bench.write_port(port::SOUND_TEST, test);
        levels(&mut bench, 64)
    };
    assert_eq!(heard(NOISE, 0x40), heard(NOISE, 0));
    assert_ne!(
        heard(SoundControl::CHANNEL_4, 0x40),
        heard(SoundControl::CHANNEL_4, 0)
    );
}

#[test]
fn the_voice_is_full_half_or_silent_on_each_side_even_with_its_channel_off() {
    let mut bench = play(Bench::mono(), SoundControl::VOICE, SQUARE, 201);
    for (level, sides) in [
        (0b0001, [0, 201]),
        (0b1000, [100, 0]),
        (0b0110, [201, 100]),
        (0b1111, [201, 201]),
    ] {
        bench.write_port(port::VOICE_LEVEL, level);
        assert_eq!(bench.listen(1), [sides.map(|side| side * GAIN)]);
    }
}
