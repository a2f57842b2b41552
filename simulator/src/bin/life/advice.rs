//! Adding advice about flags to the library's errors and results, since the library knows no flags.

use std::fmt::Display;

use embedded_graphics::geometry::Size;
use life_simulator::{
    play::Report,
    setup::{SetupError, SizeError},
};

/// The error's message, followed by any flags that would avoid the error.
pub fn explain(error: &SetupError) -> String {
    let flag = |size: Size| format!("--size {}x{}", size.width, size.height);
    let size_error = match *error {
        SetupError::File(_) | SetupError::Other(_) => return error.to_string(),
        SetupError::OutOfMemory => return format!("{error}; use a smaller --size"),
        SetupError::Pattern(size_error) | SetupError::Options(size_error) => size_error,
    };
    let advice = match size_error {
        SizeError::PatternTooLarge { limit, .. } => {
            format!("a smaller pattern, or {} with --crop to drop the cells outside", flag(limit))
        }
        SizeError::GridTooLarge { limit, .. } => flag(limit),
        SizeError::GridTooSmall { needed, .. } => {
            format!("{}, or --crop to drop the cells outside", flag(needed))
        }
    };
    format!("{error}; use {advice}")
}

/// The `outcome`, then a line if the edge has mattered, and a line for the objects that are left.
pub fn describe_result(outcome: &dyn Display, report: &Report, has_board: bool) -> String {
    let flag = if has_board { "--unbounded in place of --board" } else { "--unbounded" };
    let census = report.census.iter().map(|census| format!("\nLeft: {census}."));
    let edge = report.edge_generation.map(|generation| {
        format!(
            "\nThe pattern first reached past the edge at generation {generation}. With {flag}, \
             the grid has no edges."
        )
    });
    outcome.to_string() + &String::from_iter(edge.into_iter().chain(census))
}
