#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "constant-per-target/decl.h")]
pub mod ffi {
    #[allow(unused_imports)]
    use core::ffi::*;

    pub const CRATE_FRAGILE: c_int = 1;
    #[cfg(target_arch = "aarch64")]
    pub const CRATE_SEALED: c_int = 0x200;
    #[cfg(not(target_arch = "aarch64"))]
    pub const CRATE_SEALED: c_int = 0x40;
}
