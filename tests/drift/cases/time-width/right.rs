use clayout::CLayout;

#[cfg(all(target_arch = "x86", target_os = "linux"))]
pub type MarkTime = core::ffi::c_long;
#[cfg(not(all(target_arch = "x86", target_os = "linux")))]
pub type MarkTime = i64;

#[derive(CLayout)]
#[c_layout(header = "time-width/decl.h")]
#[repr(C)]
pub struct ClockMark {
    pub seconds: MarkTime,
    pub nanos: i32,
}
