//! Whose console it is, which some games read from its EEPROM.

use std::fmt;
use std::str::FromStr;

use chrono::{Datelike, NaiveDate};
use console::{Console, Saves};
use ws_hw::Memory;

const NAME: usize = 0x60;
const LONGEST_NAME: usize = 16;
const BIRTHDAY: usize = 0x70;
const SEX: usize = 0x74;
const BLOOD_GROUP: usize = 0x75;
/// By their codes.
const LETTERS: &str = " 0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ♥♪+-?.";

/// What is not set stays as the console has it.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Owner {
    pub name: Option<OwnerName>,
    pub birthday: Option<Birthday>,
    pub sex: Option<Sex>,
    pub blood_group: Option<BloodGroup>,
}

/// Its letters' codes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct OwnerName([u8; LONGEST_NAME]);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Birthday(NaiveDate);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sex {
    Male = 1,
    Female = 2,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BloodGroup {
    A = 1,
    B = 2,
    O = 3,
    Ab = 4,
}

impl Owner {
    /// `blank` has the EEPROM to start from, if the saves have none.
    pub(crate) fn write_into(&self, saves: &mut Saves, blank: &Console) {
        let Some(factory) = blank.hardware().memory(Memory::ConsoleEeprom) else {
            return;
        };
        let eeprom = saves
            .memories
            .entry(Memory::ConsoleEeprom)
            .or_insert(factory.into());
        if let Some(OwnerName(codes)) = &self.name {
            eeprom[NAME..][..codes.len()].copy_from_slice(codes);
        }
        if let Some(Birthday(date)) = self.birthday {
            let year = date.year().unsigned_abs();
            let parts = [year / 100, year % 100, date.month(), date.day()];
            let in_bcd = parts.map(|part| (part / 10 * 16 + part % 10) as u8);
            eeprom[BIRTHDAY..][..in_bcd.len()].copy_from_slice(&in_bcd);
        }
        eeprom[SEX] = self.sex.map_or(eeprom[SEX], |it| it as u8);
        eeprom[BLOOD_GROUP] = self.blood_group.map_or(eeprom[BLOOD_GROUP], |it| it as u8);
    }
}

impl FromStr for OwnerName {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut codes = [0; LONGEST_NAME];
        for (index, letter) in text.chars().enumerate() {
            let code = LETTERS
                .chars()
                .position(|it| it.eq_ignore_ascii_case(&letter));
            let code = code.ok_or_else(|| {
                format!(
                    "the console has no {letter:?}; it has A to Z, digits, spaces, + - ? . and a heart and a note"
                )
            })?;
            *codes
                .get_mut(index)
                .ok_or(format!("expected {LONGEST_NAME} letters at most"))? = code as u8;
        }
        Ok(Self(codes))
    }
}

impl fmt::Display for OwnerName {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let letters = self
            .0
            .iter()
            .filter_map(|&code| LETTERS.chars().nth(code.into()));
        formatter.write_str(letters.collect::<String>().trim_end())
    }
}

impl FromStr for Birthday {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        // The year has four digits and no sign.
        let is_whole = text.find(|it: char| !it.is_ascii_digit()) == Some(4);
        let date = text.parse().ok().filter(|_| is_whole);
        date.map(Self)
            .ok_or_else(|| "expected a date such as \"1999-03-04\"".into())
    }
}

impl fmt::Display for Birthday {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(formatter)
    }
}
