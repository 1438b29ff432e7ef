use proptest::prelude::*;
use tempfile::TempDir;

use super::*;
use crate::input::{Action, Controls, Device, Target};
use crate::settings::fields::fields;
use crate::settings::{Rotation, Scaling};

const FIXTURE: &str = include_str!("../../../../../tests/fixtures/settings-1.toml");

struct Folder(TempDir);

impl Folder {
    fn with(bytes: impl AsRef<[u8]>) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        fs::write(folder.path(), bytes).unwrap();
        folder
    }

    fn path(&self) -> PathBuf {
        self.0.path().join(FILE_NAME)
    }

    fn open(&self) -> (SettingsFile, Settings) {
        SettingsFile::load(Some(self.0.path()), Notices::default())
    }

    fn change(&self, change: impl FnOnce(&mut Settings)) {
        let (mut file, mut settings) = self.open();
        change(&mut settings);
        file.save(&settings);
    }

    fn text(&self) -> String {
        fs::read_to_string(self.path()).unwrap()
    }
}

fn read_cleanly(text: &str) -> Settings {
    let (settings, remarks) = load(&Folder::with(text).path());
    assert_eq!(remarks, [""; 0]);
    settings
}

#[test]
fn the_file_of_version_1_sets_every_setting() {
    let mut settings = read_cleanly(FIXTURE);
    assert_eq!(settings.picture.scaling, Scaling::Fit);
    assert_eq!(settings.picture.rotation, Rotation::Horizontal);
    assert_eq!(settings.sound.volume, 35);
    assert_eq!(settings.recent[1], Path::new(r"C:\Spiele\größte.replay"));
    let fire = Target::Control(Controls::SOUTH);
    assert_eq!(
        settings.controls.describe(fire, Device::Keyboard),
        "J, Space"
    );
    assert_eq!(settings.controls.describe(fire, Device::Gamepad), "R2");

    let mut defaults = Settings::default();
    for (read, default) in fields(&mut settings).iter().zip(fields(&mut defaults)) {
        let values = [read, &default].map(|field| field.setting.value().to_string());
        let is_newer = read.key == "blending" || read.table == "owner";
        assert_eq!(values[0] == values[1], is_newer, "{}", read.key);
    }
}

#[test]
fn a_first_run_leaves_a_commented_file_of_the_defaults() {
    let folder = tempfile::tempdir().unwrap();
    let data_dir = folder.path().join("new");
    SettingsFile::load(Some(&data_dir), Notices::default());
    let text = fs::read_to_string(data_dir.join(FILE_NAME)).unwrap();
    assert!(text.contains("# 0 to 100.\nvolume = 100\n"), "{text}");
    assert_eq!(read_cleanly(&text), Settings::default());
}

#[test]
fn every_setting_comes_back_whatever_shape_the_file_had() {
    let wanted = read_cleanly(FIXTURE);
    let shapes = [
        "",
        "# Mine\n",
        "sound.volume = 1",
        "sound = { volume = 1 }",
        "[SOUND]\nVolume = 1",
    ];
    for text in shapes.into_iter().chain([&*template(&Settings::default())]) {
        let folder = Folder::with(text);
        folder.change(|settings| *settings = wanted.clone());
        assert_eq!(read_cleanly(&folder.text()), wanted, "{text}");
    }
}

#[test]
fn a_file_as_editors_save_it_reads_the_same_and_only_the_changed_value_is_rewritten() {
    let variants = [
        FIXTURE.to_owned(),
        format!("{BYTE_ORDER_MARK}{}", FIXTURE.replace('\n', "\r\n")),
        FIXTURE.replace('\n', " \n\n").replace(" = ", "\t=\t"),
        FIXTURE
            .replace("[sound]", "[Sound]")
            .replace("volume", "VOLUME")
            .replace("\"fit\"", "'Fit'")
            .replace("[\"ShiftLeft\"]", "\" shiftleft\""),
    ];
    for text in variants {
        assert_eq!(read_cleanly(&text), read_cleanly(FIXTURE));
        let folder = Folder::with(&text);
        folder.change(|settings| settings.sound.volume = 60);
        assert_eq!(folder.text(), text.replace("35", "60"));
    }
}

#[test]
fn an_unknown_key_draws_a_warning_and_is_kept() {
    let folder = Folder::with("[sound]\nvolume = 5\nbass = 11\n[lights]\non = true\n");
    let (settings, remarks) = load(&folder.path());
    assert_eq!(settings.sound.volume, 5);
    assert!(remarks[0].ends_with("settings.toml: line 3: unknown setting sound.bass"));
    assert!(remarks[1].ends_with("line 4: unknown setting lights"));
    folder.change(|settings| settings.sound.volume = 6);
    assert_eq!(
        folder.text(),
        "[sound]\nvolume = 6\nbass = 11\n[lights]\non = true\n"
    );
}

