#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "tagged-union/decl.h")]
#[repr(C)]
pub enum Shape { Dot, Circle(f32), Rect { width: f32, height: f32 } }
