#![allow(nonstandard_style, dead_code)]

use core::ffi::c_long;

#[derive(clayout::CLayout)]
#[c_layout(header = "posix-types/decl.h")]
#[repr(C)]
pub struct Entry { pub length: isize, pub owner: i32, pub changed: c_long }
