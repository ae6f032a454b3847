use clayout::CLayout;
use core::ffi::c_double;

#[derive(CLayout)]
#[c_layout(header = "aix-power-align/decl.h")]
#[repr(C)]
pub struct GaugePoint {
    pub reading: c_double,
    pub unit: i32,
    #[cfg(target_os = "aix")]
    pub _pad: [u8; 4],
}
