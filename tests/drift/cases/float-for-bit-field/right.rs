#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "float-for-bit-field/decl.h")]
#[repr(C)]
pub struct Dial { pub level: u32 }
