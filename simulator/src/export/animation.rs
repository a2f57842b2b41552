//! Recording a run as an animated GIF.

use std::{
    io::{self, Write},
    time::Duration,
};

use life_core::{Game, Memory, OutOfMemory, World};

use super::picture::Picture;
use crate::{
    canvas::Canvas,
    headless::{self, Goal},
    interrupt,
    report::Outcome,
    terminal::notice,
};

const MOST_FRAMES: u64 = 1000;
pub const LONGEST_SIDE: u32 = 1024;

/// A cycle that ends within [`MOST_FRAMES`] is noticed within this many generations.
const LOOK_AHEAD: u64 = 5 * MOST_FRAMES;

/// GIF counts in hundredths of a second, and viewers slow down anything quicker than two.
const SHORTEST_FRAME: Duration = Duration::from_millis(20);

/// Runs the game to where its recording will end.
pub fn rehearse(
    world: &mut World<'_>,
    generations: Option<u64>,
    memory: &mut Memory<'_>,
) -> Result<Outcome, OutOfMemory> {
    let outcome = headless::run(world, Goal::new(generations, Some(LOOK_AHEAD)), memory)?;
    if frames(world, outcome) <= MOST_FRAMES {
        return Ok(outcome);
    }
    notice(format_args!("the GIF is capped at {MOST_FRAMES} frames"));
    world.restart();
    headless::run(world, Goal::Generation(MOST_FRAMES - 1), memory)
}

/// Takes a rehearsed world back to its first frame, and returns the number of frames.
pub fn rewind(world: &mut World<'_>, outcome: Outcome, shows_generation: bool) -> u64 {
    let frames = frames(world, outcome);
    let is_one_cycle = matches!(outcome, Outcome::Periodic(_)) && world.generation() == 0;
    world.restart();
    if is_one_cycle && !shows_generation {
        // After a turn, the first frame's colours of age follow on from the last frame's.
        (0..frames).for_each(|_| world.step());
    }
    frames
}

fn frames(world: &World<'_>, outcome: Outcome) -> u64 {
    match outcome {
        // The last frame is the one before the repeat, so a cycle loops without a seam.
        Outcome::Periodic(period) => world.generation() + period,
        Outcome::Extinct | Outcome::Stopped => world.generation() + 1,
    }
}

/// Plays a game that is running from time zero, and shows each frame as long as the game does.
pub fn record(
    out: &mut dyn Write,
    game: &mut Game<'_>,
    canvas: &mut Canvas,
    frames: u64,
) -> io::Result<()> {
    let (width, height) = (canvas.size().width as u16, canvas.size().height as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    // If Ctrl-C ended the rehearsal, what was rehearsed is still to be recorded.
    let was_interrupted = interrupt::is_requested();
    let mut now = Duration::ZERO;
    for recorded in 1..=frames {
        let Some(due) = game.deadline() else { break };
        canvas.draw(game);
        let Picture { palette, pixels, .. } = Picture::of(canvas);
        let mut frame = gif::Frame::from_palette_pixels(width, height, pixels, palette, None);
        let hundredths = ((due - now).max(SHORTEST_FRAME).as_millis() + 5) / 10;
        frame.delay = hundredths.try_into().unwrap_or(u16::MAX);
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        if interrupt::is_requested() != was_interrupted {
            notice(format_args!("Ctrl-C ended the GIF after {recorded} of its {frames} frames"));
            break;
        }
        now = due;
        game.tick(now);
    }
    encoder.into_inner().map(drop).map_err(io::Error::other)
}
