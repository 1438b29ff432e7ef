//! Random consoles, and random things to do with them.

use proptest::prelude::*;
use proptest::sample::select;
use ws_hw::bits::SystemMode;
use ws_hw::{Bus, Cartridge, Hardware, Keys, Variant, address, port};

pub fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        max_shrink_iters: 0,
        ..witch_tests::seeded(cases)
    }
}

#[derive(Clone, Debug)]
pub enum Slot {
    Bare { sram_size: usize },
    Image { save: u8, flags: u8, mapper: u8 },
    WonderWitch,
}

#[derive(Clone, Debug)]
pub struct Console {
    pub model: Variant,
    pub rom_size: usize,
    pub slot: Slot,
}

impl Console {
    /// Its RAM is full of noise, so that whatever is switched on shows and sounds.
    pub fn power_on(&self) -> Hardware {
        let mut rom = noise(self.rom_size);
        let cartridge = match self.slot {
            Slot::Bare { sram_size } => Cartridge::new(&rom, vec![0; sram_size]),
            Slot::Image {
                save,
                flags,
                mapper,
            } => {
                if let Some(end) = rom.last_chunk_mut() {
                    *end = [save, flags, mapper, 0, 0];
                }
                Cartridge::from_image(&rom)
            }
            Slot::WonderWitch => Cartridge::wonderwitch(&rom),
        };
        let mut hardware = Hardware::new(self.model, cartridge);
        hardware.write_port(port::SYSTEM_MODE, SystemMode::COLOR.bits());
        hardware.write(0, &noise(address::COLOR_RAM_SIZE as usize));
        hardware
    }
}

fn noise(size: usize) -> Vec<u8> {
    let steps = std::iter::successors(Some(1_u32), |seed| {
        Some(seed.wrapping_mul(1_664_525).wrapping_add(1_013_904_223))
    });
    steps.take(size).map(|seed| (seed >> 24) as u8).collect()
}

pub fn consoles() -> impl Strategy<Value = Console> {
    let saves = select(&[0x00, 0x01, 0x03, 0x05, 0x0F, 0x10, 0x20, 0x50, 0xFF]);
    let slots = prop_oneof![
        1 => select(&[0, 1, 3, 70_000]).prop_map(|sram_size| Slot::Bare { sram_size }),
        4 => (saves, any::<u8>(), 0..3_u8).prop_map(|(save, flags, mapper)| Slot::Image { save, flags, mapper }),
        1 => Just(Slot::WonderWitch),
    ];
    let sizes = prop_oneof![0..100_usize, 0..600_000_usize];
    (
        select(&[
            Variant::Mono,
            Variant::Color,
            Variant::Crystal,
            Variant::PocketChallenge,
        ]),
        sizes,
        slots,
    )
        .prop_map(|(model, rom_size, slot)| Console {
            model,
            rom_size,
            slot,
        })
}

#[derive(Clone, Debug)]
pub enum Action {
    Out(u8, u8),
    In(u8),
    Write(u32, [u8; 4]),
    Read(u32),
    Spend(u32),
    WaitLine(u8),
    Host(u16),
    /// Unlocks the flash, and sends it this command.
    Flash(u8),
    /// Sends the cartridge's EEPROM a command word, with this start bit.
    Eeprom(u16, u8),
}

pub fn actions(count: usize) -> impl Strategy<Value = Vec<Action>> {
    let value = || prop_oneof![any::<u8>(), select(&[0, 1, 143, 144, 255])];
    let place = || {
        prop_oneof![
            0..address::SRAM,
            address::SRAM..address::ROM_0,
            0..address::END,
            any::<u32>(),
            Just(u32::MAX)
        ]
    };
    let color_mode = value().prop_map(|mode| mode | SystemMode::COLOR.bits());
    let clock_ports = || port::CLOCK_CONTROL..=port::CLOCK_DATA;
    let eeprom_commands = prop_oneof![0x100..0x200_u16, 0x1000..0x2000_u16];
    let action = prop_oneof![
        150 => (0..=port::WIDE_ROM_BANK_1 + 2, value()).prop_map(|(port, value)| Action::Out(port, value)),
        5 => (port::LAST_LINE..=port::NEXT_LINE, value()).prop_map(|(port, value)| Action::Out(port, value)),
        2 => color_mode.prop_map(|mode| Action::Out(port::SYSTEM_MODE, mode)),
        10 => (clock_ports(), value()).prop_map(|(port, value)| Action::Out(port, value)),
        10 => clock_ports().prop_map(Action::In),
        30 => any::<u8>().prop_map(Action::In),
        30 => (place(), any::<[u8; 4]>()).prop_map(|(at, bytes)| Action::Write(at, bytes)),
        10 => place().prop_map(Action::Read),
        30 => (0..600_u32).prop_map(Action::Spend),
        2 => value().prop_map(Action::WaitLine),
        3 => any::<u16>().prop_map(Action::Host),
        5 => select(&[0x10, 0x20, 0x30, 0x80, 0x80, 0x90, 0xA0]).prop_map(Action::Flash),
        5 => (eeprom_commands, select(&[0x10, 0x20, 0x40, 0x80])).prop_map(|(word, start)| Action::Eeprom(word, start)),
    ];
    prop::collection::vec(action, count)
}

/// Gives the byte that the action read, if any.
pub fn act(hardware: &mut Hardware, action: &Action) -> Option<u8> {
    match *action {
        Action::In(port) => return Some(hardware.read_port(port)),
        Action::Read(at) => return Some(hardware.read(at)),
        Action::Out(port, value) => hardware.write_port(port, value),
        Action::Write(at, bytes) => hardware.write(at, &bytes),
        Action::Spend(cycles) => hardware.spend(cycles),
        Action::WaitLine(line) => hardware.wait_line(line),
        Action::Host(bits) => {
            hardware.hold_keys(Keys::from_bits_truncate(bits));
            hardware.receive_serial(bits as u8);
            hardware.plug_headphones(bits % 2 == 0);
            hardware.press_sound_button();
            return hardware.take_serial_output();
        }
        Action::Flash(command) => {
            hardware.write_port(port::FLASH_WINDOW, 1);
            for (offset, byte) in [(0xAAA, 0xAA), (0x555, 0x55), (0xAAA, command)] {
                hardware.write(address::SRAM + offset, &[byte]);
            }
        }
        Action::Eeprom(command, start) => {
            hardware.write_port_word(port::CARTRIDGE_EEPROM_COMMAND, command);
            hardware.write_port(port::CARTRIDGE_EEPROM_CONTROL, start);
        }
    }
    None
}
