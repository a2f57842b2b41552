//! Which of the page's fields would get past an error or an edge.

use life_core::Board;
use life_simulator::{
    import::RuleSpec,
    play::Session,
    setup::{Options, SetupError, SizeError, Source, set_up},
};

use crate::catalogue::title;

/// The error in words, with its place and remedy. On a board, `source` is what was refused.
pub fn explain(error: &SetupError, game: &Options, source: Option<&Source>) -> String {
    let size_error = match error {
        SetupError::File(refusal) => {
            let placed = |(line, column)| format!("Line {line}, column {column}: {error}");
            return refusal.position.map_or(error.to_string(), placed);
        }
        SetupError::Other(words) => return words.clone(),
        SetupError::OutOfMemory => {
            return "this browser has too little memory for the grid; choose a smaller size".into();
        }
        SetupError::Pattern(size_error) | SetupError::Options(size_error) => *size_error,
    };
    // A message that starts with a setting's name gets a button that clears it.
    let names_grid = game.grid.rule.is_some_and(RuleSpec::names_grid);
    let setting = match (game.grid.size, size_error) {
        (_, SizeError::PatternTooLarge { .. }) => "",
        (Some(_), _) => "Size: ",
        _ if names_grid => "Rule: ",
        _ => "",
    };
    match (size_error, game.board) {
        (SizeError::GridTooSmall { needed, .. }, _) => {
            format!("{setting}{error}; set the size to {}x{} or more", needed.width, needed.height)
        }
        (_, Some(board)) => {
            let others = other_boards(game, source);
            format!("{setting}this is too large for the {}: {error}. {others}", title(&board))
        }
        (SizeError::PatternTooLarge { .. }, _) => format!("{error}; use a smaller pattern"),
        (SizeError::GridTooLarge { .. }, _) => format!("{setting}{error}; set a smaller size"),
    }
}

/// The outcome, and a second line if that may be the edge's doing, or the size limit's.
pub fn in_words(session: &Session) -> String {
    let (ending, report) = (session.describe_outcome(), session.report());
    match (report.halt, report.edge_generation) {
        (Some(why), _) => format!("{ending}\nAfter it {why}."),
        (_, Some(generation)) => {
            format!("{ending}\nThe edge changed the game at generation {generation}.")
        }
        _ => ending,
    }
}

fn other_boards(game: &Options, source: Option<&Source>) -> String {
    let takes = |board: Board, settings| {
        let options = Options { board: Some(board), settings, ..*game };
        source.is_some_and(|source| set_up(source.clone(), options).is_ok())
    };
    let (plain, rest): (Vec<Board>, _) =
        Board::ALL.iter().partition(|&&board| takes(board, game.settings));
    let grid_only = game.settings.with_grid_only(true);
    let alone = Vec::from_iter(rest.into_iter().filter(|&board| takes(board, grid_only)));
    let names = |boards: &[Board]| Vec::from_iter(boards.iter().map(title)).join("; ");
    match (&plain[..], &alone[..]) {
        ([], []) => "No board takes it".into(),
        (_, []) => format!("It fits: {}", names(&plain)),
        ([], _) => format!("With the grid alone, it fits: {}", names(&alone)),
        _ => format!("It fits: {}. With the grid alone: {}", names(&plain), names(&alone)),
    }
}
