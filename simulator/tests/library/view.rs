//! The view that follows the live cells, and the keys that take it over.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use embedded_graphics_simulator::SimulatorDisplay;
use life_core::{Mode, Settings, Speed};
use life_simulator::setup::Options;

use crate::{
    font::Font,
    guns::GOSPER,
    player::Player,
    support::{GLIDER, sized},
    unbounded::no_edges,
};

fn grid_only(file: &str, options: Options) -> Player {
    let settings = Settings::new().with_grid_only(true).with_colours(Rgb888::RED, Rgb888::WHITE);
    Player::new(file, &Options { settings, ..options }, Size::new(300, 200))
}

fn unbounded(file: &str) -> Player {
    let mut player = grid_only(file, no_edges());
    player.begin();
    player
}

/// Starts a game with red cells and no edges, which takes 1000 steps a second.
fn running(file: &str, size: Size) -> Player {
    let settings = Settings::new()
        .with_colours(Rgb888::RED, Rgb888::WHITE)
        .with_speed(Speed::per_second(1000));
    let mut player = Player::new(file, &Options { settings, ..no_edges() }, size);
    player.begin().press("Enter");
    player
}

/// Returns how many pixels wide the cells are, where they have lines between them.
fn pitch(player: &Player) -> u32 {
    let zoom = player.session.game.renderer().camera.zoom;
    zoom.pitch / zoom.cells
}

fn red_pixels(display: &SimulatorDisplay<Rgb888>) -> Vec<Point> {
    display.bounding_box().points().filter(|&at| display.get_pixel(at) == Rgb888::RED).collect()
}

/// The live cells that show whole, where they are large enough to have lines between them.
fn whole_cells(display: &SimulatorDisplay<Rgb888>) -> usize {
    let red = red_pixels(display);
    let is_red = |at: Point| at.x >= 0 && at.y >= 0 && display.get_pixel(at) == Rgb888::RED;
    let corners =
        red.iter().filter(|&&at| !is_red(at - Size::new(1, 0)) && !is_red(at - Size::new(0, 1)));
    let side =
        (0..).take_while(|&x| red.get(x) == Some(&(red[0] + Size::new(x as u32, 0)))).count();
    if corners.clone().count() * side * side == red.len() { corners.count() } else { 0 }
}

#[test]
fn with_no_edges_a_glider_stays_in_view_at_any_zoom_until_the_player_pans() {
    let mut player = unbounded(GLIDER);
    assert!((0..300).all(|_| whole_cells(player.press("ArrowRight").display()) == 5));
    let fitted = pitch(&player);
    for (key, is_closer) in [("ArrowDown", false), ("ArrowUp", true)] {
        player.press("f").press(key);
        assert!((0..300).all(|_| whole_cells(player.press("ArrowRight").display()) == 5));
        assert!(pitch(&player) != fitted && (pitch(&player) > fitted) == is_closer);
    }
    player.press("Shift+ArrowLeft");
    assert!((0..300).any(|_| red_pixels(player.press("ArrowRight").display()).is_empty()));
    assert_eq!(whole_cells(player.press("f").display()), 5);
}

#[test]
fn after_a_pan_the_screen_says_how_to_get_back() {
    const HINT: &str = "Press F to follow the pattern.";
    let has_hint = |player: &Player| {
        [Font::Regular, Font::Small].into_iter().any(|font| player.find(HINT, font).is_some())
    };
    // Neither the rule in a narrow window nor the legend of E may crowd it out.
    for (size, key) in [((800, 600), "ArrowDown"), ((320, 200), "ArrowDown"), ((800, 600), "e")] {
        let mut player = running(GLIDER, size.into());
        assert!(!has_hint(player.press(key)));
        assert!(has_hint(player.press("Shift+ArrowLeft")), "{size:?}, {key}");
        assert!(!has_hint(player.press("f")));

        let screen = player.press("Shift+ArrowLeft").session.draw_text(Size::new(40, 12), true);
        let text = String::from_iter(screen.characters.iter().map(|character| character.glyph));
        assert!(text.contains(HINT), "{text}");
    }
}

/// The gun is 36 cells wide, and has 36 live cells whenever the generation is a multiple of 30. Its
/// gliders outgrow the largest grid near generation 65,500.
#[test]
fn a_gun_stays_large_in_the_view_and_plays_on_beyond_the_largest_grid() {
    let mut player = running(GOSPER, Size::new(800, 600));
    let early = red_pixels(player.wait(600).display());
    for _ in 0..12 {
        assert!(red_pixels(player.wait(6000).display()) == early);
        assert!(3 * 36 * pitch(&player) >= 800);
    }
    let population = 36 + 5 * 72_600 / 30;
    assert!(
        player
            .find(&format!("Generation 72600   Population {population}"), Font::Regular)
            .is_some()
    );
    assert!(
        player.find("This gun sends out a glider every 30 generations.", Font::Regular).is_some()
    );

    let before = red_pixels(player.press(" ").display());
    assert!(red_pixels(player.press("ArrowRight").display()) != before);
    assert!(red_pixels(player.press("ArrowLeft").wait(1).display()) == before);

    // From afar, the stream is a diagonal line from the middle of the view.
    let stream = red_pixels(player.press("0").display());
    let length = *stream.last().unwrap() - stream[0];
    assert!(pitch(&player) == 0 && length.x > 150 && length.x.abs_diff(length.y) <= 2, "{length}");
    assert!(red_pixels(player.press("f").display()) == before);
}

