//! What the scenes of `tests/programs` cannot do with others' programs: run one twice.

use std::fs;

use walkdir::WalkDir;
use witch_tests::{Running, Sandbox};

#[test]
#[ignore = "needs third-party programs in WITCH_TEST_PROGRAMS"]
fn wonbe_is_programmed_through_the_serial_port_and_keeps_what_it_saves() {
    let sandbox = Sandbox::default();
    let folder =
        std::env::var_os("WITCH_TEST_PROGRAMS").expect("WITCH_TEST_PROGRAMS names a folder");
    let file = WalkDir::new(folder)
        .into_iter()
        .flatten()
        .find(|it| it.file_name() == "wonbe.fx");
    fs::copy(file.unwrap().path(), sandbox.path("wonbe.fx")).unwrap();
    let session = |lines: &str| {
        let run = "wonbe.fx --headless --frames 400 --keys 60:y2 --keys 65: --serial stdio";
        let mut witch = Running::start(&mut sandbox.witch(&format!("{run} --data-dir data")));
        witch.send_line(lines);
        let finished = witch.wait();
        assert!(finished.succeeded().stderr.contains("sound102.il"));
        finished.stdout
    };
    let output = session("10 debug 6*7\rrun\rsave \"/ram0/a.wb\"\rsave \"b.wb\"\r");
    assert!(output.contains("\r42\n"), "{output}");
    let output = session("run \"/ram0/a.wb\"\rrun \"b.wb\"\r");
    assert_eq!(output.matches("\r42\n").count(), 2, "{output}");
}
