//! The internal EEPROM, with the short commands of mono mode and the long ones of colour mode.

use ws_hw::{Bus, port};

use crate::bench::Bench;

const START_READ: u8 = 1 << 4;
const START_WRITE: u8 = 1 << 5;
const START_COMMAND: u8 = 1 << 6;
const CYCLES: u32 = 32;

struct Commands {
    read: u16,
    write: u16,
    erase: u16,
    forbid: u16,
    write_all: u16,
    erase_all: u16,
    allow: u16,
}

const SHORT: Commands = Commands {
    read: 0x180,
    write: 0x140,
    erase: 0x1C0,
    forbid: 0x100,
    write_all: 0x110,
    erase_all: 0x120,
    allow: 0x130,
};
const LONG: Commands = Commands {
    read: 0x1800,
    write: 0x1400,
    erase: 0x1C00,
    forbid: 0x1000,
    write_all: 0x1100,
    erase_all: 0x1200,
    allow: 0x1300,
};

struct Chip {
    bench: Bench,
    commands: Commands,
}

impl Chip {
    /// The mono model, the Color in colour mode, and the Color in mono mode.
    fn all() -> [Self; 3] {
        let mut mono_mode = Bench::color();
        mono_mode.write_port(port::SYSTEM_MODE, 0);
        [
            (Bench::mono(), SHORT),
            (Bench::color(), LONG),
            (mono_mode, SHORT),
        ]
        .map(|(bench, commands)| Self { bench, commands })
    }

    fn send(&mut self, start: u8, command: u16, data: u16) {
        self.bench.write_port_word(port::EEPROM_DATA, data);
        self.bench.write_port_word(port::EEPROM_COMMAND, command);
        self.bench.write_port(port::EEPROM_CONTROL, start);
        self.bench.spend(CYCLES);
    }

    fn read(&mut self, word: u16) -> u32 {
        self.send(START_READ, self.commands.read + word, 0);
        self.bench.register(port::EEPROM_DATA, 2)
    }

    fn write(&mut self, word: u16, data: u16) {
        self.send(START_WRITE, self.commands.write + word, data);
    }

    fn command(&mut self, command: u16) {
        self.send(START_COMMAND, command, 0);
    }
}

#[test]
fn a_word_is_written_without_erasing_and_is_erased_to_ones() {
    for mut chip in Chip::all() {
        chip.write(5, 0x00FF);
        chip.write(5, 0x1234);
        chip.command(chip.commands.erase + 6);
        assert_eq!(
            [4, 5, 6, 7].map(|word| chip.read(word)),
            [0, 0x1234, 0xFFFF, 0]
        );
    }
}

#[test]
fn writing_and_erasing_everything_spares_the_protected_words() {
    for mut chip in Chip::all() {
        chip.send(START_WRITE, chip.commands.write_all, 0xBEEF);
        assert_eq!(
            [0, 0x2F, 0x3F].map(|word| chip.read(word)),
            [0xBEEF, 0xBEEF, 0]
        );
        chip.command(chip.commands.erase_all);
        assert_eq!(
            [0, 0x2F, 0x3F].map(|word| chip.read(word)),
            [0xFFFF, 0xFFFF, 0]
        );
    }
}

#[test]
fn protection_starts_at_word_0x30() {
    for mut chip in Chip::all() {
        let name = chip.read(0x30);
        chip.write(0x2F, 1);
        chip.write(0x30, 1);
        chip.command(chip.commands.erase + 0x30);
        assert_eq!([chip.read(0x2F), chip.read(0x30)], [1, name]);
    }
}

#[test]
fn nothing_changes_between_forbid_and_allow() {
    for mut chip in Chip::all() {
        chip.command(chip.commands.forbid);
        chip.write(1, 7);
        chip.send(START_WRITE, chip.commands.write_all, 7);
        chip.command(chip.commands.erase + 1);
        chip.command(chip.commands.erase_all);
        assert_eq!(chip.read(1), 0);
        chip.command(chip.commands.allow);
        chip.write(1, 7);
        assert_eq!(chip.read(1), 7);
    }
}

#[test]
fn a_write_needs_its_leading_one_and_exactly_its_own_start_bit() {
    for mut chip in Chip::all() {
        let Commands {
            write,
            forbid: leading_one,
            ..
        } = chip.commands;
        chip.send(START_WRITE, write - leading_one, 7);
        chip.send(START_WRITE | START_COMMAND, write, 7);
        chip.send(START_COMMAND, write, 7);
        assert_eq!(chip.read(0), 0);
    }
}

#[test]
fn a_command_takes_32_cycles() {
    for (start, command, busy) in [
        (START_READ, SHORT.read, 0x80),
        (START_COMMAND, SHORT.allow, 0x81),
    ] {
        let mut bench = Bench::mono();
        bench.write_port_word(port::EEPROM_COMMAND, command);
        bench.write_port(port::EEPROM_CONTROL, start);
        bench.spend(CYCLES - 1);
        assert_eq!(bench.read_port(port::EEPROM_CONTROL), busy);
        bench.spend(1);
        assert_eq!(bench.read_port(port::EEPROM_CONTROL), 0x83);
    }
}

#[test]
fn the_color_has_1024_words_and_keeps_its_volume_in_byte_0x83() {
    let [_, mut color, _] = Chip::all();
    color.write(0x01, 7);
    color.write(0x2F, 7);
    assert_eq!(
        [0x41, 0x201, 0x3EF].map(|word| color.read(word)),
        [0x0300, 0, 0]
    );
}

#[test]
fn the_owner_is_named_after_the_console() {
    let alphabet = b" 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let names = Chip::all().map(|mut chip| {
        let codes = (0x30..0x38).flat_map(|word| (chip.read(word) as u16).to_le_bytes());
        codes
            .map(|code| char::from(alphabet[usize::from(code)]))
            .collect::<String>()
    });
    assert_eq!(
        names,
        ["WONDERSWAN      ", "WONDERSWANCOLOR ", "WONDERSWANCOLOR "]
    );
}

#[test]
fn a_change_keeps_the_chip_busy_for_milliseconds() {
    const READY: u8 = 1 << 1;
    for mut chip in Chip::all() {
        let Commands {
            write,
            erase,
            erase_all,
            write_all,
            ..
        } = chip.commands;
        for (start, command, milliseconds) in [
            (START_WRITE, write, 4),
            (START_COMMAND, erase, 4),
            (START_COMMAND, erase_all, 8),
            (START_WRITE, write_all, 16),
        ] {
            chip.send(start, command, 0);
            let readings = [milliseconds * 3072 - 1, 1].map(|cycles| {
                chip.bench.spend(cycles);
                chip.bench.read_port(port::EEPROM_CONTROL) & READY
            });
            assert_eq!(readings, [0, READY]);
        }
    }
}
