#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "sized-ring/decl.h")]
#[repr(C)]
pub struct Ring { pub index: u16, #[c_layout(extends)] pub slots: [u16; 16] }
