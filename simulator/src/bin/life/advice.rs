//! Which flags would get past an error or an edge. The libraries know of none.

use embedded_graphics::geometry::Size;
use life_simulator::{
    import::pattern::{PatternError, PatternErrorKind},
    play::Report,
};

/// The error in words, and then any flags that help.
pub fn explain(error: &PatternError) -> String {
    let flag = |size: Size| format!("--size {}x{}", size.width, size.height);
    let advice = match error.kind() {
        PatternErrorKind::PatternTooLarge { limit } => {
            format!(
                "use a smaller pattern, or {} with --crop to drop the cells outside",
                flag(limit)
            )
        }
        PatternErrorKind::GridTooLarge { limit } => format!("use {}", flag(limit)),
        PatternErrorKind::GridTooSmall { needed } => {
            format!("use {}, or --crop to drop the cells outside", flag(needed))
        }
        PatternErrorKind::SizeLine => "to choose the grid, use --size WIDTHxHEIGHT".into(),
        _ => return error.to_string(),
    };
    format!("{error}; {advice}")
}

/// The outcome, and a second line if that may be the edge's doing.
pub fn in_words(report: &Report, has_board: bool) -> String {
    let remedy = if has_board { "--unbounded, in place of --board," } else { "--unbounded" };
    match report.edge_generation {
        None => report.to_string(),
        Some(generation) => format!(
            "{report}\nThe edge changed the game at generation {generation}; {remedy} has no edges."
        ),
    }
}
