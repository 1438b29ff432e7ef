//! What the user has asked for: the menu, the pauses and the hotkeys. It knows no window.

use std::path::PathBuf;
use std::time::{Duration, Instant};

use console::Game;
use debugger::Motion;
use session::Notices;
use session::saves::states;

use crate::emulation::{Command, Frame};
use crate::input::{Action, Controls, Input, InputEvent, PadReach};
use crate::menu::{Menu, Page, Request, Status};
use crate::settings::{Settings, SettingsFile};

const RECENT_FILES: usize = 8;
/// A player who is still dodging and firing must not answer a question unseen.
const DEAF_TIME: Duration = Duration::from_millis(600);

bitflags::bitflags! {
    /// Why the console stands still, besides the menu, and how else its time is bent.
    #[derive(Clone, Copy, Default, PartialEq, Eq)]
    pub struct TimeFlags: u8 {
        const PAUSED = 1 << 0;
        const IN_BACKGROUND = 1 << 1;
        const FAST = 1 << 2;
        const SLOW = 1 << 3;
        const REWINDING = 1 << 4;
        /// By the debugger. The emulation decides this one.
        const STOPPED = 1 << 5;
    }
}

/// The emulation waits to hear whether the run may lose its record.
struct Question {
    bend: Action,
    deaf_until: Instant,
}

pub struct Controller {
    pub settings: Settings,
    pub menu: Option<Menu>,
    pub time: TimeFlags,
    pub is_inspecting: bool,
    pub wants_to_quit: bool,
    input: Input,
    file: SettingsFile,
    status: Status,
    notices: Notices,
    /// None until it has had the focus, since some desktops never give it.
    has_focus: Option<bool>,
    question: Option<Question>,
    /// What the emulation was last told.
    told: (Settings, bool),
    commands: Vec<Command>,
}

impl Controller {
    pub fn new(
        file: SettingsFile,
        settings: Settings,
        input: Input,
        status: Status,
        notices: Notices,
    ) -> Self {
        Self {
            told: (settings.clone(), false),
            settings,
            menu: None,
            time: TimeFlags::empty(),
            is_inspecting: false,
            wants_to_quit: false,
            input,
            file,
            status,
            notices,
            has_focus: None,
            question: None,
            commands: Vec::new(),
        }
    }

