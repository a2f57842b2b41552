//! Telling a file's format from its content.

use super::{
    apgcode, array,
    comment::{Comment, is_comment},
    error::{Cause, PatternError},
    picture, rle,
    text::{Text, is_blank, is_layout},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Format {
    Picture,
    Rle,
    Life105,
    Life106,
    Apgcode,
    Array,
}

const DRAW_IT: &str = "draw the pattern in a text file, in rows of '.' and 'O'";
const AS_TEXT: &str = "save it as plain text or CSV, or unpack the pattern from it";
const UNPACK: &str = "unpack it first";
const VIA_GOLLY: &str = "open it in Golly and save it as RLE";
const DOWNLOAD: &str = "download the pattern file itself";

/// The first bytes of files that people mistake for patterns, with a name and a remedy.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (b"\x89PNG", "a PNG image", DRAW_IT),
    (b"\xff\xd8\xff", "a JPEG image", DRAW_IT),
    (b"GIF87a", "a GIF image", DRAW_IT),
    (b"GIF89a", "a GIF image", DRAW_IT),
    (b"II*\0", "a TIFF image", DRAW_IT),
    (b"MM\0*", "a TIFF image", DRAW_IT),
    (b"%PDF", "a PDF document", DRAW_IT),
    (b"{\\rtf", "a rich text (RTF) document", AS_TEXT),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel document", AS_TEXT),
    (b"PK\x03\x04", "a zip archive, or a word processor's or spreadsheet's file", AS_TEXT),
    (b"\x1f\x8b", "a gzip archive", UNPACK),
    (b"BZh", "a bzip2 archive", UNPACK),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
    (b"UF2\n", "a UF2 file", "copy it to a board's drive"),
    (b"\xff\xfe\0\0", "UTF-32 text", "save it as UTF-8"),
    (b"\0\0\xfe\xff", "UTF-32 text", "save it as UTF-8"),
];

/// The same for the first line of text files.
const OPENINGS: &[(&str, &str, &str)] = &[
    ("[M2]", "a macrocell file", VIA_GOLLY),
    ("#MCell", "an MCell file", VIA_GOLLY),
    ("<!DOCTYPE", "a web page", DOWNLOAD),
    ("<html", "a web page", DOWNLOAD),
    ("<?xml", "an XML document or image", DRAW_IT),
    ("<svg", "an SVG image", DRAW_IT),
];

const JOINED: &str = "the pattern has been joined to a comment; start a new line here";
const COORDINATES: &str = "these look like coordinates; put the line #Life 1.06 above them";

/// How far into a file the signs of a format are looked for.
pub(super) const HORIZON: usize = 1 << 16;

/// Refuses a file of another kind, by name.
pub(super) fn refuse_foreign(bytes: &[u8]) -> Result<(), Cause> {
    let head = &bytes[..bytes.len().min(HORIZON)];
    foreign(head).map_or(Ok(()), |(name, remedy)| Err(Cause::Foreign { name, remedy }))
}

/// The format, and the text from the line that told it.
pub(super) fn detect(mut rest: Text<'_>) -> Result<(Format, Text<'_>), PatternError> {
    let (mut has_blocks, mut joined) = (false, None);
    for _ in 0..picture::MOST_LINES {
        let mut ahead = rest;
        let line = ahead.line().trim_start();
        if let Some(format) = named_format(line) {
            return Ok((format, rest));
        } else if let Some(comment) = Comment::parse(line) {
            has_blocks |= matches!(comment, Comment::Block(_));
            joined = joined.or_else(|| rle_within(line.head(HORIZON)));
        } else if rest.is_empty() || !tells_nothing(line) {
            break;
        }
        rest = ahead;
    }
    let first = rest.trim_start();
    if apgcode::starts(first) {
        return Ok((Format::Apgcode, first));
    } else if rle::starts_with_header(first) {
        return Ok((Format::Rle, first));
    } else if array::starts(first) {
        return Ok((Format::Array, first));
    }
    let is_rle = is_headerless_rle(first.head(HORIZON));
    match joined {
        Some(header) if is_rle || first.is_empty() => Err(Cause::Malformed(JOINED).at(header)),
        _ if is_rle => Ok((Format::Rle, first)),
        _ if has_blocks => Ok((Format::Life105, first)),
        _ => Ok((Format::Picture, first)),
    }
}

