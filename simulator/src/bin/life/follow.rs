//! Loading a game again whenever one of its files is saved, on a thread of its own.

use std::{
    fs, iter,
    mem::replace,
    path::{self, PathBuf},
    sync::{
        Arc,
        mpsc::{self, Sender},
    },
    thread,
    time::Duration,
};

use life_simulator::{
    play::{Host, Session},
    setup::Options,
};
use notify::{Event, EventKind, RecommendedWatcher, RecursiveMode, Watcher, event::ModifyKind};

use crate::{
    console::Console,
    input::{Input, load},
    stdio::Failure,
};

/// A save is several changes in a row, and is over when none has come for this long.
const QUIET_TIME: Duration = Duration::from_millis(150);

const UNFINISHED: &str = "it may be half written, since its last line has no '!'; end RLE with one";

/// The result of loading `inputs` again.
pub struct Loaded {
    pub inputs: Arc<[Input]>,
    pub session: Result<Session, Failure>,
}

impl Loaded {
    /// The error, if loading failed. It omits the file's folder, which could fill the screen.
    pub fn problem(&self) -> Option<String> {
        let Failure(words) = self.session.as_ref().err()?;
        let input = self.inputs.iter().find(|it| words.starts_with(&it.name()));
        Some(input.map_or(words.clone(), |it| words.replacen(&it.name(), &it.short_name(), 1)))
    }
}

/// Watches files on a thread, which ends when this is dropped.
pub struct Follower {
    inputs: Arc<[Input]>,
    /// Sends `true` when a file has changed, and `false` to end the thread.
    changes: Sender<bool>,
}

impl Follower {
    /// Calls `send` after each save of a file among `inputs`, and at once if it `loads_now`.
    pub fn new(
        inputs: Arc<[Input]>,
        options: Options,
        loads_now: bool,
        send: impl Fn(Loaded) + Send + 'static,
    ) -> Self {
        let path_of =
            |input: &Input| if let Input::File(it) = input { Some(it.clone()) } else { None };
        let paths = Vec::from_iter(inputs.iter().filter_map(path_of));
        let mut host = Console::new();
        let (changes, receiver) = mpsc::channel();
        let mut watcher = watch(&paths, changes.clone())
            .inspect_err(|_| host.notice("the file cannot be watched, so saving it has no effect"));
        let follower = Self { inputs: inputs.clone(), changes: changes.clone() };
        thread::spawn(move || {
            if loads_now {
                send(Loaded { session: load(&inputs, options, &mut host), inputs: inputs.clone() });
            }
            let mut is_missing = false;
            // Removing a folder ends its watch, so a missing file is polled for.
            while is_missing || receiver.recv() == Ok(true) {
                if iter::from_fn(|| receiver.recv_timeout(QUIET_TIME).ok()).any(|goes_on| !goes_on)
                {
                    break;
                }
                let was_missing = replace(&mut is_missing, !paths.iter().all(|it| it.exists()));
                if was_missing && is_missing {
                    continue;
                }
                watcher = watch(&paths, changes.clone());
                let session = load(&inputs, options, &mut host).and_then(|session| {
                    match session.setups.iter().position(|setup| setup.is_unfinished) {
                        Some(index) => Err(Failure::at(inputs[index].name(), UNFINISHED)),
                        None => Ok(session),
                    }
                });
                send(Loaded { inputs: inputs.clone(), session });
            }
            drop(watcher);
        });
        follower
    }

    /// Whether `inputs` can be followed: one is a file, and all can be read again.
    pub fn suits(inputs: &[Input]) -> bool {
        inputs.iter().all(Input::can_be_reread)
            && inputs.iter().any(|it| matches!(it, Input::File(_)))
    }

    /// Whether `loaded` came from this follower, and not from an earlier one.
    pub fn has_sent(&self, loaded: &Loaded) -> bool {
        Arc::ptr_eq(&self.inputs, &loaded.inputs)
    }
}

impl Drop for Follower {
    fn drop(&mut self) {
        let _ = self.changes.send(false);
    }
}

/// Watches the folders, since many editors save by renaming a new file onto the old one.
fn watch(paths: &[PathBuf], changes: Sender<bool>) -> notify::Result<RecommendedWatcher> {
    // Through a link, either end of it may be what is saved.
    let ends = paths.iter().flat_map(|path| [path::absolute(path), fs::canonicalize(path)]);
    let files = ends.collect::<Result<Vec<_>, _>>()?;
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
