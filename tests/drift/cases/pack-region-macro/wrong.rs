#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "pack-region-macro/decl.h")]
#[repr(C)]
pub struct Second { pub kind: core::ffi::c_char, pub length: i32 }
