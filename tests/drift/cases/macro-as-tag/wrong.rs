#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "macro-as-tag/decl.h")]
#[repr(C)]
pub struct Frame { pub kind: core::ffi::c_char, pub length: i32 }
