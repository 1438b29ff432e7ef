//! Save states: whole ones carry on exactly, and damaged ones do no harm.

use ciborium::Value;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use ws_hw::bits::SerialStatus;
use ws_hw::{Bus, CYCLES_PER_SECOND, Hardware, Memory, Model, StateError, VBLANK_LINE, port};

use crate::actions::{Action, Console, Slot, act, actions, config, consoles};

const WITH_EEPROM_AND_CLOCK: Slot = Slot::Image {
    save: 0x20,
    flags: 4,
    mapper: 1,
};

fn encode(hardware: &Hardware) -> Vec<u8> {
    let mut bytes = Vec::new();
    ciborium::into_writer(&hardware.state(), &mut bytes).unwrap();
    bytes
}

fn tree(hardware: &Hardware) -> Value {
    Value::serialized(&hardware.state()).unwrap()
}

fn power_on(model: Model, slot: Slot) -> Hardware {
    Console {
        model: model.into(),
        rom_size: 16,
        slot,
    }
    .power_on()
}

/// Every optional part of its state is there.
fn busy_console() -> Hardware {
    let mut hardware = power_on(Model::Color, WITH_EEPROM_AND_CLOCK);
    hardware.write_port(port::SERIAL_STATUS, SerialStatus::ON.bits());
    hardware.write_port(port::SERIAL_DATA, 1);
    hardware
}

fn leaves(value: &mut Value) -> Vec<&mut Value> {
    match value {
        Value::Map(fields) => fields
            .iter_mut()
            .flat_map(|(_, value)| leaves(value))
            .collect(),
        Value::Array(items) => items.iter_mut().flat_map(leaves).collect(),
        leaf => vec![leaf],
    }
}

/// The name of every field, with those of its parents.
fn paths(value: &Value) -> Vec<String> {
    match value {
        Value::Map(fields) => fields
            .iter()
            .flat_map(|(name, value)| {
                let name = name.as_text().unwrap();
                let children = paths(value)
                    .into_iter()
                    .map(move |child| format!("{name}.{child}"));
                std::iter::once(name.to_owned()).chain(children)
            })
            .collect(),
        Value::Array(items) => paths(&items[0]),
        _ => Vec::new(),
    }
}

fn remove(value: &mut Value, path: &str) {
    match (value, path.split_once('.')) {
        (Value::Array(items), _) => remove(&mut items[0], path),
        (Value::Map(fields), None) => fields.retain(|(name, _)| name.as_text() != Some(path)),
        (Value::Map(fields), Some((first, rest))) => {
            let field = fields
                .iter_mut()
                .find(|(name, _)| name.as_text() == Some(first));
            remove(&mut field.unwrap().1, rest);
        }
        _ => panic!("no field {path}"),
    }
}

fn reverse_and_extend(value: &mut Value) {
    if let Value::Map(fields) = value {
        fields.reverse();
        for (_, value) in &mut *fields {
            reverse_and_extend(value);
        }
        fields.push(("from_a_later_version".into(), 1.into()));
    }
}

/// Says whether the state was taken. If so, the hardware has to run on at its usual pace.
fn restores_and_runs(hardware: &Hardware, state: &Value, actions: &[Action]) -> bool {
    let mut hardware = hardware.clone();
    if !state
        .deserialized()
        .is_ok_and(|state| hardware.restore(state).is_ok())
    {
        return false;
    }
    let wait = [Action::WaitLine(VBLANK_LINE)];
    hardware.peek_ports();
    for action in [Action::Spend(300)].iter().chain(actions).chain(&wait) {
        let start = hardware.cycles();
        act(&mut hardware, action);
        assert!(hardware.cycles() - start <= 2 * 256 * 256, "{action:?}");
    }
    true
}

proptest! {
    #![proptest_config(config(40))]

    #[test]
    fn a_restored_state_reads_shows_and_sounds_as_the_unbroken_run(
        console in consoles(),
        start in select(&[0, CYCLES_PER_SECOND - 50_000]),
        stretches in prop::collection::vec((actions(150), prop::option::of(0..256_u32)), 5),
    ) {
        let mut unbroken = console.power_on();
        unbroken.spend(start);
        for (actions, cycle_of_vblank) in &stretches {
            let mut restored = console.power_on();
            restored.restore(ciborium::from_reader(&encode(&unbroken)[..]).unwrap()).unwrap();
            unbroken.clear_samples();
            let ending = cycle_of_vblank.map(|cycle| [Action::WaitLine(VBLANK_LINE), Action::Spend(cycle)]);
            for action in actions.iter().chain(ending.iter().flatten()) {
                prop_assert_eq!(act(&mut restored, action), act(&mut unbroken, action));
                prop_assert_eq!(restored.cycles(), unbroken.cycles());
                prop_assert!(restored.picture() == unbroken.picture());
            }
            prop_assert!(restored.samples() == unbroken.samples());
            prop_assert_eq!(restored.peek_ports(), unbroken.peek_ports());
            prop_assert!(encode(&restored) == encode(&unbroken));
        }
    }

    #[test]
    fn no_mix_of_damaged_numbers_makes_the_hardware_panic_or_hang(
        console in consoles(),
        before in actions(300),
        damage in prop::collection::vec((any::<Index>(), any::<u8>()), 1..300),
        after in actions(300),
    ) {
        let mut hardware = console.power_on();
        for action in &before {
            act(&mut hardware, action);
        }
        let mut state = tree(&hardware);
        // The one signed field: a byte with its top bit set would only get the state refused.
        remove(&mut state, "sound.sweep.amount");
        let mut numbers = leaves(&mut state);
        numbers.retain(|leaf| leaf.is_integer());
        for (place, byte) in damage {
            let number = place.index(numbers.len());
            *numbers[number] = byte.into();
        }
        prop_assert!(restores_and_runs(&hardware, &state, &after));
    }
}

