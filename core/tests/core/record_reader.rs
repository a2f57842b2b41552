//! The record in a board's flash.

use std::time::Duration;

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{
    Board, Settings, Speed, Theme,
    board::{BoardGame, ColorOrder, LedWiring, PanelConfig, Record, RecordError},
    grid::Fixed,
    internal::{CellColors, ItemOptions, Playable, Scroll, SoupKind},
    words_for,
};

use crate::{
    World,
    record_samples::{
        CELLS_V1, CELLS_V2, EFFECTS_V4, RELEASED_V3, SHOW_V3, SOUP_V1, bytes, worlds,
    },
};

type Game<'a> = BoardGame<'a, Fixed<128, 64, { words_for(128, 64) }>>;

fn first_world(record: &Record<'_>) -> World {
    worlds(record).remove(0).1
}

fn describe(world: &World) -> String {
    format!("{} {:?}\n{}", world.state().rule, world.state().edges.unwrap(), world.cells())
}

/// `CELLS_V1` with another version, size and flags, and with only its first cell alive.
fn with_one_cell(version: u8, (width, height): (u8, u8), flags: u8) -> Vec<u8> {
    let mut flash = bytes(CELLS_V1)[..36].to_vec();
    flash.push(1);
    flash.resize(36 + usize::from(width.div_ceil(8)) * usize::from(height), 0);
    let length = flash.len() as u32;
    flash[8..12].copy_from_slice(&length.to_le_bytes());
    (flash[4], flash[12], flash[14], flash[24]) = (version, width, height, flags);
    flash.extend(crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(&flash).to_le_bytes());
    flash
}

fn power_on<'a>(
    board: Board,
    flash: &'a [u8],
    built_in: &'a [u8],
) -> Result<Game<'a>, RecordError> {
    let mut game = Game::OFF;
    game.power_on(&board, flash, built_in, || unreachable!(), Duration::ZERO).map(|_| game)
}

#[test]
fn reads_version_1_with_cells() {
    let flash = bytes(CELLS_V1);
    let record = Record::read(&flash).unwrap().unwrap();
    assert_eq!(
        describe(&first_world(&record)),
        "B36/S23 Wrapped\n.O........\n..O......O\nOOO.......\n"
    );
    let speed = Speed::from_thousandths(2500).unwrap();
    assert_eq!(
        record.settings,
        Settings::new().with_speed(speed).with_start(true).with_theme(Theme::Age)
    );
}

#[test]
fn reads_version_1_with_an_endless_soup() {
    let flash = bytes(SOUP_V1);
    let record = Record::read(&flash).unwrap().unwrap();
    assert_eq!(first_world(&record).cells().population(), 6457827717110365317_u64.count_ones());
    assert_eq!(record.settings, Settings::new().with_speed(Speed::MAX).with_theme(Theme::Dark));
}

#[test]
fn erased_flash_holds_no_record() {
    assert!(matches!(Record::read(&[0xff; 4096]), Ok(None)));
}

#[test]
fn every_flipped_bit_and_every_cut_is_noticed() {
    let whole = bytes(SHOW_V3);
    for bit in 0..8 * whole.len() {
        let mut flash = whole.clone();
        flash[bit / 8] ^= 1 << (bit % 8);
        assert_eq!(Record::read(&flash).unwrap_err(), RecordError::Damaged);
    }
    for written in 1..whole.len() {
        let flash = [&whole[..written], &[0xff; 100]].concat();
        assert_eq!(Record::read(&flash).unwrap_err(), RecordError::Damaged);
    }
}

#[test]
fn a_grid_or_a_panel_that_the_board_cannot_show_is_refused() {
    let (flash, show) = (with_one_cell(1, (16, 16), 0), bytes(SHOW_V3));
    assert_eq!(power_on(Board::PICO_MAX7219, &flash, &flash).err(), Some(RecordError::TooLarge));
    assert_eq!(power_on(Board::PICO_MAX7219, &show, &show).err(), Some(RecordError::OtherBoard));
}

/// Patterns of these sizes are stored in boards.
#[test]
fn no_boards_largest_grid_ever_shrinks() {
    for (board, (width, height)) in Board::ALL.iter().zip([
        (240, 105),
        (320, 200),
        (128, 45),
        (240, 210),
        (128, 45),
        (32, 8),
        (16, 16),
        (64, 32),
    ]) {
        let room = board.policy(Settings::new()).largest_grid;
        assert!(life_core::internal::fits(Size::new(width, height), room));
    }
}

#[test]
fn reads_version_2_with_a_dimmed_loop_on_the_whole_display() {
    let flash = bytes(CELLS_V2);
    let record = Record::read(&flash).unwrap().unwrap();
    assert_eq!(describe(&first_world(&record)), "B3/S23 Dead\nO.\n");
    assert_eq!(record.settings, Settings::new().with_grid_only(true).with_brightness(30));
    let mut world = first_world(&record);
    assert_eq!([(); 3].map(|()| (world.step(), world.cells().population()).1), [0, 1, 0]);
}

