//! Scene scripts: read, run and exported, beside some files for them to name.

use std::fs;

use console::scene::Scene;
use witch_tests::project_file;

use crate::{Target, files};

pub const SCENE: Target = Target {
    name: "scene",
    run,
    seeds: || {
        let mut seeds = files("tests/scenes", "scene");
        seeds.retain(|seed| !seed.windows(b"include".len()).any(|it| it == b"include"));
        seeds.extend(PROGRAM_SEEDS.map(Vec::from));
        seeds
    },
};

const INCLUDED: &str =
    "fill 0 8 ff\noutw pitch 1830\nout volume 0xf0\nout sound_output 9\nout sound_control 1\n";
const PROGRAM_SEEDS: [&str; 4] = [
    "load count.ws\nsymbols all.map\nstrict\nwait until pc tick+4 within 3 frames\nexpect reg ax 0 mask 0xff00\n\
     expect peek 0000:0200 01\nwait until serial \"2\\x33\" within 5 frames\npoke count 04\nwait until exit within 9 frames",
    "model mono\nload \"hitcheck.fx\" ram0 all.map\nsend \"a\\r\"\nwait until text \"Hit\" within 9 frames\nexpect not pixel 1 2 0x123",
    "load hosted\nkeys start\nwait line 7\nwait cycles 99\nexpect screen a.png region 1 2 3 4",
    "model color\noutput speaker\nfor n 1 3 step 2\ninclude a.inc\nlisten\nwait frames $n\nexpect tone 440.4 left\nend\n\
     expect level -1 5\nwait until silence within 2 frames\nexpect sound a.wav",
];

fn run(input: &[u8]) -> bool {
    let folder = tempfile::tempdir().unwrap();
    for name in [
        "tests/fixtures/symbols/count.ws",
        "tests/fixtures/symbols/all.map",
        "roms/hitcheck.fx",
    ] {
        let file = project_file(name);
        fs::copy(&file, folder.path().join(file.file_name().unwrap())).unwrap();
    }
    fs::write(folder.path().join("a.inc"), INCLUDED).unwrap();
    let path = folder.path().join("fuzzed.scene");
    fs::write(&path, input).unwrap();
    let Ok(scene) = Scene::open(path) else {
        return false;
    };
    if !takes_long(input) {
        _ = scene
            .run()
            .map(|failures| failures.iter().map(ToString::to_string).collect::<String>());
        _ = console::export::scene(&scene);
    }
    true
}

/// A script may wait for 100,000 frames, which would leave time for few others.
fn takes_long(script: &[u8]) -> bool {
    let script = String::from_utf8_lossy(script).to_lowercase();
    let words: Vec<_> = script.split_whitespace().collect();
    words.windows(2).any(|pair| matches!(pair, ["frames" | "within", count] if count.len() > 2 && !count.contains(char::is_alphabetic) || count.starts_with("0x")))
        || words.windows(2).any(|pair| matches!(pair, ["cycles", count] if count.len() > 6))
        || words.windows(4).any(|it| matches!(it, ["for", _, first, last] if first.len().max(last.len()) > 2))
}
