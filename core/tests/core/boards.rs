//! Boards that users describe for themselves, with `Board::new`.

use std::time::Duration;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*, primitives::Rectangle};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{
    Board, Settings,
    board::{BoardGame, PanelConfig, Pixels, RecordItem},
    grid::Fixed,
    internal::{ItemOptions, write_record},
};

use crate::worlds::{CONWAY, world_with};

const KINDS: [Pixels; 6] = {
    use Pixels::*;
    [Lcd, Oled, Leds, ColorLeds, ScannedLeds, PinLeds]
};

#[test]
fn a_matrix_on_its_side_has_storage_for_its_whole_picture() {
    const STRIP: Board = Board::new("strip", Size::new(32, 8), Pixels::ColorLeds);
    let size = Size::new(8, 32);
    let world = world_with(size.into(), CONWAY, [(0, 0), (7, 31)].into_iter());
    let item = RecordItem {
        size,
        plan: CONWAY,
        has_fresh_seed: false,
        item_options: ItemOptions::DEFAULT,
    };
    let on_its_side = PanelConfig { quarter_turns: 1, ..PanelConfig::DEFAULT };
    let flash: Vec<u8> = write_record(&[(item, world.cells())], Settings::new(), on_its_side);

    let mut game = BoardGame::<Fixed<1, 1, { STRIP.max_words() }>>::OFF;
    game.power_on(&STRIP, &flash, &[], || 0, Duration::ZERO).unwrap();
    let mut display = SimulatorDisplay::<Rgb888>::new(size);
    game.draw(&mut display).unwrap();

    let lit = display.bounding_box().points().filter(|&at| display.get_pixel(at) != Rgb888::BLACK);
    assert_eq!(Vec::from_iter(lit), [Point::new(0, 0), Point::new(7, 31)]);
}

#[test]
fn a_small_board_of_any_kind_has_brightness_levels() {
    for pixels in KINDS {
        for size in [(5, 5), (0, 0), (1, 1), (7, 20)] {
            let board = Board::new("own", size.into(), pixels);
            assert!(board.levels() > 0, "{pixels:?}, {size:?}");
            assert_eq!([board.level(0), board.level(100)], [0, board.levels()]);
        }
    }
}

/// A driver indexes a buffer of as many colours as there are LEDs.
#[test]
fn each_led_of_any_board_has_an_index_of_its_own_within_the_panel() {
    for pixels in KINDS {
        for (width, height) in [(5, 5), (12, 8), (16, 16), (32, 8)] {
            let board = Board::new("own", Size::new(width, height), pixels);
            let points = Rectangle::new(Point::zero(), board.screen).points();
            let mut indices = Vec::from_iter(points.map(|at| board.led_index(at).unwrap()));
            indices.sort_unstable();
            let expected = Vec::from_iter(0..(width * height) as usize);
            assert_eq!(indices, expected, "{pixels:?}, {width}x{height}");
        }
    }
}
