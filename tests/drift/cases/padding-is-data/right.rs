#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "padding-is-data/decl.h")]
#[repr(C)]
pub struct Style { pub padding: f32, pub spacing: f32 }