#[test]
fn a_mistake_is_told_with_its_line_and_cause_and_the_file_is_left_alone() {
    let too_large = vec![b'\n'; MAX_BYTES as usize + 1];
    let cases: [(&[u8], &str); 15] = [
        (b"\n[sound\n", "line 2: unclosed table"),
        (b"[sound]\nvolume = 1\nvolume = 2", "line 3: duplicate key"),
        (
            b"[sound]\n\nvolume = 101",
            "line 3: sound.volume: expected a whole number from 0 to 100",
        ),
        (
            b"[play]\nrun_ahead = 'no'",
            "line 2: play.run_ahead: expected true or false",
        ),
        (
            b"picture.scaling = 2",
            "line 1: picture.scaling: expected \"whole\" or \"fit\"",
        ),
        (
            b"[keyboard]\nfire = 'Zed'",
            "line 2: keyboard.fire: no key is called \"Zed\"",
        ),
        (
            b"[keyboard]\nfire = 'Esc'",
            "line 2: keyboard.fire: Esc is the menu's",
        ),
        (
            b"[gamepad]\nfire = [1]",
            "line 2: gamepad.fire: expected a list",
        ),
        ("\nversion =\u{a0}1".as_bytes(), "line 2: a no-break"),
        ("\nversion\u{a0}= 1".as_bytes(), "line 2: a no-break"),
        (
            "picture.scaling = “fit”".as_bytes(),
            "line 1: a curly quote",
        ),
        (b"sound = 3", "line 1: expected a table"),
        (b"version = 2", "line 1: version 2 is from a newer Witch"),
        (b"\n# gr\xF6\xDFer", "line 2: not UTF-8"),
        (&too_large, "it is larger than the limit of 64 KiB"),
    ];
    for (bytes, cause) in cases {
        let folder = Folder::with(bytes);
        let (settings, remarks) = load(&folder.path());
        assert!(
            matches!(&remarks[..], [remark] if remark.contains(&format!("{FILE_NAME}: {cause}"))),
            "{remarks:?}"
        );
        assert_eq!(settings, Settings::default());
        folder.change(|settings| settings.picture.grid = false);
        assert_eq!(fs::read(folder.path()).unwrap(), bytes);
    }
}

#[test]
fn the_rest_of_a_file_with_a_wrong_value_counts_and_changes_are_saved_once_it_is_mended() {
    let folder = Folder::with("[sound]\nvolume = -1\nspeaker = true\n");
    let (mut file, mut settings) = folder.open();
    assert!(settings.sound.speaker);
    settings.picture.grid = false;
    file.save(&settings);
    fs::write(folder.path(), "[sound]\nvolume = 1\n").unwrap();
    file.save(&settings);
    let saved = read_cleanly(&folder.text());
    assert_eq!((saved.sound.volume, saved.picture.grid), (1, false));
}

#[test]
fn two_copies_keep_each_others_changes() {
    let folder = Folder::with("");
    let (mut file, mut settings) = folder.open();
    folder.change(|other| other.sound.volume = 7);
    settings.picture.icons = true;
    file.save(&settings);
    let saved = read_cleanly(&folder.text());
    assert_eq!((saved.sound.volume, saved.picture.icons), (7, true));
}

#[test]
fn a_key_bound_twice_draws_a_warning_and_esc_cannot_be_unbound() {
    let (settings, remarks) = load(&Folder::with("[keyboard]\nfire = 'P'\nmenu = []").path());
    assert!(remarks[0].ends_with("P is bound to fire, so not to pause"));
    let menu = Target::Action(Action::Menu);
    assert_eq!(settings.controls.describe(menu, Device::Keyboard), "Esc");
}

proptest! {
    #[test]
    fn a_damaged_file_is_either_refused_or_can_be_saved_to(
        start in 0..FIXTURE.len(), length in 0..40_usize, scrap in "[\\[\\]{}\"=.,#\n a-z0-9é]{0,4}",
    ) {
        let cut = |index| FIXTURE.floor_char_boundary(index);
        let text = [&FIXTURE[..cut(start)], &scrap, &FIXTURE[cut(start + length)..]].concat();
        let reading = read(&text);
        if reading.mistakes.is_empty() {
            let reset = update(&text, &reading.settings, &Settings::default()).unwrap();
            prop_assert_eq!(read(&reset).settings, Settings::default());
        }
    }
}
