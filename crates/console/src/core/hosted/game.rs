//! Any [`Hosted`] game behind one type, so that nothing above this file is generic.

use std::any::Any;
use std::panic::{RefUnwindSafe, UnwindSafe};

use game::engine::inspection::{JudgedBox, TaskSummary};
use serde_json::Value;
use ws_hw::{Keys, Model, Orientation};

use super::bus::HostedBus;
use super::contract::{GameOption, Hosted, Launch, Pilot, Run};
use crate::core::film::RecordingBus;

/// A replay holds the ROM in one record.
const MAX_ROM_SIZE: usize = 4 << 20;
/// The most that a cartridge has.
const MAX_SRAM_SIZE: usize = 512 << 10;

type GivenOptions<'a> = &'a [(&'a str, &'a str)];

/// A [`Hosted`] type as a value. Each field is the trait's item of that name.
#[derive(Debug)]
#[expect(missing_docs, reason = "the trait describes them")]
pub struct Game {
    pub name: &'static str,
    pub title: &'static str,
    pub sram_size: usize,
    pub model: Model,
    pub orientation: Orientation,
    pub buttons: &'static [(Keys, &'static str)],
    pub options: &'static [GameOption],
    pub task_slots: Option<usize>,
    pub launch: fn(GivenOptions<'_>) -> Result<Launch, String>,
    pub merge_saves: fn(&mut [u8], &[u8]) -> bool,
    pub(crate) rom: &'static [u8],
    pub(crate) rules: u32,
    pub(crate) assist_signal: Option<u8>,
    pub(crate) launched: fn(Launch) -> Box<dyn Guest>,
    pub(crate) pilot: fn() -> Option<Pilot<dyn Guest>>,
    check_save: fn(&[u8]) -> Result<(), String>,
}

impl Game {
    pub(crate) const LONGEST_NAME: usize = 100;

    /// A name or a size that cannot work fails the build.
    pub const fn of<G: Hosted>() -> &'static Self {
        const { &Self::describing::<G>() }
    }

    pub(crate) const fn describing<G: Hosted>() -> Self {
        const {
            assert!(suits_a_file(G::NAME), "NAME has to suit a file's name");
            assert!(G::ROM.len() <= MAX_ROM_SIZE, "ROM is over 4 MiB");
            assert!(G::SRAM_SIZE <= MAX_SRAM_SIZE, "SRAM_SIZE is over 512 KiB");
            Self {
                name: G::NAME,
                title: G::TITLE,
                sram_size: G::SRAM_SIZE,
                model: G::MODEL,
                orientation: G::ORIENTATION,
                buttons: G::BUTTONS,
                options: G::OPTIONS,
                task_slots: G::TASK_SLOTS,
                launch: G::launch,
                merge_saves: G::merge_saves,
                rom: G::ROM,
                rules: G::RULES,
                assist_signal: G::ASSIST_SIGNAL,
                launched: |launch| Box::new(G::launched(launch)),
                pilot: pilot_of::<G>,
                check_save: G::check_save,
            }
        }
    }

    /// Whether it is told when time is bent, and so may take a run off the record.
    pub fn has_assist_signal(&self) -> bool {
        self.assist_signal.is_some()
    }

    /// Whether it has a [`Hosted::PILOT`].
    pub fn has_pilot(&self) -> bool {
        (self.pilot)().is_some()
    }

    /// Says why this cannot be its SRAM.
    pub fn check_save(&self, sram: &[u8]) -> Result<(), String> {
        let (found, size) = (sram.len(), self.sram_size);
        if found != size {
            return Err(format!("it has {found} bytes, and a save has {size}"));
        }
        (self.check_save)(sram)
    }
}

const fn suits_a_file(name: &str) -> bool {
    let mut rest = name.as_bytes();
    while let [first, others @ ..] = rest {
        if matches!(
            first,
            ..b' ' | b'/' | b'\\' | b':' | b'*' | b'?' | b'"' | b'<' | b'>' | b'|'
        ) {
            return false;
        }
        rest = others;
    }
    !name.is_empty() && name.len() <= Game::LONGEST_NAME
}

fn pilot_of<G: Hosted>() -> Option<Pilot<dyn Guest>> {
    let mut pilot = G::PILOT?();
    Some(Box::new(move |guest| {
        guest.downcast().map_or(Keys::empty(), &mut pilot)
    }))
}

/// A running game of any type.
pub trait Guest: Any + Send + Sync + UnwindSafe + RefUnwindSafe {
    fn run_frame(&mut self, bus: &mut RecordingBus<'_, HostedBus<'_>>);
    fn judge_boxes(&self) -> Vec<JudgedBox>;
    fn tasks(&self) -> Vec<TaskSummary>;
    fn report(&self) -> Vec<(&'static str, Value)>;
    fn run(&self) -> Option<Run>;
    fn boxed_clone(&self) -> Box<dyn Guest>;
    /// Allocates nothing if `target` is a game of the same type.
    fn copy_to(&self, target: &mut Box<dyn Guest>);
}

impl dyn Guest {
    pub fn downcast<G: Hosted>(&self) -> Option<&G> {
        (self as &dyn Any).downcast_ref()
    }
}

impl<G: Hosted> Guest for G {
    fn run_frame(&mut self, bus: &mut RecordingBus<'_, HostedBus<'_>>) {
        ws_hw::Program::run_frame(self, bus);
    }

    fn judge_boxes(&self) -> Vec<JudgedBox> {
        Hosted::judge_boxes(self)
    }

    fn tasks(&self) -> Vec<TaskSummary> {
        Hosted::tasks(self)
    }

    fn report(&self) -> Vec<(&'static str, Value)> {
        Hosted::report(self)
    }

    fn run(&self) -> Option<Run> {
        Hosted::run(self)
    }

    fn boxed_clone(&self) -> Box<dyn Guest> {
        Box::new(self.clone())
    }

    fn copy_to(&self, target: &mut Box<dyn Guest>) {
        match (&mut **target as &mut dyn Any).downcast_mut::<G>() {
            Some(same) => same.clone_from(self),
            None => *target = self.boxed_clone(),
        }
    }
}

impl Clone for Box<dyn Guest> {
    fn clone(&self) -> Self {
        (**self).boxed_clone()
    }

    fn clone_from(&mut self, source: &Self) {
        (**source).copy_to(self);
    }
}
