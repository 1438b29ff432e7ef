//! Finding out early whether a folder can be written, locking it, and saying why a file was not written.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::Path;
use std::thread::{self, JoinHandle};
use std::time::Duration;

use anyhow::{Result, anyhow, ensure};

const LOCK_TRIES: u32 = 200;
const LOCK_PAUSE: Duration = Duration::from_millis(10);

/// The name of the threads that the end of a run waits for.
pub const THREAD_NAME: &str = "files";

/// The name tells the hook for panics what to do with the thread.
///
/// # Panics
/// If the system has no room for a thread.
pub fn spawn<T: Send + 'static>(
    name: &str,
    work: impl FnOnce() -> T + Send + 'static,
) -> JoinHandle<T> {
    let thread = thread::Builder::new().name(name.into());
    thread
        .spawn(work)
        .expect("the system has room for a thread")
}

/// Makes the folder if need be, and checks that files can be made in it.
pub fn prepare_folder(folder: &Path) -> Result<()> {
    ensure!(
        folder.is_dir() || !folder.exists(),
        "it is a file, not a folder"
    );
    make_folder(folder)?;
    tempfile::tempfile_in(folder)?;
    Ok(())
}

/// With those above it.
pub fn make_folder(folder: &Path) -> io::Result<()> {
    fs::create_dir_all(folder).map_err(|error| {
        let mut above = folder.ancestors();
        match above.find(|it| it.is_symlink() && !it.exists()) {
            Some(link) => io::Error::other(format!(
                "{} links to a folder that is away",
                files::shown(link)
            )),
            None => error,
        }
    })
}

/// Keeps other copies out until it is dropped. Where nothing can be locked, there is none.
pub(crate) fn lock_folder(folder: &Path) -> Result<Option<File>> {
    let opened = if cfg!(windows) {
        File::create(folder.join(".lock"))
    } else {
        File::open(folder)
    };
    let Ok(lock) = opened else {
        return Ok(None);
    };
    for _ in 0..LOCK_TRIES {
        match lock.try_lock() {
            Ok(()) => return Ok(Some(lock)),
            Err(TryLockError::Error(_)) => return Ok(None),
            Err(TryLockError::WouldBlock) => thread::sleep(LOCK_PAUSE),
        }
    }
    Err(anyhow!("another program has locked its folder"))
}

pub fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", files::shown(path))
}

/// A reader such as `head` that has seen enough is no failure.
pub fn unless_the_reader_left(outcome: Result<()>) -> Result<()> {
    let kind = |error: &anyhow::Error| error.root_cause().downcast_ref().map(io::Error::kind);
    match outcome {
        Err(error) if kind(&error) == Some(ErrorKind::BrokenPipe) => Ok(()),
        outcome => outcome,
    }
}
