//! Names for addresses.

use std::fs;

use console::{Saves, Software};
use debugger::{Breakpoint, Debugger, Symbols, Tracer};
use witch_tests::{Sandbox, project_file};
use ws_hw::Model;

use crate::run_frame;

fn program() -> Software {
    Software::cartridge(
        "count.ws",
        &fs::read(project_file("tests/fixtures/symbols/count.ws")).unwrap(),
    )
}

fn symbols() -> Symbols {
    Symbols::open(
        project_file("tests/fixtures/symbols/all.map"),
        Some(&program()),
    )
    .unwrap()
}

#[test]
fn a_trace_has_labels_and_names_what_instructions_reach() {
    let mut console = program().power_on(Model::Color, &Saves::default()).unwrap();
    let mut tracer = Tracer::default();
    tracer.use_symbols(symbols());
    run_frame(&mut console);
    let trace = tracer.trace(2, run_frame(&mut console));
    for part in [
        "call 0x0022 ; tick ",
        "\ntick:\n",
        "inc byte [0x200] ; count ",
    ] {
        assert!(trace.contains(part), "no {part:?} in {trace}");
    }
}

#[test]
fn a_breakpoint_is_given_by_name_and_follows_it_into_a_new_build() {
    let mut debugger = Debugger::default();
    debugger.use_symbols(symbols());
    for text in ["tick+4", "write count..count+1"] {
        debugger.set(Breakpoint::parse(text, debugger.symbols()).unwrap(), true);
    }
    let (sandbox, map) = (
        Sandbox::default(),
        fs::read_to_string(project_file("tests/fixtures/symbols/all.map")).unwrap(),
    );
    sandbox.write(
        "a.map",
        map.replace("22  tick", "40  tick")
            .replace(" 22 ", " 40 ")
            .replace('\n', "\r\n"),
    );
    debugger.use_symbols(Symbols::open(sandbox.path("a.map"), Some(&program())).unwrap());
    let described: Vec<_> = debugger
        .breakpoints()
        .iter()
        .map(|it| it.describe(debugger.symbols()))
        .collect();
    assert_eq!(
        described,
        ["F000:FC44 (tick+4)", "write 0000:0200..0000:0201 (count)"]
    );
}
