//! The parts that the project's own simulator and firmware build on.
//!
//! Nothing in this module is part of the crate's API: any release may change or remove it. The same
//! holds for the methods and fields of public types that are marked `#[doc(hidden)]`.

pub use crate::{
    board::{
        game::RecordPlaylist,
        panel::PanelSizes,
        policy::BoardPolicy,
        record::{RecordItems, write::write_record},
    },
    game::{
        screen::{
            grid_renderer::{GridRenderer, sample_blocks},
            help::{HelpContext, HelpLine, Paragraph, ParagraphKind},
            layout::{Layout, MIN_SCREEN_SIZE},
            painter::{ColorDisplay, Painter, Pen},
            palette::{FULL_COVERAGE, Palette, blend},
            rainbow::RainbowColors,
            renderer::Renderer,
            viewport::{Viewport, Zoom},
        },
        text::{to_font_ascii, wrap_text},
    },
    grid::{
        bits::{bits, runs, strip_masks},
        circuit::{AnyRule, Conway, Gates, RuleCircuit, Scalar, Sum},
        cycle::is_snapshot_stale,
        diff_hint::DiffHint,
        kernel::{GridChange, Kernel},
        scalar_kernel::ScalarKernel,
        soup::SoupGenerator,
        storage::fits,
    },
    pattern::{
        error::ReadError,
        extent::{Extent, Span},
        grid_spec::GridSpec,
        scan::MAX_COORDINATE,
    },
    world::{
        item_options::{CellColors, ItemOptions, Scroll},
        playable::{NextStep, Playable, WorldState},
        progress::Progress,
        rainbow::{HUE_COUNT, Hues, MAX_GLOW, Tint},
        show::{Playlist, Show, ShowPosition},
        soups::SoupKind,
    },
};

/// The help that every screen has, for a [`Renderer`] that adds to it.
pub mod help {
    pub use crate::game::screen::help::{draw_help_line, help_paragraphs};
}

/// The reader of the rows of a plaintext pattern.
pub mod plaintext {
    pub use crate::pattern::plaintext::read;
}

/// The reader of the runs of an RLE pattern.
pub mod rle {
    pub use crate::pattern::rle::{End, read};
}
