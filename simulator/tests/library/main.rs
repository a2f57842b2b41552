//! The tests of the simulator's library, as one program.

mod courses;
mod cycles;
mod damage;
mod directives;
mod explain;
mod fates;
mod font;
mod formats;
mod guns;
mod help;
mod kernels;
mod misreads;
mod options;
mod panels;
mod pasted;
mod pictures;
mod placement;
mod places;
mod plane_reference;
mod player;
mod rainbow;
mod refusals;
mod round_trip;
mod screen;
mod scrolling;
mod shows;
mod soups;
mod spellings;
mod stepping_back;
mod support;
mod typos;
mod unbounded;
mod view;

/// The core's own tests of a world, which here run on the heap and with tiles that sleep.
#[path = "../../../core/tests/core"]
mod shared {
    mod edge;
    mod fates;
    pub mod reference;
    pub mod stencil;
    mod step;
    pub mod worlds;
}

use life_simulator::kernel::{HeapStorage, TiledKernel};
use shared::{reference, stencil, worlds};

type World = life_core::world::World<HeapStorage, TiledKernel>;
