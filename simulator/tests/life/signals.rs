//! Ctrl-C and closed pipes.

use std::{
    io::Read,
    process::{Command, Stdio},
    thread::sleep,
    time::Duration,
};

use crate::support::{json_number, life, run};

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
    run(Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]), "").ok();
    let output = child.wait_with_output().unwrap();
    assert_eq!(output.status.code(), Some(0));
    let json = String::from_utf8(output.stdout).unwrap();
    let generation = json_number(&json, "generation");
    assert_eq!(run(life(flags).arg(generation.to_string()), "").ok(), json);
}
