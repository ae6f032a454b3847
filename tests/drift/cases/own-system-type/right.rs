#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "own-system-type/decl.h")]
#[repr(C)]
pub struct Seek { pub at: i64 }
