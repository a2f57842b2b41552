//! Firmware and a record as one Universal Hex file, which both a micro:bit V1 and a V2 take.
//!
//! It is Intel HEX with a section for each. A V1 ignores the kinds of line that it adds.

use std::io::{self, Write};

use ihex::Record as Line;
use life_core::board::Record;

/// Each section's board, and the kind of line that has its data.
const SECTIONS: [([u8; 2], u8); 2] = [([0x99, 0x00], DATA), ([0x99, 0x03], CUSTOM_DATA)];
const DATA: u8 = 0x00;
const BLOCK_START: u8 = 0x0a;
const BLOCK_END: u8 = 0x0b;
const PADDING: u8 = 0x0c;
const CUSTOM_DATA: u8 = 0x0d;

/// The most that the board's drive takes in a line, and what a line takes with none.
const LINE_BYTES: usize = 32;
const EMPTY_LINE_LENGTH: usize = ":0000000BF5\n".len();
/// A section ends with one of USB's blocks.
const BLOCK_BYTES: usize = 512;
/// Stands in for no record, so that whatever another program left there is erased.
const NO_RECORD: [u8; 64] = [0xff; 64];

/// `programs` are those of the V1 and the V2, from the start of flash.
pub fn write(out: &mut dyn Write, programs: [&[u8]; 2], record: &[u8]) -> io::Result<()> {
    let record = if record.is_empty() { &NO_RECORD } else { record };
    for ((board, kind), program) in SECTIONS.into_iter().zip(programs) {
        let mut text = String::new();
        let parts = [(0, program), (Record::MICROBIT_ADDRESS, record)];
        for (start, bytes) in parts {
            for (address, bytes) in (start..).step_by(LINE_BYTES).zip(bytes.chunks(LINE_BYTES)) {
                if address as u16 == 0 {
                    text += &format_line(&Line::ExtendedLinearAddress((address >> 16) as u16))?;
                }
                if address == 0 {
                    text += &line(BLOCK_START, 0, &[board, [0xc0, 0xde]].concat())?;
                }
                text += &line(kind, address as u16, bytes)?;
            }
        }
        let spare = |text: &str| (text.len() + EMPTY_LINE_LENGTH).wrapping_neg() % BLOCK_BYTES / 2;
        while spare(&text) > LINE_BYTES {
            text += &line(
                PADDING,
                0,
                &vec![0xff; LINE_BYTES.min(spare(&text) - EMPTY_LINE_LENGTH / 2)],
            )?;
        }
        text += &line(BLOCK_END, 0, &vec![0xff; spare(&text)])?;
        out.write_all(text.as_bytes())?;
    }
    out.write_all(format_line(&Line::EndOfFile)?.as_bytes())
}

/// The two programs of a whole file that [`write`] has made.
pub(super) fn read_programs(file: &[u8]) -> Option<[Vec<u8>; 2]> {
    let (mut programs, mut upper) = ([Vec::new(), Vec::new()], 0);
    for text in str::from_utf8(file).ok()?.lines().filter(|it| it.is_ascii()) {
        let kind = u8::from_str_radix(text.get(7..9)?, 16).ok()?;
        let standard =
            if kind < BLOCK_START { text.into() } else { change_line_type(text, kind, DATA)? };
        let section = SECTIONS.iter().position(|it| it.1 == kind);
        match (Line::from_record_string(&standard).ok()?, section) {
            (Line::ExtendedLinearAddress(bits), _) => upper = u32::from(bits) << 16,
            (Line::Data { offset, value }, Some(section)) if upper < Record::MICROBIT_ADDRESS => {
                (programs[section].len() as u32 == upper + u32::from(offset)).then_some(())?;
                programs[section].extend(value);
            }
            (Line::EndOfFile, _) => return Some(programs),
            _ => {}
        }
    }
    None
}

fn format_line(line: &Line) -> io::Result<String> {
    line.to_record_string().map(|text| text + "\n").map_err(io::Error::other)
}

fn line(kind: u8, offset: u16, bytes: &[u8]) -> io::Result<String> {
    let data = format_line(&Line::Data { offset, value: bytes.into() })?;
    change_line_type(data.trim_end(), DATA, kind)
        .map(|text| text + "\n")
        .ok_or(io::ErrorKind::InvalidData.into())
}

/// A line as one of another kind. `ihex` knows only Intel's own.
fn change_line_type(text: &str, from: u8, to: u8) -> Option<String> {
    let (body, checksum) = text.split_at(text.len() - 2);
    let checksum = u8::from_str_radix(checksum, 16).ok()?.wrapping_add(from).wrapping_sub(to);
    Some(format!("{}{to:02X}{}{checksum:02X}", body.get(..7)?, body.get(9..)?))
}
