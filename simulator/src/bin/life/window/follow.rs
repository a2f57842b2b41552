//! Loading a file again whenever it is saved, on a thread of its own.

use std::{
    fs,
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
    _watcher: Option<RecommendedWatcher>,
}

impl Follower {
    pub fn new(
        path: PathBuf,
        wishes: Wishes,
        loads_now: bool,
        send: impl Fn(Loaded) + Send + 'static,
    ) -> Self {
        let input = Input::File(path.clone());
        let mut console = Console::new();
        let (changes, receiver) = mpsc::channel();
        let watcher = watch(&path, changes).inspect_err(|_| {
            console.notice("the file cannot be watched, so saving it has no effect")
        });
        let follower = Self { path: path.clone(), _watcher: watcher.ok() };
        thread::spawn(move || {
            if loads_now {
                send(Loaded { path: path.clone(), session: input.load(wishes, &mut console) });
            }
            while receiver.recv().is_ok() {
                while receiver.recv_timeout(QUIET).is_ok() {}
                let session = input.load(wishes, &mut console).and_then(|session| {
                    if session.setup.is_unfinished {
                        Err(Failure::at(input.name(), UNFINISHED))
                    } else {
                        Ok(session)
                    }
                });
                send(Loaded { path: path.clone(), session });
            }
        });
        follower
    }
}

/// Watches the folder, since many editors save by renaming a new file onto the old one.
fn watch(path: &Path, changes: Sender<()>) -> notify::Result<RecommendedWatcher> {
    // Through a link, either end of it may be what is saved.
    let files = [path::absolute(path)?, fs::canonicalize(path)?];
    let names = files.clone().map(|file| file.file_name().map(ToOwned::to_owned));
    let mut watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
        let is_ours = |path: &PathBuf| names.iter().any(|name| name.as_deref() == path.file_name());
        let is_save = |kind| {
            !matches!(kind, EventKind::Access(_) | EventKind::Modify(ModifyKind::Metadata(_)))
        };
        if event.is_ok_and(|event| is_save(event.kind) && event.paths.iter().any(is_ours)) {
            let _ = changes.send(());
        }
    })?;
    for folder in files.iter().filter_map(|file| file.parent()) {
        watcher.watch(folder, RecursiveMode::NonRecursive)?;
    }
    Ok(watcher)
}
