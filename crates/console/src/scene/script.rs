//! A scene as data.

use std::path::{Path, PathBuf};

use v30mz::{Byte, Segment, Word};
use ws_hw::{Color, Keys, Variant};

use super::error::Place;
use super::media::{Region, Sides};
use crate::core::film::Call;
use crate::core::hosted::Game;
use crate::core::software::Software;
use crate::core::symbols::Symbols;

/// A test script that has been read and found well-formed, with any program that it loads.
#[derive(Clone, Debug)]
pub struct Scene {
    pub(crate) place: Place,
    pub(crate) model: Variant,
    pub(crate) program: Option<(Place, Program)>,
    pub(super) symbols: Symbols,
    pub(crate) steps: Vec<Step>,
}

#[derive(Clone, Debug)]
pub(crate) enum Program {
    Hosted(&'static Game),
    Software(Software),
}

#[derive(Clone, Debug)]
pub(crate) struct Step {
    pub place: Place,
    pub action: Action,
}

#[derive(Clone, Debug)]
pub(crate) enum Action {
    /// A write, or a wait for a line.
    Call(Call),
    Keys(Keys),
    WaitFrames(u32),
    WaitCycles(u32),
    /// For at most this many frames.
    WaitUntil(Box<Check>, u32),
    Expect(Box<Check>),
    Send(Vec<u8>),
    PlugHeadphones(bool),
    Listen,
    Battery {
        is_low: bool,
    },
    Strict,
}

/// What may follow `expect`. A file's name is relative to the script.
#[derive(Clone, Debug)]
pub(crate) enum Check {
    Port {
        port: u8,
        value: u8,
        mask: u8,
    },
    Memory {
        address: u32,
        bytes: Vec<u8>,
    },
    Register {
        name: &'static str,
        register: Register,
        value: u16,
        mask: u16,
    },
    Pc(u32),
    Exit,
    /// The ways to send the text: in UTF-8, and in Shift-JIS if that differs.
    Serial(Vec<Vec<u8>>),
    Text(String),
    Pixel {
        x: usize,
        y: usize,
        color: Color,
    },
    Screen(PathBuf, Region),
    Tone(f64, Sides),
    Silence(Sides),
    Level([i16; 2], Sides),
    Sound(PathBuf),
    Not(Box<Check>),
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Register {
    Word(Word),
    Byte(Byte),
    Segment(Segment),
    Ip,
    Flags,
}

impl Action {
    pub fn check(&self) -> Option<&Check> {
        match self {
            Self::WaitUntil(check, _) | Self::Expect(check) => Some(check),
            _ => None,
        }
    }
}

impl Check {
    /// Without any `not`.
    pub fn subject(&self) -> &Self {
        match self {
            Self::Not(check) => check,
            _ => self,
        }
    }

    pub fn file(&self) -> Option<&Path> {
        match self {
            Self::Screen(name, _) | Self::Sound(name) => Some(name),
            _ => None,
        }
    }

    pub fn is_of_the_picture(&self) -> bool {
        matches!(self.subject(), Self::Pixel { .. } | Self::Screen(..))
    }

    pub fn is_of_the_sound(&self) -> bool {
        matches!(
            self.subject(),
            Self::Tone(..) | Self::Silence(_) | Self::Level(..) | Self::Sound(_)
        )
    }
}
