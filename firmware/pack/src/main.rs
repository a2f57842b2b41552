//! Joins the two ELF files of a board, one for each chip of its family, into one UF2 or hex file.

use std::{env, error::Error, fs, process::ExitCode};

use life_simulator::export::{hex, uf2};
use object::{
    LittleEndian,
    elf::PT_LOAD,
    read::elf::{ElfFile32, ProgramHeader},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

/// The size of the largest flash that is supported, which is a Pico's.
const MAX_FLASH_BYTES: u32 = 2 * 1024 * 1024;

fn main() -> ExitCode {
    let Ok([_, older, newer, output]) = <[String; 4]>::try_from(Vec::from_iter(env::args())) else {
        eprintln!("Usage: life-pack RP2040_ELF RP2350_ELF OUTPUT.uf2, or V1_ELF V2_ELF OUTPUT.hex");
        return ExitCode::from(2);
    };
    if let Err(error) = pack(&older, &newer, &output) {
        eprintln!("life-pack: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn pack(older: &str, newer: &str, output: &str) -> Result<()> {
    let is_hex = output.ends_with(".hex");
    let start = if is_hex { 0 } else { uf2::FLASH_START };
    let read = |path| flash_bytes(path, start).map_err(|error| format!("{path}: {error}"));
    let write = if is_hex { hex::write } else { uf2::write };
    let mut file = Vec::new();
    write(&mut file, [&read(older)?, &read(newer)?], &[])?;
    Ok(fs::write(output, file).map_err(|error| format!("{output}: {error}"))?)
}

/// Returns the bytes that an ELF file puts into flash, starting at the address `flash_start`.
fn flash_bytes(path: &str, flash_start: u32) -> Result<Vec<u8>> {
    let file = fs::read(path)?;
    let elf = ElfFile32::<LittleEndian>::parse(&*file)?;
    let mut flash = Vec::new();
    for segment in elf.elf_program_headers() {
        let bytes = segment.data(LittleEndian, &*file).map_err(|()| "it is cut short")?;
        if segment.p_type(LittleEndian) == PT_LOAD && !bytes.is_empty() {
            let offset = segment.p_paddr(LittleEndian).checked_sub(flash_start);
            let offset = offset.filter(|&offset| offset < MAX_FLASH_BYTES);
            let start = offset.ok_or("it is not linked for that board's flash")? as usize;
            flash.resize(flash.len().max(start + bytes.len()), 0);
            flash[start..][..bytes.len()].copy_from_slice(bytes);
        }
    }
    Ok(flash)
}
