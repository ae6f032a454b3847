#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "macro-after-brace/decl.h")]
#[repr(C)]
pub struct Frame { pub kind: core::ffi::c_char, pub length: u32 }
