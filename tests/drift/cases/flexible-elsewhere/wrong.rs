#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "flexible-elsewhere/decl.h")]
#[repr(C)]
pub struct List { pub count: i32, pub kind: core::ffi::c_char, pub items: Tail<u8> }

#[repr(C)]
pub struct Tail<T>([T; 0]);
