//! Compresses and restores a text, and a gzip header, through the checked structs.

use std::ffi::{CStr, c_int};

use clayout::CLayout;
use zlib_sys::*;

/// The largest window, plus 16 for the gzip format.
const GZIP_WINDOW_BITS: c_int = 15 + 16;
const MEMORY_LEVEL: c_int = 8;
const STREAM_SIZE: c_int = size_of::<z_stream>() as c_int;
const BUFFER_SIZE: usize = 1 << 16;

fn main() {
    println!("{}\n{}", z_stream::LAYOUT, gz_header::LAYOUT);

    let text = b"A mirror is only as good as its layout. ".repeat(100);
    let mut name = *b"mirror.txt\0";
    let mut written = gz_header {
        time: 1_700_000_000,
        name: name.as_mut_ptr(),
        ..gz_header::default()
    };
    // SAFETY: `name` ends in a zero, and outlives the call.
    let compressed = unsafe { compress(&text, &mut written) };

    let mut name_read = [0; 32];
    let mut read = gz_header {
        name: name_read.as_mut_ptr(),
        name_max: name_read.len() as _,
        ..gz_header::default()
    };
    // SAFETY: `name_read` has room for `name_max` bytes, and outlives the call.
    let restored = unsafe { restore(&compressed, &mut read) };

    let name_read = CStr::from_bytes_until_nul(&name_read).expect("the name fits");
    assert_eq!(restored, text);
    assert_eq!((read.done, read.time), (1, written.time));
    assert_eq!(name_read.to_bytes_with_nul(), name);
    println!(
        "{name_read:?}: {} bytes, compressed to {} and restored",
        text.len(),
        compressed.len()
    );
}

/// # Safety
///
/// The pointers in `header` must be valid as `deflateSetHeader` asks.
unsafe fn compress(input: &[u8], header: &mut gz_header) -> Vec<u8> {
    let mut output = vec![0; BUFFER_SIZE];
    let mut state = new_stream(input, &mut output);
    let stream = &raw mut state;
    // SAFETY: the stream stays in place until its end, and so do its buffers.
    unsafe {
        let started = deflateInit2_(
            stream,
            Z_DEFAULT_COMPRESSION,
            Z_DEFLATED,
            GZIP_WINDOW_BITS,
            MEMORY_LEVEL,
            Z_DEFAULT_STRATEGY,
            zlibVersion(),
            STREAM_SIZE,
        );
        assert_eq!(started, Z_OK);
        assert_eq!(deflateSetHeader(stream, header), Z_OK);
        assert_eq!(deflate(stream, Z_FINISH), Z_STREAM_END);
        assert_eq!(deflateEnd(stream), Z_OK);
    }
    output.truncate(state.total_out as usize);
    output
}

/// # Safety
///
/// The pointers in `header` must be valid as `inflateGetHeader` asks.
unsafe fn restore(input: &[u8], header: &mut gz_header) -> Vec<u8> {
    let mut output = vec![0; BUFFER_SIZE];
    let mut state = new_stream(input, &mut output);
    let stream = &raw mut state;
    // SAFETY: the stream stays in place until its end, and so do its buffers.
    unsafe {
        let started = inflateInit2_(stream, GZIP_WINDOW_BITS, zlibVersion(), STREAM_SIZE);
        assert_eq!(started, Z_OK);
        assert_eq!(inflateGetHeader(stream, header), Z_OK);
        assert_eq!(inflate(stream, Z_FINISH), Z_STREAM_END);
        assert_eq!(inflateEnd(stream), Z_OK);
    }
    output.truncate(state.total_out as usize);
    output
}

fn new_stream(input: &[u8], output: &mut [u8]) -> z_stream {
    z_stream {
        next_in: input.as_ptr(),
        avail_in: input.len().try_into().expect("the input is small"),
        next_out: output.as_mut_ptr(),
        avail_out: output.len().try_into().expect("the buffer is small"),
        ..z_stream::default()
    }
}
