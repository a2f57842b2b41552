//! Loading patterns from files, standard input, examples, words or seeds.

use std::{
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, ErrorKind},
    path::{Path, PathBuf},
};

use life_simulator::{
    examples::{EXAMPLES, Example},
    import::unpack,
    play::{Host, Session},
    setup::{AnyWorld, Options, Setup, Source, set_up},
};
use same_file::Handle;

use crate::{
    advice::explain,
    stdio::{Failure, printable},
};

/// One pattern that the command line names.
#[derive(Clone)]
pub enum Input {
    File(PathBuf),
    Stdin,
    Example(&'static Example),
    /// A pattern file that a flag has generated, with the name of that flag.
    Generated(&'static str, Vec<u8>),
    /// A random soup. Its seed `is_chosen` by the program if the user gave none.
    Soup {
        seed: u64,
        is_chosen: bool,
    },
}

/// Sets up a game that plays `inputs` in turn. There must be at least one.
pub fn load(inputs: &[Input], options: Options, host: &mut dyn Host) -> Result<Session, Failure> {
    let mut items = Vec::new();
    for input in inputs {
        let prefix = if inputs.len() > 1 { input.name() + ": " } else { String::new() };
        let has_no_seed = matches!(input, Input::Soup { is_chosen: true, .. });
        let options =
            Options { board_picks_seed: options.board_picks_seed && has_no_seed, ..options };
        let (world, setup) = input.set_up(options, &prefix)?;
        setup.notices.iter().for_each(|notice| host.notice(&format!("{prefix}{notice}")));
        if let Input::Soup { seed, is_chosen: true } = input
            && !options.board_picks_seed
        {
            host.notice(&format!("the seed is {seed}; --random={seed} gives this soup again"));
        }
        items.push((world, setup));
    }
    Ok(Session::from_items(items))
}

/// Returns, for each of `inputs` that is a file which can be edited, the file's name.
pub fn file_names(inputs: &[Input]) -> Vec<Option<String>> {
    let is_file = |input: &Input| matches!(input, Input::File(path) if path.is_file());
    inputs.iter().map(|input| is_file(input).then(|| input.short_name())).collect()
}

impl Input {
    /// A soup from `seed`, or else from a random one.
    pub fn soup(seed: Option<u64>) -> Self {
        // The seed is kept short enough to type again.
        let choose = || RandomState::new().hash_one(()) % 1_000_000_000;
        Self::Soup { seed: seed.unwrap_or_else(choose), is_chosen: seed.is_none() }
    }

    /// The name for the input in a message.
    pub fn name(&self) -> String {
        match self {
            Self::File(path) => printable(path),
            Self::Stdin => "<stdin>".into(),
            Self::Example(example) => example.name().into(),
            Self::Generated(name, _) => (*name).into(),
            Self::Soup { seed, .. } => format!("soup {seed}"),
        }
    }

    /// The name for the input in a window's title, with no folder.
    pub fn short_name(&self) -> String {
        match self {
            Self::File(path) => printable(path.file_name().unwrap_or(path.as_os_str())),
            _ => self.name(),
        }
    }

    /// Whether the input can be read a second time, which a pipe cannot.
    pub fn can_be_reread(&self) -> bool {
        match self {
            Self::File(path) => path.is_file(),
            other => !matches!(other, Self::Stdin),
        }
    }

    fn set_up(&self, options: Options, prefix: &str) -> Result<(AnyWorld, Setup), Failure> {
        let source = self.read().map_err(|error| self.unreadable(&error))?;
        set_up(source, options).map_err(|error| match error.position() {
            Some((line, column)) => {
                Failure::at(format!("{}:{line}:{column}", self.name()), explain(&error))
            }
            None => Failure::new(format_args!("{prefix}{}", explain(&error))),
        })
    }

    /// Whether this is the file at `path`, by whatever name.
    pub fn is_at(&self, path: &Path) -> bool {
        let ours = match self {
            // Opening a named pipe again would wait for a writer.
            Self::File(ours) if ours.is_file() => Handle::from_path(ours),
            Self::Stdin => Handle::stdin(),
            _ => return false,
        };
        ours.is_ok_and(|ours| Handle::from_path(path).is_ok_and(|theirs| ours == theirs))
    }

    fn read(&self) -> io::Result<Source> {
        match self {
            Self::File(path) => File::open(path).and_then(unpack).map(Source::File),
            Self::Stdin => unpack(io::stdin().lock()).map(Source::File),
            Self::Example(example) => Ok(Source::Example(example.text.into())),
            Self::Generated(_, file) => Ok(Source::File(file.clone())),
            Self::Soup { seed, .. } => Ok(Source::Soup(*seed)),
        }
    }

    fn unreadable(&self, error: &io::Error) -> Failure {
        let advice = match (error.kind(), self) {
            (ErrorKind::NotFound, Self::File(path)) => {
                let advice = advice_for_missing_file(path);
                return Failure::at(self.name(), format_args!("there is no such file; {advice}"));
            }
            (ErrorKind::FileTooLarge, _) => "use a smaller pattern",
            (ErrorKind::OutOfMemory, _) => "free some memory, or use a smaller pattern",
            (ErrorKind::InvalidData, _) => "download it again",
            _ => "name a pattern file that you may read",
        };
        Failure::at(self.name(), format_args!("cannot read it: {error}; {advice}"))
    }
}

/// The name that Notepad gives a file that the user has saved as `path`.
pub fn with_txt_added(path: &Path) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(".txt");
    name.into()
}

/// Suggests what the user may have meant by the name of a file that does not exist.
fn advice_for_missing_file(path: &Path) -> String {
    let stem = path.file_stem().unwrap_or_default();
    if with_txt_added(path).is_file() {
        let name = printable(with_txt_added(path));
        format!("an editor has saved it as {name}, so give that name, or remove the .txt from it")
    } else if let Some(example) = EXAMPLES.iter().find(|it| stem.eq_ignore_ascii_case(it.name())) {
        format!("for the built-in pattern, use --example {}", example.name())
    } else {
        "name a pattern file, or try --example glider or --random. --help lists the examples".into()
    }
}
