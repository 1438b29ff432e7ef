//! Writes files that keep changing, on a thread of its own so that a slow disk never delays a frame.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, anyhow};

use super::disk::Disk;
use crate::notices::Notices;
use crate::writing;
use crate::writing::cannot_write;

/// A save may change in most frames, so changes are gathered for this long.
const GATHER_FOR: Duration = Duration::from_millis(250);
const RETRY_AFTER: Duration = Duration::from_secs(5);

type Changes = Mutex<BTreeMap<PathBuf, Vec<u8>>>;

pub struct Writer {
    changes: Arc<Changes>,
    wake: SyncSender<()>,
    thread: JoinHandle<Result<()>>,
}

impl Writer {
    /// What fails is tried again later, and what is deleted is written again.
    pub fn start(disk: Disk, notices: Notices) -> Self {
        let changes = Arc::<Changes>::default();
        let (wake, wakes) = mpsc::sync_channel(1);
        let inbox = Arc::clone(&changes);
        Self {
            changes,
            wake,
            thread: writing::spawn(writing::THREAD_NAME, move || {
                write_changes(&inbox, &wakes, disk, &notices)
            }),
        }
    }

    pub fn write(&self, path: PathBuf, bytes: Vec<u8>) {
        let mut changes = self.changes.lock().unwrap_or_else(PoisonError::into_inner);
        changes.insert(path, bytes);
        // If the thread is gone, `finish` says so.
        let _ = self.wake.try_send(());
    }

    /// Waits until the last change is on the disk.
    pub fn finish(self) -> Result<()> {
        drop(self.wake);
        self.thread
            .join()
            .map_err(|_| anyhow!("the thread that writes the save crashed"))?
    }
}

fn write_changes(
    changes: &Changes,
    wakes: &Receiver<()>,
    mut disk: Disk,
    notices: &Notices,
) -> Result<()> {
    let mut unwritten = BTreeMap::new();
    loop {
        let was_failing = !unwritten.is_empty();
        let is_the_end = wait_for_changes(wakes) == RecvTimeoutError::Disconnected;
        unwritten.append(&mut changes.lock().unwrap_or_else(PoisonError::into_inner));
        for (path, bytes) in disk.vanished() {
            unwritten.entry(path).or_insert(bytes);
        }
        let mut outcome = Ok(());
        unwritten.retain(|path, bytes| {
            let stored = disk.store(path, bytes).with_context(|| cannot_write(path));
            stored.map_err(|error| outcome = Err(error)).is_err()
        });
        match outcome {
            _ if is_the_end => return outcome,
            Err(error) if !was_failing => {
                notices.tell(format_args!("{error:#}. Will keep trying."));
            }
            _ => {}
        }
    }
}

/// Waits for a change and for those that follow soon after, or until it is time to try again.
fn wait_for_changes(wakes: &Receiver<()>) -> RecvTimeoutError {
    if let Err(end) = wakes.recv_timeout(RETRY_AFTER) {
        return end;
    }
    let start = Instant::now();
    while let Some(time_left) = GATHER_FOR.checked_sub(start.elapsed()) {
        if let Err(end) = wakes.recv_timeout(time_left) {
            return end;
        }
    }
    RecvTimeoutError::Timeout
}
