//! Chooses the chip and its linker script, and makes the record that is built into each board.
//!
//! Reading `lifedata` here keeps the pattern parsers out of flash, and turns a mistake in that file
//! into a build error.

use std::{env, error::Error, fs, path::PathBuf};

use life_core::{Board, Settings};
use life_simulator::{
    import::unpack,
    play::Session,
    setup::{Defaults, Options, Source},
};

const LIFEDATA: &str = "../lifedata";

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LIFEDATA}");
    println!(r#"cargo::rustc-check-cfg=cfg(chip, values("rp2040", "rp2350", "nrf51", "nrf52"))"#);
    let chip = match env::var("TARGET")?.as_str() {
        "thumbv6m-none-eabi" if cfg!(feature = "microbit") => "nrf51",
        "thumbv7em-none-eabihf" if cfg!(feature = "microbit") => "nrf52",
        "thumbv6m-none-eabi" if cfg!(feature = "images") => "rp2040",
        "thumbv8m.main-none-eabihf" if cfg!(feature = "images") => "rp2350",
        _ => return Ok(()),
    };
    println!(r#"cargo::rustc-cfg=chip="{chip}""#);

    let out = PathBuf::from(env::var("OUT_DIR")?);
    // The HALs of the nRF chips bring their own linker scripts.
    if chip.starts_with("rp") {
        let script = format!("src/rp/{chip}.x");
        fs::copy(&script, out.join("memory.x"))?;
        println!("cargo::rerun-if-changed={script}");
        println!("cargo::rustc-link-search={}", out.display());
    }
    println!("cargo::rustc-link-arg-bins=--nmagic");
    println!("cargo::rustc-link-arg-bins=-Tlink.x");

    let lifedata = unpack(fs::File::open(LIFEDATA)?)?;
    for board in Board::ALL {
        // A pattern that is too large for one board must still build for the others.
        let source = match record_for(board, &lifedata) {
            Ok(record) => format!("&{record:?}"),
            Err(error) => format!("compile_error!({:?})", error),
        };
        fs::write(out.join(board.name), source)?;
    }
    Ok(())
}

/// The record that a board plays when its flash holds none. It is the game of `life --board NAME`.
fn record_for(board: &Board, lifedata: &[u8]) -> Result<Vec<u8>, String> {
    let Defaults { speed, theme } = Defaults::new(Some(board), false);
    let settings = Settings::new().with_speed(speed).with_theme(theme);
    let options =
        Options { board: Some(*board), settings, ..Options::default() }.for_default_pattern();
    let source =
        if options.starts_with_soup() { Source::Soup(0) } else { Source::File(lifedata.into()) };
    let session = Session::new(source, options).map_err(|error| {
        let (line, column) = error.position().unwrap_or((1, 1));
        format!("lifedata:{line}:{column}: {error}")
    })?;
    session.record().map_err(|error| error.to_string())
}
