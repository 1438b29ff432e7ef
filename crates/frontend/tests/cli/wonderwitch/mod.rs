//! WonderWitch programs as people have them on their disks.

mod keeping;

use std::fs::{self, File};

use witch_tests::wonderwitch::{BEG, ECHO, LIBRARY, LIST, program, with_header};
use witch_tests::{Image, Running, Sandbox, project_file};

const BLACK: [u8; 3] = [0; 3];

fn with_hitcheck() -> Sandbox {
    let sandbox = Sandbox::default();
    fs::copy(project_file("roms/hitcheck.fx"), sandbox.path("hit.fx")).unwrap();
    sandbox
}

fn picture(sandbox: &Sandbox, arguments: &str) -> Image {
    let finished = sandbox.run(&format!("{arguments} --headless --screenshot last.png"));
    assert_eq!(finished.succeeded().stderr, "");
    sandbox.image("last.png")
}

/// The top left corner of HitCheck's black square.
fn corner(picture: &Image) -> (usize, usize) {
    let mut places = (8..136).flat_map(|y| (0..224).map(move |x| (x, y)));
    places.find(|&(x, y)| picture.at(x, y) == BLACK).unwrap()
}

/// The names that the program `LIST` finds.
fn listing(sandbox: &Sandbox, arguments: &str) -> String {
    let finished = sandbox.run(&format!("{arguments} --headless --serial stdio"));
    finished.succeeded().stdout.trim().to_owned()
}

fn with_a_folder() -> Sandbox {
    let sandbox = Sandbox::default();
    fs::create_dir_all(sandbox.path("game/ram0")).unwrap();
    sandbox.write("game/LIST.DAT", program("list", LIST));
    sandbox.write("game/LIB.FX", with_header(b"@lib", LIBRARY, &[0; 6]));
    sandbox.write("game/tune.fr", "no header");
    sandbox
}

#[test]
fn hitcheck_moves_two_pixels_a_frame_and_stays_in_its_area_on_both_models() {
    let sandbox = with_hitcheck();
    for (keys, expected) in [
        ("", (50, 50)),
        ("--keys 10:x2+x3 --keys 15:", (60, 60)),
        ("--keys 10:x1+x4", (0, 8)),
        ("--keys 10:x3 --model mono", (50, 104)),
    ] {
        let picture = picture(&sandbox, &format!("hit.fx --frames 60 {keys}"));
        assert_eq!(corner(&picture), expected, "{keys}");
    }
    assert_eq!(sandbox.list("."), ["hit.fx", "last.png"]);
}

#[test]
fn hitcheck_sends_the_square_back_with_a_beep_when_the_edges_touch() {
    let sandbox = with_hitcheck();
    let after = |release: u32| {
        let run = format!("hit.fx --frames 60 --keys 10:x2 --keys {release}: --wav a.wav");
        (corner(&picture(&sandbox, &run)), sandbox.sound("a.wav"))
    };
    let (near, silence) = after(38);
    assert!(near == (106, 50) && silence.loudness() < 0.001);
    let (back, beep) = after(39);
    assert_eq!(back, (50, 50));
    assert!((beep.between(0.55, 0.65).pitch() - 1000.0).abs() <= 10.0);
}

#[test]
fn a_headless_run_ends_when_the_program_exits_and_the_picture_stays() {
    let sandbox = with_hitcheck();
    let running = picture(&sandbox, "hit.fx --frames 15");
    for limit in ["", "--frames 1000"] {
        let run = format!("hit.fx --keys 20:start --report a.json {limit}");
        assert_eq!(picture(&sandbox, &run), running);
        let frames = sandbox.json("a.json")["frames"].as_u64().unwrap();
        assert!((21..30).contains(&frames), "{frames}");
    }
}

#[test]
#[ignore = "needs nasm"]
fn hitcheck_is_what_its_source_assembles_to() {
    let sandbox = with_hitcheck();
    let mut nasm = sandbox.command("nasm");
    nasm.args(["-o", "new.fx"])
        .arg(project_file("roms/hitcheck.asm"));
    Running::start(&mut nasm).wait().succeeded();
    assert_eq!(sandbox.bytes("new.fx"), sandbox.bytes("hit.fx"));
}

#[test]
fn headers_and_not_names_or_order_say_which_file_runs() {
    let sandbox = with_a_folder();
    sandbox.write("list.wsc", program("list", LIST));
    for files in [
        "game",
        "game/",
        "game/LIST.DAT game/LIB.FX game/tune.fr",
        "game/LIB.FX game/tune.fr game/LIST.DAT game/LIB.FX",
        "game/LIST.DAT game",
        "list.wsc game/LIB.FX game/tune.fr",
    ] {
        assert_eq!(listing(&sandbox, files), "list @lib tune.fr", "{files}");
    }
}

