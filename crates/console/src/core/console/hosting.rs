//! A console that hosts a game, or a film of one.

use serde_json::Value;
use ws_hw::{Bus, Cartridge, Hardware, Keys, Model, Orientation, VBLANK_LINE, Variant};

use super::{Console, Driver, Hosting};
use crate::core::film::{Call, FrameCalls, RecordingBus};
use crate::core::hosted::{
    BusSpan, Game, Guest, Hosted, HostedBus, JudgedBox, LONGEST_FRAME, Launch, Pilot, Run,
    TaskSummary,
};

impl Game {
    /// Switches on a console with this game in it, and the SRAM of an earlier one or else a blank one.
    pub fn power_on(
        &'static self,
        variant: impl Into<Variant>,
        launch: Launch,
        sram: Option<&[u8]>,
    ) -> Console {
        let sram = sram.map_or_else(|| vec![0; self.sram_size], <[u8]>::to_vec);
        let hosting = Hosting {
            game: self,
            rules: self.rules,
            launch,
            guest: Some((self.launched)(launch)),
        };
        let hardware = Hardware::new(variant, Cartridge::new(self.rom, sram));
        Console::new(hardware, Driver::Hosting(hosting), self.orientation)
    }

    /// A console that only plays the film of this game as it was under other rules.
    pub(crate) fn play_film(
        &'static self,
        rules: u32,
        hardware: Hardware,
        held: Orientation,
    ) -> Console {
        let hosting = Hosting {
            game: self,
            rules,
            launch: Launch::default(),
            guest: None,
        };
        Console::new(hardware, Driver::Hosting(hosting), held)
    }

    /// A new machine player, if it has any.
    pub fn pilot(&self) -> Option<Pilot<Console>> {
        let mut pilot = (self.pilot)()?;
        Some(Box::new(move |console| {
            console.any_guest().map(&mut pilot).unwrap_or_default()
        }))
    }
}

impl Console {
    /// Switches on a console with this game in it, and a blank save.
    pub fn hosting<G: Hosted>(model: Model) -> Self {
        Game::of::<G>().power_on(model, Launch::default(), None)
    }

    /// The running game, if it is of this type.
    pub fn guest<G: Hosted>(&self) -> Option<&G> {
        self.any_guest()?.downcast()
    }

    /// The game that it runs, or plays a film of.
    pub fn hosted_game(&self) -> Option<&'static Game> {
        self.hosted().map(|hosting| hosting.game)
    }

    /// The game's [`Hosted::run`]. A film has none.
    pub fn run(&self) -> Option<Run> {
        self.any_guest()?.run()
    }

    /// The game's [`Hosted::report`]. A film has none.
    pub fn report(&self) -> Vec<(&'static str, Value)> {
        self.any_guest().map(Guest::report).unwrap_or_default()
    }

    /// The game's judge boxes, which fit the picture that comes next. A film has none.
    pub fn judge_boxes(&self) -> Vec<JudgedBox> {
        self.any_guest().map(Guest::judge_boxes).unwrap_or_default()
    }

    /// The game's tasks, in the order of their steps. A film has none.
    pub fn tasks(&self) -> Vec<TaskSummary> {
        self.any_guest().map(Guest::tasks).unwrap_or_default()
    }

    /// The first bank of the cartridge's SRAM, which outlives a restart.
    pub fn save_data(&self) -> &[u8] {
        self.hardware.cartridge().sram_bank(0)
    }

    /// When the program was busy on the bus in the last frame, in order.
    pub fn bus_time(&self) -> &[BusSpan] {
        &self.bus_time
    }

    pub(crate) fn hosted(&self) -> Option<&Hosting> {
        match &self.driver {
            Driver::Hosting(hosting) => Some(hosting),
            Driver::Machine(_) => None,
        }
    }

    /// Those of the last frame.
    pub(crate) fn calls(&self) -> &FrameCalls {
        &self.calls
    }

    /// What [`Console::run_recorded_frame`] needs to run the last frame again: only a film needs any.
    pub(crate) fn calls_to_repeat(&self) -> FrameCalls {
        match self.any_guest() {
            None => self.calls.clone(),
            Some(_) => FrameCalls::default(),
        }
    }

    /// Takes the game through its next frame, and leaves the calls that it made to be done.
    pub(crate) fn plan_frame(&mut self, keys: Keys) -> Vec<Call> {
        let before = self.hardware.clone();
        self.run_frame(keys);
        self.hardware = before;
        self.calls.to_vec()
    }

    pub(super) fn run_hosted_frame(&mut self, film: &FrameCalls) {
        self.calls.clear();
        let give_up_at = self.hardware.cycles() + LONGEST_FRAME;
        let pictures = self.hardware.pictures_finished();
        self.bus_time.empty();
        let spans = std::mem::take(&mut *self.bus_time);
        let mut bus = HostedBus::new(&mut self.hardware).noting_in(spans, &mut self.hazards);
        let mut recording = RecordingBus {
            bus: &mut bus,
            calls: &mut self.calls,
        };
        if let Driver::Hosting(Hosting {
            guest: Some(guest), ..
        }) = &mut self.driver
        {
            guest.run_frame(&mut recording);
            // A game that forgets to wait would show nothing, and run at the host's speed.
            if recording.bus.hardware().pictures_finished() == pictures {
                recording.wait_line(VBLANK_LINE);
            }
        } else {
            for call in film.iter() {
                if recording.bus.hardware().cycles() < give_up_at {
                    call.play(&mut recording);
                }
            }
        }
        self.late_writes += bus.late_writes();
        *self.bus_time = bus.into_spans();
    }

    fn any_guest(&self) -> Option<&dyn Guest> {
        self.hosted()?.guest.as_deref()
    }
}
