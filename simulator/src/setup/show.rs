//! The games that have been set up, as one show.

use std::sync::Arc;

use life_core::internal::{ItemOptions, Playlist, Show};

use super::{any_world::AnyWorld, game::Setup};

pub type AnyShow = Show<AnyWorld, WorldPlaylist>;

/// Each item at its first grid. A lone one is never dealt again, so it needs no copy here.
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

/// There is at least one of `items`.
pub(crate) fn build_show(items: Vec<(AnyWorld, Setup)>) -> (AnyShow, Vec<Setup>) {
    let (mut worlds, setups): (Vec<_>, Vec<_>) =
        items.into_iter().map(|(world, setup)| ((world, setup.item_options), setup)).unzip();
    let (world, item_options) =
        if worlds.len() == 1 { worlds.remove(0) } else { worlds[0].clone() };
    (Show::new(world, WorldPlaylist(worlds.into())).with_item_options(item_options), setups)
}
