//! The desktop's screen: its buttons, its pointer, and painting only what has changed.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use fastrand::Rng;
use life_core::{Pointer::*, Settings, Theme, world::Sequel};
use life_simulator::{play::Canvas, setup::Options};

use crate::{
    font::Font,
    player::{DESKTOP, Player},
    reference,
};

fn is_blue(color: Rgb888) -> bool {
    color.b() > 200 && color.r() < 60 && color.g() < 120
}

#[test]
fn the_status_line_and_the_buttons_are_in_smooth_letters() {
    let mut player = Player::on_desktop("OOO");
    assert!(player.find("Generation 0   Population 3", Font::Regular).is_some());
    let stop = player.find("Stop", Font::Bold).unwrap();
    assert!(stop.y > 550 && player.point(&[Moved(stop), Down, Up]).session.game.is_over());
}

#[test]
fn the_wheel_and_dragging_do_nothing_to_the_default_grid() {
    let mut player = Player::on_desktop("OOO");
    let before = player.display().clone();
    player.point(&[Moved(Point::new(400, 250))]).turn_wheel(1);
    player.point(&[Down, Moved(Point::new(90, 90)), Up]);
    assert!(player.display() == &before);
}

#[test]
fn a_click_on_a_cell_says_which_file_to_edit_until_the_next_key() {
    let mut player = Player::on_desktop("OOO");
    player.session.file_names = vec![Some("lifedata".into())];
    let before = player.draw().display().clone();
    player.point(&[Moved(Point::new(400, 250)), Down, Up]);
    assert!(player.find("from the file lifedata. Edit that file", Font::Regular).is_some());
    assert_eq!(player.session.report().population, 3);
    assert!(player.press("r").display() == &before);
}

#[test]
fn a_running_or_paused_game_says_what_space_and_the_arrows_do() {
    let mut player = Player::on_desktop("OOO");
    assert!(player.find("Space", Font::Regular).is_none());
    assert!(
        player
            .press("Enter")
            .find("Space pauses, and then the arrow keys step.", Font::Regular)
            .is_some()
    );
    assert!(player.press(" ").find("Space resumes. The arrow keys step.", Font::Regular).is_some());
}

#[test]
fn the_status_line_the_grid_and_the_buttons_share_a_left_margin() {
    for (width, height, scale) in [(800, 600, 1), (1366, 768, 1), (1920, 1080, 2), (2560, 1440, 2)]
    {
        let mut player = Player::new("OOO", &Options::default(), Size::new(width, height));
        player.scale = scale;
        let display = player.draw().display();
        let background = display.get_pixel(Point::zero());
        let left_edge = |rows: std::ops::Range<u32>| {
            let is_inked = |&x: &i32| {
                rows.clone().any(|y| display.get_pixel(Point::new(x, y as i32)) != background)
            };
            (0..width as i32).find(is_inked).unwrap()
        };
        let grid = left_edge(height / 2..height / 2 + 1);
        for bar in [0..30 * scale, height - 50 * scale..height] {
            // A letter has a little space of its own on its left.
            assert!(left_edge(bar).abs_diff(grid) <= 2 * scale, "{width}x{height}");
        }
    }
}

#[test]
fn the_wheel_zooms_about_the_pointer_and_dragging_pans() {
    let mut player = Player::on_desktop(
        "x = 2000, y = 2000, rule = B3/S23:P2000,2000\n500$300b20o$300b20o$300b20o!",
    );
    let blue = |player: &Player| {
        let points =
            player.display().bounding_box().points().filter(|point| (36..515).contains(&point.y));
        points.filter(|&point| is_blue(player.display().get_pixel(point))).collect::<Vec<_>>()
    };
    let (whole, few) = (player.display().clone(), blue(&player));
    let pointer = few[few.len() / 2];
    let many = blue(player.point(&[Moved(pointer)]).turn_wheel(6));
    assert!(many.len() > 20 * few.len());
    assert!(
        many.iter()
            .any(|&point| (point - pointer).abs().component_max(Point::new(9, 9))
                == Point::new(9, 9))
    );

    let by = Point::new(37, -21);
    let moved = blue(player.point(&[Down, Moved(pointer + by), Up]));
    assert!(moved.iter().copied().eq(many.iter().map(|&point| point + by)));
    assert!(player.press("0").display() == &whole);
    assert!(player.turn_wheel(3).turn_wheel(-9).display() == &whole);
}

