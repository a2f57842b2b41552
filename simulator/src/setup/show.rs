//! Joining games that have been set up into a show, which plays them one after another.

use std::sync::Arc;

use life_core::internal::{ItemOptions, Playlist, Show};

use super::{any_world::AnyWorld, game::Setup};

/// A show whose items may be any kind of world.
pub type AnyShow = Show<AnyWorld, WorldPlaylist>;

/// A copy of each item of a show at its first grid.
///
/// It is empty for a show of one item, which restarts by itself and may be too large to copy.
#[derive(Clone)]
pub struct WorldPlaylist(Arc<[(AnyWorld, ItemOptions)]>);

impl WorldPlaylist {
    pub fn worlds(&self) -> impl Iterator<Item = &AnyWorld> {
        self.0.iter().map(|(world, _)| world)
    }
}

impl Playlist<AnyWorld> for WorldPlaylist {
    fn count(&self) -> usize {
        self.0.len().max(1)
    }

    fn load_item(&self, index: usize, world: &mut AnyWorld) -> ItemOptions {
        let (first, item_options) = &self.0[index];
        world.clone_from(first);
        *item_options
    }
}

/// Joins `items`, which must not be empty, and returns the show with the setup of each item.
pub(crate) fn build_show(items: Vec<(AnyWorld, Setup)>) -> (AnyShow, Vec<Setup>) {
    let (mut worlds, setups): (Vec<_>, Vec<_>) =
        items.into_iter().map(|(world, setup)| ((world, setup.item_options), setup)).unzip();
    let (world, item_options) =
        if worlds.len() == 1 { worlds.remove(0) } else { worlds[0].clone() };
    (Show::new(world, WorldPlaylist(worlds.into())).with_item_options(item_options), setups)
}
