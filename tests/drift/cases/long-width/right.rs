use clayout::CLayout;
use core::ffi::{c_int, c_long, c_ulong};

#[derive(CLayout)]
#[c_layout(header = "long-width/decl.h")]
#[repr(C)]
pub struct MixerSlot {
    pub serial: c_ulong,
    pub offset: c_long,
    pub channel: c_int,
}
