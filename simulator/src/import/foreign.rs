//! Naming the files that people mistake for patterns.

use infer::MatcherType;

use super::text::{HORIZON, Text, after_word, head, printable};

const DRAW_IT: &str = "draw the pattern in a text file, in rows of '.' and 'O'";
const AS_TEXT: &str = "save it as plain text or CSV, or unpack the pattern from it";
const VIA_GOLLY: &str = "open it in Golly and save it as RLE";

/// What the file is and what to do about it, if it is of another kind.
pub(super) fn identify(file: &Text<'_>) -> Option<String> {
    let start = head(&file.characters, HORIZON);
    let text = start.trim_start();
    let is_binary = start.contains(|c| c < '\t' || c == char::REPLACEMENT_CHARACTER);
    // A signature such as `BM` may as well start a title.
    let may_be_signed = is_binary || text.starts_with(['<', '{', '%']);
    let signed = infer::get(&file.bytes[..file.bytes.len().min(HORIZON)]).filter(|_| may_be_signed);
    let starts = |word| after_word(text, word).is_some();
    let (name, remedy) = if let Some(kind) = signed.and_then(by_signature) {
        kind
    } else if is_netpbm(text) {
        ("a PBM, PGM or PPM image".into(), DRAW_IT)
    } else if starts("<svg") {
        ("an SVG image".into(), DRAW_IT)
    } else if starts("[M2]") {
        ("a macrocell file".into(), VIA_GOLLY)
    } else if starts("#MCell") {
        ("an MCell file".into(), VIA_GOLLY)
    } else if (starts("--") || starts("local ")) && text.contains("golly()") {
        ("a Lua script for Golly".into(), "run it in Golly and save the result as RLE")
    } else if starts("UF2\n") {
        ("a UF2 file".into(), "copy it to a board's drive")
    } else if text.chars().take(16).any(|c| c == '\0') {
        ("a binary file, or text in an unmarked encoding".into(), "save the pattern as UTF-8 text")
    } else {
        return None;
    };
    Some(printable(&format!("this is {name}; {remedy}")))
}

fn by_signature(kind: infer::Type) -> Option<(String, &'static str)> {
    let subtype = kind.mime_type().rsplit('/').next().filter(|name| name.len() <= 4);
    let name = subtype.unwrap_or(kind.extension()).to_uppercase();
    Some(match (kind.matcher_type(), kind.extension()) {
        (MatcherType::Image, _) => (format!("a {name} image"), DRAW_IT),
        (MatcherType::Doc, _) | (_, "zip" | "msi") => {
            ("a zip archive, or a word processor's or spreadsheet's file".into(), AS_TEXT)
        }
        (_, "rtf") => ("a rich text (RTF) document".into(), AS_TEXT),
        (_, "pdf" | "xml") => (format!("a document or an image in {name}"), DRAW_IT),
        (_, "html") => ("a web page".into(), "download the pattern file itself"),
        (MatcherType::Archive, _) => (format!("a file in the format {name}"), AS_TEXT),
        _ => return None,
    })
}

/// `P1` to `P6`, and then a size or a comment. "P2 oscillator" is a title.
fn is_netpbm(text: &str) -> bool {
    let mut words = text.split_ascii_whitespace().map(str::as_bytes);
    matches!(words.next(), Some([b'P', b'1'..=b'6']))
        && matches!(words.next(), Some([b'#' | b'0'..=b'9', ..]))
}
