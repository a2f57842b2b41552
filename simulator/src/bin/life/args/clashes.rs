//! Flags that clash, or that can have no effect beside the others.

use clap::{CommandFactory, error::ErrorKind};
use life_core::Speed;
use life_simulator::{
    export::Format,
    import::RuleSpec,
    setup::{SizeOption, configure_panel, is_tiny},
};

use super::Args;
use crate::input::Input;

impl Args {
    pub(super) fn checked(mut self) -> Result<Self, clap::Error> {
        let refusal = |problem: &str| Self::command().error(ErrorKind::ArgumentConflict, problem);
        let board =
            self.board.map(|board| configure_panel(&board, self.panel.panel_config())).transpose();
        self.board = board.map_err(|(flag, cause)| refusal(&format!("--{flag}: {cause}")))?;
        let never_ends = self.is_headless() && self.generations.is_none();
        let (saved, taken) = (
            self.output.as_ref().map(|it| it.format),
            self.board.as_ref().and_then(Format::for_board),
        );
        let problem = if self.random.is_some() && !self.files.is_empty() {
            "--random takes the place of a file; write a seed with '=', as in --random=5"
        } else if self.endless && never_ends {
            "--endless with no window would never end; add --generations N"
        } else if self.looped && never_ends {
            "--loop with no window would never end; add --generations N"
        } else if self.saves_for_board() && self.board.is_none() {
            "a .uf2 or .hex file is made for one board; add --board NAME"
        } else if self.saves_for_board() && saved != taken {
            "a Pico takes a .uf2 file, and a micro:bit a .hex file"
        } else if saved == Some(Format::Hex) && self.panel.firmware.is_none() {
            "a micro:bit erases itself for each file; add --firmware target/firmware/microbit.hex"
        } else if self.named.iter().filter(|input| matches!(input, Input::Stdin)).count() > 1 {
            "standard input can be read only once"
        } else if self.named.len() > 1
            && self.saves_for_board()
            && self.options().runs_before_saving()
        {
            "a board gets a show from its start; remove --generations and --headless"
        } else if self.panel.find_wiring
            && (self.wiring_test().is_none() || !self.saves_for_board())
        {
            "--find-wiring makes a file for a board with a matrix of LEDs"
        } else if let Some(problem) = self.idle_flag() {
            problem
        } else {
            if self.board.as_ref().is_some_and(is_tiny)
                && self.named.is_empty()
                && self.random.is_none()
            {
                (self.random, self.endless) = (Some(None), !self.looped && !never_ends);
            }
            return Ok(self);
        };
        Err(refusal(problem))
    }

    /// Why a flag that was given can have no effect, if there is one.
    fn idle_flag(&self) -> Option<&'static str> {
        let format = self.output.as_ref().map(|output| output.format);
        let has_window = format.is_none() && !self.is_headless();
        // Whether the game is played in time, and whether it is seen at all.
        let plays = has_window || matches!(format, Some(Format::Gif | Format::Uf2 | Format::Hex));
        let shows = plays || format == Some(Format::Png);
        let (runs, board) = (plays || self.options().runs_before_saving(), self.board);
        let has_status = plays || shows && board.is_some();
        let is_monochrome = board.is_some_and(|board| board.pixels.is_monochrome());
        let has_no_edges = self.unbounded
            || !self.wrap && board.is_none() && self.rule.is_some_and(RuleSpec::is_unbounded);
        let deals_soups = self.random.is_some() || self.endless;
        let cases = [
            (
                self.density.is_some() && self.random.is_none(),
                "--density is a soup's; add --random",
            ),
            (self.census && !self.headless, "--census is of a run's result; add --headless"),
            (
                self.explain && board.is_some(),
                "--explain has no effect with --board, whose cells are too small",
            ),
            (self.explain && !shows, "--explain has an effect only in a window, a .png or a .gif"),
            (
                self.theme.is_some() && !shows,
                "--theme has no effect where nothing is drawn; remove it",
            ),
            (self.theme.is_some() && is_monochrome, "--theme has no effect on a monochrome board"),
            (
                self.colors.is_some() && !shows,
                "--colours has no effect where nothing is drawn; remove it",
            ),
            (
                self.colors.is_some() && is_monochrome,
                "--colours has no effect on a monochrome board",
            ),
            (
                self.hold.is_some() && !shows,
                "--hold has no effect where nothing is drawn; remove it",
            ),
            (
                (self.each.is_some() || self.named.len() > 1) && !runs && !shows,
                "only generation 0 of the first pattern would be saved; add --generations N",
            ),
            (
                self.panel.firmware.is_some() && !self.saves_for_board(),
                "--firmware goes into a .uf2 or a .hex file",
            ),
            (
                self.grid_only && !shows && board.is_none(),
                "--grid-only has no effect where nothing is drawn; remove it",
            ),
            (
                self.brightness.is_some() && !has_window && !self.saves_for_board(),
                "--brightness has an effect only in a window or in a file for a board",
            ),
            (
                self.speed.is_some_and(|speed| speed != Speed::MAX) && !has_status,
                "--speed has no effect where nothing is played in time; remove it",
            ),
            (
                self.start && !has_status && !runs,
                "--start has no effect on a grid that is only saved; use --generations N",
            ),
            (
                (self.endless || self.looped) && !runs && self.named.len() < 2,
                "--endless and --loop have no effect on generation 0; add --generations N",
            ),
            (
                self.size == Some(SizeOption::Picture) && self.random.is_some(),
                "--size picture has no effect on a soup; give its size, like 40x20",
            ),
            (
                self.size.is_some() && has_no_edges && !deals_soups && !self.crop,
                "with no edges, --size is only that of a soup, or of what --crop keeps",
            ),
        ];
        cases.into_iter().find(|&(is_idle, _)| is_idle).map(|(_, problem)| problem)
    }
}
