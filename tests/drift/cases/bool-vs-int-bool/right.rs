use clayout::CLayout;
use core::ffi::c_int;

#[derive(CLayout)]
#[c_layout(header = "bool-vs-int-bool/decl.h")]
#[repr(C)]
pub struct PaintOpts {
    pub smooth: c_int,
    pub colour: u32,
}
