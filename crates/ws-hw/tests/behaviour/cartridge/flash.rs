//! The WonderWitch's flash chip.

use ws_hw::{Bus, Cartridge, Memory, Model, address, port};

use super::{BANK, KIB, byte, image};
use crate::bench::Bench;

const SIZE: usize = 512 * KIB;
const UNLOCK: [(u32, u8); 2] = [(0xAAA, 0xAA), (0x555, 0x55)];

struct Flash(Bench);

impl Flash {
    fn filled_with(byte: u8) -> Self {
        let mut bench = Bench::new(Model::Mono, Cartridge::wonderwitch(&vec![byte; SIZE]));
        bench.write_port(port::FLASH_WINDOW, 1);
        Self(bench)
    }

    fn address_of(&mut self, offset: u32) -> u32 {
        self.0.write_port(port::SRAM_BANK, (offset >> 16) as u8);
        address::SRAM + (offset & 0xFFFF)
    }

    fn write(&mut self, writes: &[(u32, u8)]) {
        for &(offset, byte) in writes {
            let address = self.address_of(offset);
            self.0.write(address, &[byte]);
        }
    }

    fn read(&mut self, offset: u32) -> u8 {
        let address = self.address_of(offset);
        self.0.read(address)
    }

    fn command(&mut self, command: u8) {
        self.write(&UNLOCK);
        self.write(&[(0xAAA, command)]);
    }
}

#[test]
fn an_image_is_a_wonderwitch_by_its_size_its_font_and_four_footer_bytes() {
    let is_witch = |size, name: &[u8], changed: (usize, u8)| {
        let mut image = image(size, &[(byte::SAVE, 4), (byte::MAPPER, 1), changed]);
        image[0x7_0000..][..name.len()].copy_from_slice(name);
        let bench = Bench::new(Model::Mono, Cartridge::from_image(&image));
        bench.memory(Memory::Flash).is_some()
    };
    assert!(is_witch(SIZE, b"ELISA", (byte::COLOR, 1)));
    assert!(!is_witch(2 * SIZE, b"ELISA", (byte::COLOR, 1)));
    assert!(!is_witch(SIZE, b"ELIZA", (byte::COLOR, 1)));
    for place in [byte::PUBLISHER, byte::GAME, byte::SAVE, byte::MAPPER] {
        assert!(!is_witch(SIZE, b"ELISA", (place, 2)));
    }
}

#[test]
fn a_wonderwitch_has_flash_sram_and_a_clock_whatever_its_image() {
    for size in [0, 5, SIZE, SIZE + 1] {
        let mut bench = Bench::new(Model::Mono, Cartridge::wonderwitch(&vec![0xFF; size]));
        let sizes = [Memory::Flash, Memory::Sram].map(|kind| bench.memory(kind).unwrap().len());
        assert_eq!(sizes, [SIZE, 256 * KIB]);
        assert!(bench.real_time_clock().is_some());
        assert_eq!(bench.read_port(port::SYSTEM_CONTROL), 0x85);
    }
}

#[test]
fn programming_only_clears_bits_of_one_byte_and_leaves_clones_alone() {
    let mut flash = Flash::filled_with(0x3C);
    let clone = flash.0.clone();
    flash.command(0xA0);
    flash.write(&[(0x5_1234, 0x66), (0x5_1235, 0)]);
    assert_eq!(
        [0x5_1234, 0x5_1235, 0xD_1234].map(|at| flash.read(at)),
        [0x24, 0x3C, 0x24]
    );
    assert_eq!([flash.0.peek(0xD_1234), clone.peek(0xD_1234)], [0x24, 0x3C]);
}

#[test]
fn only_twelve_address_bits_count_and_a_stray_write_ends_a_sequence() {
    for (writes, expected) in [
        (&[(0x3_FAAA, 0xAA), (0x1555, 0x55), (0x7AAA, 0xA0)][..], 0),
        (&[(0x2AA, 0xAA), (0x555, 0x55), (0xAAA, 0xA0)], 0xFF),
        (&[(0xAAA, 0xAA), (0x555, 0x55), (0xAAB, 0xA0)], 0xFF),
        (&[(0xAAA, 0xAA), (0, 0), (0x555, 0x55), (0xAAA, 0xA0)], 0xFF),
    ] {
        let mut flash = Flash::filled_with(0xFF);
        flash.write(writes);
        flash.write(&[(9, 0)]);
        assert_eq!(flash.read(9), expected);
    }
}

