//! Conway's Game of Life for any [embedded-graphics] display, with no `std`, heap or `unsafe`.
//!
//! # A grid
//!
//! A [`FixedGrid`] owns its cells. You set them or load a [pattern], step the grid, and draw it.
//!
//! ```
//! use embedded_graphics::{pixelcolor::Rgb565, prelude::*};
//! use life_core::FixedGrid;
//!
//! # let mut display = embedded_graphics::mock_display::MockDisplay::new();
//! let mut grid = FixedGrid::<20, 10>::new();
//! grid.load(".O.\n..O\nOOO")?;
//! grid.step();
//! grid.styled(Rgb565::BLUE, Rgb565::WHITE).cell_size(3).draw(&mut display)?;
//! # assert_eq!(display.get_pixel(Point::new(27, 15)), Some(Rgb565::BLUE));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # The whole game
//!
//! A [`FixedGame`] adds a timer, a status line, and the Start, Stop and Help buttons. You give it a
//! display, the presses and the time, and it repaints only what has changed. The display may have
//! any colour type that converts from `Rgb888`, including `BinaryColor`.
//!
//! ```
//! use core::time::Duration;
//! use life_core::{FixedGame, Settings, Speed};
//! use static_cell::ConstStaticCell;
//!
//! static GAME: ConstStaticCell<FixedGame<20, 10>> = ConstStaticCell::new(FixedGame::new());
//!
//! # use embedded_graphics::{pixelcolor::Rgb565, prelude::Size};
//! # let mut display = embedded_graphics_simulator::SimulatorDisplay::<Rgb565>::new(Size::new(240, 135));
//! # let sleep_until = |deadline| deadline;
//! let game = GAME.take();
//! game.load(".OO\nOO.\n.O.")?;
//! game.begin(Settings::new().with_speed(Speed::per_second(5)).with_start(true), Duration::ZERO);
//! while let Some(deadline) = game.deadline() {
//!     game.draw(&mut display)?;
//!     game.tick(sleep_until(deadline));
//! }
//! assert_eq!(game.world().generation(), 44);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! # How to
//!
//! Each of these has an example.
//!
//! | To | Use |
//! |---|---|
//! | Draw only the cells that changed | [`StyledGrid::draw_changes`] |
//! | Feed a driver that does not use embedded-graphics | [`Grid::live_cells`](grid::Grid::live_cells) |
//! | Have a grid larger than 32 by 32 | [`words_for`], as shown for [`FixedGrid`] |
//! | Keep a grid on a heap or in external RAM | [`grid::Storage`] |
//! | Write the main loop of a game | [`Game`](game::Game) |
//! | Play one random soup after another | [`Game::load_soups`](game::Game::load_soups) |
//! | Start a game from cells that are set in code | [`Game::load_cells`](game::Game::load_cells) |
//! | Play another rule, or on a torus | [`Game::set_rule`](game::Game::set_rule) and [`Edges`] |
//! | Control a game with a single button | [`Button::PlayPause`] |
//! | Control a game with a touch screen | [`Game::touch`](game::Game::touch) |
//! | Change the speed or the colours | [`Settings`] |
//! | Play the patterns that the `life` command has saved to flash | [`board::BoardGame`] |
//!
//! # Features
//!
//! `defmt` implements `defmt::Format` for the grid, the settings and the errors.
//!
//! [embedded-graphics]: embedded_graphics
#![no_std]
#![forbid(unsafe_code)]
#![deny(missing_docs)]

pub mod board;
mod draw;
pub mod game;
pub mod grid;
#[doc(hidden)]
pub mod internal;
pub mod pattern;
pub mod world;
mod zero_init;

pub use self::{
    board::boards::Board,
    draw::{changes::DrawnCells, styled::StyledGrid},
    game::{
        FixedGame,
        keys::{Button, Key, Keypad},
        screen::pointer::Pointer,
        settings::{Controls, Settings, Theme},
        speed::Speed,
        state::Mode,
    },
    grid::{
        FixedGrid,
        rule::{Edges, Rule, RuleError},
        storage::words_for,
    },
};

/// Runs the README's example as a test.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
struct Readme;
