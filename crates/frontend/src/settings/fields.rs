//! Every key of the settings file: its place, its comment, and how its value is spelt.

use std::fmt::Display;
use std::path::PathBuf;
use std::str::FromStr;

use session::saves::{Birthday, BloodGroup, OwnerName, Sex};
use toml_edit::Value;

use super::values::{Blending, Rotation, Scaling, Settings};
use crate::input::{Binding, Device};

pub const VERSION: i64 = 1;
pub const VERSION_KEY: &str = "version";

/// The tables, each with the comment above it.
pub const TABLES: [(&str, &str); 8] = [
    ("picture", ""),
    ("sound", ""),
    ("play", ""),
    (
        "owner",
        "What some games read from the console, from Witch's next start on. \"\" leaves it as it is.",
    ),
    ("controls", ""),
    (
        table_of(Device::Keyboard),
        "Keys go by place, and are named as on a US keyboard: \"Z\", \"1\", \"Left\", \"Space\",\n\
         \"ShiftLeft\", \"Numpad4\", \"F5\". Esc always opens the menu.",
    ),
    (
        table_of(Device::Gamepad),
        "\"South\", \"East\", \"West\", \"North\", \"L\", \"R\", \"L2\", \"R2\", \"L3\", \"R3\", \"Select\", \"Start\",\n\
         \"Mode\", \"D-pad up\", \"Stick up\", \"Right stick up\" and so on. What has no name goes by its\n\
         code, which the menu finds for you.",
    ),
    ("files", ""),
];

pub const fn table_of(device: Device) -> &'static str {
    match device {
        Device::Keyboard => "keyboard",
        Device::Gamepad => "gamepad",
    }
}

pub struct Field<'a> {
    pub table: &'static str,
    pub key: &'static str,
    pub comment: &'static str,
    pub setting: &'a mut dyn Setting,
}

#[rustfmt::skip]
pub fn fields(settings: &mut Settings) -> Vec<Field<'_>> {
    let Settings { picture, sound, play, controls, owner, recent } = settings;
    let field = |table, key, setting, comment| Field { table, key, comment, setting };
    let mut fields = vec![
        field("picture", "scaling", &mut picture.scaling, "\"whole\" multiples of the LCD's pixels, or \"fit\" to fill the window."),
        field("picture", "fullscreen", &mut picture.fullscreen, ""),
        field("picture", "rotation", &mut picture.rotation, "\"auto\", \"horizontal\" or \"vertical\"."),
        field("picture", "blending", &mut picture.blending, "Mix frames by time, for even scrolling: \"on\", \"off\", or \"auto\" for below 75 Hz."),
        field("picture", "lcd_look", &mut picture.lcd_look, "false turns the next four off."),
        field("picture", "ghosting", &mut picture.ghosting, "Blend each picture with the one before."),
        field("picture", "grid", &mut picture.grid, "Show the gaps between pixels."),
        field("picture", "tones", &mut picture.tones, "The Color panel's tones, or the mono panel's tint."),
        field("picture", "icons", &mut picture.icons, "Show the strip of icons beside the picture."),
        field("sound", "volume", &mut sound.volume, "0 to 100."),
        field("sound", "speaker", &mut sound.speaker, "true for the console's mono speaker, false for headphones."),
        field("play", "run_ahead", &mut play.run_ahead, "In the game, show the effect of a press one frame sooner."),
        field("play", "run_ahead_in_cartridges", &mut play.run_ahead_in_cartridges, "The same for cartridges and WonderWitch programs. It doubles their work."),
        field("play", "pause_unfocused", &mut play.pause_unfocused, "Pause when the window loses the focus."),
        field("owner", "name", &mut owner.name, "Up to 16 of A to Z, digits, spaces and ♥ ♪ + - ? ."),
        field("owner", "birthday", &mut owner.birthday, "Such as \"1999-03-04\"."),
        field("owner", "sex", &mut owner.sex, "\"male\" or \"female\"."),
        field("owner", "blood_group", &mut owner.blood_group, "\"A\", \"B\", \"O\" or \"AB\"."),
        field("controls", "autofire", &mut controls.autofire, "Press the first button again and again while it is held."),
        field("controls", "rumble", &mut controls.rumble, "Shake the gamepad when a life is lost."),
        field("files", "recent", recent, "The menu's recent files, the newest first."),
    ];
    for binding in controls.bindings.iter_mut() {
        fields.push(field(table_of(binding.device), binding.target.key(), binding, ""));
    }
    fields
}

