#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "partial-guard/decl.h")]
#[repr(C)]
pub struct Cell { pub value: u32 }
