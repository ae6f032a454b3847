#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "filler-renumbered/decl.h")]
#[repr(C)]
pub struct Slot { pub a: core::ffi::c_char, _pad1: [u8; 3], pub b: f32, pub c: core::ffi::c_char, _pad2: [u8; 3] }
