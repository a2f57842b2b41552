//! Reading a file's bytes, through gzip if it is packed, up to a limit.

use std::io::{self, ErrorKind, Read};

use flate2::bufread::GzDecoder;

/// The most that a file may hold, unpacked. It is enough for the largest grid in plaintext or RLE.
pub const MAX_FILE_BYTES: usize = 300_000_000;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Reads all of `source`, and unpacks it if it is gzip data.
pub fn unpack(source: impl Read) -> io::Result<Vec<u8>> {
    let file = append_within_limit(Vec::new(), source)?;
    if !file.starts_with(&GZIP_MAGIC) {
        return Ok(file);
    }
    let explain = |error: io::Error| match error.kind() {
        ErrorKind::FileTooLarge | ErrorKind::OutOfMemory => error,
        _ => io::Error::new(ErrorKind::InvalidData, format!("the gzip data is damaged ({error})")),
    };
    let (mut unpacked, mut rest) = (Vec::new(), file.as_slice());
    // Like `gzip`, and unlike flate2's reader of several members, this allows padding with zeros.
    while let Some(start) = rest.iter().position(|&byte| byte != 0) {
        rest = &rest[start..];
        unpacked = append_within_limit(unpacked, GzDecoder::new(&mut rest)).map_err(explain)?;
    }
    Ok(unpacked)
}

fn append_within_limit(mut bytes: Vec<u8>, source: impl Read) -> io::Result<Vec<u8>> {
    source.take((MAX_FILE_BYTES + 1 - bytes.len()) as u64).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        let limit = format!("it holds more than the limit of {} MB", MAX_FILE_BYTES / 1_000_000);
        return Err(io::Error::new(ErrorKind::FileTooLarge, limit));
    }
    Ok(bytes)
}
