#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "system-name-stays-doubtful/decl.h")]
#[repr(C)]
pub struct Line { pub text: [u8; 16] }
