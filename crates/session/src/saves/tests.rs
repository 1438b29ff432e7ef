//! A hosted game's save, which can be merged.

use std::path::Path;
use std::{fs, thread};

use console::{Console, Difficulty, Game, Launch, Mode, Plan};
use witch_tests::wait_until;
use ws_hw::{Keys, Memory, Model};

use super::{Folder, Program, Saver};
use crate::Notices;

const FILE_NAME: &str = "judgehit.sav";

fn open(folder: &Path) -> Saver {
    let program = Program::Game(Game::BUILT_IN, Launch::default());
    let own = Folder::find(folder, &program, false);
    Saver::power_on(
        folder,
        own,
        (&program, Model::Color.into(), &<_>::default()),
        &[],
        &Notices::default(),
    )
    .unwrap()
    .0
}

fn launch(difficulty: Difficulty, save: &[u8]) -> Console {
    let console = Console::judgehit_with_save(Model::Color, save).unwrap();
    console.launching(Plan::new(difficulty, Mode::Arcade).unwrap())
}

/// A console in whose save a battle has set a high score of at least this much.
fn save_with(difficulty: Difficulty, score: u32) -> Console {
    let mut console = launch(difficulty, Console::judgehit(Model::Color).save_data());
    for frame in 0..3000 {
        console.run_frame(Keys::X4 | if frame % 120 < 60 { Keys::Y1 } else { Keys::Y3 });
        if console.game().unwrap().high_score >= score {
            return console;
        }
    }
    panic!("the ship scored too little");
}

fn stored_high_score(folder: &Path, difficulty: Difficulty) -> u32 {
    let mut console = launch(difficulty, &fs::read(folder.join(FILE_NAME)).unwrap());
    (0..5).for_each(|_| console.run_frame(Keys::empty()));
    console.game().unwrap().high_score
}

#[test]
fn a_change_reaches_the_disk_while_the_run_goes_on_and_is_never_taken_back() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join(FILE_NAME);
    let (earlier, later) = (
        save_with(Difficulty::Easy, 1),
        save_with(Difficulty::Easy, 1000),
    );
    assert_ne!(earlier.save_data(), later.save_data());
    let mut saver = open(folder.path());
    saver.keep(&later);
    wait_until("the save is written", || path.exists());
    assert_eq!(fs::read(&path).unwrap(), later.save_data());
    saver.keep(&earlier);
    assert_eq!(saver.saves().memories[&Memory::Sram], later.save_data());
    saver.finish().unwrap();
    assert_eq!(fs::read(&path).unwrap(), later.save_data());
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn copies_that_run_at_once_keep_each_others_scores() {
    let folder = tempfile::tempdir().unwrap();
    let mut savers = Difficulty::ALL.map(|_| open(folder.path()));
    let images = Difficulty::ALL.map(|difficulty| save_with(difficulty, 1));
    for (saver, save) in savers.iter_mut().zip(&images) {
        saver.keep(save);
    }
    thread::scope(|scope| {
        for saver in savers {
            scope.spawn(|| saver.finish().unwrap());
        }
    });
    for difficulty in Difficulty::ALL {
        assert!(stored_high_score(folder.path(), difficulty) > 0);
    }
}

#[test]
fn a_file_that_turns_unusable_during_the_run_is_set_aside() {
    let folder = tempfile::tempdir().unwrap();
    let mut saver = open(folder.path());
    fs::write(folder.path().join(FILE_NAME), b"from the future").unwrap();
    saver.keep(&save_with(Difficulty::Easy, 1));
    saver.finish().unwrap();
    let kept = fs::read(folder.path().join("judgehit.sav.unusable-1"));
    assert_eq!(kept.unwrap(), b"from the future");
    assert!(stored_high_score(folder.path(), Difficulty::Easy) > 0);
}

#[test]
fn a_save_that_cannot_be_written_is_an_error_that_names_it() {
    let folder = tempfile::tempdir().unwrap();
    let data = folder.path().join("data");
    let mut saver = open(&data);
    fs::remove_dir(&data).unwrap();
    fs::write(&data, "in the way").unwrap();
    saver.keep(&save_with(Difficulty::Easy, 1));
    assert!(saver.finish().unwrap_err().to_string().contains(FILE_NAME));
}
