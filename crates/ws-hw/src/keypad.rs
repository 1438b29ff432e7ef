//! The eleven keys, and the port that scans them a row at a time.

use crate::Variant;
use crate::bits::KeyRows;

bitflags::bitflags! {
    /// A set of the console's keys. Held level, 1 to 4 are up, right, down and left on each pad.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Keys: u16 {
        /// Left when held upright.
        const X1 = 1 << 0;
        /// Up when held upright.
        const X2 = 1 << 1;
        /// Right when held upright.
        const X3 = 1 << 2;
        /// Down when held upright.
        const X4 = 1 << 3;
        /// Left when held upright.
        const Y1 = 1 << 4;
        /// Up when held upright.
        const Y2 = 1 << 5;
        /// Right when held upright.
        const Y3 = 1 << 6;
        /// Down when held upright.
        const Y4 = 1 << 7;
        /// The A button.
        const A = 1 << 8;
        /// The B button.
        const B = 1 << 9;
        /// The Start button.
        const START = 1 << 10;
    }
}

/// Each row, with the keys that it puts on bits 0 to 3 of the port.
type Matrix = [(KeyRows, [Keys; 4]); 3];

const MATRIX: Matrix = [
    (KeyRows::Y, [Keys::Y1, Keys::Y2, Keys::Y3, Keys::Y4]),
    (KeyRows::X, [Keys::X1, Keys::X2, Keys::X3, Keys::X4]),
    (
        KeyRows::BUTTONS,
        [Keys::empty(), Keys::START, Keys::A, Keys::B],
    ),
];

/// Its Clear, Circle and Pass; View, Escape and Right; Left, Down and Up.
const POCKET_CHALLENGE_MATRIX: Matrix = [
    (KeyRows::Y, [Keys::B, Keys::empty(), Keys::A, Keys::Y1]),
    (KeyRows::X, [Keys::Y3, Keys::empty(), Keys::START, Keys::X2]),
    (
        KeyRows::BUTTONS,
        [Keys::X4, Keys::empty(), Keys::X3, Keys::X1],
    ),
];
const POCKET_CHALLENGE_BIT: u8 = 1 << 1;

impl Keys {
    /// The key with this name, such as `x1` or `Start`, in any letter case.
    pub fn named(name: &str) -> Option<Self> {
        let mut keys = Self::all().iter_names();
        keys.find(|(known, _)| known.eq_ignore_ascii_case(name))
            .map(|(_, key)| key)
    }

    /// The keys that a reading of [`port::KEYPAD`](crate::port::KEYPAD) shows as held.
    pub fn from_reading(reading: u8) -> Self {
        wires(MATRIX, KeyRows::from_bits_truncate(reading))
            .filter(|(bit, _)| reading & bit != 0)
            .map(|(_, key)| key)
            .collect()
    }
}

/// With the bits that are always set.
fn wiring(variant: Variant) -> (Matrix, u8) {
    match variant {
        Variant::PocketChallenge => (POCKET_CHALLENGE_MATRIX, POCKET_CHALLENGE_BIT),
        _ => (MATRIX, 0),
    }
}

/// The keys of the chosen rows, each with its bit of the port.
fn wires(matrix: Matrix, rows: KeyRows) -> impl Iterator<Item = (u8, Keys)> {
    let chosen = matrix
        .into_iter()
        .filter(move |(row, _)| rows.contains(*row));
    chosen.flat_map(|(_, keys)| [1, 2, 4, 8].into_iter().zip(keys))
}

#[derive(Clone)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default))]
pub struct Keypad {
    pub held: Keys,
    rows: KeyRows,
    /// The port's low nibble when the key interrupt was last judged.
    last_scan: u8,
}

impl Keypad {
    pub fn new() -> Self {
        Self {
            held: Keys::empty(),
            rows: KeyRows::BUTTONS,
            last_scan: 0,
        }
    }

    pub fn read(&self, variant: Variant) -> u8 {
        self.rows.bits() | self.scan(variant)
    }

    pub fn write(&mut self, value: u8) {
        self.rows = KeyRows::from_bits_truncate(value);
    }

    /// Judges the key interrupt, once a frame: has a bit gone from 0 to 1 since the last time?
    pub fn take_new_press(&mut self, variant: Variant) -> bool {
        let scan = self.scan(variant) & !wiring(variant).1;
        scan & !core::mem::replace(&mut self.last_scan, scan) != 0
    }

    fn scan(&self, variant: Variant) -> u8 {
        let (matrix, always) = wiring(variant);
        let held = wires(matrix, self.rows).filter(|(_, key)| self.held.intersects(*key));
        held.fold(always, |scan, (bit, _)| scan | bit)
    }
}

impl Default for Keypad {
    fn default() -> Self {
        Self::new()
    }
}
