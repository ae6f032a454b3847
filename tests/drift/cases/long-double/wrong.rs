use clayout::CLayout;
use core::ffi::c_double;

#[derive(CLayout)]
#[c_layout(header = "long-double/decl.h")]
#[repr(C)]
pub struct RunningSum {
    pub total: c_double,
    pub samples: u32,
}
