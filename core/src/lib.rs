//! Conway's Game of Life for any [embedded-graphics] display, with no `std`, heap or `unsafe`.
//!
//! # A grid
//!
//! A [`FixedGrid`] owns its cells. Set them, or load a pattern file; step; and draw.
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
//! [embedded-graphics]: embedded_graphics
#![no_std]
#![forbid(unsafe_code)]

pub mod board;
pub mod pattern;
pub mod world;

mod draw;
mod game;
mod grid;

pub use self::grid::storage;
pub use self::{
    draw::styled::StyledGrid,
    game::Game,
    game::fixed::{FixedGame, FixedGrid, words_for},
    game::keys::{Button, Key},
    game::play::Mode,
    game::screen::{Pointer, picture_size},
    game::settings::{Controls, Settings, Theme},
    game::speed::{Speed, SpeedError},
    grid::rule::{Edges, Rule, RuleError},
    grid::step::Grid,
};
// These are documented in their modules, so that the first page keeps to the essentials.
#[doc(hidden)]
pub use self::{
    board::Board,
    board::record::{Origin, Record, RecordError},
    grid::storage::{OutOfMemory, Word},
    world::{Cells, Plan, Sequel, Sweep, World},
};
