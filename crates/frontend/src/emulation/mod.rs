//! The thread that runs a session in real time. It waits for the clock and for nothing else.

mod frame;
mod host;
mod messages;
mod pacer;
mod panics;
mod presenter;
mod record;
mod runner;
#[cfg(test)]
mod tests;

use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::thread::JoinHandle;

use anyhow::{Result, anyhow};
use session::Session;

use crate::input::Input;
use crate::settings::Settings;
use frame::Mailbox;
pub use frame::{Debugging, Frame};
use host::Desktop;
pub use messages::{Command, Event};
use runner::Runner;
use session::Stop;

const THREAD_NAME: &str = "emulation";

pub struct Emulation {
    commands: Option<Sender<Command>>,
    mailbox: Arc<Mailbox>,
    thread: Option<JoinHandle<Result<()>>>,
}

impl Emulation {
    pub fn start(
        session: Session,
        input: Input,
        settings: &Settings,
        stop: Stop,
        tell: impl Fn(Event) + Send + 'static,
    ) -> Self {
        let (commands, inbox) = mpsc::channel();
        let mailbox = Arc::<Mailbox>::default();
        let (outbox, settings) = (Arc::clone(&mailbox), settings.clone());
        let (is_running, has_ended) = mpsc::channel::<()>();
        if cfg!(panic = "abort") {
            panics::spare_the_files(stop.clone(), has_ended);
        }
        // The files are written there, as the window's thread may be stuck in a graphics driver.
        let thread = session::writing::spawn(THREAD_NAME, move || {
            let _is_running = is_running;
            let mut desktop = Desktop::open(
                inbox,
                input,
                stop,
                Box::new(tell),
                session.notices().clone(),
            );
            let mut runner = Runner::new(session, settings, outbox);
            let outcome = runner.play(&mut desktop);
            runner.finish(outcome, desktop.close_speaker())
        });
        Self {
            commands: Some(commands),
            mailbox,
            thread: Some(thread),
        }
    }

    pub fn send(&self, command: Command) {
        if let Some(commands) = &self.commands {
            // If the thread is gone, it has sent `Ended`.
            let _ = commands.send(command);
        }
    }

    /// Replaces the frame that is shown, if there is a newer one.
    pub fn update(&self, shown: &mut Option<Frame>) {
        self.mailbox.collect(shown);
    }

    /// Ends the run, and waits until its files are written.
    pub fn finish(&mut self) -> Result<()> {
        self.commands = None;
        let Some(thread) = self.thread.take() else {
            return Ok(());
        };
        thread
            .join()
            .map_err(|_| anyhow!("the emulation crashed"))?
    }
}

/// Even a panic in a window library lets the save and the report be written.
impl Drop for Emulation {
    fn drop(&mut self) {
        if let Err(error) = self.finish() {
            log::error!("{error:#}");
        }
    }
}
