#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "default-macro/decl.h")]
#[repr(C)]
pub struct Label { pub text: [u8; 32] }
