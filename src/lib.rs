//! Compile-time layout checks for FFI mirrors.
#![no_std]
