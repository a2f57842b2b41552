//! The core's tests, as one program. They use only its public interface, on the storage and the
//! kernel that boards have.

mod boards;
mod colors;
mod displays;
mod edge;
mod fates;
mod grid;
mod loading;
mod patterns;
mod play;
mod player;
mod record_reader;
mod record_samples;
mod record_writer;
mod redraw;
mod reference;
mod rules;
mod screen;
mod stencil;
mod step;
mod storage;
mod worlds;

/// Storage with room for more than its default grid, as a board has.
type TestStorage = life_core::grid::Fixed<20, 10, { life_core::words_for(256, 1100) }>;
type World = life_core::world::World<TestStorage>;
