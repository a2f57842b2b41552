//! Recording a run as an animated GIF.

use std::{io, time::Duration};

use embedded_graphics::prelude::*;
use life_core::{
    grid::OutOfMemory,
    internal::{ItemOptions, Playable, Zoom},
    world::Sequel,
};

use super::picture::Picture;
use crate::play::{Canvas, Goal, Host, Outcome, Report, Session, ViewCommand};

const MAX_FRAMES: u64 = 1000;
/// The most pixels in the longer side of a GIF.
const MAX_SIDE: u32 = 1024;

/// A cycle that ends within [`MAX_FRAMES`] is noticed within this many generations.
const LOOK_AHEAD: u64 = 5 * MAX_FRAMES;

/// GIF counts time in hundredths of a second, and viewers slow down a frame of less than two.
const MIN_FRAME_TIME: Duration = Duration::from_millis(20);

/// Records the game as a GIF, and returns how the recorded run ended with the bytes of the file.
/// The world is left at the generation of that report.
///
/// The game is played twice. A trial run finds the number of frames and the size of the view, and
/// the second run draws those frames.
pub fn record(
    session: &mut Session,
    host: &mut dyn Host,
) -> Result<(Report, io::Result<Vec<u8>>), OutOfMemory> {
    let first_size = session.grid_size();
    let trial_run = run_trial(session, host)?;
    // With no edges the grid grows, and the view follows the cells within this one size.
    let size = first_size.component_max(session.followed_size());

    // A cycle's last frame is the one before the repeat, so that the GIF loops without a jump.
    let period = match trial_run.outcome {
        Outcome::Periodic(period) => Some(period),
        _ => None,
    };
    let frames = trial_run.generation + period.unwrap_or(1);
    if frames > MAX_FRAMES {
        host.notice(&format!("the GIF is capped at {MAX_FRAMES} frames"));
    }

    // If the whole GIF is one cycle, record the second time round. The age theme's colours in the
    // first frame then follow on from those in the last.
    let first_generation = match period {
        Some(period) if trial_run.generation == 0 && can_skip_a_cycle(session, period) => period,
        _ => 0,
    };
    session.game.world_mut().restart();
    session.game.world_mut().seek(first_generation);

    let drift = if first_generation > 0 { trial_run.drift } else { [0; 2] };
    let mut canvas = session.begin_for_pictures(true, size, MAX_SIDE, host);
    if session.world().plane().is_some() {
        session.move_view(ViewCommand::Follow);
    }
    let mut gif = Vec::new();
    let encoded = encode(&mut gif, session, &mut canvas, frames.min(MAX_FRAMES), drift, host);

    let last_frame = session.report().generation - first_generation;
    let report = if last_frame + 1 == frames {
        session.game.world_mut().seek(trial_run.generation);
        trial_run
    } else {
        session.game.world_mut().seek(last_frame);
        session.report()
    };
    Ok((report, encoded.map(|()| gif).map_err(io::Error::other)))
}

/// Runs the game to its end, or far enough to know that the GIF will be capped before that.
fn run_trial(session: &mut Session, host: &mut dyn Host) -> Result<Report, OutOfMemory> {
    let goal = match session.setup().options.generations {
        Some(generations) => Goal::Generation(generations.min(MAX_FRAMES)),
        None => {
            Goal::Cycle { within: last_generation_of_loop(session, host).unwrap_or(LOOK_AHEAD) }
        }
    };
    let report = session.run_to(goal, host)?;
    if session.world().plane().is_some() && report.generation >= MAX_FRAMES {
        // The view must be sized for the last frame, and not for where the trial run stopped.
        let progress = || "measuring the last frame".into();
        let world = session.game.world_mut();
        while world.step_toward(MAX_FRAMES - 1) && host.should_continue(&progress) {}
    }
    Ok(report)
}

/// Whether the second time round a cycle looks like the first, and fits into the GIF. A board's
/// status line, a held first grid or a limit on the generations would each make it differ.
fn can_skip_a_cycle(session: &Session, period: u64) -> bool {
    let setup = session.setup();
    period <= MAX_FRAMES
        && setup.options.board.is_none()
        && setup.item_options.hold_millis.is_none()
        && !setup.item_options.has_expired(2 * period - 2)
}

/// For a show that loops, or a pattern that scrolls or loops after a set number of generations: the
/// last generation before it starts again. The GIF ends there, and so loops in the same way.
fn last_generation_of_loop(session: &Session, host: &mut dyn Host) -> Option<u64> {
    let ItemOptions { max_age, scroll, .. } = session.setup().item_options;
    let is_timed = session.setups.len() > 1 || max_age.is_some() || scroll.is_some();
    if !is_timed || session.world().state().sequel != Sequel::FirstGrid {
        return None;
    }
    let mut show = session.show().clone();
    (0..MAX_FRAMES).take_while(|_| host.should_continue(&|| "timing the show".into())).find(|_| {
        show.step();
        show.index() == 0 && show.position().scrolled == 0 && show.state().age == 0
    })
}

/// Encodes the frames of a game that is running from time zero. Each frame lasts as long as the
/// game would show it.
///
/// Over all the frames, the view moves by `drift` cells. A spaceship then stays in place, while the
/// grid slides past it.
fn encode(
    out: &mut Vec<u8>,
    session: &mut Session,
    canvas: &mut Canvas,
    frames: u64,
    drift: [i64; 2],
    host: &mut dyn Host,
) -> Result<(), gif::EncodingError> {
    let magnifier = session.magnifier(session.scale_for_leds());
    let size = canvas.size() * magnifier.scale;
    let (width, height) = (size.width as u16, size.height as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let hundredths = |time: Duration| (time.as_micros() + 5000) / 10_000;
    let (mut now, mut shown_for) = (Duration::ZERO, Duration::ZERO);
    for recorded in 1..=frames {
        let Some(due) = session.game.deadline() else { break };
        session.draw(canvas, 1);
        let picture = Picture::from_canvas(canvas).magnified(magnifier);
        let (palette, pixels) = (picture.palette(), picture.pixels);
        let mut frame = gif::Frame::from_palette_pixels(width, height, pixels, palette, None);
        // Round the running total and not each delay, so that the average speed is right.
        let start = hundredths(shown_for);
        shown_for += (due - now).max(MIN_FRAME_TIME);
        frame.delay = (hundredths(shown_for) - start).try_into().unwrap_or(u16::MAX);
        encoder.write_frame(&frame)?;
        if recorded == frames {
            break;
        } else if !host.should_continue(&|| format!("frame {recorded} of {frames}")) {
            host.notice(&format!("the GIF was ended after {recorded} of its {frames} frames"));
            break;
        }
        if drift != [0; 2] {
            let Zoom { pitch, cells } = session.game.renderer().camera.zoom;
            // How far the view has moved by a frame, in pixels.
            let offset_at = |frame: u64| {
                let pixels = |drift| {
                    drift * i64::from(pitch) * frame as i64 / (frames as i64 * i64::from(cells))
                };
                Point::from(drift.map(|drift| pixels(drift) as i32))
            };
            session.move_view(ViewCommand::Drag(offset_at(recorded - 1) - offset_at(recorded)));
        }
        now = due;
        session.game.tick(now);
    }
    encoder.into_inner().map(drop)
}
