#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "out-parameter-width/decl.h")]
pub mod ffi {
    #[allow(unused_imports)]
    use core::ffi::*;

    unsafe extern "C" {
        pub fn gauge_read(gauge: c_int, value: *mut i32) -> c_int;
    }
}
