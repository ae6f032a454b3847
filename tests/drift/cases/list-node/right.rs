#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "list-node/decl.h")]
pub mod ffi {
    #[allow(unused_imports)]
    use core::ffi::*;

    #[repr(C)]
    pub struct Node {
        pub next: *mut Node,
        pub back: *mut *mut Node,
        pub name: *const c_char,
    }
}
