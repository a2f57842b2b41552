//! One pattern of a record, and the first grids that it has as a show goes on.

use embedded_graphics::geometry::Size;

use crate::{
    grid::{CellBuffer, Storage},
    world::{
        ItemOptions, Plan, Sequel,
        show::ShowPosition,
        soups::{self, SoupKind},
    },
};

/// One pattern of a [`Record`](super::Record), without its cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
pub struct RecordItem {
    /// The size of the pattern's grid.
    pub size: Size,
    /// The pattern's rule, edges and soups.
    pub plan: Plan,
    /// Whether a soup gets a new seed at each power-on, in place of the plan's seed.
    pub has_fresh_seed: bool,
    /// How long the pattern is shown, and in which colours.
    #[doc(hidden)]
    pub item_options: ItemOptions,
}

impl RecordItem {
    /// Copies this item's `stored_cells` into `cells`, which must be of the item's
    /// [size](Self::size). Of a text that scrolls, that is the first screenful.
    /// [`Record`](super::Record) has an example.
    pub fn draw(&self, stored_cells: &[u8], cells: &mut CellBuffer<impl Storage>) {
        soups::draw(cells, |x, y| self.stored_cell(stored_cells, x, y));
    }

    /// The number of bytes in each row of the stored cells.
    pub(super) fn bytes_per_row(&self) -> u32 {
        let beyond_grid = self.item_options.scroll.map_or(0, |scroll| scroll.columns);
        (self.size.width + u32::from(beyond_grid)).div_ceil(8)
    }

    /// Whether a cell of `stored_cells` is alive.
    pub(crate) fn stored_cell(&self, stored_cells: &[u8], x: u32, y: u32) -> bool {
        let byte = stored_cells.get((y * self.bytes_per_row() + x / 8) as usize);
        byte.is_some_and(|byte| (byte >> (x % 8)) & 1 == 1)
    }

    /// Which of the seed's soups is the first grid at `position`, if a soup is.
    fn soup_number(&self, position: ShowPosition) -> Option<u32> {
        let is_endless = self.plan.sequel == Sequel::Soup;
        match self.plan.is_soup {
            true if is_endless || self.item_options.renews_soup => Some(position.round),
            true => Some(0),
            false => position.round.checked_sub(1).filter(|_| is_endless),
        }
    }
}

/// The firmware and the simulator both set a world up with these, so they play a show alike.
#[doc(hidden)]
impl RecordItem {
    /// The plan to go with [`draw_at`](Self::draw_at). A world makes a seed's first even soup
    /// itself, so that it can go on with the later ones.
    pub fn plan_at(&self, position: ShowPosition) -> Plan {
        let is_first_even_soup = position.round == 0 && self.item_options.soups == SoupKind::Even;
        Plan { is_soup: self.plan.is_soup && is_first_even_soup, ..self.plan }
    }

    /// The options at `position`. The soups that follow a text do not scroll.
    pub fn options_at(&self, position: ShowPosition) -> ItemOptions {
        let scroll = self.item_options.scroll.filter(|_| self.soup_number(position).is_none());
        ItemOptions { scroll, ..self.item_options }
    }

    /// Draws the first grid for `position`. `stored_cell` says whether a stored cell is alive.
    pub fn draw_at(
        &self,
        position: ShowPosition,
        stored_cell: impl Fn(u32, u32) -> bool,
        cells: &mut CellBuffer<impl Storage>,
    ) {
        match self.soup_number(position) {
            Some(_) if self.plan_at(position).is_soup => {}
            Some(number) => self.item_options.soups.fill(self.plan, number, cells),
            None => soups::draw(cells, |x, y| stored_cell(x + u32::from(position.scrolled), y)),
        }
    }
}
