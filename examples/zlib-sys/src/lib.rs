//! Bindings to a part of zlib. The crate builds only if they all match the installed `zlib.h`.

#![no_std]
#![allow(non_camel_case_types)]

pub use ffi::*;

#[clayout::check(probe = "zlib")]
pub mod ffi {
    use core::ffi::{c_char, c_int, c_uint, c_ulong, c_void};

    pub type alloc_func = Option<unsafe extern "C" fn(*mut c_void, c_uint, c_uint) -> *mut c_void>;
    pub type free_func = Option<unsafe extern "C" fn(*mut c_void, *mut c_void)>;

    /// What zlib keeps to itself.
    pub enum internal_state {}

    /// The state of a compression or decompression.
    #[derive(Default)]
    #[repr(C)]
    pub struct z_stream {
        pub next_in: *const u8,
        pub avail_in: c_uint,
        pub total_in: c_ulong,
        pub next_out: *mut u8,
        pub avail_out: c_uint,
        pub total_out: c_ulong,
        pub msg: *const c_char,
        pub state: *mut internal_state,
        pub zalloc: alloc_func,
        pub zfree: free_func,
        pub opaque: *mut c_void,
        pub data_type: c_int,
        pub adler: c_ulong,
        pub reserved: c_ulong,
    }

    /// What a gzip file says about its content.
    #[derive(Default)]
    #[repr(C)]
    pub struct gz_header {
        pub text: c_int,
        pub time: c_ulong,
        pub xflags: c_int,
        pub os: c_int,
        pub extra: *mut u8,
        pub extra_len: c_uint,
        pub extra_max: c_uint,
        pub name: *mut u8,
        pub name_max: c_uint,
        pub comment: *mut u8,
        pub comm_max: c_uint,
        pub hcrc: c_int,
        pub done: c_int,
    }

    pub const Z_OK: c_int = 0;
    pub const Z_STREAM_END: c_int = 1;
    pub const Z_FINISH: c_int = 4;
    pub const Z_DEFLATED: c_int = 8;
    pub const Z_DEFAULT_COMPRESSION: c_int = -1;
    pub const Z_DEFAULT_STRATEGY: c_int = 0;

    unsafe extern "C" {
        pub safe fn zlibVersion() -> *const c_char;

        pub fn deflateInit2_(
            stream: *mut z_stream,
            level: c_int,
            method: c_int,
            window_bits: c_int,
            mem_level: c_int,
            strategy: c_int,
            version: *const c_char,
            stream_size: c_int,
        ) -> c_int;
        pub fn deflateSetHeader(stream: *mut z_stream, header: *mut gz_header) -> c_int;
        pub fn deflate(stream: *mut z_stream, flush: c_int) -> c_int;
        pub fn deflateEnd(stream: *mut z_stream) -> c_int;

        pub fn inflateInit2_(
            stream: *mut z_stream,
            window_bits: c_int,
            version: *const c_char,
            stream_size: c_int,
        ) -> c_int;
        pub fn inflateGetHeader(stream: *mut z_stream, header: *mut gz_header) -> c_int;
        pub fn inflate(stream: *mut z_stream, flush: c_int) -> c_int;
        pub fn inflateEnd(stream: *mut z_stream) -> c_int;
    }
}
