//! The simulator's library as WebAssembly, for the web page.
//!
//! Workers run the game and make files. The page's own thread calls only the quick functions that
//! describe the form and a pattern's text. `worker/protocol.ts` has the type of each JavaScript
//! object that goes in or comes out.

mod catalogue;
mod files;
mod form;
mod js;
mod load;
mod message;
mod metadata;
mod player;
mod settings;