/// Plays twin games, of which the second is painted afresh each time.
#[test]
fn painting_the_changes_is_painting_everything() {
    const KEYS: [&str; 20] = [
        "Enter",
        "Enter",
        "Escape",
        "h",
        " ",
        "ArrowRight",
        "ArrowLeft",
        "+",
        "-",
        "r",
        "e",
        "f",
        "0",
        "ArrowUp",
        "ArrowUp",
        "ArrowDown",
        "Shift+ArrowLeft",
        "Shift+ArrowRight",
        "Shift+ArrowUp",
        "Shift+ArrowDown",
    ];
    let any_size = |rng: &mut Rng| Size::new(rng.u32(0..700), rng.u32(0..450));
    for seed in 0..40 {
        let rng = &mut Rng::with_seed(seed);
        let longest = rng.choice([12, 70, 200, 900]).unwrap();
        let (width, height) = (rng.usize(1..longest), rng.usize(1..longest));
        let grid = rng
            .choice([format!("T{width},{height}"), "P0,0".into(), format!("P{width},{height}")])
            .unwrap();
        let cells = reference::picture(&reference::random(width, height, rng));
        let theme = rng.choice([Theme::Classic, Theme::Dark, Theme::Age]).unwrap();
        let settings = Settings::new().with_theme(theme).with_start(true);
        let (options, size) =
            (Options { settings, sequel: Sequel::Soup, ..Options::default() }, any_size(rng));
        let mut twins = [(); 2]
            .map(|()| Player::new(&format!("!Rule: B3/S23:{grid}\n{cells}"), &options, size));
        for turn in 0..60 {
            let action = rng.u64(..);
            for player in &mut twins {
                let rng = &mut Rng::with_seed(action);
                let somewhere = Moved(Point::zero() + any_size(rng));
                match rng.u32(0..20) {
                    0..7 => player.wait(rng.u64(0..2500)),
                    7..13 => player.press(rng.choice(KEYS).unwrap()),
                    13..15 => player.point(&[somewhere]).turn_wheel(rng.i32(-1..3)),
                    15..19 => player.point(&[somewhere, rng.choice([Down, Up]).unwrap()]),
                    _ => {
                        (player.canvas, player.scale) = (Canvas::new(any_size(rng)), rng.u32(0..4));
                        player.session.game.invalidate();
                        player.draw()
                    }
                };
            }
            let [partial, full] = &mut twins;
            full.canvas = Canvas::new(full.canvas.size());
            full.session.game.invalidate();
            assert!(partial.display() == full.draw().display(), "seed {seed}, turn {turn}");
        }
    }
}

#[test]
fn the_status_line_and_the_ending_have_a_spaceships_speed() {
    let mut player = Player::on_desktop("!Rule: B3/S23:P0,0\nbo$2bo$3o!");
    assert!(player.press("Enter").wait(9000).find("Period 4, c/4", Font::Regular).is_some());
    let ending =
        "Stopped at generation 9, population 5. It is a spaceship of period 4, c/4 diagonal.";
    assert_eq!(player.press("Escape").session.describe_outcome(), ending);
}

/// A window draws again whenever a picture has changed, so it sleeps only if the changes end.
#[test]
fn a_game_that_is_not_running_has_nothing_new_to_draw() {
    let rainbow = Settings::new().with_theme(Theme::Rainbow);
    let options = [
        Options::default(),
        Options { explain: true, ..Options::default() },
        Options { settings: rainbow, ..Options::default() },
    ];
    let on_a_grid = options.map(|options| ("OOO", options));
    let with_no_edges = ("!Rule: B3/S23:P0,0\n.OO\nOO.\n.O.", Options::default());
    for (file, options) in on_a_grid.into_iter().chain([with_no_edges]) {
        let mut player = Player::new(file, &options, DESKTOP);
        for key in ["+", "ArrowRight", "h"] {
            let Player { session, canvas, .. } = player.press(key);
            assert!((0..100).any(|_| !session.draw(canvas, 1)), "{file} after {key}");
        }
    }
}
