#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "kernel-types/decl.h")]
#[repr(C, align(8))]
pub struct Request { pub flags: u32, pub address: u64, pub length: u16 }
