use clayout::CLayout;
use core::ffi::c_int;

#[derive(CLayout)]
#[c_layout(header = "long-width/decl.h")]
#[repr(C)]
pub struct MixerSlot {
    pub serial: u64,
    pub offset: i64,
    pub channel: c_int,
}