    pub fn game(&self) -> &'static Game {
        self.status.game
    }

    pub fn see(&mut self, frame: &Frame) {
        self.time
            .set(TimeFlags::STOPPED, frame.debugging.stop.is_some());
        self.status.is_replay = frame.is_replay;
        self.status.is_time_locked = frame.is_time_locked;
        self.status.has_cartridge = frame.software.is_some();
        self.status.held = frame.orientation;
        self.status.folder.clone_from(&frame.folder);
        self.status.is_capturing_animation = frame.is_capturing_animation;
        self.status.is_capturing_wav = frame.is_capturing_wav;
    }

    pub fn set_focus(&mut self, is_focused: bool) {
        self.input.release_all();
        if is_focused || self.has_focus.is_some() {
            self.has_focus = Some(is_focused);
        }
        self.time.set(
            TimeFlags::IN_BACKGROUND,
            self.has_focus == Some(false) && self.settings.play.pause_unfocused,
        );
    }

    /// A pad is heard whichever window has the focus, so its owner may be playing something else.
    pub fn limit_the_pads(&self, is_minimised: impl FnOnce() -> bool) {
        self.input.set_pad_reach(match self.has_focus {
            Some(true) => PadReach::Everything,
            _ if self.time.contains(TimeFlags::IN_BACKGROUND) || is_minimised() => {
                PadReach::Nothing
            }
            Some(false) => PadReach::TheGame,
            None => PadReach::Everything,
        });
    }

    /// Whether the console runs, with the player's eyes on it.
    pub fn is_playing(&self) -> bool {
        !self.told.1 && self.has_focus != Some(false) && !self.time.contains(TimeFlags::STOPPED)
    }

    pub fn store_settings(&mut self) {
        self.file.save(&self.settings);
    }

    /// Asks whether the run may lose its record to this way of bending time.
    pub fn ask_before(&mut self, bend: Action, now: Instant) {
        self.unbend_time();
        self.open_menu(Page::Record);
        self.question = Some(Question {
            bend,
            deaf_until: now + DEAF_TIME,
        });
        log::debug!("menu: asking before {bend:?}");
    }

    pub fn unbend_time(&mut self) {
        self.set_pace(TimeFlags::FAST, false, Command::FastForward);
        self.set_pace(TimeFlags::SLOW, false, Command::SlowMotion);
        self.set_pace(TimeFlags::REWINDING, false, Command::Rewind);
    }

    /// Start is no key of the action, so it is always heard.
    fn is_deaf_to(&self, control: Controls) -> bool {
        let question = self.question.as_ref();
        control != Controls::START && question.is_some_and(|it| Instant::now() < it.deaf_until)
    }

    pub fn take_input(&mut self, event: InputEvent) {
        match event {
            InputEvent::Action(action, is_down) => self.act(action, is_down),
            InputEvent::Navigate(control) if self.is_deaf_to(control) => {}
            InputEvent::Navigate(control) => {
                let request = self
                    .menu
                    .as_mut()
                    .and_then(|menu| menu.navigate(control, &mut self.settings));
                self.carry_out(request);
            }
            InputEvent::PadLost => {
                self.notices.tell("a gamepad was disconnected.");
                if self.menu.is_none() {
                    self.open_menu(Page::Main);
                }
            }
            InputEvent::Needed(switch, target) => {
                let label = self.status.label(target, &self.settings);
                let label = label.as_deref().unwrap_or(target.label());
                self.notices
                    .tell(format_args!("{switch} is needed for {label}."));
            }
            InputEvent::Rebound(controls) => {
                self.settings.controls = controls;
                if let Some(menu) = &mut self.menu {
                    menu.refresh(&self.settings);
                }
            }
        }
    }

    fn act(&mut self, action: Action, is_down: bool) {
        match action {
            Action::FastForward => self.set_pace(
                TimeFlags::FAST,
                is_down && self.menu.is_none(),
                Command::FastForward,
            ),
            Action::Rewind => {
                let is_on = is_down && self.menu.is_none();
                // Rewinding ends a stop, and must not set the console running.
                if is_on && self.time.contains(TimeFlags::STOPPED) {
                    self.time.insert(TimeFlags::PAUSED);
                }
                self.set_pace(TimeFlags::REWINDING, is_on, Command::Rewind);
            }
            _ if !is_down => {}
            Action::Menu | Action::Help => match &mut self.menu {
                Some(menu) => {
                    let request = menu.go_back(&self.settings);
                    self.carry_out(request);
                }
                None => self.open_menu(if action == Action::Help {
                    Page::Help
                } else {
                    Page::Main
                }),
            },
            Action::Screenshot => self.commands.push(Command::Screenshot),
            Action::Fullscreen => self.settings.picture.fullscreen ^= true,
            Action::LcdLook => self.settings.picture.lcd_look ^= true,
            Action::Inspector => self.inspect(!self.is_inspecting),
            _ if self.menu.is_some() => {}
            Action::SoundButton if !self.status.has_cartridge => {}
            Action::SoundButton => self.commands.push(Command::SoundButton),
            Action::Go(motion) if self.is_inspecting => self.go(motion),
            Action::Go(_) => {}
            Action::Pause if self.time.contains(TimeFlags::STOPPED) => self.go(Motion::Continue),
            Action::Pause => self.time.toggle(TimeFlags::PAUSED),
            Action::Step if self.time.contains(TimeFlags::STOPPED) => {
                self.time.insert(TimeFlags::PAUSED);
                self.commands.push(Command::Step);
            }
            // The first press only pauses, which costs no place in the score table.
            Action::Step if !self.time.contains(TimeFlags::PAUSED) => {
                self.time.insert(TimeFlags::PAUSED);
            }
            Action::Step => self.commands.push(Command::Step),
            Action::SlowMotion => self.set_pace(
                TimeFlags::SLOW,
                !self.time.contains(TimeFlags::SLOW),
                Command::SlowMotion,
            ),
            Action::Animation => self.commands.push(Command::ToggleAnimation),
            Action::Wav => self.commands.push(Command::ToggleWav),
            Action::SaveState => self.commands.push(Command::SaveState(self.status.slot)),
            Action::LoadState => self.commands.push(Command::LoadState(self.status.slot)),
            Action::NextSlot => self.next_slot(),
        }
    }

    fn next_slot(&mut self) {
        if !self.status.has_cartridge {
            return self
                .notices
                .tell(format_args!("{}.", states::none_for(self.game())));
        }
        let Status { slot, folder, .. } = &mut self.status;
        *slot = *slot % states::SLOTS + 1;
        let time = states::time_of(folder.as_ref(), *slot);
        self.notices.tell(format_args!(
            "slot {slot}: {}",
            time.as_deref().unwrap_or("empty")
        ));
    }

    pub fn inspect(&mut self, is_on: bool) {
        self.is_inspecting = is_on;
        self.commands.push(Command::Inspect(is_on));
    }

    /// A step may take any number of frames, so it ends a pause.
    pub fn go(&mut self, motion: Motion) {
        self.time.remove(TimeFlags::PAUSED);
        self.commands.push(Command::Go(motion));
    }

    /// For those that change nothing in the window.
    pub fn pass_on(&mut self, command: Command) {
        self.commands.push(command);
    }

    fn set_pace(&mut self, way: TimeFlags, is_on: bool, command: fn(bool) -> Command) {
        if self.time.contains(way) != is_on {
            self.time.set(way, is_on);
            self.commands.push(command(is_on));
        }
    }

    fn open_menu(&mut self, page: Page) {
        self.set_pace(TimeFlags::FAST, false, Command::FastForward);
        self.set_pace(TimeFlags::REWINDING, false, Command::Rewind);
        self.status.is_slow = self.time.contains(TimeFlags::SLOW);
        self.menu = Some(Menu::open(page, self.status.clone(), &self.settings));
        self.input.set_menu_mode(true);
        log::debug!("menu: open");
    }

    fn close_menu(&mut self) {
        self.menu = None;
        self.input.set_menu_mode(false);
        log::debug!("menu: closed");
    }

    pub fn carry_out(&mut self, request: Option<Request>) {
        let Some(request) = request else { return };
        if let Request::Rebind(target, device) = request {
            self.input.capture(target, device);
            return log::debug!("menu: awaiting a press for {}", target.label());
        }
        self.close_menu();
        let bend = self.question.take().map(|question| question.bend);
        let gives_up = request == Request::GiveUpTheRecord;
        if gives_up || bend.is_some() {
            self.commands.push(Command::GiveUpTheRecord(gives_up));
        }
        match request {
            // An answer ends no pause. The keys that are held have to be pressed again.
            Request::Resume if bend.is_some() => return,
            Request::GiveUpTheRecord => {
                if let Some(bend @ (Action::SlowMotion | Action::Step)) = bend {
                    self.act(bend, true);
                }
                return;
            }
            Request::Do(action) => return self.act(action, true),
            Request::InSlot(slot, action) => {
                self.status.slot = slot;
                return self.act(action, true);
            }
            Request::Reset => self.commands.push(Command::Reset),
            Request::Open(file) => self.commands.push(Command::Open(file)),
            Request::LeaveReplay => self.commands.push(Command::LeaveReplay),
            Request::Quit => self.wants_to_quit = true,
            Request::Resume | Request::Rebind(..) => {}
        }
        self.time.remove(TimeFlags::PAUSED);
    }

    pub fn remember(&mut self, file: PathBuf) {
        let file = std::path::absolute(&file).unwrap_or(file);
        self.settings.recent.retain(|recent| *recent != file);
        self.settings.recent.insert(0, file);
        self.settings.recent.truncate(RECENT_FILES);
    }

    /// Stores any change of settings, and gives what the emulation has to be told.
    pub fn take_commands(&mut self) -> Vec<Command> {
        if self.settings != self.told.0 {
            self.told.0 = self.settings.clone();
            self.store_settings();
            self.input.configure(&self.settings.controls);
            self.commands
                .push(Command::Configure(Box::new(self.settings.clone())));
            if let Some(menu) = &mut self.menu {
                menu.refresh(&self.settings);
            }
        }
        let is_paused = self.menu.is_some()
            || self
                .time
                .intersects(TimeFlags::PAUSED | TimeFlags::IN_BACKGROUND);
        if is_paused != self.told.1 && !self.wants_to_quit {
            self.told.1 = is_paused;
            // No frame may slip in between the pause and what was asked for with it.
            let place = if is_paused { 0 } else { self.commands.len() };
            self.commands.insert(place, Command::Pause(is_paused));
        }
        std::mem::take(&mut self.commands)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn controller() -> (Controller, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        let (file, settings) = SettingsFile::load(Some(folder.path()), Notices::default());
        let input = Input::new(&settings.controls, drop);
        (
            Controller::new(
                file,
                settings,
                input,
                Status::new(Game::BUILT_IN, None),
                Notices::default(),
            ),
            folder,
        )
    }

    fn pause_after(
        controller: &mut Controller,
        action: impl FnOnce(&mut Controller),
    ) -> Option<bool> {
        action(controller);
        controller.take_commands().into_iter().find_map(|command| {
            if let Command::Pause(is_paused) = command {
                Some(is_paused)
            } else {
                None
            }
        })
    }

    #[test]
    fn losing_the_focus_pauses_but_never_having_had_it_does_not() {
        let (mut controller, _folder) = controller();
        let pauses = [false, true, false, true].map(|is_focused| {
            pause_after(&mut controller, |controller| {
                controller.set_focus(is_focused);
            })
        });
        assert_eq!(pauses, [None, None, Some(true), Some(false)]);
    }

    #[test]
    fn pulling_a_pad_pauses_until_the_player_resumes() {
        let (mut controller, _folder) = controller();
        let events = [InputEvent::PadLost, InputEvent::Navigate(Controls::START)];
        assert_eq!(
            events.map(
                |event| pause_after(&mut controller, |controller| controller.take_input(event))
            ),
            [Some(true), Some(false)]
        );
    }

    #[test]
    fn the_step_key_pauses_first_and_steps_after_that() {
        let (mut controller, _folder) = controller();
        controller.act(Action::Step, true);
        assert!(matches!(
            controller.take_commands()[..],
            [Command::Pause(true)]
        ));
        controller.act(Action::Step, true);
        assert!(matches!(controller.take_commands()[..], [Command::Step]));
    }

    /// What the emulation is told when a question about slow motion gets these presses.
    fn answered(asked: Instant, presses: &[Controls]) -> Vec<Command> {
        let (mut controller, _folder) = controller();
        controller.act(Action::SlowMotion, true);
        controller.ask_before(Action::SlowMotion, asked);
        controller.take_commands();
        for &control in presses {
            controller.take_input(InputEvent::Navigate(control));
        }
        controller.take_commands()
    }

    #[test]
    fn only_the_second_answer_gives_up_the_record_and_then_does_what_was_asked_for() {
        let earlier = Instant::now().checked_sub(DEAF_TIME).unwrap();
        for control in [Controls::SOUTH, Controls::START, Controls::EAST] {
            assert!(matches!(
                answered(earlier, &[control])[..],
                [Command::GiveUpTheRecord(false), Command::Pause(false)]
            ));
        }
        assert!(matches!(
            answered(earlier, &[Controls::DOWN, Controls::SOUTH])[..],
            [
                Command::GiveUpTheRecord(true),
                Command::SlowMotion(true),
                Command::Pause(false)
            ]
        ));
    }

    #[test]
    fn dodging_and_firing_do_not_answer_a_question_that_has_just_come() {
        let presses = [Controls::DOWN, Controls::SOUTH, Controls::WEST];
        assert!(answered(Instant::now() + Duration::from_mins(1), &presses).is_empty());
    }

    #[test]
    fn a_changed_setting_and_the_recent_files_are_there_after_a_restart() {
        let (mut controller, folder) = controller();
        controller.act(Action::LcdLook, true);
        for name in ["a.replay", "b.replay", "a.replay"] {
            controller.remember(folder.path().join(name));
        }
        controller.take_commands();
        let (_, settings) = SettingsFile::load(Some(folder.path()), Notices::default());
        assert!(!settings.picture.lcd_look);
        assert_eq!(
            settings.recent,
            ["a.replay", "b.replay"].map(|name| folder.path().join(name))
        );
    }
}
