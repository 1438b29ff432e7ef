//! Breakpoints as users write them.

use debugger::{Breakpoint, REGISTERS, SyntaxError};

#[test]
fn each_spelling_of_a_breakpoint_gives_the_same_one() {
    let cases: [(&str, &[&str]); 11] = [
        (
            "F000:01A0",
            &["f01a0", " 0xF000 : $1a0\r\n", "F01A:0", "0F01A0h"],
        ),
        ("port KEYPAD", &["keypad", "PORT:b5", "port\u{3000}0xB5"]),
        ("read KEYPAD", &["read:keypad", "Read:  B5"]),
        ("write PITCH+0", &["write 80", "write pitch + 0"]),
        ("port PITCH", &["Pitch"]),
        ("port F0", &["port $f0"]),
        (
            "change 0000:1F00",
            &["change:0:1f00", "change 1F00", "change 1F00..1F00"],
        ),
        (
            "change 0000:1F00..0000:1F0F",
            &["change 0:1f00..1f0f", "change:1F00-1F0F"],
        ),
        ("read 0000:00B5", &["read 0:b5"]),
        ("write 1000:0000..1000:FFFF", &["write:10000..1FFFF"]),
        ("access 0000:0200", &["ACCESS 200"]),
    ];
    for (usual, others) in cases {
        let breakpoint: Breakpoint = usual.parse().unwrap();
        assert_eq!(breakpoint.to_string(), usual);
        for other in others {
            assert_eq!(other.parse(), Ok(breakpoint), "{other}");
        }
    }
}

#[test]
fn every_port_and_register_reads_back_as_it_is_shown() {
    let numbers = (0..=u8::MAX).map(|port| format!("port {port:X}"));
    for text in numbers.chain(REGISTERS.iter().map(|it| it.name.to_owned())) {
        let breakpoint: Breakpoint = text.parse().unwrap();
        assert_eq!(breakpoint.to_string().parse(), Ok(breakpoint));
    }
}

#[test]
fn a_mistake_is_told_what_had_to_come() {
    for (text, error) in [
        ("", SyntaxError::Kind),
        ("KEYPADS", SyntaxError::Kind),
        ("+12", SyntaxError::Kind),
        ("100000", SyntaxError::Address),
        ("F000:10000", SyntaxError::Address),
        ("F000 01A0", SyntaxError::Address),
        ("change", SyntaxError::Address),
        ("read 200..100", SyntaxError::Range),
        ("write 0:0..1000:0", SyntaxError::Range),
        ("port 100", SyntaxError::Port),
        ("read PITCH+8", SyntaxError::Port),
        ("read PITCH+FF", SyntaxError::Port),
    ] {
        assert_eq!(text.parse::<Breakpoint>(), Err(error), "{text}");
    }
}
