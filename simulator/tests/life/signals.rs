//! Signals and closed pipes.

use std::{
    fs,
    io::Read,
    os::unix::process::ExitStatusExt,
    process::{Child, Command, Stdio},
    thread::sleep,
    time::Duration,
};

use tempfile::TempDir;

use crate::support::{json_number, life, run};

fn send(signal: &str, child: &Child) {
    run(Command::new("sh").args(["-c", &format!("kill -{signal} {}", child.id())]), "").ok();
}

#[test]
fn a_closed_pipe_is_no_failure() {
    let mut command = life("--random=1 --size 2000x2000 --headless --generations 0");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    child.stdout.take().unwrap().read_exact(&mut [0; 10]).unwrap();
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), &output.stderr[..]), (Some(0), &b""[..]));
}

#[test]
fn ctrl_c_ends_a_run_with_the_result_so_far() {
    let flags = "--random=1 --endless --headless --json --generations";
    let child = life(flags).arg(u64::MAX.to_string()).stdout(Stdio::piped()).spawn().unwrap();
    sleep(Duration::from_secs(2));
    send("INT", &child);
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    let json = String::from_utf8(output.stdout).unwrap();
    let generation = json_number(&json, "generation");
    assert_eq!(run(life(flags).arg(generation.to_string()), "").ok(), json);
}

#[test]
fn ctrl_c_during_a_run_saves_nothing() {
    let folder = TempDir::new().unwrap();
    let original = "x = 3, y = 3\nbo$2bo$3o!";
    fs::write(folder.path().join("a.rle"), original).unwrap();
    let start = |output| {
        let mut command = life(&format!("a.rle --endless --generations {} {output}", u64::MAX));
        command.current_dir(folder.path()).stderr(Stdio::piped()).spawn().unwrap()
    };
    let children = ["--output a.rle", "--every 1000 --output table.csv"].map(start);
    sleep(Duration::from_secs(2));
    for child in children {
        send("INT", &child);
        let output = child.wait_with_output().unwrap();
        assert_eq!(output.status.code(), Some(130));
        assert!(String::from_utf8(output.stderr).unwrap().ends_with("nothing was saved\n"));
    }
    assert_eq!(fs::read_to_string(folder.path().join("a.rle")).unwrap(), original);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn a_signal_during_a_save_leaves_no_draft() {
    for (signals, status) in [(&["TERM"][..], 128 + 15), (&["HUP"], 128 + 1), (&["INT"; 2], 130)] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("a.rle");
        // The steps start other threads, which must not take the signal.
        let mut child = life("--random=1 --size 6000x6000 --generations 3 --output")
            .arg(&path)
            .spawn()
            .unwrap();
        let files = || fs::read_dir(folder.path()).unwrap().flatten();
        while !files().any(|file| file.metadata().is_ok_and(|it| it.len() > 0)) {
            assert!(child.try_wait().unwrap().is_none());
            sleep(Duration::from_millis(1));
        }
        signals.iter().for_each(|signal| send(signal, &child));
        let ended = child.wait().unwrap();
        // The program may be done before the signal takes effect.
        assert!(
            [0, status].contains(&ended.code().unwrap_or_else(|| 128 + ended.signal().unwrap()))
        );
        assert!(files().map(|file| file.path()).eq([path.clone()]), "{signals:?}");
        assert!(fs::read(&path).unwrap().ends_with(b"!\n"));
    }
}

#[test]
fn ctrl_c_ends_a_gif_at_the_generation_that_is_reported() {
    // The first is still being rehearsed when the signal comes, and the second recorded.
    for size in ["8000x8000", "600x600"] {
        let folder = TempDir::new().unwrap();
        let path = folder.path().join("a.gif");
        let mut command =
            life(&format!("--random=1 --rule B1357/S1357 --json --size {size} --output"));
        let child =
            command.arg(&path).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        sleep(Duration::from_secs(2));
        send("INT", &child);
        let json = String::from_utf8(child.wait_with_output().unwrap().stdout).unwrap();
        let frames = gif::Decoder::new(fs::File::open(path).unwrap()).unwrap().into_iter().count();
        assert!(frames < 1000 && frames as u64 == json_number(&json, "generation") + 1, "{json}");
    }
}
