#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "template-base-lookup/decl.hpp", rename = "Plain")]
#[repr(C)]
pub struct Mirror { pub key: i32 }
