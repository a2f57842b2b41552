//! Recognizing the other kinds of file that people mistake for patterns.

use infer::MatcherType;

use super::{
    ImportError, Result,
    text::{SEARCH_BYTES, Text, regex, truncated},
};

const DRAW_IT: &str = "draw the pattern in a text file, in rows of '.' and 'O'";
const AS_TEXT: &str = "save it as plain text or CSV, or unpack the pattern from it";
const VIA_GOLLY: &str = "open it in Golly and save the pattern as RLE";

/// Refuses a file of another kind, and says what to do about it.
pub(super) fn refuse_other_kinds(file: &Text<'_>) -> Result<()> {
    let text = truncated(&file.characters, SEARCH_BYTES).trim_start();
    // A signature such as `BM` may as well start a title.
    let is_binary = text.contains(|c| c < '\t' || c == char::REPLACEMENT_CHARACTER);
    let signed = infer::get(&file.bytes[..file.bytes.len().min(SEARCH_BYTES)])
        .filter(|_| is_binary || text.starts_with(['<', '{', '%']));
    // The kinds that `infer` does not know. "P2 oscillator" is a title.
    let starts = |start| text.starts_with(start);
    let others = [
        (starts("P") && regex!(r"^P[1-6]\s+[#\d]").is_match(text), "a PBM image", DRAW_IT),
        (starts("<svg"), "an SVG image", DRAW_IT),
        (starts("[M2]"), "a macrocell file", VIA_GOLLY),
        (starts("#MCell"), "an MCell file", VIA_GOLLY),
        ((starts("--") || starts("local ")) && text.contains("golly()"), "a Lua script", VIA_GOLLY),
        (starts("UF2\n"), "a UF2 file", "copy it to a board's drive"),
        (truncated(text, 16).contains('\0'), "binary, or unmarked UTF-16", "save it as UTF-8"),
    ];
    let by_text = || others.iter().find(|it| it.0).map(|it| (it.1.into(), it.2));
    let kind = signed.and_then(by_signature).or_else(by_text);
    kind.map_or(Ok(()), |(name, cure)| Err(ImportError::new(format!("this is {name}; {cure}"))))
}

fn by_signature(kind: infer::Type) -> Option<(String, &'static str)> {
    let name = kind.extension().replace("jpg", "jpeg").to_uppercase();
    Some(match (kind.matcher_type(), kind.extension()) {
        (MatcherType::Image, _) => (format!("a {name} image"), DRAW_IT),
        (MatcherType::Doc, _) | (_, "zip" | "msi") => {
            ("a zip archive, or a word processor's or spreadsheet's file".into(), AS_TEXT)
        }
        (_, "rtf") => ("a rich text (RTF) document".into(), AS_TEXT),
        (_, "html") => ("a web page".into(), "download the pattern file itself"),
        (MatcherType::Archive, _) | (_, "xml") => (format!("a file in {name} format"), AS_TEXT),
        _ => return None,
    })
}
