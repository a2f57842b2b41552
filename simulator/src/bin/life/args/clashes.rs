//! Refusing flags that contradict each other. A flag that merely has no effect is accepted.

use clap::{CommandFactory, error::ErrorKind};
use life_core::Board;
use life_simulator::{
    export::{Format, MAX_PNG_SIDE},
    setup::{SizeOption, configure_panel},
};

use super::Args;
use crate::input::Input;

impl Args {
    /// Refuses contradictions, and fills in what follows from the board.
    pub(super) fn checked(mut self) -> Result<Self, clap::Error> {
        let refusal = |problem: &str| Self::command().error(ErrorKind::ArgumentConflict, problem);
        let board =
            self.board.map(|board| configure_panel(&board, self.panel.panel_config())).transpose();
        self.board = board.map_err(|(flag, cause)| refusal(&format!("--{flag}: {cause}")))?;
        let never_ends = self.options().waits_for_end();
        let (saved, board_format) = (
            self.output.as_ref().map(|it| it.format),
            self.board.as_ref().and_then(Format::for_board),
        );
        let saves_one_grid = saved.is_some_and(Format::is_pattern);
        let scaled_side = |board: Board| {
            board.screen.width.max(board.screen.height) * self.panel.scale.unwrap_or(1)
        };
        let problem = if self.has_stray_seed() {
            "write a seed with '=', as in --random=5"
        } else if self.endless && never_ends {
            "without a window, --endless would never end; add --generations N"
        } else if self.looped && never_ends {
            "without a window, --loop would never end; add --generations N"
        } else if self.saves_for_board() && self.board.is_none() {
            "a .uf2 or .hex file is made for one board; add --board NAME"
        } else if self.saves_for_board() && saved != board_format {
            "a Pico takes a .uf2 file, and a micro:bit a .hex file"
        } else if saved == Some(Format::Hex) && self.panel.firmware.is_none() {
            "a micro:bit erases its firmware whenever it gets a file; add --firmware target/firmware/microbit.hex"
        } else if self.named.iter().filter(|input| matches!(input, Input::Stdin)).count() > 1 {
            "standard input can be read only once"
        } else if self.named.len() > 1
            && self.saves_for_board()
            && self.options().runs_before_saving()
        {
            "a board plays several patterns only from their start; remove --generations and --headless"
        } else if self.panel.find_wiring
            && (self.wiring_test().is_none() || !self.saves_for_board())
        {
            "--find-wiring needs a --board with an LED matrix, and an --output of .uf2 or .hex"
        } else if self.every.is_some() && saved.is_some_and(|format| format != Format::Csv) {
            "--every saves a table of generations; end the name after --output with .csv"
        } else if self.named.len() > 1 && saves_one_grid && !self.options().runs_before_saving() {
            "only generation 0 of the first pattern would be saved; add --generations N"
        } else if self.size == Some(SizeOption::Picture) && !self.random.is_empty() {
            "a soup has no picture to take its size from; give --size like 40x20"
        } else if self.board.map(scaled_side).is_some_and(|side| side > MAX_PNG_SIDE) {
            &format!("--scale: a picture has at most {MAX_PNG_SIDE} pixels a side")
        } else {
            return Ok(self);
        };
        Err(refusal(problem))
    }
}
