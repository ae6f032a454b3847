#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "variadic-as-fixed/decl.h")]
pub mod ffi {
    #[allow(unused_imports)]
    use core::ffi::*;

    unsafe extern "C" {
        pub fn valve_set(valve: c_int, option: c_int, ...) -> c_int;
    }
}
