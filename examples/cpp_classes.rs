//! Mirrors the C++ classes of `include/scene.hpp`, and prints their layouts.
//!
//! ```text
//! cargo run --example cpp_classes
//! ```

use core::ffi::c_void;

use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "examples/include/scene.hpp")]
#[repr(u8)]
pub enum Layer {
    Back,
    Middle,
    Front,
}

#[derive(CLayout)]
#[c_layout(header = "examples/include/scene.hpp")]
#[repr(C)]
pub struct Point {
    pub x: f32,
    pub y: f32,
}

/// A class with virtual functions starts with a pointer to their table.
#[derive(CLayout)]
#[c_layout(header = "examples/include/scene.hpp")]
#[repr(C)]
pub struct Node {
    #[c_layout(vptr)]
    pub vptr: *const c_void,
    pub id: u32,
    pub layer: Layer,
}

/// GCC and Clang put `is_flipped` in the tail padding of `Node`. A `Node` field would cover those
/// bytes, so the inherited members are listed flat.
#[derive(CLayout)]
#[c_layout(header = "examples/include/scene.hpp")]
#[repr(C)]
pub struct Sprite {
    #[c_layout(vptr)]
    pub vptr: *const c_void,
    pub id: u32,
    pub layer: Layer,
    #[cfg(target_env = "msvc")]
    pub _node_padding: [u8; 3],
    pub is_flipped: bool,
    pub frames: [u16; 4],
}

/// No compiler puts anything within a `Point`, so it can be a field.
#[derive(CLayout)]
#[c_layout(header = "examples/include/scene.hpp")]
#[repr(C)]
pub struct Anchor {
    #[c_layout(base = "Point")]
    pub point: Point,
    pub node: *const Node,
}

fn main() {
    for layout in [Node::LAYOUT, Sprite::LAYOUT, Anchor::LAYOUT] {
        println!("{layout}");
    }
}
