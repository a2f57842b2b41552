#![no_main]

// With no prefix this also covers the encodings, and telling the formats apart.
libfuzzer_sys::fuzz_target!(|data: &[u8]| life_fuzz::read_pattern(b"", data));
