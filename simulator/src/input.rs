//! Getting a pattern's bytes, from a file or standard input, unpacked and within a limit.

use std::{
    fs::File,
    io::{self, ErrorKind, Read},
    path::Path,
};

use flate2::read::MultiGzDecoder;

use crate::terminal::{Failure, printable};

/// Enough for the largest grid, saved in any of our formats.
const MOST_BYTES: usize = 300_000_000;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

pub fn name(path: &Path) -> String {
    if is_standard_input(path) { "<stdin>".into() } else { printable(path) }
}

pub fn read(path: &Path) -> Result<Vec<u8>, Failure> {
    let bytes = if is_standard_input(path) {
        unpack(io::stdin().lock())
    } else {
        File::open(path).and_then(unpack)
    };
    bytes.map_err(|error| {
        let remedy = match error.kind() {
            ErrorKind::NotFound => "name a pattern file that exists, or try --random",
            ErrorKind::FileTooLarge => "use a smaller pattern",
            ErrorKind::OutOfMemory => "free some memory, or use a smaller pattern",
            ErrorKind::InvalidData => "download it again",
            _ => "name a pattern file that you may read",
        };
        Failure::at(name(path), format_args!("cannot read it: {error}; {remedy}"))
    })
}

fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

fn unpack(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut magic = Vec::new();
    source.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut magic)?;
    let whole = magic.as_slice().chain(source);
    if magic != GZIP_MAGIC {
        return read_within_limit(whole);
    }
    // The packed bytes are limited too, since they need not unpack to anything.
    let packed = whole.take(MOST_BYTES as u64);
    read_within_limit(MultiGzDecoder::new(packed)).map_err(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::InvalidData | ErrorKind::UnexpectedEof => {
            io::Error::new(ErrorKind::InvalidData, format!("the gzip data is damaged ({error})"))
        }
        _ => error,
    })
}

fn read_within_limit(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while bytes.len() <= MOST_BYTES {
        // Doubling, but never past the limit, which `read_to_end` alone would overshoot.
        let room = bytes.len().max(1 << 12).min(MOST_BYTES + 1 - bytes.len());
        bytes.try_reserve_exact(room)?;
        if source.by_ref().take(room as u64).read_to_end(&mut bytes)? < room {
            return Ok(bytes);
        }
    }
    let limit = format!("it holds more than the limit of {} MB", MOST_BYTES / 1_000_000);
    Err(io::Error::new(ErrorKind::FileTooLarge, limit))
}