#[test]
fn without_port_ce_commands_land_in_sram() {
    let mut flash = Flash::filled_with(0xFF);
    flash.0.write_port(port::FLASH_WINDOW, 0);
    flash.command(0xA0);
    flash.write(&[(9, 0)]);
    assert_eq!(
        [flash.0.cartridge().rom()[9], flash.read(0xAAA)],
        [0xFF, 0xA0]
    );
}

#[test]
fn the_chip_names_itself_until_it_is_reset() {
    for unlock in [&[][..], &UNLOCK] {
        let mut flash = Flash::filled_with(0x77);
        flash.command(0x90);
        assert_eq!(
            [0, 2, 3, 4, 0].map(|at| flash.read(at)),
            [0x04, 0x0C, 0x22, 0, 0x04]
        );
        flash.write(unlock);
        flash.write(&[(0x1234, 0xF0)]);
        assert_eq!(flash.read(0), 0x77);
    }
}

#[test]
fn each_of_the_fourteen_sectors_is_erased_alone() {
    let mut start = 0;
    for size in [64, 64, 64, 64, 64, 64, 16, 32, 8, 8, 8, 8, 32, 16].map(|size| size * KIB) {
        let mut expected = vec![0; SIZE];
        expected[start..start + size].fill(0xFF);
        for offset in [start, start + size - 1] {
            let mut flash = Flash::filled_with(0);
            flash.command(0x80);
            flash.write(&UNLOCK);
            flash.write(&[(offset as u32, 0x30)]);
            assert!(flash.0.cartridge().rom() == expected, "{offset:#x}");
        }
        start += size;
    }
}

#[test]
fn the_whole_chip_is_erased() {
    let mut flash = Flash::filled_with(0);
    flash.command(0x80);
    flash.command(0x10);
    assert!(flash.0.cartridge().rom() == vec![0xFF; 8 * BANK]);
}

#[test]
fn fast_mode_programs_without_unlocking_and_shows_its_status_only_in_the_sram_window() {
    let mut flash = Flash::filled_with(0xFF);
    flash.command(0x20);
    flash.write(&[(7, 0xA0), (0, 0x91), (7, 0xA0), (1, 0x11)]);
    assert_eq!([0, 1].map(|at| flash.read(at)), [0x84, 0x04]);
    assert_eq!(flash.0.read(0x8_0000), 0x91);
    flash.write(&[(7, 0x90), (7, 0xF0), (7, 0xA0), (2, 0)]);
    assert_eq!([0, 1, 2].map(|at| flash.read(at)), [0x91, 0x11, 0xFF]);
}

#[test]
fn the_half_that_is_being_changed_answers_the_cpu_with_its_status() {
    let mut flash = Flash::filled_with(0xFF);
    let poll = |flash: &mut Flash, offset, cycles| {
        let address = flash.address_of(offset);
        flash.0.spend(cycles);
        [(); 2].map(|()| flash.0.read_operand::<1>(address)[0])
    };
    flash.command(0xA0);
    flash.write(&[(5, 0x12)]);
    assert_eq!(poll(&mut flash, 5, 24), [0xC0, 0x80]);
    assert_eq!(poll(&mut flash, 0x6_0000, 0), [0xFF; 2]);
    assert_eq!(poll(&mut flash, 5, 1), [0x12; 2]);
    flash.command(0x80);
    flash.write(&[UNLOCK[0], UNLOCK[1], (5, 0x30)]);
    assert_eq!(poll(&mut flash, 5, ws_hw::CYCLES_PER_SECOND - 1), [0x40, 0]);
    assert_eq!(poll(&mut flash, 5, 1), [0xFF; 2]);
}
