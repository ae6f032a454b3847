#![allow(nonstandard_style, dead_code)]

#[repr(transparent)]
pub struct RW<T>(T);
#[repr(transparent)]
pub struct RO<T>(T);

#[derive(clayout::CLayout)]
#[c_layout(header = "register-wrappers/decl.h", strict, wrappers(RW, RO))]
#[repr(C)]
pub struct Timer { pub control: RW<u32>, pub count: RO<f32>, pub compare: [RW<u16>; 2] }
