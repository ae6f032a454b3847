#![allow(nonstandard_style, dead_code)]

#[repr(transparent)]
pub struct U32([u8; 4]);

#[derive(clayout::CLayout)]
#[c_layout(header = "unaligned-integer/decl.h", no_padding)]
#[repr(C)]
pub struct Wire { pub kind: u8, #[c_layout(as = f32)] pub length: U32 }
