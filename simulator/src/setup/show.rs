//! The games that have been set up, as one show.

use std::sync::Arc;

use life_core::world::{Cue, Items, Show};

use super::{any_world::AnyWorld, game::Setup};

pub type AnyShow = Show<AnyWorld, Programme>;

/// Each item at its first grid. A lone one is never dealt again, so it needs no copy here.
#[derive(Clone)]
pub struct Programme(Arc<[(AnyWorld, Cue)]>);

impl Programme {
    pub fn worlds(&self) -> impl Iterator<Item = &AnyWorld> {
        self.0.iter().map(|(world, _)| world)
    }
}

impl Items<AnyWorld> for Programme {
    fn count(&self) -> usize {
        self.0.len().max(1)
    }

    fn deal(&self, index: usize, world: &mut AnyWorld) -> Cue {
        let (first, cue) = &self.0[index];
        world.clone_from(first);
        *cue
    }
}

/// There is at least one of `items`.
pub(crate) fn show_of(items: Vec<(AnyWorld, Setup)>) -> (AnyShow, Vec<Setup>) {
    let (mut worlds, setups): (Vec<_>, Vec<_>) =
        items.into_iter().map(|(world, setup)| ((world, setup.cue), setup)).unzip();
    let (world, cue) = if worlds.len() == 1 { worlds.remove(0) } else { worlds[0].clone() };
    (Show::new(world, Programme(worlds.into())).with_cue(cue), setups)
}
