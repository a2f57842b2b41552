//! Drawing the Start, Stop and Help buttons at the bottom of the screen.

use embedded_graphics::prelude::*;

use super::{
    layout::BUTTONS,
    painter::{ColorDisplay, Painter, Pen},
};
use crate::game::{keys::Button, settings::Controls};

/// Each button's label, after the name of its key on a board with keys A, B, X and Y.
const LABELS: [&str; BUTTONS.len()] = ["A Start", "B Stop", "X Help"];

/// What the pointer is doing to a button. The value is an index into the palette's button colours.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum PointerContact {
    None,
    Hovered,
    Held,
}

/// How a button is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum ButtonStyle {
    Normal(PointerContact),
    /// Start stands out whenever it can be pressed.
    Primary(PointerContact),
    /// A press would do nothing, as with Start while the game runs.
    Disabled,
}

impl ButtonStyle {
    pub fn new(button: Button, contact: PointerContact, is_enabled: bool) -> Self {
        match button {
            _ if !is_enabled => Self::Disabled,
            Button::Start => Self::Primary(contact),
            _ => Self::Normal(contact),
        }
    }
}

/// Paints the button that is at `index` in [`BUTTONS`].
pub(super) fn draw<D: ColorDisplay>(
    index: usize,
    style: ButtonStyle,
    controls: Controls,
    painter: &mut Painter<'_, D>,
) -> Result<(), D::Error> {
    let (layout, palette) = (painter.layout, painter.palette);
    let (outline, fill, text) = match style {
        ButtonStyle::Normal(contact) => {
            (palette.button_outline, palette.button[contact as usize], palette.text)
        }
        ButtonStyle::Primary(contact) => {
            let color = palette.start[contact as usize];
            (color, color, palette.start_text)
        }
        ButtonStyle::Disabled => {
            (palette.button_outline, palette.background, palette.disabled_text)
        }
    };
    let area = layout.button(index);
    let radius = layout.tier().corner_radius * layout.scale;
    let inside = area.offset(-(layout.scale as i32));
    painter.fill_rounded(area, radius, outline)?;
    painter.fill_rounded(inside, radius.saturating_sub(layout.scale), fill)?;

    let label_start = if controls == Controls::Abxy { 0 } else { "A ".len() };
    let label = LABELS[index].get(label_start..).unwrap_or_default();
    let label_size = layout.glyph.component_mul(Size::new(label.len() as u32, 1));
    let spare = area.size.saturating_sub(label_size);
    let top_left = area.top_left + (spare + Size::new(1, 1)) / 2;
    painter.write(label, top_left, Pen { is_bold: true, ink: text, paper: fill })
}
