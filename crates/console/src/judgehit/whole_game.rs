//! Whole games on the emulated hardware, played by the autopilot. The tests share the runs.

use std::sync::LazyLock;
use std::thread;

use ws_hw::{CYCLES_PER_SECOND, Keys, Model};

use crate::replay::{Codec, Recorder};
use crate::{Autopilot, Console, Difficulty, Mode, Plan, Screen, Style};

/// The same keys, played on both models.
struct Run {
    ends: [Console; 2],
    replay_sizes: [usize; 2],
    has_used_the_verdict: bool,
    /// Of all that the game did on the bus.
    checksum: u32,
}

fn play(
    first: impl Fn(Model) -> Console,
    mut keys_for: impl FnMut(&Console) -> Option<Keys>,
) -> Run {
    let mut consoles = [Model::Color, Model::Mono].map(first);
    let mut recorders = consoles
        .each_ref()
        .map(|console| Recorder::start(console, Vec::new()).unwrap());
    let (mut codecs, mut hasher) = (
        [Codec::default(), Codec::default()],
        crc32fast::Hasher::new(),
    );
    let mut all_keys = Keys::empty();
    while let Some(keys) = keys_for(&consoles[0]) {
        all_keys |= keys;
        for ((console, recorder), codec) in consoles.iter_mut().zip(&mut recorders).zip(&mut codecs)
        {
            console.run_frame(keys);
            recorder.add_frame(console).unwrap();
            let (mut calls, mut sprites) = (Vec::new(), Vec::new());
            codec.encode(console.calls(), &mut calls, &mut sprites);
            hasher.update(&calls);
            hasher.update(&sprites);
        }
    }
    let mut sizes = recorders
        .into_iter()
        .zip(&consoles)
        .map(|(recorder, console)| recorder.finish(console).unwrap().len());
    Run {
        replay_sizes: [(); 2].map(|()| sizes.next().unwrap()),
        has_used_the_verdict: all_keys.intersects(Keys::X2 | Keys::X3),
        checksum: hasher.finalize(),
        ends: consoles,
    }
}

fn piloted(difficulty: Difficulty) -> Run {
    let plan = Plan::new(difficulty, Mode::Arcade).unwrap();
    let mut pilot = Autopilot::new(Style::Clean);
    let keys_for = |console: &Console| {
        let is_over = matches!(console.game()?.screen, Screen::Ending | Screen::GameOver);
        (!is_over).then(|| console.ask(&mut pilot))
    };
    play(|model| Console::judgehit(model).launching(plan), keys_for)
}

/// Plays the boss rush for points, sits through its ending and a demo, and then blunders through
/// menus, pauses, misses and continues.
fn blundering() -> Run {
    const IDLE_FRAMES: u64 = 7_000;
    const RANDOM_FRAMES: u64 = 30_000;
    let plan = Plan::new(Difficulty::Hard, Mode::BossRush).unwrap();
    let (mut pilot, mut ended_at) = (Autopilot::new(Style::Daring), None);
    let keys_for = |console: &Console| {
        let frame = console.counters().frames;
        if console.game()?.screen == Screen::Ending {
            ended_at.get_or_insert(frame);
        }
        let random = crc32fast::hash(&(frame / 13).to_le_bytes());
        match ended_at.map(|ended_at| frame - ended_at) {
            None => Some(console.ask(&mut pilot)),
            Some(..IDLE_FRAMES) => Some(Keys::empty()),
            Some(since) => (since < IDLE_FRAMES + RANDOM_FRAMES)
                .then(|| Keys::from_bits_truncate((random & random >> 16) as u16)),
        }
    };
    play(|model| Console::judgehit(model).launching(plan), keys_for)
}

static RUNS: LazyLock<([Run; 3], Run)> = LazyLock::new(|| {
    thread::scope(|scope| {
        let threads = Difficulty::ALL.map(|difficulty| scope.spawn(move || piloted(difficulty)));
        let blundering = blundering();
        (threads.map(|thread| thread.join().unwrap()), blundering)
    })
});

fn all_runs() -> impl Iterator<Item = &'static Run> {
    RUNS.0.iter().chain([&RUNS.1])
}

fn minutes(console: &Console) -> f64 {
    console.cycles() as f64 / f64::from(CYCLES_PER_SECOND) / 60.0
}

#[test]
fn the_autopilot_clears_each_difficulty_in_12_to_20_minutes_with_no_miss_and_no_verdict() {
    for run in &RUNS.0 {
        let game = run.ends[0].game().unwrap();
        assert_eq!(
            (game.screen, game.stage, game.misses),
            (Screen::Ending, 5, 0)
        );
        assert!(!run.has_used_the_verdict && (12.0..20.0).contains(&minutes(&run.ends[0])));
    }
}

#[test]
fn no_run_on_either_model_drops_a_sprite_or_writes_late() {
    for console in all_runs().flat_map(|run| &run.ends) {
        let counters = console.counters();
        assert_eq!(
            (counters.sprites_dropped, counters.late_writes),
            (0, 0),
            "{:?}",
            console.game()
        );
    }
}

#[test]
fn the_same_keys_give_the_same_score_and_save_on_both_models() {
    for Run {
        ends: [color, mono],
        ..
    } in all_runs()
    {
        assert_eq!(color.game(), mono.game());
        assert!(color.save_data() == mono.save_data());
    }
}

#[test]
fn a_whole_runs_replay_takes_under_10_mb() {
    for sizes in all_runs().map(|run| run.replay_sizes) {
        assert!(sizes.iter().all(|&size| size < 10_000_000), "{sizes:?}");
    }
}

#[test]
fn the_rules_id_changes_with_the_game() {
    let parts = all_runs().map(|run| run.checksum).chain([crc32fast::hash(
        ws_hw::Cartridge::new(game::ROM, Vec::new()).rom(),
    )]);
    let checksum = crc32fast::hash(&parts.flat_map(u32::to_le_bytes).collect::<Vec<_>>());
    assert!(
        game::RULES == checksum,
        "the game has changed: set game::RULES to {checksum:#010X}"
    );
}
