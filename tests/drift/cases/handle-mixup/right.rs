#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "handle-mixup/decl.h")]
pub mod ffi {
    pub enum link {}
    #[repr(C)]
    pub struct pool {
        _opaque: [u8; 0],
    }
    unsafe extern "C" {
        pub fn link_open(from: *mut pool) -> *mut link;
        pub fn link_close(it: *mut link);
    }
}
