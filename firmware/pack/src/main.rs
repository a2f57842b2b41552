//! Joins a board's firmware for the two chips into one UF2 file.

use std::{env, error::Error, fs, process::ExitCode};

use life_simulator::export::uf2;
use object::{
    LittleEndian,
    elf::PT_LOAD,
    read::elf::{ElfFile32, ProgramHeader},
};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let Ok([_, rp2040, rp2350, output]) = <[String; 4]>::try_from(Vec::from_iter(env::args()))
    else {
        eprintln!("Usage: life-pack RP2040_ELF RP2350_ELF OUTPUT_UF2");
        return ExitCode::from(2);
    };
    if let Err(error) = pack(&rp2040, &rp2350, &output) {
        eprintln!("life-pack: {error}");
        return ExitCode::FAILURE;
    }
    ExitCode::SUCCESS
}

fn pack(rp2040: &str, rp2350: &str, output: &str) -> Result<()> {
    let read = |path| flash_bytes(path).map_err(|error| format!("{path}: {error}"));
    let mut file = Vec::new();
    uf2::write(&mut file, uf2::Firmware { rp2040: &read(rp2040)?, rp2350: &read(rp2350)? }, &[])?;
    Ok(fs::write(output, file).map_err(|error| format!("{output}: {error}"))?)
}

/// What an ELF file puts in flash, from its first byte on.
fn flash_bytes(path: &str) -> Result<Vec<u8>> {
    let file = fs::read(path)?;
    let elf = ElfFile32::<LittleEndian>::parse(&*file)?;
    let mut flash = Vec::new();
    for segment in elf.elf_program_headers() {
        let bytes = segment.data(LittleEndian, &*file).map_err(|()| "it is cut short")?;
        if segment.p_type(LittleEndian) == PT_LOAD && !bytes.is_empty() {
            let start = segment.p_paddr(LittleEndian).checked_sub(uf2::FLASH_START);
            let start = start.ok_or("it is not linked for a Pico's flash")? as usize;
            flash.resize(flash.len().max(start + bytes.len()), 0);
            flash[start..][..bytes.len()].copy_from_slice(bytes);
        }
    }
    Ok(flash)
}
