use clayout::CLayout;
use core::ffi::c_char;

#[derive(CLayout)]
#[c_layout(header = "char-signedness/decl.h")]
#[repr(C)]
pub struct ProbeReading {
    pub level: c_char,
    pub sensor: u8,
}
