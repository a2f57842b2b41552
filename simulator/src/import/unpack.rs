//! Reading a file's bytes, through gzip if it is packed, up to a limit.

use std::io::{self, BufRead, BufReader, ErrorKind, Read};

use flate2::bufread::GzDecoder;

/// The most that a file may hold, unpacked. It is enough for the largest grid in plaintext or RLE.
pub const MAX_FILE_BYTES: usize = 300_000_000;
const GZIP_MAGIC: [u8; 2] = [0x1f, 0x8b];

/// Reads all of `source`, and unpacks it if it is gzip data.
pub fn unpack(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut magic = Vec::new();
    source.by_ref().take(GZIP_MAGIC.len() as u64).read_to_end(&mut magic)?;
    let whole = magic.as_slice().chain(source);
    if magic != GZIP_MAGIC {
        return read_within_limit(whole);
    }
    // The packed bytes are limited too, since they need not unpack to anything.
    let packed = BufReader::new(whole.take(MAX_FILE_BYTES as u64));
    read_within_limit(Members(Some(GzDecoder::new(packed)))).map_err(|error| match error.kind() {
        ErrorKind::InvalidInput | ErrorKind::InvalidData | ErrorKind::UnexpectedEof => {
            io::Error::new(ErrorKind::InvalidData, format!("the gzip data is damaged ({error})"))
        }
        _ => error,
    })
}

/// Unpacks one gzip member after another. Unlike flate2's own reader of several, and like `gzip`,
/// it allows the zero bytes with which tapes and some servers pad them.
struct Members<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Read for Members<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let count = member.read(buffer)?;
            if count > 0 || buffer.is_empty() {
                return Ok(count);
            }
            let rest = member.get_mut().fill_buf()?;
            match rest.iter().take_while(|&&byte| byte == 0).count() {
                _ if rest.is_empty() => break,
                0 => self.0 = self.0.take().map(|ended| GzDecoder::new(ended.into_inner())),
                zeros => member.get_mut().consume(zeros),
            }
        }
        Ok(0)
    }
}

fn read_within_limit(mut source: impl Read) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while bytes.len() <= MAX_FILE_BYTES {
        // Doubling, but never past the limit, which `read_to_end` alone would overshoot.
        let room = bytes.len().max(1 << 12).min(MAX_FILE_BYTES + 1 - bytes.len());
        bytes.try_reserve_exact(room)?;
        if source.by_ref().take(room as u64).read_to_end(&mut bytes)? < room {
            return Ok(bytes);
        }
    }
    let limit = format!("it holds more than the limit of {} MB", MAX_FILE_BYTES / 1_000_000);
    Err(io::Error::new(ErrorKind::FileTooLarge, limit))
}
