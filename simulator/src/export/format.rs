//! The kinds of file, and making one.

use std::io;

use life_core::grid::OutOfMemory;

use super::{
    animation,
    pattern::{write_plaintext, write_rle},
    picture::Picture,
    uf2,
};
use crate::{
    import::pattern::{Note, NoteKind},
    play::{Host, Report, Session},
};

const LONGEST_PNG_SIDE: u32 = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Format {
    Plaintext,
    Rle,
    Png,
    Gif,
    Uf2,
}

impl Format {
    pub fn of_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "cells" => Some(Self::Plaintext),
            "rle" => Some(Self::Rle),
            "png" => Some(Self::Png),
            "gif" => Some(Self::Gif),
            "uf2" => Some(Self::Uf2),
            _ => None,
        }
    }
}

/// Writes a file's bytes. All the long work has been done by then.
pub type Contents<'a> = Box<dyn FnOnce(&mut dyn io::Write) -> io::Result<()> + 'a>;

impl Session {
    /// Runs the game as far as was wished, and makes a file of it.
    pub fn export(
        &mut self,
        format: Format,
        host: &mut dyn Host,
    ) -> Result<(Report, Contents<'_>), OutOfMemory> {
        if format == Format::Gif {
            let (report, gif) = animation::record(self, host)?;
            return Ok((report, Box::new(move |out| out.write_all(&gif?))));
        }
        let has_run = self.setup.wishes.runs_before_saving();
        let report = if has_run { self.run(None, host)? } else { self.report() };
        if format == Format::Png {
            self.game.world_mut().seek(report.generation);
            let mut canvas = self.pose(has_run, self.grid_size(), LONGEST_PNG_SIDE, host);
            self.draw(&mut canvas, 1);
            return Ok((report, Box::new(move |out| Picture::of(&canvas).write_png(out))));
        }
        let (world, setup) = (self.world(), &self.setup);
        if setup.notes.are_cut_short && format != Format::Uf2 {
            host.notice("only the first megabyte of the comments is kept");
        }
        let contents: Contents<'_> = Box::new(move |out| match format {
            Format::Uf2 => uf2::write(out, uf2::Firmware::default(), &setup.record(world)),
            Format::Rle => write_rle(world, &setup.notes.lines, out),
            _ => write_plaintext(world, &setup.notes.lines, out),
        });
        Ok((report, contents))
    }

    /// The grid as a pattern file, with the lines of `words` as its comments.
    pub fn write_result(&self, words: &str, out: &mut dyn io::Write) -> io::Result<()> {
        let note = |text: &str| Note { kind: NoteKind::Remark, text: text.into() };
        write_plaintext(self.world(), &Vec::from_iter(words.lines().map(note)), out)
    }
}
