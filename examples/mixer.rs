//! Mirrors a small C API and prints its layouts: `cargo run --example mixer`.
//!
//! Change a field here or a member in `include/mixer.h`, and this no longer builds.

use core::ffi::{c_char, c_long, c_uint};

use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(header = "examples/include/mixer.h", portable)]
#[repr(C)]
pub struct MixerSlot {
    pub enabled: bool,
    pub serial: c_long,
    pub channel: c_char,
}

#[derive(CLayout)]
#[c_layout(header = "examples/include/mixer.h")]
#[repr(C)]
pub enum MixerLayout {
    Mono = 1,
    Stereo,
    Surround = 6,
}

#[derive(CLayout)]
#[c_layout(header = "examples/include/mixer.h")]
#[repr(C)]
pub struct MixerConfig {
    pub name: [u8; 13],
    pub layout: MixerLayout,
    #[c_layout(covers(muted, priority))]
    pub flags: c_uint,
    /// One arm stands for the anonymous union.
    pub gain: f32,
    pub slots: [MixerSlot; 2],
    pub on_clip: Option<extern "C" fn(slot: *const MixerSlot)>,
}

fn main() {
    for layout in [MixerSlot::LAYOUT, MixerLayout::LAYOUT, MixerConfig::LAYOUT] {
        println!("{layout}\n");
    }
}
