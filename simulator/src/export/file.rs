//! Running a game as far as its options ask, and saving the result in any format.

use std::io;

use life_core::{grid::OutOfMemory, internal::Playable};

use super::{
    animation, firmware_image::FirmwareImage, format::Format, pattern::Snapshot, picture::Picture,
};
use crate::{
    import::Metadata,
    play::{Host, Report, Session},
};

/// The most pixels in the longer side of a PNG, or of any picture of a board.
pub const MAX_PNG_SIDE: u32 = 4096;
/// The last generation that is saved as a picture in the rainbow theme, whose hues take every step.
const MAX_RAINBOW_GENERATION: u64 = 100_000;
/// On a plane with no edges, a few gliders can span a huge box. A result whose box has more cells
/// than this is printed as RLE, and not as rows.
const MAX_PRINTED_CELLS: u64 = 1_000_000;
/// The most live cells that are printed or saved, once they span more than any grid.
const MAX_SPARSE_CELLS: u64 = 10_000_000;

/// A function that writes the bytes of an exported file. The slow work is done before it is
/// returned, so the caller need not open the file until then.
pub type FileWriter<'a> = Box<dyn FnOnce(&mut dyn io::Write) -> io::Result<()> + 'a>;

impl Session {
    /// Runs the game as far as its options ask. Returns how that run ended, and a function that
    /// writes the file. A file for a board also gets the firmware in `image`, if one is given.
    pub fn export<'a>(
        &'a mut self,
        format: Format,
        image: Option<&'a FirmwareImage>,
        host: &mut dyn Host,
    ) -> Result<(Report, FileWriter<'a>), OutOfMemory> {
        if matches!(format, Format::Png | Format::Gif)
            && let Err(cause) = self.apply_theme()
        {
            return Ok((self.report(), Box::new(move |_| Err(io::Error::other(cause)))));
        }
        let has_hues = self.show().hues().is_some();
        if format == Format::Gif {
            let (report, gif) = animation::record(self, host)?;
            return Ok((report, Box::new(move |out| out.write_all(&gif?))));
        }
        let has_run = self.setup().options.runs_before_saving();
        let report = if has_run { self.run(None, host)? } else { self.report() };
        if let Err(refusal) = self.check_listable() {
            return Ok((report, Box::new(move |_| Err(refusal))));
        } else if self.world().is_sparse() && !matches!(format, Format::Rle | Format::Life106) {
            let cause =
                "the live cells span more than the largest grid, which only .rle and .lif hold";
            return Ok((report, Box::new(move |_| Err(io::Error::other(cause)))));
        } else if format == Format::Png {
            if has_hues && report.generation > MAX_RAINBOW_GENERATION {
                let cause = format!(
                    "a picture in the rainbow theme is of generation {MAX_RAINBOW_GENERATION} at most"
                );
                return Ok((report, Box::new(move |_| Err(io::Error::other(cause)))));
            } else if has_hues && has_run {
                // The run has kept no hues, so it is played again with them.
                self.game.world_mut().restart();
                self.game.world_mut().set_rainbow(true);
            }
            self.game.world_mut().seek(report.generation);
            let mut canvas = self.begin_for_pictures(has_run, self.grid_size(), MAX_PNG_SIDE, host);
            self.draw(&mut canvas, 1);
            let picture = Picture::from_canvas(&canvas).magnified(self.magnifier(1));
            return Ok((report, Box::new(move |out| picture.write_png(out))));
        }
        let (world, setup) = (self.world(), self.setup());
        if setup.metadata.is_truncated && format.keeps_notes() {
            host.notice("only the first megabyte of the comments is kept");
        }
        let (session, snapshot) = (&*self, Snapshot::new(world, setup, setup.metadata.clone()));
        let contents: FileWriter<'_> = Box::new(move |out| match format {
            Format::Uf2 | Format::Hex => session.write_for_board(format, image, out),
            Format::Rle => snapshot.write_rle(out),
            Format::Csv => snapshot.write_csv(out),
            Format::Life106 => snapshot.write_list(out),
            Format::Plaintext => snapshot.write_plaintext(out),
            Format::Png | Format::Gif => Err(io::Error::other("a picture is not a pattern file")),
        });
        Ok((report, contents))
    }

    /// Fails if the current generation has too many live cells to print or save, as a gun's may.
    pub fn check_listable(&self) -> io::Result<()> {
        let world = self.world();
        if world.is_sparse() && world.population() > MAX_SPARSE_CELLS {
            return Err(io::Error::other(format!(
                "generation {} has {} live cells, and at most {MAX_SPARSE_CELLS} can be printed or saved",
                self.show().state().generation,
                world.population()
            )));
        }
        Ok(())
    }

    /// Describes what would be lost if the input file were replaced by a copy in `format`. Returns
    /// `None` if nothing would be.
    pub fn loss_on_saving(&self, format: Format) -> Option<&'static str> {
        let metadata = &self.setup().metadata;
        let has_only_cells = metadata.notes.is_empty()
            && metadata.position.is_none()
            && metadata.generation.is_none();
        match format {
            _ if self.setups.len() > 1 => Some("one pattern for another"),
            Format::Png | Format::Gif | Format::Uf2 | Format::Hex => Some("the pattern's text"),
            Format::Csv if !has_only_cells || metadata.names_rule => {
                Some("its comments and its rule")
            }
            _ if !metadata.text.is_empty() => Some("its !Text: lines"),
            _ if metadata.is_truncated => Some("the comments after the first megabyte"),
            _ if metadata.is_lossy => {
                Some("marks on cells, or characters that are not printable UTF-8")
            }
            _ => None,
        }
    }

    /// Writes the current grid as a pattern file, below the lines of `words` as comments.
    pub fn write_result(&self, words: &str, out: &mut dyn io::Write) -> io::Result<()> {
        self.check_listable()?;
        let (world, mut metadata) = (self.world(), Metadata::default());
        let [width, height] = world.sides();
        let is_huge = width.saturating_mul(height) > MAX_PRINTED_CELLS;
        let is_rle = is_huge && world.plane().is_some();
        if world.plane().is_some() {
            metadata.position = self.setup().metadata.position;
            metadata.generation = self.setup().metadata.generation;
        }
        let comment_mark = if is_rle { "#C " } else { "!" };
        for line in words.lines() {
            writeln!(out, "{comment_mark}{line}")?;
        }
        let snapshot = Snapshot::new(world, self.setup(), metadata);
        if is_rle { snapshot.write_rle(out) } else { snapshot.write_plaintext(out) }
    }
}
