//! Joining games that have been set up into a show, which plays them one after another.

use std::sync::Arc;

use life_core::{
    board::RecordItem,
    grid::{CellBuffer, OutOfMemory},
    internal::{ItemOptions, Playlist, Show, ShowPosition},
};

use super::{any_world::AnyWorld, game::Setup};
use crate::kernel::HeapStorage;

/// A show whose items may be any kind of world.
pub type AnyShow = Show<AnyWorld, WorldPlaylist, HeapStorage>;

/// What a show needs in order to set its world up for each item.
#[derive(Clone)]
pub struct WorldPlaylist {
    /// A copy of each item at its first grid. There is none in a show of one item, which restarts
    /// by itself and may be too large to copy.
    worlds: Arc<[(AnyWorld, ItemOptions)]>,
    /// For each item, how to draw its first grid if that is not always the same.
    recipes: Arc<[Option<Recipe>]>,
}

/// An item whose first grid changes as the show goes on, because it scrolls or has new soups.
pub(super) struct Recipe {
    pub item: RecordItem,
    /// The item's own cells, which are wider than its grid if it scrolls. A soup has none.
    pub cells: CellBuffer<HeapStorage>,
    pub has_edges: bool,
}

impl Recipe {
    /// Builds the world with the same calls as a board does.
    pub fn world_at(&self, position: ShowPosition) -> Result<AnyWorld, OutOfMemory> {
        let mut first = CellBuffer::<HeapStorage>::EMPTY;
        first.reset(self.item.size)?;
        self.item.draw_at(position, |x, y| self.cells.cells().get(x, y), &mut first);
        AnyWorld::new(first.cells(), self.item.plan_at(position), self.has_edges)
    }
}

impl WorldPlaylist {
    pub fn worlds(&self) -> impl Iterator<Item = &AnyWorld> {
        self.worlds.iter().map(|(world, _)| world)
    }
}

impl Playlist<AnyWorld> for WorldPlaylist {
    fn count(&self) -> usize {
        self.recipes.len()
    }

    fn load_item(&self, position: ShowPosition, world: &mut AnyWorld) -> ItemOptions {
        if let Some(recipe) = &self.recipes[position.index] {
            // If memory has run out, the last grid stays, and the show goes on from there.
            if let Ok(next) = recipe.world_at(position) {
                *world = next;
            }
            return recipe.item.options_at(position);
        }
        let (first, item_options) = &self.worlds[position.index];
        world.clone_from(first);
        *item_options
    }
}

/// Joins `items`, which must not be empty, and returns the show with the setup of each item.
pub(crate) fn build_show(mut items: Vec<(AnyWorld, Setup)>) -> (AnyShow, Vec<Setup>) {
    let count = items.len();
    if count > 1 {
        for (index, (_, setup)) in items.iter_mut().enumerate() {
            setup.join_show(index + 1 == count);
        }
    }
    let recipes = items.iter().map(|(world, setup)| setup.recipe(world)).collect();
    let (mut worlds, setups): (Vec<_>, Vec<_>) =
        items.into_iter().map(|(world, setup)| ((world, setup.item_options), setup)).unzip();
    let (world, item_options) = if count == 1 { worlds.remove(0) } else { worlds[0].clone() };
    let playlist = WorldPlaylist { worlds: worlds.into(), recipes };
    (Show::new(world, playlist).with_item_options(item_options), setups)
}
