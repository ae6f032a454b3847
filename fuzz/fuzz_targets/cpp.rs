#![no_main]

use clayout_core::source::Language;

libfuzzer_sys::fuzz_target!(|data: &[u8]| clayout_fuzz::lay_out(data, Language::Cpp));
