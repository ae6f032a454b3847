use clayout::CLayout;
use core::ffi::c_void;

#[derive(CLayout)]
#[c_layout(header = "missing-trailing-field/decl.h")]
#[repr(C)]
pub struct FiberState {
    pub stack: *mut c_void,
    pub flags: u32,
    pub depth: u32,
    pub guard: [u32; 4],
}
