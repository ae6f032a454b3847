#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "prefixed-names/decl.h", c_prefix = "Gx")]
pub mod ffi {
    #[allow(unused_imports)]
    use core::ffi::*;

    #[repr(transparent)]
    pub struct Format(pub i32);
    impl Format {
        pub const R8: Self = Self(9);
        pub const R16: Self = Self(70);
    }
    #[repr(C)]
    pub struct Image {
        pub format: Format,
        pub ty: c_int,
    }
}
