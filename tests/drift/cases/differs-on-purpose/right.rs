#![allow(nonstandard_style, dead_code)]

#[clayout::check(header = "differs-on-purpose/decl.h", item(handler_t, skip = "also holds small numbers"))]
pub mod ffi {
    use core::ffi::{c_int, c_void};

    type helper_int = c_int;
    pub type handler_t = usize;
    pub type tick_fn = unsafe extern "C" fn(*mut c_void) -> c_int;
    pub const TICK_FAST: c_int = 2;
    pub const TICK_LIMIT: c_int = 5;
    #[repr(C)]
    pub struct ticker {
        pub tick: Option<tick_fn>,
    }
}
