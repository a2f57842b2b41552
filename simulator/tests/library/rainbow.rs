//! The rainbow theme, and the age theme in shades of one colour.

use std::collections::{HashMap, HashSet};

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use life_core::{
    Board, Edges, Settings, Theme,
    internal::{HUE_COUNT, MAX_GLOW, Playable, Tint},
    world::Sequel,
};
use life_simulator::{
    play::{Canvas, Session},
    setup::{EdgeOption, Options, Source},
};

use crate::{
    player::{DESKTOP, Player},
    support::{GLIDER, live_cells, session, sized},
};

type Tints = HashMap<(u32, u32), Tint>;

fn rainbow(width: u32, height: u32, edges: EdgeOption) -> Options {
    let mut options = sized(width, height);
    options.grid.edges = edges;
    Options { settings: Settings::new().with_theme(Theme::Rainbow), ..options }
}

/// The tint of each cell that is not dark.
fn tints(world: &impl Playable) -> Tints {
    let Size { width, height } = world.state().cells.size();
    let cells = (0..height).flat_map(|y| (0..width).map(move |x| (x, y)));
    let tints = cells.map(|(x, y)| ((x, y), world.hues().unwrap().get(x, y)));
    tints.filter(|(_, tint)| tint.glow > 0).collect()
}

fn colors(canvas: &Canvas) -> HashSet<Rgb888> {
    canvas.bounding_box().points().map(|at| canvas.get_pixel(at)).collect()
}

/// The average of angles, each taken by the shorter way round from the first.
fn mean_hue(hues: &[u8]) -> u8 {
    let turn = f64::from(HUE_COUNT);
    let first = f64::from(hues[0]);
    let offset = |&hue: &u8| (f64::from(hue) - first + turn / 2.0).rem_euclid(turn) - turn / 2.0;
    let mean = first + hues.iter().map(offset).sum::<f64>() / hues.len() as f64;
    (mean + 0.5).floor().rem_euclid(turn) as u8
}

#[test]
fn inherited_hues_and_fading_agree_with_a_plain_model_and_never_change_the_cells() {
    let mut random = fastrand::Rng::with_seed(35);
    for _ in 0..60 {
        let (width, height) = (random.u32(1..90), random.u32(1..14));
        let edges = random.choice([EdgeOption::AsNamed, EdgeOption::Wrapped]).unwrap();
        let mut options = rainbow(width, height, edges);
        options.grid.rule = random.choice(["B3/S23", "B36/S23", "B2/S"]).unwrap().parse().ok();
        let soup = Source::Soup(random.u64(..));
        let mut show = Session::new(soup.clone(), options).unwrap().show().clone();
        options.settings = Settings::new();
        let mut plain = Session::new(soup, options).unwrap().show().clone();

        let mut model = tints(&show);
        for _ in 0..20 {
            let before = HashSet::<_>::from_iter(live_cells(&plain.world));
            show.step();
            plain.step();
            assert_eq!(show.state().cells, plain.state().cells);

            let neighbor = |at: u32, by: i32, side: u32| match plain.state().edges {
                Some(Edges::Wrapped) => (at as i32 + by).rem_euclid(side as i32) as u32,
                _ => at.wrapping_add_signed(by),
            };
            let mut next = model.clone();
            next.iter_mut().filter(|(at, _)| !before.contains(at)).for_each(|(_, it)| it.glow -= 1);
            next.retain(|_, tint| tint.glow > 0);
            for (x, y) in live_cells(&plain.world).into_iter().filter(|at| !before.contains(at)) {
                let around =
                    (0..9).map(|n| (neighbor(x, n % 3 - 1, width), neighbor(y, n / 3 - 1, height)));
                let parents = around.filter(|at| before.contains(at)).map(|at| model[&at].hue);
                let hue = mean_hue(&Vec::from_iter(parents));
                next.insert((x, y), Tint { hue, glow: MAX_GLOW });
            }
            model = next;
            assert_eq!(tints(&show), model);
        }
    }
}

