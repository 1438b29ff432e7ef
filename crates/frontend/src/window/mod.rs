//! The window's event loop: keys and commands go to the emulation's thread, and pictures come back.

mod app_icon;
mod controller;
mod desktop;
mod fullscreen;
mod gpu;
mod icons;
mod layout;
mod look;
mod overlay;
mod pointer;
mod scaler;
mod schedule;
mod screen;
mod screensaver;
mod toasts;
mod view;

use std::time::Instant;

use anyhow::Result;
use session::Session;
use winit::application::ApplicationHandler;
use winit::event::{KeyEvent, WindowEvent};
use winit::event_loop::{ActiveEventLoop, ControlFlow, EventLoopProxy};
use winit::keyboard::{KeyCode, PhysicalKey};
use winit::window::WindowId;

use crate::emulation::{self, Emulation};
use crate::input::{Action, Device, Input, InputEvent, Target, watch_gamepads};
use crate::menu::{Request, Status};
use crate::notices::Inbox;
use crate::settings::{Settings, SettingsFile};
use crate::watch::Watcher;
use controller::Controller;
use look::Look;
use screen::{Screen, title_for};
use screensaver::Hold;
use session::Stop;
use view::View;

/// What other threads tell the window.
enum Event {
    Emulation(emulation::Event),
    Input(InputEvent),
    Notice,
    Rebuilt,
}

/// Plays until the session is over, the window is closed or `stop` is requested.
pub fn play(
    session: Session,
    file: SettingsFile,
    settings: Settings,
    scale: Option<u32>,
    stop: Stop,
    inbox: Inbox,
) -> Result<()> {
    let event_loop = match desktop::connect() {
        Ok(event_loop) => event_loop,
        Err(error) => return session.finish(Err(error), 0),
    };
    let proxy = event_loop.create_proxy();
    if let Err(error) = watch_for_builds(&session, sender(&proxy, |()| Event::Rebuilt)) {
        return session.finish(Err(error), 0);
    }
    let input = Input::new(&settings.controls, sender(&proxy, Event::Input));
    let status = Status::new(session.game(), session.replay_folder());
    let mut controller = Controller::new(file, settings, input.clone(), status, inbox.notices());
    let software = session.console().software();
    if let Some(file) = software.and_then(|software| software.identity().files.first()) {
        controller.remember(file.clone());
    }
    let mut app = App {
        controller,
        unstarted: Some(session),
        emulation: None,
        view: None,
        screensaver: None,
        input,
        scale,
        stop,
        inbox,
        proxy,
        outcome: Ok(()),
    };
    let ended = event_loop.run_app(&mut app);
    app.finish();
    let outcome = app.outcome.and(ended.map_err(desktop::lost_display));
    match app.unstarted {
        Some(session) => session.finish(outcome, 0),
        None => outcome,
    }
}

fn watch_for_builds(session: &Session, tell: impl Fn(()) + Send + 'static) -> Result<()> {
    let (files, notices) = (session.watched_files(), session.notices().clone());
    if !files.is_empty() {
        let mut watcher = Watcher::start(&[])?;
        watcher.follow(&files)?;
        std::thread::spawn(move || {
            while notices.or_tell(watcher.wait(|| files.clone())).is_some() {
                tell(());
            }
        });
    }
    Ok(())
}

/// Sending fails only once the loop has ended, when there is nobody left to tell.
fn sender<T>(
    proxy: &EventLoopProxy<Event>,
    wrap: fn(T) -> Event,
) -> impl Fn(T) + Send + Sync + use<T> {
    let proxy = proxy.clone();
    move |news| drop(proxy.send_event(wrap(news)))
}

fn pass_key(input: &Input, event: &KeyEvent, is_synthetic: bool) {
    let is_down = event.state.is_pressed();
    // Such as the Return that launched the program, still down as the window gets focus.
    if let (PhysicalKey::Code(key), false) = (event.physical_key, is_down && is_synthetic) {
        input.key(key, is_down, event.repeat);
    }
}

/// The function keys keep their bindings while a text field has the others.
fn is_for_typing(event: &KeyEvent) -> bool {
    !matches!(event.physical_key, PhysicalKey::Code(key) if (KeyCode::F1..=KeyCode::F35).contains(&key))
}

struct App {
    /// The session waits here until there is a window to show it in.
    unstarted: Option<Session>,
    emulation: Option<Emulation>,
    view: Option<View>,
    screensaver: Option<Hold>,
    controller: Controller,
    input: Input,
    scale: Option<u32>,
    stop: Stop,
    inbox: Inbox,
    proxy: EventLoopProxy<Event>,
    outcome: Result<()>,
}

impl App {
    fn start(&mut self, event_loop: &ActiveEventLoop) -> Result<()> {
        let Some(session) = &self.unstarted else {
            return Ok(());
        };
        let (console, settings) = (session.console(), &self.controller.settings);
        let shown = settings.picture.rotation.resolve(console.orientation());
        let screen = Screen::open(
            event_loop,
            Look::of(&settings.picture, 1.0).size(console.model(), shown),
            self.scale,
            title_for(session.game(), console.software()),
        )?;
        let key = |action| {
            settings
                .controls
                .describe(Target::Action(action), Device::Keyboard)
        };
        let greeting = format!(
            "{}: menu     {}: keys",
            key(Action::Menu),
            key(Action::Help)
        );
        let wake = sender(&self.proxy, |()| Event::Notice);
        self.inbox.on_notice(move || wake(()));
        self.view = Some(View::new(screen, self.inbox.clone(), greeting));

        watch_gamepads(self.input.clone(), self.inbox.notices());
        let tell = sender(&self.proxy, Event::Emulation);
        let start = |session| {
            Emulation::start(
                session,
                self.input.clone(),
                settings,
                self.stop.clone(),
                tell,
            )
        };
        self.emulation = self.unstarted.take().map(start);
        Ok(())
    }

