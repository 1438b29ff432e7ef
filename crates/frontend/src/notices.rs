//! Where notices go: to stderr, and to the window if there is one.

use std::collections::VecDeque;
use std::io::Write;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use files::printable;
use session::Notices;

pub const MOST_SHOWN: usize = 3;

/// Holds the newest notices that no window has picked up yet.
#[derive(Clone, Default)]
pub struct Inbox(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    unseen: VecDeque<String>,
    wake: Option<Box<dyn Fn() + Send>>,
}

impl Inbox {
    /// Notices that are printed, and then wait here.
    pub fn notices(&self) -> Notices {
        let inbox = self.clone();
        Notices::new(move |text| {
            // A closed stderr is no reason to stop playing.
            let _ = writeln!(std::io::stderr(), "witch: {}", printable_lines(text));
            let Contents { unseen, wake } = &mut *inbox.contents();
            if unseen.len() == MOST_SHOWN {
                unseen.pop_front();
            }
            unseen.push_back(printable(text));
            if let Some(wake) = wake {
                wake();
            }
        })
    }

    /// `wake` is called, on any thread, whenever there is something new.
    pub fn on_notice(&self, wake: impl Fn() + Send + 'static) {
        self.contents().wake = Some(Box::new(wake));
    }

    pub fn take(&self) -> VecDeque<String> {
        std::mem::take(&mut self.contents().unseen)
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// Made [`printable`], but for its line breaks.
pub fn printable_lines(text: &str) -> String {
    let lines: Vec<_> = text.lines().map(printable).collect();
    lines.join("\n")
}
