#![no_std]

use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(c = "struct point { int x, y; };")]
#[repr(C)]
pub struct Point {
    x: i32,
    y: i32,
}

#[derive(CLayout)]
#[c_layout(size = 16, no_padding)]
#[repr(C)]
pub struct Label<'a>(&'a u8, Point);

#[derive(CLayout)]
#[c_layout(c = "enum side { SIDE_LEFT };")]
#[repr(C)]
pub enum Side {
    Left,
}
