//! Breakpoints and steps.

use console::Console;
use debugger::Motion::{Continue, StepInto, StepOut, StepOver};
use debugger::{Address, Debugger, Instruction, Motion};
use ws_hw::Model;

use crate::{HITCHECK, PROGRAM, boot, boot_wonderwitch, run_frame};

struct Host {
    console: Console,
    debugger: Debugger,
}

impl Host {
    fn new(console: Console, breakpoints: &[&str]) -> Self {
        let mut debugger = Debugger::default();
        for text in breakpoints {
            debugger.set(text.parse().unwrap(), true);
        }
        Self { console, debugger }
    }

    /// Stands at this breakpoint, which is then removed.
    fn at(breakpoint: &str) -> Self {
        let mut host = Self::new(boot(PROGRAM), &[breakpoint]);
        host.go(Continue).unwrap();
        host.debugger.set(breakpoint.parse().unwrap(), false);
        host
    }

    /// The reason for the stop, if one comes within a few frames.
    fn go(&mut self, motion: Motion) -> Option<String> {
        self.debugger.go(motion, &self.console);
        for _ in 0..5 {
            if self.debugger.stop().is_none() {
                self.debugger.watch(run_frame(&mut self.console));
            }
        }
        self.debugger.stop().map(|stop| stop.reason().to_owned())
    }

    /// The offsets of the code and the stack after each motion.
    fn path<const N: usize>(&mut self, motions: [Motion; N]) -> [(u16, u16); N] {
        motions.map(|motion| {
            self.go(motion).unwrap();
            let cpu = self.debugger.stop().unwrap().console().cpu().unwrap();
            (Address::of_code(cpu).offset, Address::of_stack(cpu).offset)
        })
    }
}

#[test]
fn a_step_takes_a_whole_instruction_and_sleeps_into_the_next_frames_handler() {
    let mut host = Host::at("FFC0:001C");
    let offsets = host.path([StepInto; 6]).map(|(code, _)| code);
    assert_eq!(offsets, [0x1D, 0x2A, 0x2F, 0x31, 0x1D, 0x17]);
    assert_eq!(host.console.counters().frames, 2);
    assert_eq!(Host::at("FFC0:0027").path([StepInto])[0].0, 0x29);
}

#[test]
fn stepping_over_passes_a_recursive_call_and_a_sleep() {
    assert_eq!(
        Host::at("FFC0:0023").path([StepOver; 7]),
        [
            (0x26, 0x1FFC),
            (0x27, 0x1FFE),
            (0x29, 0x1FFE),
            (0x1C, 0x2000),
            (0x1D, 0x2000),
            (0x17, 0x2000),
            (0x19, 0x2000),
        ]
    );
}

#[test]
fn stepping_out_ends_with_the_return_of_this_routine_or_handler() {
    assert_eq!(Host::at("FFC0:0020").path([StepOut]), [(0x1C, 0x2000)]);
    assert_eq!(Host::at("FFC0:002A").path([StepOut]), [(0x1D, 0x2000)]);
    assert_eq!(
        Host::at("FFC0:0026").path([StepOut; 2]),
        [(0x26, 0x1FFC), (0x1C, 0x2000)]
    );
}

#[test]
fn a_breakpoint_stops_once_for_each_time_that_its_instruction_runs() {
    // The first, one after a sleep and an interrupt, one with a prefix, and one of a string.
    for (address, frames) in [
        ("FFFF0", &[1][..]),
        ("FFC0:001D", &[2, 3, 4]),
        ("FFC2:000A", &[2, 3, 4]),
        ("FFC0:0027", &[1, 1, 2, 2, 3, 3, 4, 4]),
        ("FFC0:002B", &[]),
    ] {
        let mut host = Host::new(boot(PROGRAM), &[address]);
        let stops = std::iter::from_fn(|| {
            host.go(Continue)?;
            Some(host.console.counters().frames).filter(|&frame| frame <= 4)
        });
        assert_eq!(stops.collect::<Vec<_>>(), frames, "{address}");
    }
}

#[test]
fn a_breakpoint_ends_a_step_over() {
    let mut host = Host::at("FFC0:0019");
    host.debugger.set("FFC26".parse().unwrap(), true);
    assert_eq!(host.go(StepOver).unwrap(), "breakpoint FFC0:0026");
}

