#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(strict)]
#[repr(C)]
pub struct Point { pub x: i32, pub y: i32 }
