//! What the player sees of a console. It is made anew each frame, in the same memory.

use std::sync::Arc;

use console::{Console, FrameInput, SerialBytes};
use ws_hw::Picture;

use super::frame::Pictures;

#[derive(Default)]
pub struct Presenter {
    pub pictures: Pictures,
    /// One more than the window and the mailbox can hold, at one frame each.
    earlier: [Arc<Picture>; 7],
    /// Runs the frames that the real console must know nothing of.
    spare: Option<Console>,
}

impl Presenter {
    pub fn show(&mut self, console: &Console) {
        self.pictures.rotate_right(1);
        // The first that is free is the likeliest to be in the host's cache.
        if let Some(free) = self
            .earlier
            .iter_mut()
            .find(|it| Arc::strong_count(it) == 1)
        {
            std::mem::swap(free, &mut self.pictures[0]);
        }
        Arc::make_mut(&mut self.pictures[0]).clone_from(console.picture());
    }

    /// A frame's sprites show only in the next one. Running ahead hides that.
    pub fn show_ahead(&mut self, console: &Console) {
        let mut ahead = self.spare.take().unwrap_or_else(|| console.clone());
        ahead.clone_from(console);
        ahead.run_frame(FrameInput {
            serial: SerialBytes::default(),
            ..console.input()
        });
        self.show(&ahead);
        self.spare = Some(ahead);
    }

    /// Leaves no ghost of what was shown before.
    pub fn cut_to(&mut self, console: &Console) {
        for _ in 0..self.pictures.len() {
            self.show(console);
        }
    }
}
