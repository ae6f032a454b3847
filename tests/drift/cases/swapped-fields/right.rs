use clayout::CLayout;
use core::ffi::{c_char, c_int, c_void};

#[derive(CLayout)]
#[c_layout(header = "swapped-fields/decl.h")]
#[repr(C)]
pub struct PeerEntry {
    pub family: c_int,
    #[cfg(target_os = "linux")]
    pub endpoint: *mut c_void,
    pub label: *mut c_char,
    #[cfg(not(target_os = "linux"))]
    pub endpoint: *mut c_void,
}
