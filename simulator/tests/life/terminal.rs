//! Runs the real program in a pseudo-terminal, and reads its screen through the `vt100` emulator.

use std::{
    fs::{self, File},
    io::{Read, Write},
    os::{
        fd::{AsRawFd, OwnedFd},
        unix::process::CommandExt,
    },
    process::{Child, Command, Stdio},
    sync::{Arc, Mutex},
    thread::{self, sleep},
    time::Duration,
};

use nix::{
    libc,
    pty::{Winsize, openpty},
    sys::{
        signal::{Signal, kill},
        termios::{Termios, tcgetattr},
    },
    unistd::Pid,
};
use tempfile::TempDir;
use vt100::{Color, MouseProtocolMode, Parser, Screen};

use crate::support::{life, process_status, project_root, run};

#[allow(dead_code, reason = "only its panic is tried here")]
#[path = "../../src/bin/life/terminal/tty.rs"]
mod tty;

const BLUE: Color = Color::Rgb(0x0b, 0x4f, 0xd8);
const WHITE: Color = Color::Rgb(255, 255, 255);

fn in_color(command: &mut Command) -> &mut Command {
    command.env("COLORTERM", "truecolor").env_remove("NO_COLOR")
}

/// A running program, and the 80 by 24 terminal that it plays in.
struct Terminal {
    child: Child,
    master: File,
    slave: OwnedFd,
    /// The terminal's modes before the program started.
    modes: Termios,
    /// The emulated screen, and the number of bytes that it has received.
    screen: Arc<Mutex<(Parser, usize)>>,
}

impl Terminal {
    fn open(flags: &str) -> Self {
        Self::start(in_color(&mut life(flags)), "")
    }

    fn start(command: &mut Command, input: &str) -> Self {
        let pty =
            openpty(&Winsize { ws_row: 24, ws_col: 80, ws_xpixel: 0, ws_ypixel: 0 }, None).unwrap();
        let (slave, modes) = (|| pty.slave.try_clone().unwrap(), tcgetattr(&pty.slave).unwrap());
        if !command.get_envs().any(|(name, _)| name == "TERM") {
            command.env("TERM", "xterm");
        }
        command.stdin(Stdio::piped()).stdout(slave()).stderr(slave());
        // SAFETY: Both calls may be made between a fork and an exec.
        unsafe {
            command.pre_exec(|| Ok(_ = (libc::setsid(), libc::ioctl(1, libc::TIOCSCTTY, 0))))
        };
        let mut child = command.spawn().unwrap();
        child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();

        let master = File::from(pty.master);
        let parser = Parser::new(24.try_into().unwrap(), 80.try_into().unwrap(), 0);
        let screen = Arc::new(Mutex::new((parser, 0)));
        let (mut output, shared) = (master.try_clone().unwrap(), screen.clone());
        thread::spawn(move || {
            let mut bytes = [0; 4096];
            while let Ok(count @ 1..) = output.read(&mut bytes) {
                let (parser, total) = &mut *shared.lock().unwrap();
                parser.process(&bytes[..count]);
                *total += count;
            }
        });
        Self { child, master, slave: pty.slave, modes, screen }
    }

    fn screen(&self) -> Screen {
        self.screen.lock().unwrap().0.screen().clone()
    }

    #[track_caller]
    fn wait_until(&mut self, holds: impl Fn(&Screen) -> bool) -> &mut Self {
        for _ in 0..2000 {
            if holds(&self.screen()) {
                return self;
            }
            sleep(Duration::from_millis(10));
        }
        panic!("timed out, with this screen:\n{}", self.screen().contents());
    }

    #[track_caller]
    fn wait_for_text(&mut self, words: &str) -> &mut Self {
        self.wait_until(|screen| screen.contents().contains(words))
    }

    fn type_keys(&mut self, keys: &str) -> &mut Self {
        self.master.write_all(keys.as_bytes()).unwrap();
        self
    }

    fn click(&mut self, label: &str) -> &mut Self {
        self.wait_until(|screen| screen.rows(0, 80).last().unwrap().contains(label));
        let x = 1 + self.screen().rows(0, 80).last().unwrap().find(label).unwrap();
        self.type_keys(&format!("\x1b[<0;{x};24M\x1b[<0;{x};24m"))
    }

    fn signal(&mut self, signal: Signal) -> &mut Self {
        kill(Pid::from_raw(self.child.id() as i32), signal).unwrap();
        self
    }

