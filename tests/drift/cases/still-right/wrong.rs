#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "still-right/decl.h")]
#[repr(C)]
pub struct Tuned { pub gain: i32 }

#[derive(clayout::CLayout)]
#[c_layout(header = "still-right/decl.h")]
#[repr(C)]
pub enum Key { None, Up }

#[derive(clayout::CLayout)]
#[c_layout(header = "still-right/decl.h")]
#[repr(C)]
pub struct Log { pub count: i32, pub kind: core::ffi::c_char, pub pinned: core::marker::PhantomPinned }

#[derive(clayout::CLayout)]
#[c_layout(header = "still-right/decl.h")]
#[repr(C)]
pub struct DmaDesc { pub next: f32 }