#[test]
fn a_port_or_a_change_stops_after_the_instruction_and_names_it() {
    let reason = |breakpoint| Host::new(boot(PROGRAM), &[breakpoint]).go(Continue);
    let enable = "write B2 INTERRUPT_ENABLE = 40 vblank, by FFC0:0014";
    assert_eq!(reason("write B2").unwrap(), enable);
    assert_eq!(reason("INTERRUPT_ENABLE").unwrap(), enable);
    assert_eq!(reason("read B2"), None);
    assert_eq!(
        reason("change 100").unwrap(),
        "change 0000:0100 = 01, was 00, by FFC0:002A"
    );
}

#[test]
fn a_port_is_caught_through_a_mirror_and_as_the_high_byte_of_a_word() {
    // mov dx, 0x1210; out dx, ax
    let mut host = Host::new(boot(&[0xBA, 0x10, 0x12, 0xEF]), &["SCREEN_1_Y"]);
    let reason = host.go(Continue).unwrap();
    assert_eq!(reason, "write 1211 SCREEN_1_Y = FF, by FFC0:0003");
}

#[test]
fn the_game_stops_at_its_ports_and_steps_from_one_access_to_the_next() {
    let mut host = Host::new(Console::judgehit(Model::Color), &["write SYSTEM_MODE"]);
    let first = host.go(Continue).unwrap();
    assert!(first.starts_with("write 60 SYSTEM_MODE = "), "{first}");
    let next = host.go(StepInto).unwrap();
    assert!(next != first && next.contains(" = "), "{next}");
}

#[test]
fn a_step_that_never_ends_is_given_up_by_continuing() {
    let mut host = Host::new(boot(&[0xF4]), &[]);
    host.path([StepInto; 2]);
    assert_eq!(host.go(StepInto), None);
    assert!(host.debugger.is_stepping());
    host.go(Continue);
    assert!(!host.debugger.is_watching());
}

#[test]
fn a_port_that_the_bios_writes_stops_there_and_stepping_out_leads_to_the_call() {
    let mut host = Host::new(boot_wonderwitch(HITCHECK), &["write SPRITE_COUNT"]);
    let mut reasons = std::iter::from_fn(|| host.go(Continue)).take(20);
    assert!(reasons.any(|reason| reason.starts_with("write 06 SPRITE_COUNT = 20, by F000:")));

    host.go(StepOut).unwrap();
    let console = host.debugger.stop().unwrap().console();
    let call = Address::of_code(console.cpu().unwrap()).plus(-2);
    assert_eq!(Instruction::at(console, call).text, "int 0x12");
}

#[test]
fn a_watchpoint_stops_after_an_access_of_its_kind_to_any_of_its_bytes() {
    let reason = |breakpoint| Host::new(boot(PROGRAM), &[breakpoint]).go(Continue);
    assert_eq!(
        reason("write 0:39..F0").unwrap(),
        "write 0000:0039 = 00, by FFC0:0004"
    );
    assert_eq!(
        reason("change 0:39..F0").unwrap(),
        "change 0000:003A = C0, was 00, by FFC0:000A"
    );
    assert_eq!(
        reason("read 0:100").unwrap(),
        "read 0000:0100 = 01, by FFC0:002A"
    );
    assert_eq!(reason("access 0:101..1FF"), None);
}

#[test]
fn a_watchpoint_sees_what_dma_copies() {
    // Colour mode, 16 bytes from 0 to 0x4000.
    let code = [
        0xB0, 0x80, 0xE6, 0x60, 0xB0, 0x40, 0xE6, 0x45, 0xB0, 16, 0xE6, 0x46, 0xB0, 0x80, 0xE6,
        0x48, 0xF4,
    ];
    let reason = |breakpoint| Host::new(boot(&code), &[breakpoint]).go(Continue);
    assert_eq!(
        reason("write 0:400F").unwrap(),
        "write 0000:400F = 00, by FFC0:000E"
    );
    assert_eq!(reason("write 0:4010"), None);
}

#[test]
fn a_byte_that_is_changed_at_a_stop_counts_from_that_instruction_on() {
    let mut host = Host::at("FFC0:002A");
    let frames = host.console.counters().frames;
    host.debugger.poke(0x100, &[0x41], &mut host.console);
    assert_eq!(
        host.debugger
            .stop()
            .unwrap()
            .console()
            .hardware()
            .peek(0x100),
        0x41
    );
    assert_eq!(
        (
            host.console.hardware().peek(0x100),
            host.console.counters().frames
        ),
        (0x42, frames)
    );
}
