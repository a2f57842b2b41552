//! A game as a file: a pattern, a picture, an animation or a board's UF2.

mod animation;
mod image;
mod picture;
pub(crate) mod text;
pub mod uf2;

use crate::import::pattern::write::Written;
use std::{io, time::Duration};

use either::for_both;
use life_core::{Controls, Origin, OutOfMemory, Record};

pub use self::image::uf2_with_record;
use self::picture::{Picture, canvas_for};
use crate::{
    export::text::write_text, play::report::Report, play::run::Host, play::session::Session,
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
    /// Runs the game as far as its description says, and makes a file of it.
    pub fn export(
        &mut self,
        format: Format,
        host: &mut dyn Host,
    ) -> Result<(Report, Contents<'_>), OutOfMemory> {
        let description = self.description;
        if matches!(format, Format::Png | Format::Gif) && !description.runs_to_fate {
            self.follow_board();
        }
        if format == Format::Gif {
            let (report, gif) =
                for_both!(&mut self.game, game => animation::record(game, &description, host))?;
            return Ok((report, Box::new(move |out| out.write_all(&gif?))));
        }
        let report =
            if description.runs_before_saving() { self.run(None, host)? } else { self.report() };
        let contents: Contents<'_> = match format {
            Format::Png => {
                let picture = self.picture(host);
                Box::new(move |out| picture.write_png(out))
            }
            Format::Uf2 => {
                let record = self.record();
                Box::new(move |out| uf2::write(out, uf2::Firmware::default(), &record))
            }
            _ => self.pattern(format, host),
        };
        Ok((report, contents))
    }

    /// The grid as it is now and the settings, as a board stores them.
    pub fn record(&self) -> Vec<u8> {
        let origin = match self.plan.seed {
            seed if !self.plan.is_soup || self.report().generation > 0 => Origin::Cells(seed),
            _ if self.description.leaves_seed_to_board => Origin::FreshSoup,
            seed => Origin::Soup(seed),
        };
        let (mut record, settings) = (Vec::new(), &self.description.settings);
        let keep = |bytes: &[u8]| record.extend(bytes);
        for_both!(&self.game, game => Record::encode(game.world(), settings, origin, keep));
        record
    }

    fn picture(&mut self, host: &mut dyn Host) -> Picture {
        let mut settings = self.description.settings(Controls::Hidden);
        settings.start |= self.description.runs_before_saving();
        for_both!(&mut self.game, game => game.begin(settings, Duration::ZERO));
        let mut canvas = canvas_for(&self.description, self.grid_size(), LONGEST_PNG_SIDE, host);
        self.draw(&mut canvas);
        Picture::of(&canvas)
    }

    fn pattern(&self, format: Format, host: &mut dyn Host) -> Contents<'_> {
        if self.notes.are_cut_short {
            host.notice("only the first megabyte of the comments is kept");
        }
        let notes = &self.notes.lines;
        Box::new(move |out| {
            write_text(out, |text| {
                for_both!(&self.game, game => match format {
                    Format::Rle => game.world().write_rle(text, notes),
                    _ => game.world().write_plaintext(text, notes),
                })
            })
        })
    }
}
