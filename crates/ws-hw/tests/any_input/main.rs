//! Nothing that a program, a host or a save state does makes the hardware panic, hang or lose time.

mod actions;
mod states;

use actions::{Action, act, actions, config, consoles};
use proptest::prelude::*;
use ws_hw::bits::{SoundOutput, SoundTest};
use ws_hw::{Bus, CYCLES_PER_SECOND, Hardware, SAMPLE_RATE, port};

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn every_action_ends_within_two_long_frames_and_the_sound_keeps_pace(
        console in consoles(),
        actions in actions(1500),
    ) {
        let mut hardware = console.power_on();
        let samples_due = |hardware: &Hardware| hardware.cycles() / u64::from(CYCLES_PER_SECOND / SAMPLE_RATE);
        let samples_before_boot = samples_due(&hardware);
        for action in &actions {
            let start = hardware.cycles();
            act(&mut hardware, action);
            prop_assert!(hardware.cycles() - start <= 2 * 256 * 256, "{action:?}");
            prop_assert_eq!(hardware.samples().len() as u64, samples_due(&hardware) - samples_before_boot);
        }
    }

    /// Any bit of the test port makes the mixer go a sample at a time.
    #[test]
    fn sound_is_the_same_when_mixed_in_batches(
        writes in prop::collection::vec((port::PITCH..=port::SOUND_CONTROL, any::<u8>(), 0..20_000_u32), 100),
        console in consoles(),
    ) {
        let [batched, single] = [SoundTest::empty(), SoundTest::UNUSED].map(|test| {
            let mut hardware = console.power_on();
            hardware.write_port(port::SOUND_OUTPUT, SoundOutput::HEADPHONES.bits());
            hardware.write_port(port::SOUND_TEST, test.bits());
            for &(port, value, cycles) in &writes {
                hardware.write_port(port, value);
                hardware.spend(cycles);
            }
            hardware.samples().to_vec()
        });
        prop_assert!(batched == single);
    }

    #[test]
    fn catching_up_late_gives_what_going_cycle_by_cycle_does(
        console in consoles(),
        actions in actions(600),
    ) {
        let (mut lazy, mut eager) = (console.power_on(), console.power_on());
        for action in &actions {
            if let Action::Spend(cycles) = *action {
                lazy.advance(cycles);
                (0..cycles).for_each(|_| eager.spend(1));
            } else {
                prop_assert_eq!(act(&mut lazy, action), act(&mut eager, action), "{:?}", action);
            }
        }
        lazy.catch_up_sound();
        prop_assert_eq!(lazy.samples(), eager.samples());
        prop_assert_eq!(lazy.picture(), eager.picture());
    }
}
