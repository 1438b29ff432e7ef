//! The debugger, in a real window.

use witch_tests::cartridge::PROBE;
use witch_tests::{Desktop, Running};

use super::menu::wait_for_size;
use super::{Game, WATCHED};

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_breakpoint_opens_the_inspector_where_keys_step_and_another_is_typed() {
    let desktop = Desktop::start();
    desktop.sandbox.write("a.wsc", PROBE.image());
    let mut command = desktop.witch(&format!("a.wsc --break FFC0:0002 {WATCHED}"));
    let mut game = Game {
        desktop: &desktop,
        process: Running::start(&mut command),
        log_read: 0,
    };
    game.wait_for_next("stopped: breakpoint FFC0:0002");
    let window = game.focus();
    wait_for_size(&desktop, &window, "1000x288");
    desktop.xdotool("key i");
    game.wait_for_next("stopped: step");

    // The field is above the list of breakpoints. Its P and its I must not act as keys.
    desktop.xdotool(&format!(
        "mousemove --window {window} 600 250 sleep 0.5 click 1"
    ));
    game.wait_for_next("typing: true");
    desktop.xdotool("type pitch");
    desktop.xdotool("key Return");
    game.wait_for_next("typing: false");
    assert_eq!(game.process.stderr().matches("stopped: ").count(), 2);
    desktop.xdotool("key p");
    game.wait_for_next("stopped: write 80 PITCH = ");
    game.quit();
    assert_eq!(desktop.sandbox.json("report.json")["frames"], 2);
}

#[test]
#[ignore = "needs Xvfb and xdotool"]
fn a_watched_cartridge_outlives_a_broken_build_and_keeps_its_window_and_its_save() {
    let desktop = Desktop::start();
    let (sandbox, mut image) = (&desktop.sandbox, PROBE.image());
    sandbox.write("a.wsc", &image);
    let mut game = Game::start(
        &desktop,
        &mut desktop.witch("a.wsc --watch --data-dir data"),
    );
    let window = game.focus();
    sandbox.write("a.wsc", &image[..100_000]);
    game.wait_for_next("may be half written");
    std::fs::remove_file(sandbox.path("a.wsc")).unwrap();
    game.wait_for_next("The last build goes on");
    for build in 1..=2 {
        image[0] = build;
        sandbox.write("a.wsc", &image);
        game.wait_for_next("reloaded a.wsc");
        game.play_a_while();
    }
    assert_eq!(desktop.focus_window(), window);
    game.quit();
    let [folder] = &sandbox.list("data/saves")[..] else {
        panic!("the builds share no folder");
    };
    assert_eq!(
        sandbox.bytes(&format!("data/saves/{folder}/a.sav"))[0],
        3,
        "it counts its boots"
    );
}
