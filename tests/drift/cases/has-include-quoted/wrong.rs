#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "has-include-quoted/decl.h")]
#[repr(C)]
pub struct Pool { pub jobs: i32 }
