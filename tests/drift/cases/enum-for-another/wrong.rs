#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "enum-for-another/decl.h")]
#[repr(u8)]
pub enum Mode { A = 1, B }

#[derive(clayout::CLayout)]
#[c_layout(header = "enum-for-another/decl.h")]
#[repr(u8)]
pub enum Kind { X = 7, Y }

#[derive(clayout::CLayout)]
#[c_layout(header = "enum-for-another/decl.h")]
#[repr(C)]
pub struct Job { pub mode: Kind }
