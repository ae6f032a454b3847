#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "reserved-default/decl.h")]
#[repr(C)]
pub struct Word { pub tag: u8, pub value: u32 }