    #[track_caller]
    fn assert_restored(&mut self) -> &mut Self {
        let (slave, modes) = (self.slave.try_clone().unwrap(), self.modes.clone());
        self.wait_until(|it| {
            let has_mouse = it.mouse_protocol_mode() != MouseProtocolMode::None;
            !(it.alternate_screen() || it.hide_cursor() || has_mouse)
                && it.bgcolor() == Color::Default
                && tcgetattr(&slave).unwrap() == modes
        })
    }

    #[track_caller]
    fn assert_exits_with(&mut self, result: &str) {
        assert!(self.wait_for_text(result).assert_restored().child.wait().unwrap().success());
    }
}

impl Drop for Terminal {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

/// Reads the default grid off the screen. At 80 by 24, a cell of the default grid is four characters by two.
fn cells(screen: &Screen) -> String {
    let cell = |x: u16, y: u16| match screen.cell(1 + 2 * y, 4 * x).unwrap() {
        it if it.contents() == "█" => 'O',
        _ => '.',
    };
    (0..10)
        .flat_map(|y| (0..20).map(move |x| (x, y)).map(|(x, y)| cell(x, y)).chain(['\n']))
        .collect()
}

fn grid_at(generation: u32) -> String {
    let printed = run(&mut life(&format!("--headless --generations {generation}")), "").ok();
    printed.split_inclusive('\n').filter(|line| !line.starts_with('!')).collect()
}

#[test]
fn with_no_display_it_plays_by_its_buttons() {
    let mut terminal = Terminal::open("");
    let first = grid_at(0);
    let screen = terminal
        .wait_for_text("Generation 0")
        .wait_for_text("Help")
        .wait_until(|it| cells(it) == first)
        .screen();
    assert_eq!(
        [screen.cell(7, 12).unwrap().fgcolor(), screen.cell(1, 0).unwrap().bgcolor()],
        [BLUE, WHITE]
    );
    terminal
        .click("Start")
        .wait_for_text("Generation 2")
        .click("Help")
        .wait_for_text("exactly 3 live neighbours is born");
    terminal.click("Stop").assert_exits_with("Stopped at generation");
}

#[test]
fn it_sends_only_what_changes_and_sleeps_while_it_waits() {
    // It follows its file, so another test that opened one in the same folder would wake it.
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("lifedata"), include_str!("../../../lifedata")).unwrap();
    let mut terminal = Terminal::start(in_color(life("--terminal").current_dir(&folder)), "");
    let sent = |terminal: &Terminal| {
        sleep(Duration::from_millis(30));
        terminal.screen.lock().unwrap().1
    };
    let mut before = sent(terminal.wait_for_text("[         Help"));
    sleep(Duration::from_millis(300));
    let wakings = |terminal: &Terminal| {
        let threads = fs::read_dir(format!("/proc/{}/task", terminal.child.id())).unwrap();
        let ids = threads.map(|it| it.unwrap().file_name().to_str().unwrap().parse().unwrap());
        ids.map(|id| process_status(id, "voluntary_ctxt") + process_status(id, "nonvol"))
            .sum::<u64>()
    };
    let woken = wakings(&terminal);
    sleep(Duration::from_secs(1));
    assert_eq!(wakings(&terminal), woken);

    before = before.max(sent(&terminal));
    for generation in 1..=57 {
        let grid = grid_at(generation);
        terminal
            .type_keys("\x1b[C")
            .wait_for_text(&format!("Generation {generation} "))
            .wait_until(|it| cells(it) == grid);
        let bytes = sent(&terminal) - before;
        assert!(bytes < 2000, "{bytes} bytes for generation {generation}");
        before += bytes;
    }
    terminal.type_keys("\x1b[D").wait_for_text("Generation 56 ");
}

#[test]
fn it_is_left_as_it_was_found_however_the_game_ends() {
    Terminal::open("")
        .wait_for_text("Start")
        .type_keys("\x03")
        .assert_exits_with("Stopped at generation 0");
    Terminal::open("")
        .wait_for_text("Start")
        .signal(Signal::SIGTERM)
        .assert_exits_with("Stopped at generation 0");
    Terminal::open("--speed 500").click("Start").assert_exits_with("Extinct at generation 57.");
    let mut terminal = Terminal::open("");
    terminal.wait_for_text("Start").type_keys("\x1a").assert_restored();
    let status = format!("/proc/{}/status", terminal.child.id());
    terminal.wait_until(|_| fs::read_to_string(&status).unwrap().contains("(stopped)"));
    terminal
        .signal(Signal::SIGCONT)
        .wait_for_text("Population 34")
        .type_keys("\x1b")
        .assert_exits_with("Stopped");
}

