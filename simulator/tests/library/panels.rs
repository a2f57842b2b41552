//! An owner's panel: what a board refuses, and the picture that tells the wiring.

use embedded_graphics::{prelude::*, primitives::Rectangle};
use life_core::{
    Board,
    board::{LedWiring, PanelConfig},
    words_for,
};
use life_simulator::setup::{WiringTest, configure_panel};

/// Each board with every size of panel that it takes.
fn panels() -> impl Iterator<Item = (Board, PanelConfig)> {
    let sizes = || Rectangle::new(Point::new(1, 1), Size::new(320, 240)).points();
    let panel_config = |board: &Board, Point { x, y }| PanelConfig {
        size: Some(Size::new(x as u32, y as u32)),
        milliamps: board.is_current_limited().then_some(9000),
        ..PanelConfig::DEFAULT
    };
    let all = Board::ALL
        .iter()
        .flat_map(move |it| sizes().map(move |size| (*it, panel_config(it, size))));
    all.filter(|(board, panel_config)| board.with_panel(*panel_config).is_ok())
}

#[test]
fn every_panel_has_room_in_its_image_at_any_angle() {
    assert_eq!(panels().count(), 3 + 2 + 1 + 16 + 25 * 25 + 3 + 1);
    for (board, panel_config) in panels() {
        for with_panel in (0..4).filter_map(|quarter_turns| {
            board.with_panel(PanelConfig { quarter_turns, ..panel_config }).ok()
        }) {
            assert!(
                words_for(with_panel.screen.width, with_panel.screen.height) <= board.max_words()
            );
        }
    }
}

#[test]
fn the_test_picture_looks_alike_only_where_all_the_leds_lie_alike() {
    let order = |board: Board| {
        Vec::from_iter(
            Rectangle::new(Point::zero(), board.screen).points().map(|it| board.led_index(it)),
        )
    };
    for (board, panel_config) in panels().filter(|(board, _)| board.pixels.is_matrix()) {
        let wiring_test = WiringTest::new(&board.with_panel(panel_config).unwrap()).unwrap();
        let offered = Vec::from_iter(
            wiring_test.candidates().iter().map(|it| order(board.with_panel(it.0).unwrap())),
        );
        for wiring in board.pixels.wirings().iter().copied().map(Some).chain([None]) {
            for (quarter_turns, is_mirrored) in (0..4).flat_map(|it| [(it, false), (it, true)]) {
                let real = board
                    .with_panel(PanelConfig { wiring, quarter_turns, is_mirrored, ..panel_config })
                    .unwrap();
                assert!(
                    real.screen != wiring_test.board.screen || offered.contains(&order(real)),
                    "{real:?}"
                );
            }
        }
    }
}

#[test]
fn what_a_board_cannot_do_is_refused_with_the_setting_to_blame() {
    let (usual, sized) = (PanelConfig::DEFAULT, |x, y| PanelConfig {
        size: Some(Size::new(x, y)),
        ..PanelConfig::DEFAULT
    });
    for (board, panel_config, blamed, words) in [
        (Board::PICO_WS2812, sized(33, 8), "panel", "8x8 to 32x32"),
        (Board::PICO_WS2812, sized(32, 32), "milliamps", "needs 1807 mA"),
        (Board::PICO_MAX7219, sized(36, 8), "panel", "8x8 to 128x8, in steps of 8"),
        (
            Board::PICO_MAX7219,
            PanelConfig { wiring: Some(LedWiring::Rows), ..usual },
            "wiring",
            "fc16, generic",
        ),
        (Board::PICO_HUB75, sized(32, 64), "panel", "64x32 or 32x32 or 64x64"),
        (
            Board::PICO_HUB75,
            PanelConfig { milliamps: Some(200), ..usual },
            "milliamps",
            "more than 200",
        ),
        (Board::PICO_SH1106, sized(128, 32), "panel", "of 128x64"),
        (Board::PICO_OLED, PanelConfig { milliamps: Some(900), ..usual }, "milliamps", "no limit"),
        (Board::PICO_DISPLAY, PanelConfig { quarter_turns: 1, ..usual }, "rotate", "0 or 180"),
        (Board::PICO_DISPLAY, PanelConfig { is_mirrored: true, ..usual }, "mirror", "cannot"),
    ] {
        let (setting, cause) = configure_panel(&board, panel_config).unwrap_err();
        assert!(setting == blamed && cause.contains(words), "{setting}: {cause}");
    }
}
