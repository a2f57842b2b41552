//! Recording a run as an animated GIF.

use std::{io, time::Duration};

use embedded_graphics::prelude::*;
use life_core::{
    grid::OutOfMemory,
    internal::{Playable, Zoom},
    world::Sequel,
};

use super::picture::Picture;
use crate::play::{Canvas, Goal, Host, Outcome, Report, Session, ViewCommand};

const MAX_FRAMES: u64 = 1000;
const MAX_SIDE: u32 = 1024;

/// A cycle that ends within [`MAX_FRAMES`] is noticed within this many generations.
const LOOK_AHEAD: u64 = 5 * MAX_FRAMES;

/// GIF counts in hundredths of a second, and viewers slow down anything quicker than two.
const MIN_FRAME_TIME: Duration = Duration::from_millis(20);

/// Returns how the recorded run ended, and the file. The world is left at that report's generation.
pub fn record(
    session: &mut Session,
    host: &mut dyn Host,
) -> Result<(Report, io::Result<Vec<u8>>), OutOfMemory> {
    let (options, first_size) = (session.setup().options, session.grid_size());
    // To the game's end, or far enough to know that the cap comes first.
    let most = match options.generations {
        Some(_) => MAX_FRAMES,
        None => last_generation_of_loop(session, host).unwrap_or(LOOK_AHEAD),
    };
    let goal = options
        .generations
        .map_or(Goal::Cycle { within: most }, |it| Goal::Generation(it.min(most)));
    let trial_run = session.run_to(goal, host)?;
    if session.world().plane().is_some() && trial_run.generation >= MAX_FRAMES {
        let place = || "measuring the last frame".into();
        while session.game.world_mut().step_toward(MAX_FRAMES - 1) && host.should_continue(&place) {
        }
    }
    // With no edges, the view follows the cells within this one size.
    let size = first_size.component_max(session.grid_size());
    // A cycle's last frame is the one before the repeat, so that it loops without a seam.
    let period =
        if let Outcome::Periodic(period) = trial_run.outcome { Some(period) } else { None };
    let frames = trial_run.generation + period.unwrap_or(1);
    if frames > MAX_FRAMES {
        host.notice(&format!("the GIF is capped at {MAX_FRAMES} frames"));
    }
    let is_one_cycle = trial_run.generation == 0 && frames <= MAX_FRAMES;
    let item_options = session.setup().item_options;
    let is_bare = options.board.is_none() && item_options.hold_millis.is_none();
    let lasts_two_turns = |&period: &u64| !item_options.has_expired(2 * period - 2);
    let turn = period.filter(|_| is_one_cycle && is_bare).filter(lasts_two_turns).unwrap_or(0);
    session.game.world_mut().restart();
    // After a turn, the first frame's colours of age follow on from the last frame's.
    session.game.world_mut().seek(turn);

    let drift = trial_run.drift.map(|cells| if turn > 0 { cells } else { 0 });
    let mut canvas = session.begin_for_pictures(true, size, MAX_SIDE, host);
    let mut gif = Vec::new();
    let encoded = encode(&mut gif, session, &mut canvas, frames.min(MAX_FRAMES), drift, host);

    let last_frame = session.report().generation - turn;
    let is_whole = last_frame + 1 == frames;
    session.game.world_mut().seek(if is_whole { trial_run.generation } else { last_frame });
    let report = if is_whole { trial_run } else { session.report() };
    Ok((report, encoded.map(|()| gif).map_err(io::Error::other)))
}

/// The last generation before a loop that is timed comes round, where its GIF does so too.
fn last_generation_of_loop(session: &Session, host: &mut dyn Host) -> Option<u64> {
    let is_timed = session.setups.len() > 1 || session.setup().item_options.max_age.is_some();
    let loops = is_timed && session.world().state().sequel == Sequel::FirstGrid;
    let mut show = loops.then(|| session.show().clone())?;
    (0..MAX_FRAMES).take_while(|_| host.should_continue(&|| "timing the show".into())).find(|_| {
        show.step();
        show.index() == 0 && show.state().age == 0
    })
}

/// Plays a game that is running from time zero, and shows each frame as long as the game does.
///
/// Over all the frames the view glides by `drift`, so that a spaceship's grid slides past it.
fn encode(
    out: &mut Vec<u8>,
    session: &mut Session,
    canvas: &mut Canvas,
    frames: u64,
    drift: [i64; 2],
    host: &mut dyn Host,
) -> Result<(), gif::EncodingError> {
    let (width, height) = (canvas.size().width as u16, canvas.size().height as u16);
    let mut encoder = gif::Encoder::new(out, width, height, &[])?;
    encoder.set_repeat(gif::Repeat::Infinite)?;
    let hundredths = |time: Duration| (time.as_micros() + 5000) / 10_000;
    let (mut now, mut shown_for) = (Duration::ZERO, Duration::ZERO);
    for recorded in 1..=frames {
        let Some(due) = session.game.deadline() else { break };
        session.draw(canvas, 1);
        let Picture { palette, pixels, .. } = Picture::from_canvas(canvas);
        let mut frame = gif::Frame::from_palette_pixels(width, height, pixels, palette, None);
        // The running total is what is rounded, so that the speed is right on the whole.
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
            let glided = |frame: u64| {
                let pixels = |drift| {
                    drift * i64::from(pitch) * frame as i64 / (frames as i64 * i64::from(cells))
                };
                Point::from(drift.map(|drift| pixels(drift) as i32))
            };
            session.move_view(ViewCommand::Drag(glided(recorded - 1) - glided(recorded)));
        }
        now = due;
        session.game.tick(now);
    }
    encoder.into_inner().map(drop)
}