#[test]
fn a_glider_keeps_its_color_as_it_flies_round_a_torus() {
    let mut show = session(GLIDER, &rainbow(16, 16, EdgeOption::Wrapped)).show().clone();
    let mut hues_after = |steps| {
        (0..steps).for_each(|_| show.step());
        HashSet::<_>::from_iter(tints(&show).values().map(|tint| tint.hue))
    };
    // Its cells start with a short stretch of the gradient, and end up with neighbouring hues.
    let hues = hues_after(20);
    assert!(hues.len() <= 2);
    assert!(hues_after(200).is_subset(&hues));
}

#[test]
fn each_soup_has_new_colors_which_follow_from_the_seed() {
    let first_hues = |seed| {
        let mut options = rainbow(20, 10, EdgeOption::Wrapped);
        (options.sequel, options.density) = (Sequel::Soup, Some(90.0));
        let mut show = Session::new(Source::Soup(seed), options).unwrap().show().clone();
        [(); 12].map(|()| {
            show.skip();
            let corner = tints(&show).into_iter().min_by_key(|&(at, _)| at);
            corner.unwrap().1.hue
        })
    };
    assert!(HashSet::from(first_hues(1)).len() > 6);
    assert_eq!(first_hues(1), first_hues(1));
    assert_ne!(first_hues(1), first_hues(2));
}

#[test]
fn going_back_shows_the_colors_that_were_there_and_a_redraw_leaves_nothing_behind() {
    let options = Options { sequel: Sequel::Soup, ..rainbow(20, 10, EdgeOption::Wrapped) };
    let mut player = Player::new(GLIDER, &options, DESKTOP);
    let mut seen = Vec::new();
    for key in ["ArrowRight", "ArrowRight", "n"].repeat(5) {
        seen.push(player.press(key).wait(300).canvas.clone());
    }
    assert!(colors(&player.canvas).len() > colors(&seen[0]).len() + 10);
    for expected in seen.iter().rev().skip(1) {
        assert!(player.press("ArrowLeft").wait(1).canvas == *expected);
        player.session.game.invalidate();
        assert!(player.draw().canvas == *expected);
    }
}

#[test]
fn the_terminal_shows_the_hues() {
    let options = rainbow(20, 10, EdgeOption::Wrapped);
    let mut session = Session::new(Source::Soup(1), options).unwrap();
    let hues = HashSet::<_>::from_iter(tints(session.show()).values().map(|tint| tint.hue));
    let screen = session.draw_text(Size::new(80, 24), true);
    let blocks = screen.characters.iter().filter(|cell| "█▀▄".contains(cell.glyph));
    let colors = HashSet::<_>::from_iter(blocks.map(|cell| cell.foreground));
    assert!(hues.len() > 5 && colors.len() >= hues.len(), "{hues:?}, {colors:?}");
}

#[test]
fn a_grid_that_is_too_large_for_the_rainbow_or_has_no_edges_is_refused() {
    let error = |options| Session::new(Source::Soup(1), options).err().map(|it| it.to_string());
    let on_lcd = |options| Options { board: Some(Board::PICO_DISPLAY), ..options };
    let sized = |width, height| rainbow(width, height, EdgeOption::AsNamed);
    assert_eq!([sized(512, 512), on_lcd(sized(80, 60))].map(error), [None, None]);
    assert!(error(sized(513, 512)).unwrap().contains("up to 262144 cells"));
    assert!(error(on_lcd(sized(81, 60))).unwrap().contains("up to 4800 cells on this board"));
    assert!(error(rainbow(20, 10, EdgeOption::Unbounded)).unwrap().contains("with edges"));
    assert_eq!(error(Options { is_headless: true, ..sized(513, 512) }), None);
}

#[test]
fn the_age_theme_shows_a_patterns_own_color_in_three_shades() {
    let settings = Settings::new().with_theme(Theme::Age);
    let options = Options { settings, board: Some(Board::PICO_WS2812), ..Options::default() };
    let mut player = Player::new("!Colours: red\nOOO", &options, Size::new(16, 16));
    let shades = colors(&player.wait(2000).canvas);
    assert!(shades.len() == 4 && shades.contains(&Rgb888::RED) && shades.contains(&Rgb888::BLACK));
    assert!(shades.iter().all(|shade| shade.r() >= 2 * shade.g() && shade.g() == shade.b()));
}
