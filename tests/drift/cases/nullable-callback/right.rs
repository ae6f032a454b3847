#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "nullable-callback/decl.h")]
pub mod ffi {
    #[allow(unused_imports)]
    use core::ffi::*;

    #[repr(C)]
    pub struct PumpHooks {
        pub state: *mut c_void,
        pub on_idle: Option<unsafe extern "C" fn(*mut c_void)>,
    }
}
