//! The marks that set a pattern off from prose: tags, fences, quotes and a mail's `>`.

use super::{
    array,
    comment::{TELLING_BYTES, is_comment},
    looks::{is_cells, is_code},
    rle,
    text::{Text, is_blank},
};

/// What opens and closes a block of code.
const FENCES: [(&str, &str); 5] =
    [("[code", "[/code]"), ("```", "```"), ("~~~", "~~~"), ("\"\"\"", "\"\"\""), ("'''", "'''")];
/// The same for quotes, which prose has other uses for.
const QUOTES: [(&str, &str); 5] = [("`", "`"), ("\"", "\""), ("'", "'"), ("“", "”"), ("‘", "’")];

/// Whether `text` starts with `>` as a mail's quotation does, and not by a slip for `.`.
pub(super) fn starts_quotation(text: Text<'_>) -> bool {
    let mut below = text;
    let words = below.line().head(TELLING_BYTES).unquoted();
    text.trim_start().starts_with(">")
        && (words.peek().is_none_or(is_blank) || is_code(words) || below.starts_with(">"))
}

/// Where in `line` a pattern or its fence starts, and what will close the fence. `text` goes on
/// from that line.
pub(super) fn opening<'a>(
    line: Text<'a>,
    text: Text<'a>,
    is_fenced: bool,
) -> Option<(Text<'a>, Option<&'static str>)> {
    // `x = [[0, 1]]` is no header.
    let array = line.tails().map(|at| text.resume(at)).find(|&at| array::starts(at));
    let mut previous = ' ';
    let fence_or_header = line.tails().find_map(|at| {
        let starts_word = !previous.is_alphanumeric();
        previous = at.peek()?;
        let (is_first, at) = (line.offset() == at.offset(), text.resume(at));
        if (is_first || starts_word && at.starts_with("x"))
            && array.is_none()
            && rle::starts_with_header(at)
        {
            return Some((at, None));
        }
        let fence = (!is_fenced).then(|| fence(at).or_else(|| quote(at, is_first)))?;
        fence.map(|(inside, closer)| (inside, Some(closer)))
    });
    array.map(|at| (at, None)).or(fence_or_header)
}

/// What follows the fence that `text` starts with, and what closes it.
fn fence(mut text: Text<'_>) -> Option<(Text<'_>, &'static str)> {
    let (opener, closer) = FENCES.into_iter().find(|(opener, _)| text.eat(opener))?;
    if opener != closer {
        text.take_all(|c| c != ']' && c != '\n');
        text.next();
        return Some((text, closer));
    }
    text.take_all(|c| opener.contains(c));
    let mut below = text;
    let language = below.line().trim_start().trim_end(is_blank);
    let is_language = language.has_only(|c| c.is_ascii_alphanumeric() || c == '+');
    Some((if is_language && !is_cells(language) { below } else { text }, closer))
}

/// The same for a quote, which counts only where it plainly holds a pattern.
fn quote(mut text: Text<'_>, starts_line: bool) -> Option<(Text<'_>, &'static str)> {
    let (_, closer) = QUOTES.into_iter().find(|(opener, _)| text.eat(opener))?;
    let mut line = text.head(TELLING_BYTES).line();
    let inside = line.take_all(|c| !closer.contains(c));
    // A spreadsheet's quoted comment ends on its own line.
    let is_open = line.filter(|&c| c == '"').count() % 2 == 0;
    let goes_on_below = is_open && is_comment(inside) || line.is_empty() && is_cells(inside);
    (is_code(inside) || starts_line && goes_on_below).then_some((text, closer))
}

/// The text before `closer`, and after it. Quotes in a comment close nothing.
pub(super) fn split_at_closer<'a>(text: Text<'a>, closer: &str) -> (Text<'a>, Text<'a>) {
    let is_fence = closer.chars().count() > 1;
    let mut lines = text.lines().filter(|line| is_fence || !is_comment(line.unquoted()));
    lines.find_map(|line| line.seek(closer)).map_or((text, text.head(0)), |end| {
        let mut after = text.resume(end);
        after.eat(closer);
        (text.before(end), after)
    })
}
