//! The list of the page's settings. Each means the same as one or two flags of `life`.
//!
//! The page builds its fields from this list, and stores and links whatever the list names. To add
//! a setting, add an entry here and read its value in `form.rs`.

use life_core::{Board, Settings, board::PanelConfig, internal::PanelSizes};
use life_simulator::setup::{Defaults, THEMES, TURNS, WiringTest, panel_sizes, wiring_name};

use crate::catalogue::board_title;

/// One field of the page's form.
pub struct Setting {
    pub name: &'static str,
    /// The `data-group` of the element in `life.html` that holds the field.
    pub group: &'static str,
    pub label: &'static str,
    /// Shown under the field, unless a message takes its place.
    pub hint: &'static str,
    pub control: Control,
    /// Whether it can change without starting the game again.
    pub is_live: bool,
    /// Whether it describes one physical panel, so that each board keeps its own value.
    pub is_per_board: bool,
    pub availability: fn(&Context) -> Availability,
}

/// How the user enters a setting.
pub enum Control {
    Text {
        placeholder: fn(&Context) -> String,
        /// The HTML `inputmode`, which chooses a phone's keyboard.
        input_mode: &'static str,
        /// Values to offer, each with its description.
        suggestions: &'static [(&'static str, &'static str)],
    },
    /// A list of values with their labels. The first is the default, and its value is empty.
    Choice(fn(&Context) -> Vec<(&'static str, String)>),
    Checkbox,
    /// A slider from 1 to 100.
    Percent,
}

/// What decides which settings apply.
pub struct Context {
    pub board: Option<Board>,
    pub has_soup: bool,
}

/// Whether a setting applies. One that does not apply keeps its value, but has no effect.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Availability {
    Editable,
    Disabled,
    /// A checkbox that is on whatever the user chooses.
    AlwaysOn,
    Hidden,
}

impl Context {
    /// Shows a setting only if a board is chosen and has the given feature.
    fn if_board(&self, has_feature: impl Fn(&Board) -> bool) -> Availability {
        let is_shown = self.board.as_ref().is_some_and(has_feature);
        if is_shown { Availability::Editable } else { Availability::Hidden }
    }
}

const fn setting(
    name: &'static str,
    group: &'static str,
    label: &'static str,
    hint: &'static str,
    control: Control,
) -> Setting {
    let availability = |_: &Context| Availability::Editable;
    Setting { name, group, label, hint, control, is_live: false, is_per_board: false, availability }
}

const fn text(input_mode: &'static str, placeholder: fn(&Context) -> String) -> Control {
    Control::Text { placeholder, input_mode, suggestions: &[] }
}

const RULES: [(&str, &str); 5] = [
    ("B3/S23", "Conway's Life"),
    ("B36/S23", "HighLife"),
    ("B3678/S34678", "Day & Night"),
    ("B2/S", "Seeds"),
    ("B3/S12345", "Maze"),
];

/// Every setting, in the order of the form.
pub const SETTINGS: &[Setting] = &[
    setting(
        "sequel",
        "show",
        "After the last pattern",
        "An LED matrix never stops: it starts again unless you choose soups.",
        Control::Choice(|_| {
            labelled(&[("", "Stop"), ("loop", "Start again"), ("endless", "Play random soups")])
        }),
    ),
    setting(
        "each",
        "show",
        "Longest run of each pattern (generations)",
        "Without a limit, a pattern plays until it dies out or repeats. In a show on an LED matrix, \
         it gets about ten seconds.",
        text("numeric", |_| "No limit".into()),
    ),
    setting(
        "hold",
        "show",
        "Pause before each pattern starts (seconds)",
        "This gives people time to read a name before it dissolves.",
        text("decimal", |_| "0, or 2 on an LED matrix".into()),
    ),
    Setting {
        availability: if_colors_show,
        ..setting(
            "colours",
            "show",
            "Colours of patterns that have none of their own",
            "Write red for red cells, or gold,navy for gold cells on navy.",
            text("text", |_| "The theme's colours".into()),
        )
    },
    Setting {
        availability: |context| {
            if context.has_soup { Availability::Editable } else { Availability::Hidden }
        },
        ..setting(
            "density",
            "show",
            "Live cells in each soup (percent)",
            "",
            text("decimal", |_| "50".into()),
        )
    },
    setting(
        "size",
        "game",
        "Size",
        "Write 40x20 for 40 cells across and 20 down, or picture for exactly what is drawn.",
        text("text", |_| "The pattern's own size, or 20x10".into()),
    ),
    setting(
        "edges",
        "game",
        "Edges",
        "Beyond a dead edge, every cell is dead and stays dead.",
        Control::Choice(|_| {
            labelled(&[
                ("", "The pattern's own, or dead"),
                ("wrap", "Wrap around"),
                ("unbounded", "No edges: the grid grows"),
            ])
        }),
    ),
    setting(
        "rule",
        "game",
        "Rule",
        "B lists the numbers of neighbours at which a cell is born, and S those at which it survives.",
        Control::Text {
            placeholder: |_| "The pattern's own rule, or B3/S23".into(),
            input_mode: "text",
            suggestions: &RULES,
        },
    ),
    Setting {
        is_live: true,
        ..setting(
            "speed",
            "game",
            "Speed (generations a second)",
            "Write a number such as 10 or 0.5, or max.",
            text("text", |context| Defaults::new(context.board.as_ref(), true).speed.to_string()),
        )
    },
    Setting {
        is_live: true,
        availability: if_colors_show,
        ..setting(
            "theme",
            "game",
            "Theme",
            "Automatic is dark if your system is, except on a board. Age marks newborn cells. \
             In Rainbow, cells inherit their colours.",
            Control::Choice(theme_choices),
        )
    },
    Setting {
        is_live: true,
        availability: |context| enabled_if(context.board.is_none()),
        ..setting(
            "explain",
            "game",
            "Explain each cell",
            "This counts each cell's neighbours, and marks the cells that are born or die next.",
            Control::Checkbox,
        )
    },
    setting(
        "board",
        "board",
        "Board",
        "Choose a micro:bit, or the display that is on your Raspberry Pi Pico or Pico 2. The game \
         then shows exactly that display's pixels.",
        Control::Choice(board_choices),
    ),
    Setting {
        is_per_board: true,
        availability: |context| context.if_board(|board| board.sizes != PanelSizes::DefaultOr(&[])),
        ..setting(
            "panel",
            "panel",
            "Panel size",
            "Write the number of pixels across and down, such as 32x8.",
            text("text", |context| context.board.as_ref().map(panel_sizes).unwrap_or_default()),
        )
    },
    Setting {
        is_per_board: true,
        availability: |context| context.if_board(Board::is_current_limited),
        ..setting(
            "milliamps",
            "panel",
            "The panel's own power supply (mA)",
            "Leave this empty if the panel takes its power from USB.",
            text("numeric", |_| "None: it takes up to 500 from USB".into()),
        )
    },
    Setting {
        is_per_board: true,
        availability: |context| context.if_board(|board| !board.pixels.wirings().is_empty()),
        ..setting(
            "wiring",
            "display",
            "Order of the LEDs",
            "If you do not know it, use \"Find my panel's wiring\" above.",
            Control::Choice(wiring_choices),
        )
    },
    Setting {
        is_per_board: true,
        availability: |context| {
            context.if_board(|board| board.pixels.default_color_order().is_some())
        },
        ..setting(
            "colour-order",
            "display",
            "Order of the colours",
            "Choose by the colour that your panel gives the test picture.",
            Control::Choice(color_order_choices),
        )
    },
    Setting {
        is_per_board: true,
        availability: if_any_board,
        ..setting(
            "rotate",
            "display",
            "Turn the picture",
            "The preview stays upright, as the display will be once this is right.",
            Control::Choice(rotation_choices),
        )
    },
    Setting {
        is_per_board: true,
        availability: |context| context.if_board(can_mirror),
        ..setting("mirror", "display", "Mirror the picture", "", Control::Checkbox)
    },
    Setting {
        is_live: true,
        availability: if_any_board,
        ..setting("brightness", "display", "Brightness", "", Control::Percent)
    },
    Setting {
        availability: on_where_buttons_do_not_fit,
        ..setting("start", "display", "Start playing at power-on", "", Control::Checkbox)
    },
    Setting {
        availability: on_where_buttons_do_not_fit,
        ..setting(
            "grid-only",
            "display",
            "Show the grid without text or buttons",
            "",
            Control::Checkbox,
        )
    },
    Setting {
        availability: |context| context.if_board(|_| context.has_soup),
        ..setting("fresh", "display", "Make a new soup at each power-on", "", Control::Checkbox)
    },
];

fn enabled_if(is_enabled: bool) -> Availability {
    if is_enabled { Availability::Editable } else { Availability::Disabled }
}

fn if_any_board(context: &Context) -> Availability {
    context.if_board(|_| true)
}

fn if_colors_show(context: &Context) -> Availability {
    enabled_if(context.board.is_none_or(|board| !board.pixels.is_monochrome()))
}

/// A screen that has no room for buttons always shows the grid alone, and starts by itself.
fn on_where_buttons_do_not_fit(context: &Context) -> Availability {
    let starts_by_itself = |board: Board| board.policy(Settings::new()).settings.start();
    if context.board.is_some_and(starts_by_itself) {
        Availability::AlwaysOn
    } else {
        if_any_board(context)
    }
}

fn can_mirror(board: &Board) -> bool {
    board.with_panel(PanelConfig { is_mirrored: true, ..PanelConfig::DEFAULT }).is_ok()
}

fn labelled(choices: &[(&'static str, &str)]) -> Vec<(&'static str, String)> {
    choices.iter().map(|&(value, label)| (value, label.into())).collect()
}

fn theme_choices(_: &Context) -> Vec<(&'static str, String)> {
    let themes = THEMES.iter().map(|&(name, _)| (name, name[..1].to_uppercase() + &name[1..]));
    [("", "Automatic".into())].into_iter().chain(themes).collect()
}

fn board_choices(_: &Context) -> Vec<(&'static str, String)> {
    let boards = Board::ALL.iter().map(|board| (board.name, board_title(board)));
    [("", "No board".into())].into_iter().chain(boards).collect()
}

fn wiring_choices(context: &Context) -> Vec<(&'static str, String)> {
    let wirings = context.board.map_or(&[][..], |board| board.pixels.wirings());
    let names = wirings.iter().map(|&wiring| wiring_name(wiring));
    with_first_as_default(names.map(|name| (name, name.into())))
}

fn color_order_choices(context: &Context) -> Vec<(&'static str, String)> {
    let colors = context.board.as_ref().and_then(WiringTest::new).map(|test| test.colors());
    let label = |(order, color)| (order, format!("{order}: the test picture is {color}"));
    with_first_as_default(colors.into_iter().flatten().map(label))
}

/// Only a matrix can be turned on its side.
fn rotation_choices(context: &Context) -> Vec<(&'static str, String)> {
    let is_matrix = context.board.is_some_and(|board| board.pixels.is_matrix());
    let turns = TURNS.iter().filter(|(_, quarters)| is_matrix || quarters % 2 == 0);
    with_first_as_default(turns.map(|&(degrees, _)| (degrees, format!("{degrees}° clockwise"))))
}

fn with_first_as_default(
    choices: impl Iterator<Item = (&'static str, String)>,
) -> Vec<(&'static str, String)> {
    let numbered = choices.enumerate();
    numbered.map(|(index, (value, label))| (if index == 0 { "" } else { value }, label)).collect()
}