/// The format that a line such as `#Life 1.06` names.
pub(super) fn named_format(mut line: Text<'_>) -> Option<Format> {
    let name = line.eat("#").then(|| line.trim_start())?;
    let formats = [("Life 1.05", Format::Life105), ("Life 1.06", Format::Life106)];
    formats.into_iter().find(|(word, _)| name.starts_with(word)).map(|(_, format)| format)
}

/// Where a comment holds an RLE header and cells, as it does when a web page has joined the lines.
fn rle_within(comment: Text<'_>) -> Option<Text<'_>> {
    let header = comment.tails().find(|&at| rle::starts_with_header(at))?;
    header.has(|c| c == '$' || c == '!').then_some(header)
}

/// A better reason why `text` is no picture, if it starts with pairs of numbers.
pub(super) fn explain_numbers(text: Text<'_>) -> Option<PatternError> {
    let lines = text.head(HORIZON).lines().map(Text::trim_start);
    let mut lines = lines.filter(|&line| !line.is_empty() && !is_comment(line));
    let first = lines.next()?;
    let is_pair = |line: Text<'_>| line.only_coordinates().is_some();
    // Not the whole file, in which the horizon may have cut the last line short.
    if is_pair(first) && lines.take(100).all(is_pair) {
        return Some(Cause::Malformed(COORDINATES).at(first));
    }
    let mut rest = first;
    let width = rest.number()?;
    rest.take_all(|c| is_layout(c) || matches!(c, 'x' | 'X' | '×'));
    let is_size = width.min(rest.number()?) > 1 && rest.all(is_layout) && !first.starts_with("0");
    is_size.then(|| Cause::SizeLine.at(first))
}

fn foreign(head: &[u8]) -> Option<(&'static str, &'static str)> {
    let mut text = Text::new(head);
    text.take_all(char::is_whitespace);
    let contains = |word: &[u8]| head.windows(word.len()).any(|window| window == word);
    if let Some(&(_, name, remedy)) = SIGNATURES.iter().find(|row| head.starts_with(row.0)) {
        Some((name, remedy))
    } else if let Some(&(_, name, remedy)) = OPENINGS.iter().find(|row| text.starts_with(row.0)) {
        Some((name, remedy))
    } else if head.starts_with(b"BM") && contains(b"\0") {
        Some(("a BMP image", DRAW_IT))
    } else if head.starts_with(b"RIFF") && contains(b"WEBP") {
        Some(("a WebP image", DRAW_IT))
    } else if (text.starts_with("--") || text.starts_with("local ")) && contains(b"golly()") {
        Some(("a Lua script for Golly", "run it in Golly and save the result as RLE"))
    } else if text.take(16).any(|c| c == '\0') {
        Some(("a binary file, not text", DRAW_IT))
    } else {
        None
    }
}

/// A blank line, or one like `####`, which is a row in a picture but a comment above RLE.
fn tells_nothing(line: Text<'_>) -> bool {
    line.peek().is_none_or(|c| c == '#')
}

/// RLE shows itself by a `$`, a count before `b` or `o`, or a closing `!`.
fn is_headerless_rle(text: Text<'_>) -> bool {
    let mut content =
        text.lines().filter(|&line| !tells_nothing(line.trim_start()) && !is_comment(line));
    let (mut closed, mut is_all_runs) = (false, true);
    for line in content.by_ref() {
        let mut previous = ' ';
        for c in line {
            if c == '$' || previous.is_ascii_digit() && matches!(c, 'b' | 'o') {
                return true;
            }
            previous = c;
            closed = c == '!';
            if closed {
                break;
            }
            is_all_runs &= matches!(c, 'b' | 'o') || is_blank(c);
        }
        if closed {
            break;
        }
    }
    // With more below it, a line that only ends in `!` is a title such as "boo!".
    closed && is_all_runs && content.next().is_none()
}