#[test]
fn a_piped_pattern_has_its_keys_and_its_name_stays_text_even_with_no_colors() {
    let file = "!Name: Bar\x1b]0;x\x07\nOOO";
    let mut terminal = Terminal::start(life("-").env("NO_COLOR", "1"), file);
    terminal
        .wait_for_text("Bar?]0;x?")
        .wait_for_text("████████████")
        .type_keys("e")
        .wait_for_text("3+")
        .wait_for_text("1-")
        .wait_for_text("+ is born");
    assert_eq!(terminal.screen().cell(0, 0).unwrap().bgcolor(), Color::Default);
}

#[test]
fn the_help_offers_only_what_a_terminal_has_and_q_quits() {
    let mut terminal = Terminal::start(life("").env("NO_COLOR", "1"), "");
    terminal.wait_for_text("Start").type_keys("h").wait_for_text("Q, Ctrl-C");
    let help = terminal
        .wait_for_text("Filled cells are alive.")
        .wait_for_text("from the file lifedata.")
        .screen();
    assert!(!help.contents().contains("F11") && !help.contents().contains("Blue"));
    terminal.type_keys("q").assert_exits_with("Stopped at generation 0");
}

#[test]
fn a_click_on_a_cell_names_the_file_and_a_running_game_names_its_keys() {
    let mut terminal = Terminal::open("");
    terminal.wait_for_text("Start").type_keys("\x1b[<0;40;10M\x1b[<0;40;10m");
    terminal.wait_for_text("Edit that file to change the grid.").type_keys("\r");
    terminal.wait_for_text("Space pauses, and then the arrow keys step.");
    assert!(!terminal.screen().contents().contains("Edit that file"));
}

#[test]
fn the_grid_alone_fills_the_terminal_and_has_no_buttons_to_click() {
    let mut terminal = Terminal::open("--terminal --grid-only");
    let screen = terminal.wait_for_text("█").screen();
    assert!(screen.contents().chars().all(|character| "█· \n".contains(character)));
    // This click is where Stop would be.
    terminal.type_keys("\x1b[<0;40;24M\x1b[<0;40;24mh").wait_for_text("Conway's Game of Life");
    terminal.type_keys("q").assert_exits_with("Stopped at generation 0");
}

#[test]
fn a_terminal_that_is_known_for_true_color_gets_it_without_colorterm() {
    for name in ["xterm-kitty", "alacritty", "foot", "xterm-ghostty"] {
        let mut command = life("");
        let mut terminal = Terminal::start(
            command.env("TERM", name).env_remove("COLORTERM").env_remove("NO_COLOR"),
            "",
        );
        terminal.wait_until(|screen| screen.cell(7, 12).unwrap().fgcolor() == BLUE);
    }
}

#[test]
fn after_ctrl_z_the_shell_can_resume_it_or_kill_it() {
    let mut shell = Command::new("bash");
    shell.args(["-c", "PS1='ready>' exec bash --norc -b -i </dev/tty"]).current_dir(project_root());
    shell.envs([("LIFE", env!("CARGO_BIN_EXE_life")), ("HISTFILE", ""), ("LC_ALL", "C")]);
    let mut terminal = Terminal::start(&mut shell, "");
    terminal
        .wait_for_text("ready>")
        .type_keys("\"$LIFE\" --terminal\n")
        .wait_for_text("Population 34");
    terminal
        .type_keys("\x1a")
        .wait_for_text("Stopped ")
        .type_keys("clear; fg\n")
        .wait_for_text("Population 34");
    terminal.type_keys("\x1a").wait_for_text("Stopped ").type_keys("kill %1\n");
    terminal.wait_for_text("Stopped at generation 0");
}

