#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "stdcall-as-c/decl.h")]
pub mod ffi {
    #[allow(unused_imports)]
    use core::ffi::*;

    unsafe extern "C" {
        pub fn kiosk_open(slot: c_uint) -> c_int;
    }
}
