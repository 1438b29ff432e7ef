//! The names of ports.

use debugger::REGISTERS;
use ws_hw::{Bus, Cartridge, Hardware, Model, port};

#[test]
fn ports_show_as_whole_registers_with_their_flags_named() {
    let mut hardware = Hardware::new(Model::Mono, Cartridge::none());
    hardware.write_port(port::DISPLAY_CONTROL, 5);
    hardware.write_port_word(port::TIMER_RELOADS, 0x1234);
    hardware.write_port(port::SOUND_TEST, 0x0C);
    let values = hardware.peek_ports();
    let rows: Vec<_> = REGISTERS
        .iter()
        .flat_map(|register| register.rows(&values))
        .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "))
        .collect();
    for expected in [
        "00 DISPLAY_CONTROL 05 screen_1 sprites",
        "A4 TIMER_RELOADS 1234 0000",
        "95 SOUND_TEST 0C hold_noise",
        "60 SYSTEM_MODE --",
    ] {
        assert!(rows.iter().any(|row| row == expected), "{expected}");
    }
}
