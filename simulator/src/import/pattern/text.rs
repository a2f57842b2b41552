//! The one decoding stage: bytes in, characters out.
//!
//! Everything that depends on how a file was saved ends here. Readers see no byte order mark, no
//! encoding, `\n` for every kind of line end, and a plain space for every kind of space.

use core::fmt::{self, Write};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Encoding {
    /// UTF-8, in which a byte that is not valid stands for itself in Latin-1.
    Utf8,
    Utf16LittleEndian,
    Utf16BigEndian,
}

/// A stretch of a file, and an iterator over its characters.
#[derive(Clone, Copy, Debug)]
pub(super) struct Text<'a> {
    /// The file, up to the end of the stretch.
    bytes: &'a [u8],
    at: usize,
    encoding: Encoding,
    /// Whether to pass over the `>` at the start of each line.
    is_quoted: bool,
}

impl<'a> Text<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        let encoding = match bytes {
            [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => Encoding::Utf16LittleEndian,
            [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => Encoding::Utf16BigEndian,
            _ => Encoding::Utf8,
        };
        Self { bytes, at: 0, encoding, is_quoted: false }
    }

    #[inline]
    pub fn peek(mut self) -> Option<char> {
        self.next()
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.peek().is_none()
    }

    /// The part of this text that lies before `rest`.
    #[inline]
    pub fn before(self, rest: Self) -> Self {
        Self { bytes: &self.bytes[..rest.at], ..self }
    }

    /// This text from where `part`, which lies within it, starts.
    pub fn resume(self, part: Self) -> Self {
        Self { at: part.at, ..self }
    }

    /// The text from each of its characters on.
    pub fn tails(mut self) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || Some(self).filter(|_| self.next().is_some()))
    }

    /// The text after the `>` or `> >` with which a mail quotes a line.
    pub fn unquoted(mut self) -> Self {
        let mut ahead = Self { is_quoted: false, ..self }.trim_start();
        while ahead.eat(">") {
            self.at = ahead.at;
            ahead.skip_blanks();
        }
        self
    }

    /// The text with every line [`unquoted`](Self::unquoted).
    pub fn quoted(self) -> Self {
        Self { is_quoted: true, ..self.unquoted() }
    }

    /// For a reader's fast path: the bytes, where an ASCII byte is that character. Else none.
    #[inline]
    pub fn raw(self) -> &'a [u8] {
        if self.encoding == Encoding::Utf8 { &self.bytes[self.at..] } else { &[] }
    }

    /// Consumes the first `count` of the [`raw`](Self::raw) bytes.
    #[inline]
    pub fn skip_raw(&mut self, count: usize) {
        self.at += count;
    }

    /// As much of the text as lies in its first `bytes`.
    pub fn head(self, bytes: usize) -> Self {
        Self { bytes: &self.bytes[..self.bytes.len().min(self.at + bytes)], ..self }
    }

    /// Consumes and returns the characters up to the first that fails `test`.
    #[inline]
    pub fn take_all(&mut self, mut test: impl FnMut(char) -> bool) -> Self {
        let start = *self;
        let mut ahead = *self;
        while ahead.next().is_some_and(&mut test) {
            self.at = ahead.at;
        }
        start.before(*self)
    }

    /// Consumes `word`, in either case, if the text starts with it.
    #[inline(always)]
    pub fn eat(&mut self, word: &str) -> bool {
        let mut ahead = *self;
        let found = word.chars().all(|c| ahead.next().is_some_and(|d| c.eq_ignore_ascii_case(&d)));
        if found {
            *self = ahead;
        }
        found
    }

    pub fn starts_with(mut self, word: &str) -> bool {
        self.eat(word)
    }

    pub fn has(mut self, test: impl FnMut(char) -> bool) -> bool {
        self.any(test)
    }

    pub fn has_only(mut self, test: impl FnMut(char) -> bool) -> bool {
        self.all(test)
    }

    /// The text from the first `word` in it on, in either case.
    pub fn seek(self, word: &str) -> Option<Self> {
        self.tails().find(|tail| tail.starts_with(word))
    }

    #[inline(always)]
    pub fn skip_blanks(&mut self) {
        self.take_all(is_blank);
    }

    /// Consumes a whole number, if there is one. A huge one is held at [`HUGE`].
    #[inline(always)]
    pub fn number(&mut self) -> Option<i64> {
        let digits = self.take_all(|c| c.is_ascii_digit());
        (!digits.is_empty()).then(|| digits.fold(0, append_digit))
    }

    /// Consumes blanks and a whole number, which may have a sign.
    #[inline(always)]
    pub fn signed_number(&mut self) -> Option<i64> {
        self.skip_blanks();
        let negative = !self.eat("+") && self.eat("-");
        self.number().map(|number| if negative { -number } else { number })
    }

    /// Consumes `x y` or `x, y`.
    #[inline(always)]
    pub fn coordinates(&mut self) -> Option<(i64, i64)> {
        let x = self.signed_number()?;
        self.take_all(|c| is_blank(c) || is_separator(c));
        Some((x, self.signed_number()?))
    }

    /// Reads `x y` or `x, y`, if that is all that there is.
    #[inline(always)]
    pub fn only_coordinates(mut self) -> Option<(i64, i64)> {
        self.coordinates().filter(|_| self.all(|c| is_blank(c) || is_separator(c)))
    }

    #[inline(always)]
    pub fn trim_start(mut self) -> Self {
        self.skip_blanks();
        self
    }

    /// The text without the characters at its end that pass `test`.
    pub fn trim_end(self, test: impl Fn(char) -> bool) -> Self {
        let (mut ahead, mut end) = (self, self);
        while let Some(c) = ahead.next() {
            if !test(c) {
                end = ahead;
            }
        }
        self.before(end)
    }

    /// Consumes a line and its end, and returns the line.
    #[inline]
    pub fn line(&mut self) -> Self {
        let line = if self.encoding == Encoding::Utf8 {
            // No line end hides inside another character, so there is no need to decode.
            let (start, rest) = (*self, &self.bytes[self.at..]);
            self.at += memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
            start.before(*self)
        } else {
            self.take_all(|c| c != '\n')
        };
        self.next();
        line
    }

    pub fn lines(mut self) -> impl Iterator<Item = Self> {
        core::iter::from_fn(move || (!self.is_empty()).then(|| self.line()))
    }

    /// How many bytes of the file lie before the text.
    pub fn offset(self) -> usize {
        self.at
    }

    /// The line and column at which the text starts, both from 1.
    pub fn position(self) -> (usize, usize) {
        Self { at: 0, is_quoted: false, ..self }.before(self).fold((1, 1), |(line, column), c| {
            if c == '\n' { (line + 1, 1) } else { (line, column + 1) }
        })
    }

    /// The next character if it is not printable ASCII, and where that ends. It is out of line and
    /// takes a copy, so that a reader's loop keeps its text in registers.
    #[inline(never)]
    fn next_unusual(mut self) -> Option<(char, usize)> {
        loop {
            let c = match self.decode()? {
                '\r' => {
                    // A second CR is what comes of converting to Windows line ends twice.
                    let mut ahead = self;
                    let mut following = ahead.decode();
                    if following == Some('\r') {
                        following = ahead.decode();
                    }
                    if following == Some('\n') {
                        self = ahead;
                    }
                    '\n'
                }
                // Byte order marks, zero-width spaces and the end-of-file mark of DOS.
                '\u{feff}' | '\u{200b}' | '\u{2060}' | '\u{1a}' => continue,
                '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => ' ',
                c => c,
            };
            let rest = if c == '\n' && self.is_quoted { self.unquoted() } else { self };
            return Some((c, rest.at));
        }
    }

    fn decode(&mut self) -> Option<char> {
        let rest = &self.bytes[self.at..];
        let first = *rest.first()?;
        let (c, length) = match self.encoding {
            Encoding::Utf8 => {
                let length = (first.leading_ones() as usize).max(1);
                let valid = rest.get(..length).and_then(|bytes| str::from_utf8(bytes).ok());
                valid.and_then(|s| s.chars().next()).map_or((first.into(), 1), |c| (c, length))
            }
            utf16 => {
                let unit = if utf16 == Encoding::Utf16BigEndian {
                    u16::from_be_bytes
                } else {
                    u16::from_le_bytes
                };
                let units = rest.as_chunks().0.iter().map(|&pair| unit(pair));
                match char::decode_utf16(units).next() {
                    Some(Ok(c)) => (c, 2 * c.len_utf16()),
                    _ => (char::REPLACEMENT_CHARACTER, rest.len().min(2)),
                }
            }
        };
        self.at += length;
        Some(c)
    }
}

