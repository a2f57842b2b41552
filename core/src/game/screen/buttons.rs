//! The three buttons at the bottom.

use embedded_graphics::prelude::*;

use super::{
    layout::BUTTONS,
    painter::{ColorDisplay, Painter, Pen},
};
use crate::{game::keys::Button, game::settings::Controls};

/// Each after the board's key for it.
const LABELS: [&str; BUTTONS.len()] = ["A Start", "B Stop", "X Help"];

/// How a button feels the pointer. It indexes the palette's button colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PointerContact {
    None,
    Hovered,
    Held,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ButtonStyle {
    Plain(PointerContact),
    /// Start, while it is the thing to press.
    Inviting(PointerContact),
    /// One that would do nothing, as Start while the game runs.
    Idle,
}

impl ButtonStyle {
    pub fn new(button: Button, touch: PointerContact, is_enabled: bool) -> Self {
        match button {
            _ if !is_enabled => Self::Idle,
            Button::Start => Self::Inviting(touch),
            _ => Self::Plain(touch),
        }
    }
}

/// Paints the button at `index` in [`BUTTONS`].
pub(super) fn draw<D: ColorDisplay>(
    index: usize,
    look: ButtonStyle,
    controls: Controls,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (layout, palette) = (painter.layout, painter.palette);
    let (outline, paper, ink) = match look {
        ButtonStyle::Plain(touch) => {
            (palette.button_outline, palette.button[touch as usize], palette.text)
        }
        ButtonStyle::Inviting(touch) => {
            (palette.start[touch as usize], palette.start[touch as usize], palette.start_text)
        }
        ButtonStyle::Idle => (palette.button_outline, palette.background, palette.disabled_text),
    };
    let (area, corner) = (layout.button(index), layout.tier().corner * layout.scale);
    painter.fill_rounded(area, corner, outline)?;
    let inside = area.offset(-(layout.scale as i32));
    painter.fill_rounded(inside, corner.saturating_sub(layout.scale), paper)?;

    let label = LABELS[index].get(if controls == Controls::Abxy { 0 } else { 2 }..).unwrap_or("");
    let spare =
        area.size.saturating_sub(layout.glyph.component_mul(Size::new(label.len() as u32, 1)));
    let top_left = area.top_left + (spare + Size::new(1, 1)) / 2;
    painter.write(label, top_left, Pen { is_bold: true, ink, paper })
}
