use clayout::CLayout;
use core::ffi::c_char;

#[derive(CLayout)]
#[c_layout(header = "fat-pointer/decl.h")]
#[repr(C)]
pub struct PluginName {
    pub text: *const c_char,
    pub version: u32,
}
