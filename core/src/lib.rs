//! Conway's Game of Life for any [embedded-graphics] display, with no `std`, heap or `unsafe`.
//!
//! # A grid
//!
//! A [`FixedGrid`] owns its cells. Set them, or load a pattern; step; and draw.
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
//! A [`FixedGame`] adds the timer, a status line, the Start, Stop and Help buttons, and repaints
//! only what has changed. You bring a display, presses and the time. Any colour type that converts
//! from `Rgb888` will do, `BinaryColor` included.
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
//! The feature `defmt` lets the grid, the settings and the errors be logged with that crate. The
//! modules have the parts that these two are made of, for other storage and for larger screens.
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
