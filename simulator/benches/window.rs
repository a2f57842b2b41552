//! Measures the window's use of the processor and memory, and its response time, under Xvfb.

#[path = "../tests/support/mod.rs"]
mod support;

#[cfg(not(target_os = "linux"))]
fn main() {
    println!("skipped: this benchmark needs Linux, Xvfb and xdotool");
}

#[cfg(target_os = "linux")]
fn main() {
    linux::cost();
    linux::growth();
    linux::latency();
}

#[cfg(target_os = "linux")]
mod linux {
    use std::{
        fs,
        thread::sleep,
        time::{Duration, Instant},
    };

    use embedded_graphics::prelude::*;

    use crate::support::{
        process_status,
        x11::{Window, wait_for},
    };

    const START: u32 = 0;
    const HELP: u32 = 2;

    pub fn cost() {
        let window = Window::open("", "");
        for (state, button, seconds) in [
            ("Waiting", None, 5),
            ("On Help", Some(HELP), 5),
            ("Playing lifedata", Some(START), 30),
        ] {
            button.inspect(|&button| window.click(window.button(button)));
            sleep(Duration::from_secs(1));
            let before = nanos_on_cpu(&window);
            sleep(Duration::from_secs(seconds));
            let share = (nanos_on_cpu(&window) - before) as f64 / (seconds as f64 * 1e9);
            let megabytes = process_status(window.process_id(), "VmHWM") as f64 * 1024.0 / 1e6;
            println!("{state:<18}{:.3}% of a core, {megabytes:.1} MB at most", 100.0 * share);
        }
    }

    /// Measures how much memory a game gains while it is left running.
    pub fn growth() {
        let window =
            Window::open("--random=1 --size 80x50 --wrap --endless --speed 60 --start", "");
        // For the first ten seconds, the game is still collecting its copies for going back.
        let [before, after] = [10, 30].map(|seconds| {
            sleep(Duration::from_secs(seconds));
            process_status(window.process_id(), "RssAnon") as i64
        });
        println!("Endless soups at --speed 60 gained {} KiB in 30 s", after - before);
    }

    /// Measures from the start of xdotool until the Start button changes colour, because Help is open.
    pub fn latency() {
        // Under this rule a soup never thins out, so no part of the grid sleeps.
        for rule in ["B3/S23", "B34/S34"] {
            let window =
                Window::open(&format!("--random=1 --size 4096x4096 --speed max --rule {rule}"), "");
            let (start, help) = (window.button(START), window.button(HELP));
            let window_size = window.size();
            let color = || window.screenshot(window_size).get_pixel(start - Size::new(60, 0));
            sleep(Duration::from_secs(1));
            let enabled_color = color();
            let longest = (0..20).map(|round| {
                window.click(start);
                wait_for("the game to run", || (color() != enabled_color).then_some(()));
                sleep(Duration::from_millis(50 + 3 * round));
                let clicked = Instant::now();
                window.click(help);
                wait_for("the help", || (color() == enabled_color).then_some(()));
                clicked.elapsed()
            });
            let longest = longest.max().unwrap().as_millis();
            println!(
                "4096x4096 {rule} soup at --speed max: the slowest of 20 clicks took {longest} ms"
            );
        }
    }

    fn nanos_on_cpu(window: &Window) -> u64 {
        let threads = fs::read_dir(format!("/proc/{}/task", window.process_id())).unwrap();
        let statistics = threads
            .map(|thread| fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap());
        statistics.map(|line| line.split(' ').next().unwrap().parse::<u64>().unwrap()).sum()
    }
}
