//! The limits on input hold where users meet them: in the unoptimised macro, on rustc's stack, and
//! in 2 GiB of address space, a cap that only Linux enforces.

#![cfg(target_os = "linux")]

mod encodings;
mod invalid;
mod long;
mod memory;
mod nesting;
mod runaway;
mod support;