#[test]
fn ram0_is_filled_from_the_option_and_from_the_subfolder() {
    let sandbox = with_a_folder();
    sandbox.write("game/ram0/A.FX", with_header(b"save", 6, b"x"));
    let names = listing(&sandbox, "game --ram0 game/tune.fr");
    assert_eq!(names, "list @lib tune.fr save");
    let names = listing(&sandbox, "game/LIST.DAT --ram0 game/ram0/A.FX");
    assert_eq!(names, "list @lib tune.fr save");
}

#[test]
fn a_folders_other_files_are_data_if_they_fit_and_never_stop_the_program() {
    let sandbox = with_a_folder();
    sandbox.write("game/a.wb", "10 end");
    sandbox.write("game/manual.pdf", vec![0; 1 << 20]);
    sandbox.write("game/a name that is too long.txt", "");
    sandbox.write("game/._LIST.DAT", "litter");
    sandbox.write("game/OLD.IL", with_header(b"@lib", LIBRARY, &[]));
    let finished = sandbox.run("game --headless --serial stdio");
    assert_eq!(finished.succeeded().stdout, "list @lib tune.fr a.wb ");
    let notices: Vec<_> = finished.stderr.lines().collect();
    assert!(
        notices.len() == 2 && notices[0].contains("OLD.IL"),
        "{notices:?}"
    );
    assert!(
        notices[1].contains("manual.pdf: it is larger"),
        "{notices:?}"
    );
}

#[test]
fn a_save_beside_the_program_leaves_the_room_to_its_data() {
    let sandbox = with_a_folder();
    sandbox.write("game/LIST.sav", vec![0; 256 << 10]);
    sandbox.write("game/stages.dat", vec![0; 200 << 10]);
    assert_eq!(listing(&sandbox, "game"), "list @lib tune.fr stages.dat");
}

#[test]
#[cfg(target_os = "linux")]
fn a_folder_as_it_comes_out_of_an_old_japanese_archive_is_installed_whole() {
    use std::os::unix::ffi::OsStrExt;
    let sandbox = with_a_folder();
    let (inner, name) = (sandbox.path("game/RAM0"), b"\x8B\xC8.dat");
    fs::rename(sandbox.path("game/ram0"), &inner).unwrap();
    fs::write(inner.join(std::ffi::OsStr::from_bytes(name)), "").unwrap();
    let names = piped(&sandbox, "game --headless --serial stdio", b"");
    assert_eq!(names, [&b"list @lib tune.fr "[..], name, b" "].concat());
}

#[test]
fn of_several_programs_in_a_folder_the_named_one_or_its_namesake_runs() {
    let sandbox = with_a_folder();
    sandbox.write("game/b.fx", program("b", LIST));
    let finished = sandbox.run("game --headless");
    finished.refused(&["several programs (LIST.DAT, b.fx)"]);
    assert_eq!(listing(&sandbox, "game/b.fx game"), "b @lib list tune.fr");
    sandbox.write("game/GAME.FX", program("game", LIST));
    assert!(listing(&sandbox, "game").starts_with("game "));
}

