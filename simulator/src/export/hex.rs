//! Writing and reading a Universal Hex file, which works on both a micro:bit V1 and a V2.
//!
//! The format is Intel HEX with one section for each board, and a few extra types of line, which a
//! V1 ignores. A line is `:`, a length, an offset, a type, the data and a checksum, all in hex.

use std::io::{self, Write};

use ihex::Record as Line;
use life_core::board::Record;

/// For the V1 and then the V2: the board's ID, and the type of line that carries its data.
const SECTIONS: [([u8; 2], u8); 2] = [([0x99, 0x00], DATA), ([0x99, 0x03], CUSTOM_DATA)];

// The types of line. All but the first are additions to Intel HEX.
const DATA: u8 = 0x00;
const BLOCK_START: u8 = 0x0a;
const BLOCK_END: u8 = 0x0b;
const PADDING: u8 = 0x0c;
const CUSTOM_DATA: u8 = 0x0d;

/// The most data bytes that a micro:bit accepts in one line.
const LINE_BYTES: usize = 32;
/// The number of characters in a line that has no data.
const EMPTY_LINE_LENGTH: usize = ":0000000BF5\n".len();
/// Each section is padded to a multiple of this size, which is that of a block on a USB drive.
const BLOCK_BYTES: usize = 512;
/// Written when there is no record, so that what another program left there is not taken for one.
const NO_RECORD: [u8; 64] = [0xff; 64];

/// Writes a file with a record and the `programs` for the V1 and the V2, which start at address 0.
pub fn write(out: &mut dyn Write, programs: [&[u8]; 2], record: &[u8]) -> io::Result<()> {
    let record = if record.is_empty() { &NO_RECORD } else { record };
    for ((board, kind), program) in SECTIONS.into_iter().zip(programs) {
        let mut text = String::new();
        let parts = [(0, program), (Record::MICROBIT_ADDRESS, record)];
        for (start, bytes) in parts {
            for (address, bytes) in (start..).step_by(LINE_BYTES).zip(bytes.chunks(LINE_BYTES)) {
                // A line has only the low 16 bits of its address. The high bits are set separately.
                if address as u16 == 0 {
                    text += &format_line(&Line::ExtendedLinearAddress((address >> 16) as u16))?;
                }
                if address == 0 {
                    text += &line(BLOCK_START, 0, &[board, [0xc0, 0xde]].concat())?;
                }
                text += &line(kind, address as u16, bytes)?;
            }
        }
        // The data bytes that one more line needs in order to end exactly on a block's boundary.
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

/// Reads the two programs back from a file that [`write`] made. Returns `None` if it is damaged or
/// incomplete.
pub(super) fn read_programs(file: &[u8]) -> Option<[Vec<u8>; 2]> {
    let (mut programs, mut upper) = ([Vec::new(), Vec::new()], 0);
    for text in str::from_utf8(file).ok()?.lines().filter(|text| text.is_ascii()) {
        let kind = u8::from_str_radix(text.get(7..9)?, 16).ok()?;
        let standard =
            if kind < BLOCK_START { text.into() } else { change_line_type(text, kind, DATA)? };
        let section = SECTIONS.iter().position(|&(_, data_kind)| data_kind == kind);
        match (Line::from_record_string(&standard).ok()?, section) {
            (Line::ExtendedLinearAddress(bits), _) => upper = u32::from(bits) << 16,
            (Line::Data { offset, value }, Some(section)) if upper < Record::MICROBIT_ADDRESS => {
                let has_gap = programs[section].len() as u32 != upper + u32::from(offset);
                if has_gap {
                    return None;
                }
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

/// Formats a line of any type, including those that Intel HEX lacks.
fn line(kind: u8, offset: u16, bytes: &[u8]) -> io::Result<String> {
    let data = format_line(&Line::Data { offset, value: bytes.into() })?;
    change_line_type(data.trim_end(), DATA, kind)
        .map(|text| text + "\n")
        .ok_or(io::ErrorKind::InvalidData.into())
}

/// Changes the type of a formatted line, and corrects its checksum. This is needed because the
/// `ihex` crate knows only Intel's own types.
fn change_line_type(text: &str, from: u8, to: u8) -> Option<String> {
    let (body, checksum) = text.split_at(text.len() - 2);
    let checksum = u8::from_str_radix(checksum, 16).ok()?.wrapping_add(from).wrapping_sub(to);
    Some(format!("{}{to:02X}{}{checksum:02X}", body.get(..7)?, body.get(9..)?))
}
