#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "record-as-floats/decl.h")]
#[repr(C)]
pub struct Body { pub position: [f32; 3] }
