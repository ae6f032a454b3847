#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "system-name-stays-doubtful/decl.h", define = "BUFSIZ=8192")]
#[repr(C)]
pub struct Line { pub text: [u8; 8192] }
