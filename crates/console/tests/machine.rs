//! What takes both the CPU and the rest of the hardware.

use console::Console;
use witch_tests::cartridge::{FAST_AND_WIDE, footer, out};
use ws_hw::{Cartridge, Color, Hardware, Keys, Model, port};

const BANK: usize = 0x1_0000;
/// The start of the ROM's first window, which shows the last bank after boot.
const ENTRY: (u16, u16) = (0x2000, 0);
const CLEAR_DS: [u8; 4] = [0x31, 0xC0, 0x8E, 0xD8];
const NOP: u8 = 0x90;
const HLT: u8 = 0xF4;

/// Runs the last of two banks of code for five frames.
fn run(model: Model, banks: [&[u8]; 2]) -> Console {
    let mut image = vec![0; 2 * BANK];
    for (place, code) in image.chunks_mut(BANK).zip(banks) {
        place[..code.len()].copy_from_slice(code);
    }
    image.splice(2 * BANK - 16.., footer(ENTRY, false, FAST_AND_WIDE));
    let mut console = Console::boot(Hardware::new(model, Cartridge::from_image(&image)));
    for _ in 0..5 {
        console.run_frame(Keys::empty());
    }
    console
}

/// `mov byte [address], value`
fn store(address: u8, value: u8) -> [u8; 5] {
    [0xC6, 0x06, address, 0x00, value]
}

#[test]
fn after_a_bank_switch_the_queued_code_still_runs_and_then_the_new_bank_does() {
    const FILL_THE_QUEUE: [u8; 2] = [0xD4, 10]; // aam
    let bank = |number| {
        let switch = [&FILL_THE_QUEUE[..], &out(port::ROM_BANK_0, 0)].concat();
        let marks = [&store(0x80, number)[..], &[NOP; 16], &store(0x81, number)].concat();
        [&CLEAR_DS[..], &switch, &marks, &[HLT]].concat()
    };
    let console = run(Model::Mono, [&bank(10), &bank(11)]);
    assert_eq!([0x80, 0x81].map(|at| console.hardware().peek(at)), [11, 10]);
}

#[test]
fn vblank_wakes_a_halted_cpu_once_a_frame_unless_it_has_asked_for_power_off() {
    const VBLANK: u8 = 0x40;
    const COUNT: [u8; 4] = [0xFE, 0x06, 0x80, 0x00]; // inc byte [0x80]
    let program = |power| {
        let setup = [
            CLEAR_DS,
            out(port::SYSTEM_MODE, 0x80),
            [0xB8, 0x0F, 0x00, NOP], // mov ax, blue
            [0xA3, 0x00, 0xFE, NOP], // mov [backdrop], ax
            out(port::INTERRUPT_ENABLE, VBLANK),
            out(port::POWER, power),
        ];
        let turn = [
            &[HLT][..],
            &COUNT,
            &out(port::INTERRUPT_ACKNOWLEDGE, VBLANK),
        ]
        .concat();
        let jump_back = [0xEB, (turn.len() as u8 + 2).wrapping_neg()];
        let console = run(
            Model::Color,
            [&[], &[&setup.concat(), &turn, &jump_back[..]].concat()],
        );
        (console.hardware().peek(0x80), console.picture().pixel(0, 0))
    };
    assert_eq!(program(0), (4, Color::new(0x00F)));
    assert_eq!(program(1), (0, Color::WHITE));
}

#[test]
fn the_high_bytes_of_the_mono_models_eeprom_ports_take_only_words() {
    #[rustfmt::skip]
    let code = [
        &CLEAR_DS[..],
        &[0xB8, 0x34, 0x12, 0xE7, port::EEPROM_COMMAND], // mov ax, 0x1234; out port, ax
        &out(port::EEPROM_COMMAND + 1, 0x56),
        &[0xE5, port::EEPROM_COMMAND, 0xA3, 0x80, 0x00], // in ax, port; mov [0x80], ax
        &[0xE4, port::EEPROM_COMMAND + 1, 0xA2, 0x82, 0x00, HLT], // in al, port; mov [0x82], al
    ];
    for (model, expected) in [
        (Model::Mono, [0x34, 0x12, 0x90]),
        (Model::Color, [0x34, 0x56, 0x56]),
    ] {
        assert_eq!(
            run(model, [&[], &code.concat()])
                .hardware()
                .read_bytes(0x80),
            expected
        );
    }
}

#[test]
fn a_low_battery_raises_nmi_once_if_the_program_allows_it() {
    const HANDLER: [u8; 5] = [0xFE, 0x06, 0x80, 0x00, 0xCF]; // inc byte [0x80]; iret
    const SLEEP: [u8; 3] = [HLT, 0xEB, 0xFD];
    let count = |control| {
        let setup = [
            &CLEAR_DS[..],
            &store(8, 21),
            &store(11, 0x20),
            &out(port::NMI_CONTROL, control),
        ]
        .concat();
        let mut console = run(Model::Mono, [&[], &[&setup, &SLEEP[..], &HANDLER].concat()]);
        [false, true, true, false, true].map(|is_low| {
            console.set_battery_low(is_low);
            console.run_frame(Keys::empty());
            console.hardware().peek(0x80)
        })
    };
    assert_eq!([count(0), count(0x10)], [[0; 5], [0, 1, 1, 1, 2]]);
}