    fn show_the_stop(&mut self) {
        if let Some(view) = self
            .view
            .as_mut()
            .filter(|_| !self.controller.is_inspecting)
        {
            view.inspector.turn_to_the_cpu();
            self.controller.inspect(true);
        }
    }

    fn draw(&mut self) -> Result<()> {
        let (Some(view), Some(emulation)) = (&mut self.view, &self.emulation) else {
            return Ok(());
        };
        view.draw(emulation, &mut self.controller)
    }

    fn request_redraw(&mut self) {
        if let Some(view) = &mut self.view {
            view.screen.schedule.want(Instant::now());
        }
    }

    /// Ends the run, and waits until its files are written.
    fn finish(&mut self) {
        if let Some(mut emulation) = self.emulation.take() {
            self.stop.request();
            self.controller.store_settings();
            let outcome = std::mem::replace(&mut self.outcome, Ok(()));
            self.outcome = emulation.finish().and(outcome);
        }
    }

    fn quit(&self, event_loop: &ActiveEventLoop) {
        self.stop.request();
        event_loop.exit();
    }

    fn quit_on_error(&mut self, event_loop: &ActiveEventLoop, outcome: Result<()>) {
        if outcome.is_err() {
            self.outcome = outcome;
            self.quit(event_loop);
        }
    }
}

impl ApplicationHandler<Event> for App {
    fn resumed(&mut self, event_loop: &ActiveEventLoop) {
        let outcome = self.start(event_loop);
        self.quit_on_error(event_loop, outcome);
    }

    fn user_event(&mut self, event_loop: &ActiveEventLoop, event: Event) {
        match event {
            Event::Emulation(emulation::Event::Ended) => event_loop.exit(),
            Event::Emulation(emulation::Event::Opened(file)) => self.controller.remember(file),
            Event::Emulation(emulation::Event::Stopped) => self.show_the_stop(),
            Event::Emulation(emulation::Event::RecordAtStake(bend)) => {
                self.controller.ask_before(bend, Instant::now());
            }
            Event::Emulation(emulation::Event::BendRefused) => self.controller.unbend_time(),
            Event::Rebuilt => self.controller.pass_on(emulation::Command::Reload),
            Event::Emulation(emulation::Event::FrameReady) | Event::Notice => {}
            Event::Input(event) => self.controller.take_input(event),
        }
        self.request_redraw();
    }

    fn window_event(&mut self, event_loop: &ActiveEventLoop, _: WindowId, mut event: WindowEvent) {
        let Some(View {
            screen, inspector, ..
        }) = &mut self.view
        else {
            return;
        };
        let is_typing = self.controller.is_inspecting
            && self.controller.menu.is_none()
            && inspector.is_typing();
        match &mut event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => return self.quit(event_loop),
            WindowEvent::KeyboardInput {
                event,
                is_synthetic,
                ..
            } => {
                // Both hear of a release, since either may have had the press.
                let is_release = !event.state.is_pressed();
                let is_for_the_field = is_typing && is_for_typing(event);
                if is_release || !is_for_the_field {
                    pass_key(&self.input, event, *is_synthetic);
                }
                if !(is_release || is_for_the_field) {
                    return;
                }
            }
            WindowEvent::RedrawRequested => {
                let outcome = if event_loop.exiting() {
                    Ok(())
                } else {
                    self.draw()
                };
                return self.quit_on_error(event_loop, outcome);
            }
            WindowEvent::Focused(is_focused) => {
                log::debug!("focused: {is_focused}");
                self.controller.set_focus(*is_focused);
                screen.find_the_refresh_rate();
            }
            WindowEvent::DroppedFile(file) => {
                self.controller
                    .carry_out(Some(Request::Open(Some(file.clone()))));
            }
            WindowEvent::ModifiersChanged(modifiers) => self.input.set_modifiers(modifiers.state()),
            WindowEvent::Resized(size) => screen.resize(*size),
            WindowEvent::Moved(_) => screen.find_the_refresh_rate(),
            WindowEvent::ScaleFactorChanged {
                inner_size_writer, ..
            } => {
                // The same physical size keeps the picture filling the window. It is only a request.
                let _ = inner_size_writer.request_inner_size(screen.next_size());
                screen.find_the_refresh_rate();
            }
            _ => {}
        }
        screen.pass_to_overlay(&event);
        self.request_redraw();
    }

    fn about_to_wait(&mut self, event_loop: &ActiveEventLoop) {
        if let Some(View { screen, .. }) = &self.view {
            self.controller.limit_the_pads(|| screen.is_minimised());
        }
        for command in self.controller.take_commands() {
            self.request_redraw();
            if let Some(emulation) = &self.emulation {
                emulation.send(command);
            }
        }
        if self.controller.wants_to_quit {
            self.quit(event_loop);
        }
        let is_playing = self.controller.is_playing();
        if is_playing != self.screensaver.is_some() {
            self.screensaver = is_playing.then(Hold::begin);
        }
        let next = self
            .view
            .as_mut()
            .and_then(|it| it.screen.keep_the_schedule());
        event_loop.set_control_flow(next.map_or(ControlFlow::Wait, ControlFlow::WaitUntil));
    }

    fn exiting(&mut self, _: &ActiveEventLoop) {
        // Dropping the surface after the loop has gone crashes OpenGL on Wayland.
        self.view = None;
        // After Cmd-Q on macOS, the loop never returns.
        self.finish();
    }
}
