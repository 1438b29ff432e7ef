//! Waits for files to be written again.

use std::collections::HashSet;
use std::path::{self, Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, SystemTime};

use anyhow::{Context, Result};
use files::shown;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher as _};

/// A build writes a file in pieces, and its map after it.
const QUIET_TIME: Duration = Duration::from_millis(150);

/// Each file by its real path, with its time and size if it is there.
type Stamps = Vec<(PathBuf, Option<(SystemTime, u64)>)>;

/// It watches folders, since a build may remove a file, or its whole folder, and make it again.
pub struct Watcher {
    system: RecommendedWatcher,
    /// The paths of each event.
    events: Receiver<Vec<PathBuf>>,
    armed: HashSet<PathBuf>,
    /// Those in which new files may turn up, at any depth.
    trees: Vec<PathBuf>,
    stamps: Stamps,
}

impl Watcher {
    pub fn start(trees: &[PathBuf]) -> Result<Self> {
        let (sender, events) = mpsc::channel();
        let hear = move |event: notify::Result<Event>| match event {
            Ok(event) if event.kind.is_access() => {}
            event => drop(sender.send(event.map(|it| it.paths).unwrap_or_default())),
        };
        Ok(Self {
            system: notify::recommended_watcher(hear).context("cannot watch files")?,
            events,
            armed: HashSet::new(),
            trees: trees.iter().map(|it| real_path(it)).collect(),
            stamps: Stamps::new(),
        })
    }

    /// Takes the files that count. One that it knows already keeps the state in which it was seen.
    pub fn follow(&mut self, files: &[PathBuf]) -> Result<()> {
        let known = std::mem::replace(&mut self.stamps, stamps(files));
        for (file, stamp) in &mut self.stamps {
            if let Ok(index) = known.binary_search_by(|other| other.0.cmp(file)) {
                *stamp = known[index].1;
            }
        }
        self.arm()
    }

    /// Returns once a file of the list has changed, come or gone, and all are at rest.
    pub fn wait(&mut self, list: impl Fn() -> Vec<PathBuf>) -> Result<()> {
        let (mut has_changed, mut named) = (false, HashSet::new());
        loop {
            named.extend(self.events.try_iter().flatten());
            self.arm()?;
            let now = stamps(&list());
            let is_moving = now != self.stamps || now.iter().any(|(file, _)| named.contains(file));
            self.stamps = now;
            named.clear();
            match (is_moving, has_changed) {
                (true, _) => has_changed = true,
                (false, true) => return Ok(()),
                (false, false) => named.extend(self.events.recv()?),
            }
            thread::sleep(QUIET_TIME);
        }
    }

    /// A folder that is away is waited for in the nearest one above it.
    fn arm(&mut self) -> Result<()> {
        for folder in self.armed.drain() {
            _ = self.system.unwatch(&folder);
        }
        let trees = self.trees.iter().filter(|tree| tree.is_dir());
        let files = self.stamps.iter().map(|(file, _)| file).chain(&self.trees);
        let folders = files.filter_map(|file| file.ancestors().skip(1).find(|it| it.is_dir()));
        let outside =
            folders.filter(|folder| !self.trees.iter().any(|tree| folder.starts_with(tree)));
        let trees = trees.map(|tree| (tree.as_path(), RecursiveMode::Recursive));
        for (folder, mode) in trees.chain(outside.map(|it| (it, RecursiveMode::NonRecursive))) {
            if self.armed.insert(folder.to_owned()) {
                match self.system.watch(folder, mode) {
                    Err(_) if !folder.is_dir() => {}
                    outcome => {
                        outcome.with_context(|| format!("cannot watch {}", shown(folder)))?;
                    }
                }
            }
        }
        Ok(())
    }
}

/// Sorted. A link counts with what it leads to. A folder does not count, as outputs may go into it.
fn stamps(files: &[PathBuf]) -> Stamps {
    let paths = files.iter().flat_map(|file| {
        [
            real_path(file),
            real_path(&file.with_file_name(".")).join(file.file_name().unwrap_or_default()),
        ]
    });
    let stamp = |path: PathBuf| {
        let stamp = path
            .metadata()
            .and_then(|it| Ok((it.modified()?, it.len())));
        (path, stamp.ok())
    };
    let mut stamps: Vec<_> = paths.filter(|path| !path.is_dir()).map(stamp).collect();
    stamps.sort();
    stamps.dedup();
    stamps
}

fn real_path(path: &Path) -> PathBuf {
    path.canonicalize()
        .or_else(|_| path::absolute(path))
        .unwrap_or_default()
}