#[test]
fn a_matrix_starts_by_itself_and_holds_and_loops_even_from_version_1() {
    let flash = with_one_cell(1, (16, 16), 0);
    let mut game = power_on(Board::PICO_WS2812, &flash, &[]).unwrap();
    let ticks = [(); 3].map(|()| {
        let due = game.deadline().unwrap();
        game.tick(due);
        (due.as_secs(), game.world().state().cells.population())
    });
    assert_eq!(ticks, [(2, 0), (4, 1), (6, 0)]);
}

#[test]
fn only_a_grid_that_is_shown_alone_may_be_as_large_as_the_screen() {
    let built_in = bytes(CELLS_V1);
    for (grid_only, size) in [(true, (128, 64)), (false, (10, 3))] {
        let flash = with_one_cell(2, (128, 64), if grid_only { 16 } else { 0 });
        let game = power_on(Board::PICO_OLED, &flash, &built_in).unwrap();
        assert_eq!(game.world().state().cells.size(), size.into());
    }
}

#[test]
fn reads_version_3_with_two_items_on_a_panel_of_its_own() {
    let flash = bytes(SHOW_V3);
    let record = Record::read(&flash).unwrap().unwrap();
    let (size, wiring) = (Some(Size::new(32, 8)), Some(LedWiring::ColumnsZigzag));
    assert_eq!(
        record.panel_config,
        PanelConfig {
            size,
            wiring,
            quarter_turns: 2,
            is_mirrored: true,
            milliamps: Some(2000),
            color_order: None
        }
    );
    let [(first, one), (second, other)] = &worlds(&record)[..] else { panic!("not two items") };
    assert_eq!([one, other].map(describe), ["B3/S23 Dead\nOO.\nO..\n", "B36/S23 Wrapped\n.OOO.\n"]);
    let red = Some(CellColors { alive: Rgb888::new(255, 0, 0), dead: None, has_shades: false });
    assert_eq!(
        first.item_options,
        ItemOptions { hold_millis: Some(1500), max_age: None, colors: red, ..ItemOptions::DEFAULT }
    );
    let gold = Some(CellColors {
        alive: Rgb888::new(255, 215, 0),
        dead: Some(Rgb888::new(0, 0, 128)),
        has_shades: false,
    });
    assert_eq!(
        second.item_options,
        ItemOptions { hold_millis: None, max_age: Some(40), colors: gold, ..ItemOptions::DEFAULT }
    );

    // The first is held, becomes a block, is seen to be still, and shows so for two seconds.
    let mut game = power_on(Board::PICO_WS2812, &flash, &[]).unwrap();
    let ticks = [(); 4].map(|()| {
        let due = game.deadline().unwrap();
        game.tick(due);
        (due.as_millis(), game.world().index())
    });
    assert_eq!(ticks, [(1500, 0), (1750, 0), (2000, 0), (4000, 1)]);
    assert_eq!(game.world().state().cells, other.cells());
}

/// The populations and the colours are those that the release which wrote the record showed.
#[test]
fn a_released_show_keeps_its_timing_and_its_plain_colours_in_the_age_theme() {
    let flash = bytes(RELEASED_V3);
    let mut game = power_on(Board::PICO_WS2812, &flash, &[]).unwrap();
    let mut display = SimulatorDisplay::<Rgb888>::new(Size::new(8, 8));
    let mut now = Duration::ZERO;
    for population in [20, 23, 21, 15, 15, 27, 9] {
        game.tick(now);
        assert_eq!(game.world().state().cells.population(), population);
        now = game.deadline().unwrap();
    }
    assert_eq!(now, Duration::from_millis(2000 + 4 * 500 + 2000 + 500));
    game.draw(&mut display).unwrap();
    let colors = display.bounding_box().points().map(|at| display.get_pixel(at));
    let lit = Vec::from_iter(colors.filter(|&color| color != Rgb888::BLACK));
    assert_eq!(lit, [Rgb888::RED; 9]);
}

#[test]
fn reads_version_4_with_a_scroll_and_a_soup_that_is_new_in_each_round() {
    let flash = bytes(EFFECTS_V4);
    let record = Record::read(&flash).unwrap().unwrap();
    assert_eq!(record.settings.theme(), Theme::Rainbow);
    assert_eq!(record.panel_config.color_order, Some(ColorOrder::Bgr));
    let options = Vec::from_iter(record.items.iter().map(|(item, _)| item.item_options));
    assert_eq!(options[0].scroll, Some(Scroll { columns: 2, millis_per_column: 150 }));
    assert!(options[0].colors.unwrap().has_shades);
    assert_eq!((options[1].soups, options[1].renews_soup), (SoupKind::Density(1 << 31), true));

    // SplitMix64's published numbers for this seed have their top bits as in 0, 0, 1, 0, 1.
    let mut game = power_on(Board::PICO_WS2812, &flash, &[]).unwrap();
    let seen = [(); 8].map(|()| {
        let (cells, due) = (game.world().state().cells.to_string(), game.deadline().unwrap());
        game.tick(due);
        format!("{} until {}", cells.trim_end(), due.as_millis())
    });
    let expected = [
        "O.OO.... until 1000",
        ".OO....O until 1150",
        "OO....O. until 3150",
        "OO until 5150",
        "O.OO.... until 6150",
        ".OO....O until 6300",
        "OO....O. until 8300",
        ".O until 10300",
    ];
    assert_eq!(seen, expected);
}
