#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "const-static-as-mut/decl.h")]
pub mod ffi {
    #[allow(unused_imports)]
    use core::ffi::*;

    unsafe extern "C" {
        pub static mut build_banner: [c_char; 0];
        pub static mut build_count: c_int;
    }
}
