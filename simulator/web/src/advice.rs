//! Which of the page's fields would get past an error or an edge.

use life_core::Board;
use life_simulator::{
    play::Report,
    setup::{Misfit, SetupError, Source, Wishes, set_up},
};

/// The error in words, with its place and remedy. On a board, `source` is what was refused.
pub fn explain(error: &SetupError, game: &Wishes, source: Option<&Source>) -> String {
    let misfit = match error {
        SetupError::File(refusal) => {
            let placed = |(line, column)| format!("Line {line}, column {column}: {error}");
            return refusal.place.map_or(error.to_string(), placed);
        }
        SetupError::OutOfMemory => {
            return "this browser has too little memory for the grid; choose a smaller size".into();
        }
        SetupError::Pattern(misfit) | SetupError::Wishes(misfit) => *misfit,
    };
    match (misfit, game.board) {
        (Misfit::GridTooSmall { needed, .. }, _) => {
            format!("{error}; set the size to {}x{} or more", needed.width, needed.height)
        }
        (_, Some(board)) => {
            format!("This is too large for {}: {error}. {}", board.name, other_boards(game, source))
        }
        (Misfit::PatternTooLarge { .. }, _) => format!("{error}; use a smaller pattern"),
        (Misfit::GridTooLarge { .. }, _) => format!("{error}; set a smaller size"),
    }
}

/// The outcome, and a second line if that may be the edge's doing, or the size limit's.
pub fn in_words(report: &Report) -> String {
    match (report.halt, report.edge_generation) {
        (Some(why), _) => format!("{report}\nAfter it {why}."),
        (_, Some(generation)) => format!(
            "{report}\nThe edge changed the game at generation {generation}. Settings has a choice \
             of no edges."
        ),
        _ => report.to_string(),
    }
}

fn other_boards(game: &Wishes, source: Option<&Source>) -> String {
    let takes = |board: Board, settings| {
        let wishes = Wishes { board: Some(board), settings, ..*game };
        source.is_some_and(|source| set_up(source.clone(), wishes).is_ok())
    };
    let (plain, rest): (Vec<Board>, _) =
        Board::ALL.iter().partition(|&&board| takes(board, game.settings));
    let grid_only = game.settings.with_grid_only(true);
    let alone = Vec::from_iter(rest.into_iter().filter(|&board| takes(board, grid_only)));
    let names = |boards: &[Board]| Vec::from_iter(boards.iter().map(|it| it.name)).join(", ");
    match (&plain[..], &alone[..]) {
        ([], []) => "No board takes it".into(),
        (_, []) => format!("It fits {}", names(&plain)),
        ([], _) => format!("With the grid alone, it fits {}", names(&alone)),
        _ => format!("It fits {}; and with the grid alone, {}", names(&plain), names(&alone)),
    }
}
