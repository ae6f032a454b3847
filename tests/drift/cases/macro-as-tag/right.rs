#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "macro-as-tag/decl.h", define = "PACKED_ATTR=__attribute__((packed))")]
#[repr(C, packed)]
pub struct Frame { pub kind: core::ffi::c_char, pub length: i32 }