proptest! {
    #![proptest_config(config(1))]

    #[test]
    fn no_field_at_an_extreme_makes_the_hardware_panic_or_hang(before in actions(600), after in actions(60)) {
        let mut hardware = busy_console();
        for action in &before {
            act(&mut hardware, action);
        }
        // Switches on every unit, so that each field is put to use.
        for (port, value) in [
            (port::SYSTEM_MODE, 0x80), (port::DISPLAY_CONTROL, 0x3F), (port::LAST_LINE, 158),
            (port::SOUND_CONTROL, 0xCF), (port::SOUND_TEST, 1), (port::SOUND_OUTPUT, 0x09),
            (port::HYPER_VOICE_CONTROL, 0x80), (port::HYPER_VOICE_ROUTING, 0), (port::SOUND_DMA_LENGTH, 9),
            (port::SOUND_DMA_CONTROL, 0x9B), (port::SERIAL_STATUS, 0x80), (port::SERIAL_DATA, 0),
            (port::CLOCK_CONTROL, 0x14),
        ] {
            hardware.write_port(port, value);
        }
        let after = [&[Action::Out(port::DMA_CONTROL, 0x80)], &after[..]].concat();
        let whole = tree(&hardware);
        for leaf in 0..leaves(&mut whole.clone()).len() {
            // The largest number that the field's type takes, and the smallest.
            for extremes in [&[u64::MAX, u32::MAX.into(), 0xFFFF, 0xFF][..], &[0]] {
                _ = extremes.iter().any(|&extreme| {
                    let mut state = whole.clone();
                    *leaves(&mut state)[leaf] = extreme.into();
                    restores_and_runs(&hardware, &state, &after)
                });
            }
        }
    }
}

#[test]
fn every_field_has_a_default() {
    let hardware = busy_console();
    let whole = tree(&hardware);
    for path in paths(&whole) {
        let mut state = whole.clone();
        remove(&mut state, &path);
        assert!(restores_and_runs(&hardware, &state, &[]), "{path}");
    }
}

#[test]
fn the_order_of_fields_and_unknown_fields_make_no_difference() {
    let hardware = busy_console();
    let mut state = tree(&hardware);
    reverse_and_extend(&mut state);
    let mut restored = power_on(Model::Color, WITH_EEPROM_AND_CLOCK);
    restored.restore(state.deserialized().unwrap()).unwrap();
    assert!(encode(&restored) == encode(&hardware));
}

/// A renamed field would silently take its default in every older state.
#[test]
fn the_stored_names_are_those_of_the_list() {
    let mut stored = paths(&tree(&busy_console()));
    stored.sort();
    let listed: Vec<_> = include_str!("stored_names.txt").lines().collect();
    assert_eq!(stored, listed);
}

#[test]
fn a_memory_of_the_wrong_length_is_refused() {
    let with_sram = Slot::Bare { sram_size: 8 };
    for slot in [with_sram, WITH_EEPROM_AND_CLOCK, Slot::WonderWitch] {
        let hardware = power_on(Model::Mono, slot);
        let whole = tree(&hardware);
        for leaf in 0..leaves(&mut whole.clone()).len() {
            let mut state = whole.clone();
            if let Value::Bytes(bytes) = leaves(&mut state).swap_remove(leaf) {
                bytes.pop();
                assert!(!restores_and_runs(&hardware, &state, &[]));
            }
        }
    }
}

#[test]
fn a_state_of_other_hardware_is_refused_and_changes_nothing() {
    let state = power_on(Model::Color, Slot::WonderWitch).state();
    let mut mono = power_on(Model::Mono, Slot::WonderWitch);
    assert_eq!(
        mono.restore(state.clone()),
        Err(StateError::OtherModel(Model::Color))
    );
    let mut hardware = busy_console();
    let before = encode(&hardware);
    let error = hardware.restore(state).unwrap_err();
    assert!(matches!(error, StateError::OtherMemory(cause) if cause.memory == Memory::Sram));
    assert!(encode(&hardware) == before);
}

#[test]
fn a_state_holds_flash_but_no_rom() {
    let size = |slot| {
        let console = Console {
            model: Model::Color.into(),
            rom_size: 512 << 10,
            slot,
        };
        encode(&console.power_on()).len() >> 10
    };
    let with_rom = size(Slot::Image {
        save: 4,
        flags: 4,
        mapper: 1,
    });
    assert!(with_rom < 512);
    assert!((512..=513).contains(&(size(Slot::WonderWitch) - with_rom)));
}

#[test]
fn a_state_from_before_writes_took_time_goes_on_without_it() {
    const READY: u8 = 1 << 1;
    let mut hardware = power_on(Model::Mono, WITH_EEPROM_AND_CLOCK);
    let mut state = tree(&hardware);
    remove(&mut state, "system.times_writes");
    remove(&mut state, "system.variant");
    hardware.restore(state.deserialized().unwrap()).unwrap();
    hardware.write_port_word(port::EEPROM_COMMAND, 0x140);
    hardware.write_port(port::EEPROM_CONTROL, 0x20);
    hardware.spend(32);
    assert_eq!(hardware.read_port(port::EEPROM_CONTROL) & READY, READY);
}
