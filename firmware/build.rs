//! Picks the chip and its linker script, and turns `lifedata` into each board's built-in record.
//!
//! Reading the file here keeps the readers, a third of the code, out of flash, and makes a mistake
//! in it an error of the build.

use std::{env, error::Error, fs, path::PathBuf};

use life_core::{Board, FixedGame, GridOptions, Origin, Pattern, Record, Settings, words_for};

const LIFEDATA: &str = "../lifedata";

/// Room for the grid of any board.
type Game = FixedGame<320, 320, { words_for(320, 320) }>;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={LIFEDATA}");
    println!(r#"cargo::rustc-check-cfg=cfg(chip, values("rp2040", "rp2350"))"#);
    let chip = match env::var("TARGET")?.as_str() {
        "thumbv6m-none-eabi" => "rp2040",
        "thumbv8m.main-none-eabihf" => "rp2350",
        _ => return Ok(()),
    };
    println!(r#"cargo::rustc-cfg=chip="{chip}""#);

    let out = PathBuf::from(env::var("OUT_DIR")?);
    let script = format!("src/rp/{chip}.x");
    fs::copy(&script, out.join("memory.x"))?;
    println!("cargo::rerun-if-changed={script}");
    println!("cargo::rustc-link-search={}", out.display());
    println!("cargo::rustc-link-arg-bins=--nmagic");
    println!("cargo::rustc-link-arg-bins=-Tlink.x");

    let lifedata = fs::read(LIFEDATA)?;
    for board in Board::ALL {
        // A pattern that is too large for one board must still build for the others.
        let source = match record_for(board, &lifedata) {
            Ok(record) => format!("&{record:?}"),
            Err(error) => format!("compile_error!({:?})", error.to_string()),
        };
        fs::write(out.join(board.name), source)?;
    }
    Ok(())
}

fn record_for(board: &Board, lifedata: &[u8]) -> Result<Vec<u8>, Box<dyn Error>> {
    let settings = Settings::default();
    let options = board.grid_options(GridOptions::default(), &settings);
    let pattern = Pattern::read(lifedata, &options).map_err(|error| {
        let (line, column) = error.position();
        format!("lifedata:{line}:{column}: {error}")
    })?;
    let mut game = Game::new();
    let world = game.world_mut();
    pattern.fill(world.clear(pattern.size())?);
    world.begin(pattern.plan());
    let mut record = Vec::new();
    Record::encode(world, &settings, Origin::Cells(0), |bytes| record.extend(bytes));
    Ok(record)
}
