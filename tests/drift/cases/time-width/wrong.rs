use clayout::CLayout;
use core::ffi::c_long;

#[derive(CLayout)]
#[c_layout(header = "time-width/decl.h")]
#[repr(C)]
pub struct ClockMark {
    pub seconds: c_long,
    pub nanos: i32,
}
