#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "template-base-lookup/decl.hpp", rename = "Table::Row")]
#[repr(C)]
pub struct Mirror { pub key: i32 }