impl Iterator for Text<'_> {
    type Item = char;

    #[inline(always)]
    fn next(&mut self) -> Option<char> {
        match (self.encoding, self.is_quoted, *self.bytes.get(self.at)?) {
            (Encoding::Utf8, false, byte @ (b'\n' | b' '..=b'~')) => {
                self.at += 1;
                Some(byte.into())
            }
            _ => {
                let c;
                (c, self.at) = self.next_unusual()?;
                Some(c)
            }
        }
    }
}

impl fmt::Display for Text<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.map(printable).try_for_each(|c| f.write_char(c))
    }
}

/// Beyond any grid, yet small enough that sums of such numbers cannot overflow.
pub(super) const HUGE: i64 = 1 << 48;

#[inline]
pub(super) fn append_digit(number: i64, digit: char) -> i64 {
    (number * 10 + i64::from(digit as u8 - b'0')).min(HUGE)
}

#[inline]
pub(super) fn is_blank(c: char) -> bool {
    c == ' ' || c == '\t'
}

/// Whether spreadsheets put `c` between cells.
#[inline]
pub(super) fn is_separator(c: char) -> bool {
    matches!(c, ',' | ';' | '\t')
}

/// Whether `c` may stand around a picture's cells without being one.
pub(super) fn is_layout(c: char) -> bool {
    c == ' ' || c == '"' || is_separator(c)
}

/// Replaces what could steer a terminal, reorder text or break a line.
pub fn printable(c: char) -> char {
    match c {
        '\t' => ' ',
        '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}
