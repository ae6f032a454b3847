#![no_main]

libfuzzer_sys::fuzz_target!(|data: &[u8]| clayout_fuzz::preprocess(data));