pub trait Setting {
    /// Takes the value, or stays as it is and says what is wrong with it.
    fn read(&mut self, value: &Value) -> Result<(), String>;
    fn value(&self) -> Value;
}

impl Setting for bool {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        *self = value.as_bool().ok_or("expected true or false")?;
        Ok(())
    }

    fn value(&self) -> Value {
        (*self).into()
    }
}

/// A percentage.
impl Setting for u8 {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        let number = value.as_integer().filter(|n| (0..=100).contains(n));
        *self = number.ok_or("expected a whole number from 0 to 100")? as u8;
        Ok(())
    }

    fn value(&self) -> Value {
        i64::from(*self).into()
    }
}

trait Choice: Copy + PartialEq + 'static {
    const NAMES: &[(Self, &str)];
}

impl Choice for Scaling {
    const NAMES: &[(Self, &str)] = &[(Self::Whole, "whole"), (Self::Fit, "fit")];
}

impl Choice for Blending {
    const NAMES: &[(Self, &str)] = &[(Self::Auto, "auto"), (Self::On, "on"), (Self::Off, "off")];
}

impl Choice for Rotation {
    const NAMES: &[(Self, &str)] = &[
        (Self::Auto, "auto"),
        (Self::Horizontal, "horizontal"),
        (Self::Vertical, "vertical"),
    ];
}

impl Choice for Option<Sex> {
    const NAMES: &[(Self, &str)] = &[
        (Some(Sex::Male), "male"),
        (Some(Sex::Female), "female"),
        (None, ""),
    ];
}

impl Choice for Option<BloodGroup> {
    const NAMES: &[(Self, &str)] = &[
        (Some(BloodGroup::A), "A"),
        (Some(BloodGroup::B), "B"),
        (Some(BloodGroup::O), "O"),
        (Some(BloodGroup::Ab), "AB"),
        (None, ""),
    ];
}

impl<T: Choice> Setting for T {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        let text = value.as_str().map(str::trim);
        let mut names = T::NAMES.iter();
        let Some(&(choice, _)) =
            names.find(|(_, name)| text.is_some_and(|it| it.eq_ignore_ascii_case(name)))
        else {
            let names: Vec<_> = T::NAMES.iter().map(|(_, n)| format!("{n:?}")).collect();
            return Err(format!("expected {}", names.join(" or ")));
        };
        *self = choice;
        Ok(())
    }

    fn value(&self) -> Value {
        let named = T::NAMES.iter().find(|(choice, _)| choice == self);
        named.map_or("", |&(_, name)| name).into()
    }
}

impl Setting for Option<OwnerName> {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        parse(value.as_str().ok_or("expected a name in quotes")?).map(|it| *self = it)
    }

    fn value(&self) -> Value {
        spell(self.as_ref())
    }
}

/// TOML has dates of its own, with no quotes.
impl Setting for Option<Birthday> {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        let bare = value.clone().decorated("", "").to_string();
        parse(value.as_str().unwrap_or(&bare)).map(|it| *self = it)
    }

    fn value(&self) -> Value {
        spell(self.as_ref())
    }
}

fn parse<T: FromStr>(text: &str) -> Result<Option<T>, T::Err> {
    Some(text.trim())
        .filter(|it| !it.is_empty())
        .map(str::parse)
        .transpose()
}

fn spell(value: Option<&impl Display>) -> Value {
    value.map(ToString::to_string).unwrap_or_default().into()
}

impl Setting for Vec<PathBuf> {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        *self = strings(value)?.into_iter().map(PathBuf::from).collect();
        Ok(())
    }

    /// TOML cannot hold a path that is not Unicode.
    fn value(&self) -> Value {
        self.iter().filter_map(|path| path.to_str()).collect()
    }
}

impl Setting for Binding {
    fn read(&mut self, value: &Value) -> Result<(), String> {
        self.set_by_names(&strings(value)?)
    }

    fn value(&self) -> Value {
        self.switches.iter().map(ToString::to_string).collect()
    }
}

/// A list of strings, or one by itself.
fn strings(value: &Value) -> Result<Vec<&str>, &'static str> {
    let strings = match value {
        Value::Array(list) => list.iter().map(Value::as_str).collect(),
        single => single.as_str().map(|text| vec![text]),
    };
    strings.ok_or("expected a list of names in quotes")
}
