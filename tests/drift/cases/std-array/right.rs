#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "std-array/decl.hpp")]
#[repr(C)]
pub struct Meter { pub peaks: [f32; 4], pub clips: core::sync::atomic::AtomicU32 }
