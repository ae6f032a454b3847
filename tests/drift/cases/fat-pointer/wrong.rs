use clayout::CLayout;
use core::ffi::CStr;

#[derive(CLayout)]
#[c_layout(header = "fat-pointer/decl.h")]
#[repr(C)]
pub struct PluginName {
    pub text: *const CStr,
    pub version: u32,
}
