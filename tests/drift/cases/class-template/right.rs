#![allow(nonstandard_style, dead_code)]

#[derive(clayout::CLayout)]
#[c_layout(header = "class-template/decl.hpp", rename = "List<short>")]
#[repr(C)]
pub struct Indices { pub size: i32, pub capacity: i32, pub data: *mut i16 }

#[derive(clayout::CLayout)]
#[c_layout(header = "class-template/decl.hpp")]
#[repr(C)]
pub struct Mesh { #[c_layout(rename = "origin.at")] pub origin: [f32; 3], pub indices: Indices }
