//! What a panic does in a build that aborts, where nothing is dropped and no thread ends alone.

use std::sync::Mutex;
use std::sync::mpsc::Receiver;
use std::time::Duration;
use std::{panic, thread};

use session::{Stop, writing};

/// For the run to end and write its files.
const TIME_TO_END: Duration = Duration::from_secs(10);
/// For the changes to a save that wait to be written.
const TIME_TO_WRITE: Duration = Duration::from_secs(1);

/// `has_ended` loses its sender when the emulation's thread ends.
pub fn spare_the_files(stop: Stop, has_ended: Receiver<()>) {
    let (report, has_ended) = (panic::take_hook(), Mutex::new(has_ended));
    panic::set_hook(Box::new(move |panic| {
        report(panic);
        match thread::current().name() {
            Some("main") => {
                stop.request();
                _ = has_ended.lock().map(|it| it.recv_timeout(TIME_TO_END));
            }
            Some(super::THREAD_NAME | writing::THREAD_NAME) => thread::sleep(TIME_TO_WRITE),
            // Play goes on without a pad or the sound.
            _ => loop {
                thread::park();
            },
        }
    }));
}
