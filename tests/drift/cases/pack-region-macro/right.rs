#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "pack-region-macro/decl.h", define = r#"PACK_ON=_Pragma("pack(push, 1)")"#, define = r#"PACK_OFF=_Pragma("pack(pop)")"#)]
#[repr(C, packed)]
pub struct Second { pub kind: core::ffi::c_char, pub length: i32 }