#[test]
fn a_gun_spans_a_third_of_a_phone_and_of_a_terminal() {
    let mut player = running(GOSPER, Size::new(390, 400));
    assert!(3 * 36 * pitch(player.wait(3000)) >= 390);

    // A block at each end marks the gun's width, and the first rows have nothing else.
    let screen = player.session.draw_text(Size::new(80, 24), true);
    let rows = screen.characters.chunks(80).take(14);
    let columns = rows.flat_map(|row| (0..80).filter(|&x| "█▀▄".contains(row[x].glyph)));
    let columns = Vec::from_iter(columns);
    assert!(3 * (columns.iter().max().unwrap() - columns.iter().min().unwrap()) >= 80);
}

/// Without its six gliders, the R-pentomino never spans more than about 120 by 100 cells.
#[test]
fn escaping_gliders_do_not_shrink_the_view_and_the_debris_is_named() {
    let mut player = running("b2o$2o$bo!", Size::new(800, 600));
    for _ in 0..110 {
        assert!(pitch(player.wait(10)) >= 3);
    }
    assert!(player.find("Settled", Font::Regular).is_none());
    let account = "Settled at generation 1103, leaving 8 blocks, 6 gliders, 4 blinkers,";
    assert!(player.wait(3).find(account, Font::Regular).is_some());
}

#[test]
fn what_is_left_on_a_large_grid_with_edges_is_named() {
    let mut player = Player::new("3o$bo!", &sized(40, 30), Size::new(800, 600));
    assert!(
        player
            .press("Enter")
            .wait(20_000)
            .find("What is left: 4 blinkers.", Font::Regular)
            .is_some()
    );
}

/// The glider has escaped, but the puffer on the left never settles.
#[test]
fn a_game_whose_future_is_unknown_pauses_at_the_size_limit_and_says_why() {
    let puffer = "bo$o$o3bo$4o4$4bo$2b2o$2bo$2bo$3bo3$bo$o$o3bo$4o";
    let mut player = running(&format!("{puffer}$16301bo$16302bo$16300b3o!"), Size::new(800, 600));
    for _ in 0..2 {
        assert_eq!(player.press("Enter").wait(1000).session.game.mode(), Mode::Paused);
        assert!(player.find("The game has paused, because", Font::Regular).is_some());
        assert!(player.find("The left arrow goes back.", Font::Regular).is_some());
    }
    assert!(player.press("Escape").session.game.is_over());
}

/// Two gliders part, and soon span more than the largest grid.
#[test]
fn ships_that_are_too_far_apart_for_a_grid_play_on_with_one_in_view() {
    let mut player = running("3o$o$bo9$16301bo$16302bo$16300b3o!", Size::new(800, 600));
    for _ in 0..5 {
        assert_eq!(whole_cells(player.wait(1001).display()), 5);
    }
    assert_eq!(
        (player.session.game.mode(), player.session.report().population),
        (Mode::Running, 10)
    );
}

/// A glider leaves a block.
#[test]
fn once_it_has_settled_the_view_keeps_to_the_debris() {
    let mut player = unbounded("3o9b2o$o11b2o$bo!");
    (0..2000).for_each(|_| _ = player.press("ArrowRight"));
    assert_eq!(whole_cells(player.display()), 4);
}

/// The grid is moved at least every 256 generations here, which a still block must not show.
#[test]
fn the_players_view_stays_on_its_cells_while_the_grid_grows() {
    let mut player = unbounded("3o9b2o$o11b2o$bo!");
    player.press("ArrowDown").press("Shift+ArrowLeft").press("Shift+ArrowRight");
    (0..100).for_each(|_| _ = player.press("ArrowRight"));
    let block = player.display().clone();
    assert_eq!(whole_cells(&block), 4);
    assert!((0..600).all(|_| *player.press("ArrowRight").display() == block));
}

#[test]
fn on_a_large_grid_follow_fits_the_live_cells_and_fit_shows_it_all() {
    let mut player = grid_only("b2o$2o$bo!", sized(2000, 2000));
    let whole = player.display().clone();
    assert!(red_pixels(&whole).len() <= 4 && whole_cells(player.press("f").display()) == 5);
    assert!(player.press("0").display() == &whole);
    player.press("f");
    for _ in 0..60 {
        let shown = whole_cells(player.press("ArrowRight").display());
        assert_eq!(shown, player.session.report().population as usize);
    }
}

#[test]
fn keys_pan_by_a_quarter_of_the_view_and_zoom() {
    let mut player = unbounded("O");
    let first = red_pixels(player.display());
    let moves = ["Left", "Up", "Right", "Down"]
        .map(|pan| red_pixels(player.press(&format!("Shift+Arrow{pan}")).display())[0] - first[0]);
    assert_eq!(moves, [(75, 0), (75, 50), (0, 50), (0, 0)].map(Point::from));
    assert!(red_pixels(player.press("ArrowUp").display()).len() > first.len());
    player.press("ArrowDown");
    assert!(red_pixels(player.press("ArrowDown").display()).len() < first.len());
    // However far out, the cell shows.
    assert!((0..60).all(|_| !red_pixels(player.press("ArrowDown").display()).is_empty()));
}
