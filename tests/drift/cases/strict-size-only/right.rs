#![allow(nonstandard_style, dead_code)]

#[repr(transparent)]
pub struct Reg<T>(T);

#[derive(clayout::CLayout)]
#[c_layout(header = "strict-size-only/decl.h", strict)]
#[repr(C)]
pub struct Port { #[c_layout(as = u32)] pub control: Reg<u32> }
