//! Painting only what changed gives the same pixels as painting everything.

use std::convert::Infallible;

use embedded_graphics::{
    pixelcolor::{BinaryColor, Rgb565, Rgb888},
    prelude::*,
};
use embedded_graphics_simulator::SimulatorDisplay;
use fastrand::Rng;
use life_core::{Button, Controls, DrawnCells, FixedGrid, Pointer, Theme, words_for};

use crate::{
    player::{BUTTONS, Player, STARTED, game_of},
    reference,
    worlds::{endless, load, plan_of, world_of},
};

fn random_size(rng: &mut Rng) -> Size {
    let any = (rng.u32(128..700), rng.u32(64..450));
    let tiny = (rng.u32(0..128), rng.u32(0..64));
    rng.choice([(128, 64), (240, 135), (320, 240), any, any, tiny]).unwrap().into()
}

/// Plays twin games, of which the second is painted afresh, over noise, each time.
fn partial_and_full_draws_agree<C>(seed: u64)
where
    C: PixelColor + From<Rgb888> + From<BinaryColor>,
{
    let rng = &mut Rng::with_seed(seed);
    let longest = rng.choice([12, 70, 200, 350]).unwrap();
    let cells = reference::random(rng.usize(1..longest), rng.usize(1..longest), rng);
    let (wrap, size) = (rng.bool(), random_size(rng));
    let settings = STARTED
        .with_theme(rng.choice([Theme::Classic, Theme::Dark, Theme::Age]).unwrap())
        .with_controls(rng.choice([Controls::Buttons, Controls::Abxy]).unwrap());
    let world = || world_of(&cells, endless(plan_of("B3/S23", wrap), seed));
    let mut twins = [(); 2].map(|()| Player::<C>::new(world(), settings, size));
    for turn in 0..60 {
        let action = rng.u64(..);
        for player in &mut twins {
            do_random_action(player, &mut Rng::with_seed(action));
        }
        let [partial, full] = &mut twins;
        full.display.clear(Rgb888::new(255, rng.u8(..), 255).into()).unwrap();
        full.game.invalidate();
        assert!(partial.display == full.draw().display, "seed {seed}, turn {turn}");
    }
}

fn do_random_action<C: PixelColor + From<Rgb888> + From<BinaryColor>>(
    player: &mut Player<C>,
    rng: &mut Rng,
) {
    let Size { width, height } = player.display.size();
    let somewhere =
        Pointer::Moved(Point::new(rng.i32(-9..width as i32), rng.i32(-9..height as i32)));
    match rng.u32(0..20) {
        0..7 => player.wait(rng.u64(0..2500)),
        7..9 => player.press(Button::Start),
        9..12 => player.press(rng.choice(BUTTONS).unwrap()),
        12..17 => player.point(&[somewhere, rng.choice([Pointer::Down, Pointer::Up]).unwrap()]),
        _ => {
            player.display = SimulatorDisplay::new(random_size(rng));
            player.game.invalidate();
            player.draw()
        }
    };
}

#[test]
fn drawing_changes_equals_drawing_everything_in_color() {
    (0..40).for_each(partial_and_full_draws_agree::<Rgb888>);
    (40..50).for_each(partial_and_full_draws_agree::<Rgb565>);
}

#[test]
fn drawing_changes_equals_drawing_everything_in_monochrome() {
    (50..70).for_each(partial_and_full_draws_agree::<BinaryColor>);
}

#[test]
fn drawing_a_grids_changes_equals_drawing_all_of_it() {
    const WORDS: usize = words_for(150, 20);
    let rng = &mut Rng::with_seed(33);
    let mut grid = FixedGrid::<150, 20, WORDS>::new();
    let (mut drawn, mut too_small) =
        (DrawnCells::<150, 20, WORDS>::new(), DrawnCells::<1, 1>::new());
    let mut displays = [(); 3].map(|()| SimulatorDisplay::new(Size::new(200, 60)));
    let (mut cell_size, mut top_left) = (1, Point::zero());
    for turn in 0..400 {
        match rng.u32(0..10) {
            0 => grid.soup(rng.u64(..)),
            1 => grid.set(rng.u32(..150), rng.u32(..20)),
            2 => {
                (cell_size, top_left) = (rng.u32(1..8), Point::new(rng.i32(-90..9), rng.i32(-9..9)))
            }
            _ => (0..rng.u32(0..3)).for_each(|_| grid.step()),
        }
        let styled =
            grid.styled(BinaryColor::On, BinaryColor::Off).cell_size(cell_size).at(top_left);
        let [full, partial, fallback] = &mut displays;
        styled.draw(full).unwrap();
        styled.draw_changes(&mut drawn, partial).unwrap();
        styled.draw_changes(&mut too_small, fallback).unwrap();
        assert!(full == partial && full == fallback, "turn {turn}");
    }
}

struct PixelCounter(usize);

impl OriginDimensions for PixelCounter {
    fn size(&self) -> Size {
        Size::new(240, 135)
    }
}

impl DrawTarget for PixelCounter {
    type Color = Rgb565;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Rgb565>>>(
        &mut self,
        pixels: I,
    ) -> Result<(), Infallible> {
        self.0 += pixels.into_iter().count();
        Ok(())
    }
}

#[test]
fn a_blinkers_step_repaints_only_four_cells_and_one_digit() {
    let mut game = game_of(load("OOO"), STARTED);
    assert_eq!(game.draw(&mut PixelCounter(0)), Ok(true));
    let mut counter = PixelCounter(0);
    assert_eq!((game.draw(&mut counter), counter.0), (Ok(false), 0));
    game.tick(game.deadline().unwrap());
    assert_eq!((game.draw(&mut counter), counter.0), (Ok(true), 4 * 9 * 9 + 6 * 10));
}
