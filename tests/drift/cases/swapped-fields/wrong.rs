use clayout::CLayout;
use core::ffi::{c_char, c_int, c_void};

#[derive(CLayout)]
#[c_layout(header = "swapped-fields/decl.h")]
#[repr(C)]
pub struct PeerEntry {
    pub family: c_int,
    pub label: *mut c_char,
    pub endpoint: *mut c_void,
}