/// The program is in no session of this terminal, so closing the terminal sends it no SIGHUP.
#[test]
fn it_exits_when_the_terminal_goes_away_without_a_signal() {
    let pty = openpty(None, None).unwrap();
    // A clone is closed on exec, so that the program does not hold the terminal open itself.
    let mut master = File::from(pty.master.try_clone().unwrap());
    drop(pty.master);
    let slave = || pty.slave.try_clone().unwrap();
    let mut command = life("--terminal");
    command.env("TERM", "xterm").stdin(slave()).stdout(slave()).stderr(slave());
    // SAFETY: The call may be made between a fork and an exec.
    unsafe { command.pre_exec(|| Ok(_ = libc::setsid())) };
    let mut child = command.spawn().unwrap();
    let mut shown = Vec::new();
    while !String::from_utf8_lossy(&shown).contains("Help") {
        let mut bytes = [0; 4096];
        let count = master.read(&mut bytes).unwrap();
        shown.extend(&bytes[..count]);
    }
    drop(master);
    let has_exited = (0..2000).any(|_| {
        sleep(Duration::from_millis(10));
        child.try_wait().unwrap().is_some()
    });
    let _ = child.kill().and_then(|()| child.wait());
    assert!(has_exited);
}

#[test]
fn eight_colors_are_still_blue_on_white() {
    let mut terminal = Terminal::start(life("").env_remove("COLORTERM").env_remove("NO_COLOR"), "");
    let first = grid_at(0);
    let screen = terminal.wait_until(|it| cells(it) == first).wait_for_text("Generation").screen();
    let colors = [(7, 12), (0, 0)]
        .map(|(y, x)| screen.cell(y, x).map(|it| (it.fgcolor(), it.bgcolor())).unwrap());
    assert_eq!([colors[0].0, colors[1].0, colors[1].1], [4, 0, 7].map(Color::Idx));
}

#[test]
fn a_large_grid_takes_half_blocks_and_then_braille_and_zooms_and_takes_a_resize() {
    let glider = ".O\n..O\nOOO";
    Terminal::start(&mut life("- --size 60x30"), glider).wait_for_text("▀▄").wait_for_text("▀▀▀");
    let mut terminal = Terminal::start(&mut life("- --size 150x80"), glider);
    let is_braille = |it: char| ('\u{2801}'..='\u{28ff}').contains(&it);
    let dots = |screen: &Screen| {
        screen
            .contents()
            .chars()
            .filter(|&it| is_braille(it))
            .map(|it| (it as u8).count_ones())
            .sum::<u32>()
    };
    terminal
        .wait_until(|it| dots(it) == 5)
        .type_keys("\x1b[A")
        .wait_for_text("▀")
        .type_keys("\x1b[A")
        .wait_for_text("██████");
    terminal
        .type_keys("\x1b[1;2C\x1b[1;2C\x1b[1;2C")
        .wait_until(|it| !it.contents().contains('█'))
        .type_keys("f")
        .wait_for_text("█");

    let size = Winsize { ws_row: 5, ws_col: 60, ws_xpixel: 0, ws_ypixel: 0 };
    // SAFETY: The call reads one size.
    unsafe { libc::ioctl(terminal.master.as_raw_fd(), libc::TIOCSWINSZ, &size) };
    terminal.wait_for_text("The terminal is too small");
}

#[test]
fn it_follows_a_show_of_files() {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("pattern");
    fs::write(&path, "OOO").unwrap();
    let mut terminal = Terminal::open(&format!("{} --text I --colours red", path.display()));
    terminal.wait_for_text("Population 3");
    fs::write(&path, ".O.\n..?").unwrap();
    terminal.wait_for_text("pattern:2:3: unexpected '?'");
    fs::write(&path, "OOOO").unwrap();
    terminal.wait_for_text("Population 4").type_keys("n").wait_for_text("B3/S23  I");
    terminal.wait_until(|it| {
        (0..80).any(|x| it.cell(11, x).unwrap().fgcolor() == Color::Rgb(255, 0, 0))
    });
}

#[test]
fn it_says_when_a_pattern_has_settled() {
    let mut terminal = Terminal::open("--example r-pentomino --speed 1000 --start");
    terminal.wait_for_text("Settled at generation 1103, leaving 8 blocks, 6 gliders");
}

/// Nothing makes `life` panic, so this program does, with the terminal taken in the same way.
#[test]
fn a_panic_gives_the_terminal_back_before_it_speaks() {
    if std::env::var_os("LIFE_PANICS").is_some() {
        tty::with_game_screen::<()>(|| panic!("on purpose")).unwrap();
    }
    let mut own = Command::new(std::env::current_exe().unwrap());
    own.args(["a_panic_gives", "--nocapture"])
        .envs([("LIFE_PANICS", "1"), ("RUST_BACKTRACE", "0")]);
    Terminal::start(&mut own, "").wait_for_text("on purpose").assert_restored();
}
