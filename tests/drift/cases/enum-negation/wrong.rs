#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "enum-negation/decl.h")]
#[repr(C)]
pub enum State { Ok, Ready }