#[test]
fn an_unusable_file_is_refused_with_its_name_and_the_cause() {
    let sandbox = with_a_folder();
    let whole = program("a", LIST);
    for folder in ["empty", "broken"] {
        fs::create_dir(sandbox.path(folder)).unwrap();
    }
    sandbox.write("a.fx", &whole);
    sandbox.write("twin.fx", &whole);
    sandbox.write("broken/cut.fx", &whole[..140]);
    sandbox.write("short.il", &whole[..50]);
    sandbox.write("shader.fx", "float4 main() {}");
    sandbox.write("nothing.fx", "");
    sandbox.write("a-name-that-is-too-long.fr", "");
    for (name, kib) in [("b.fr", 200), ("c.fr", 200), ("d.fr", 40), ("e.fr", 40)] {
        sandbox.write(name, vec![0; kib << 10]);
    }
    let huge = File::create(sandbox.path("huge.fx")).unwrap();
    huge.set_len(1 << 32).unwrap();
    for (arguments, words) in [
        ("broken/cut.fx", ["cut.fx", "cut off: it has 140 bytes"]),
        ("broken", ["cut.fx", "cut off"]),
        ("broken/cut.fx a.fx", ["cut.fx", "cut off"]),
        ("a.fx broken", ["cut.fx", "cut off"]),
        ("a.fx short.il", ["short.il", "cut off"]),
        ("shader.fx", ["shader.fx", "not a WonderWitch program"]),
        ("nothing.fx", ["nothing.fx", "not a WonderWitch program"]),
        ("huge.fx", ["huge.fx", "384 KiB"]),
        ("absent.fx", ["absent.fx", "os error 2"]),
        ("a.fx absent.il", ["absent.il", "os error 2"]),
        ("game/LIB.FX", ["LIB.FX", "a library"]),
        ("empty", ["empty", "no WonderWitch program"]),
        ("a.fx twin.fx", ["twin.fx", "already installed as a"]),
        (
            "a.fx a-name-that-is-too-long.fr",
            ["too-long.fr", "16 bytes"],
        ),
        ("a.fx b.fr c.fr", ["c.fr", "/rom0 has only"]),
        ("a.fx --ram0 d.fr --ram0 e.fr", ["e.fr", "/ram0 has only"]),
        ("a.fx --ram0 empty", ["empty", "not a regular file"]),
        ("a.wsc --ram0 d.fr", ["--ram0", "a.wsc"]),
    ] {
        let finished = sandbox.run(&format!("{arguments} --headless --frames 1"));
        finished.refused(&words);
    }
}

#[test]
fn what_a_program_misses_is_said_once() {
    let sandbox = Sandbox::default();
    sandbox.write("a.fx", program("a", BEG));
    let run = "a.fx --headless --frames 20 --data-dir data";
    let finished = sandbox.run(run);
    let notices: Vec<_> = finished.succeeded().stderr.lines().collect();
    assert!(notices.len() == 2 && notices[0].contains("put sound102.il beside it, or in data"));
    assert!(notices[1].contains("sys_suspend"));
    for place in ["sound102.il", "data/libraries/SOUND102.IL"] {
        std::fs::create_dir_all(sandbox.path("data/libraries")).unwrap();
        sandbox.write(place, with_header(b"@sound", LIBRARY, &[0; 6]));
        assert_eq!(
            sandbox.run(run).succeeded().stderr.trim(),
            notices[1],
            "{place}"
        );
        std::fs::remove_file(sandbox.path(place)).unwrap();
    }
}

#[test]
fn a_file_that_a_program_misses_in_ram0_is_named_only_if_it_lies_beside_it() {
    let sandbox = Sandbox::default();
    std::fs::copy(
        witch_tests::project_file("roms/hitcheck.fx"),
        sandbox.path("a.fx"),
    )
    .unwrap();
    let run = "a.fx --headless --frames 20";
    assert_eq!(sandbox.run(run).succeeded().stderr, "");
    sandbox.write("HITCHECK.SAV", [0; 2]);
    let notice = sandbox.run(run).stderr;
    assert!(
        notice.contains("/ram0/hitcheck.sav, which is missing: give it with --ram0"),
        "{notice}"
    );
}

/// Runs with a file as standard input, and gives the standard output.
fn piped(sandbox: &Sandbox, arguments: &str, input: &[u8]) -> Vec<u8> {
    sandbox.write("input", input);
    let mut command = sandbox.witch(arguments);
    command.stdin(File::open(sandbox.path("input")).unwrap());
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    output.stdout
}

#[test]
fn the_serial_port_carries_every_byte_both_ways_however_fast_they_are_offered() {
    let sandbox = Sandbox::default();
    sandbox.write("a.fx", program("a", ECHO));
    let bytes: Vec<_> = (0..=255).cycle().take(20_000).collect();
    assert!(piped(&sandbox, "a.fx --headless --serial stdio", &bytes) == bytes);
    assert_eq!(piped(&sandbox, "a.fx --headless", &bytes), b"");
}

#[test]
fn a_headless_program_can_be_talked_to() {
    let sandbox = Sandbox::default();
    let mut patient = ECHO.to_vec();
    patient[1..3].fill(0xFF);
    sandbox.write("a.fx", program("a", &patient));
    let mut witch = Running::start(&mut sandbox.witch("a.fx --headless --serial stdio"));
    for line in ["one", "two"] {
        witch.send_line(line);
        witch.wait_until("it echoes", |witch| {
            witch.stdout().ends_with(&format!("{line}\n"))
        });
    }
    witch.signal("TERM");
    assert_eq!(witch.wait().succeeded().stdout, "one\ntwo\n");
}
