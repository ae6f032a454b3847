#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "newer-than-header/decl.h", allow(missing))]
pub mod ffi {
    #[allow(unused_imports)]
    use core::ffi::*;

    pub const TAPE_FAST: c_int = 2;
    pub const TAPE_TURBO: c_int = 3;
    unsafe extern "C" {
        pub fn tape_wind(speed: c_int) -> c_int;
        pub fn tape_eject();
    }
}
