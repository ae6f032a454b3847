#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "filler-by-value/decl.h")]
pub mod ffi {
    #[repr(C)]
    pub struct Sample {
        pub at: f64,
        pub level: f32,
        _pad: [u8; 4],
    }
    unsafe extern "C" {
        pub fn sample_scale(it: Sample);
    }
}
