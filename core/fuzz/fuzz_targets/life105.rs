#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| life_fuzz::read_pattern(b"#Life 1.05\n", data));
