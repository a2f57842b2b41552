//! Loading a file again whenever it is saved, on a thread of its own.

use std::{
    fs, iter,
    mem::replace,
    path::{self, Path, PathBuf},
    sync::mpsc::{self, Sender},
    thread,
    time::Duration,
};

use life_simulator::{
    play::{Host, Session},
    setup::Wishes,
};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher, event::ModifyKind};

use crate::{console::Console, input::Input, terminal::Failure};

/// A save is several changes in a row, and is over when none has come for this long.
const QUIET: Duration = Duration::from_millis(150);

const UNFINISHED: &str = "it may be half written, since its last line has no '!'; end RLE with one";

pub struct Loaded {
    pub path: PathBuf,
    pub session: Result<Session, Failure>,
}

/// Its thread ends when it is dropped.
pub struct Follower {
    pub path: PathBuf,
    /// Carries whether the thread is to go on.
    changes: Sender<bool>,
}

impl Follower {
    pub fn new(
        path: PathBuf,
        wishes: Wishes,
        loads_now: bool,
        send: impl Fn(Loaded) + Send + 'static,
    ) -> Self {
        let (input, mut console) = (Input::File(path.clone()), Console::new());
        let (changes, receiver) = mpsc::channel();
        let mut watcher = watch(&path, changes.clone()).inspect_err(|_| {
            console.notice("the file cannot be watched, so saving it has no effect")
        });
        let follower = Self { path: path.clone(), changes: changes.clone() };
        thread::spawn(move || {
            if loads_now {
                send(Loaded { path: path.clone(), session: input.load(wishes, &mut console) });
            }
            let mut is_missing = false;
            // A folder that has gone takes its watch along, so a missing file is looked for.
            while is_missing || receiver.recv() == Ok(true) {
                if iter::from_fn(|| receiver.recv_timeout(QUIET).ok()).any(|goes_on| !goes_on) {
                    break;
                } else if replace(&mut is_missing, !path.exists()) && is_missing {
                    continue;
                }
                watcher = watch(&path, changes.clone());
                let session = input.load(wishes, &mut console).and_then(|session| {
                    if session.setup.is_unfinished {
                        Err(Failure::at(input.name(), UNFINISHED))
                    } else {
                        Ok(session)
                    }
                });
                send(Loaded { path: path.clone(), session });
            }
            drop(watcher);
        });
        follower
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        let _ = self.changes.send(false);
    }
}

/// Watches the folder, since many editors save by renaming a new file onto the old one.
fn watch(path: &Path, changes: Sender<bool>) -> notify::Result<RecommendedWatcher> {
    // Through a link, either end of it may be what is saved.
    let files = [path::absolute(path)?, fs::canonicalize(path)?];
    // A folder's own name comes when it is moved or removed.
    let names = Vec::from_iter(
        files.iter().flat_map(|file| file.iter().rev().take(2)).map(ToOwned::to_owned),
    );
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let is_ours = |path: &PathBuf| names.iter().any(|name| path.ends_with(name));
        let is_save = |kind| {
            !matches!(kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_)))
        };
        if event.is_ok_and(|event| is_save(event.kind) && event.paths.iter().any(is_ours)) {
            let _ = changes.send(true);
        }
    })?;
    for folder in files.iter().filter_map(|file| file.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}
