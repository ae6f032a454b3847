#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "argument-width/decl.h")]
pub mod ffi {
    unsafe extern "C" {
        pub fn ledger_total(amounts: *const i32, count: u32) -> i32;
    }
}
