//! The record in a board's flash.

use std::time::Duration;

use embedded_graphics::geometry::Size;
use life_core::{
    Board, FixedGame, Settings, Speed, Theme,
    board::{Record, RecordError},
    words_for,
    world::Playable,
};

use crate::{
    World,
    worlds::{CONWAY, load_on},
};

// Each version, packed by another program from the table in docs/record.md. Boards hold such records,
// so these must open in every release.
const CELLS_V1: &str = "\
    4c494645010000002a0000000a00030048000c00c4090000030200000000000000000000020004020700bc216ea7";
const SOUP_V1: &str = "\
    4c49464501000000240000004000010048000c00ffffffff0401010087d6120000000000d1cfa024";
const CELLS_V2: &str = "\
    4c49464502000000250000000200010008000c00e803000018000046000000000000000001a908db56";

fn bytes(hex: &str) -> Vec<u8> {
    (0..hex.len()).step_by(2).map(|at| u8::from_str_radix(&hex[at..at + 2], 16).unwrap()).collect()
}

fn open(record: &Record<'_>) -> World {
    let mut world = World::EMPTY;
    world.set_up(record.size, record.plan, |cells| record.draw(cells)).unwrap();
    world
}

fn essence(world: &World) -> String {
    format!("{} {:?}\n{}", world.sight().rule, world.sight().edges.unwrap(), world.cells())
}

fn written(record: &Record<'_>) -> Vec<u8> {
    let (mut flash, Record { plan, draws_seed, settings, .. }) = (Vec::new(), *record);
    Record::write(open(record).cells(), plan, draws_seed, settings, |bytes| flash.extend(bytes));
    flash
}

fn with_one_cell(size: (u32, u32), settings: Settings) -> Vec<u8> {
    let (mut flash, world) = (Vec::new(), load_on("O", size, CONWAY));
    Record::write(world.cells(), CONWAY, false, settings, |bytes| flash.extend(bytes));
    flash
}

#[test]
fn version_1_with_cells() {
    let flash = bytes(CELLS_V1);
    let record = Record::read(&flash).unwrap().unwrap();
    assert_eq!(essence(&open(&record)), "B36/S23 Wrapped\n.O........\n..O......O\nOOO.......\n");
    let speed = Speed::from_thousandths(2500).unwrap();
    assert_eq!(
        record.settings,
        Settings::new().with_speed(speed).with_start(true).with_theme(Theme::Age)
    );
    assert_eq!(written(&record), flash);
}

#[test]
fn version_1_with_an_endless_soup() {
    let flash = bytes(SOUP_V1);
    let record = Record::read(&flash).unwrap().unwrap();
    assert_eq!(open(&record).cells().population(), 6457827717110365317_u64.count_ones());
    assert_eq!(record.settings, Settings::new().with_speed(Speed::MAX).with_theme(Theme::Dark));
    assert_eq!(written(&record), flash);
}

#[test]
fn erased_flash_holds_no_record() {
    assert!(matches!(Record::read(&[0xff; 4096]), Ok(None)));
}

#[test]
fn every_flipped_bit_and_every_cut_is_noticed() {
    let whole = bytes(CELLS_V1);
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
fn a_grid_beyond_the_board_is_refused() {
    let (flash, game) = (with_one_cell((16, 16), Settings::new()), &mut FixedGame::<32, 8>::new());
    let powered = Board::PICO_MAX7219.power_on(game, &flash, &flash, || 0, Duration::ZERO);
    assert_eq!(powered, Err(RecordError::TooLarge));
}

/// Patterns of these sizes are stored in boards.
#[test]
fn no_board_ever_loses_room() {
    for (board, (width, height)) in Board::ALL.iter().zip([
        (240, 105),
        (320, 200),
        (128, 45),
        (240, 210),
        (128, 45),
        (32, 8),
        (16, 16),
    ]) {
        let room = board.policy(Settings::new()).largest_grid;
        assert!(life_core::grid::fits(Size::new(width, height), room));
    }
}

#[test]
fn version_2_with_a_dimmed_loop_on_the_whole_display() {
    let flash = bytes(CELLS_V2);
    let record = Record::read(&flash).unwrap().unwrap();
    assert_eq!(essence(&open(&record)), "B3/S23 Dead\nO.\n");
    assert_eq!(record.settings, Settings::new().with_grid_only(true).with_brightness(30));
    let mut world = open(&record);
    assert_eq!([(); 3].map(|()| (world.step(), world.cells().population()).1), [0, 1, 0]);
    assert_eq!(written(&record), flash);
}

#[test]
fn a_matrix_starts_by_itself_and_loops_even_from_version_1() {
    let flash = with_one_cell((16, 16), Settings::new());
    assert_eq!(flash[4], 1);

    let mut game = FixedGame::<16, 16>::new();
    Board::PICO_WS2812.power_on(&mut game, &flash, &[], || unreachable!(), Duration::ZERO).unwrap();
    let ticks = [(); 3].map(|()| {
        let due = game.deadline().unwrap();
        game.tick(due);
        (due.as_secs(), game.world().cells().population())
    });
    assert_eq!(ticks, [(1, 0), (3, 1), (4, 0)]);
}

#[test]
fn only_a_grid_that_is_shown_alone_may_be_as_large_as_the_screen() {
    let built_in = bytes(CELLS_V1);
    for (grid_only, size) in [(true, (128, 64)), (false, (10, 3))] {
        let flash = with_one_cell((128, 64), Settings::new().with_grid_only(grid_only));
        let mut game = FixedGame::<128, 64, { words_for(128, 64) }>::new();
        Board::PICO_OLED.power_on(&mut game, &flash, &built_in, || 0, Duration::ZERO).unwrap();
        assert_eq!(game.world().cells().size(), size.into());
    }
}
