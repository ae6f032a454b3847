#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "macro-after-brace/decl.h", define = "__packed=__attribute__((packed))")]
#[repr(C, packed)]
pub struct Frame { pub kind: core::ffi::c_char, pub length: u32 }
