#![allow(nonstandard_style, dead_code)]

use core::ffi::c_char;

pub type Entry = Option<unsafe extern "C" fn()>;
pub type Lookup = Option<unsafe extern "C" fn(*const c_char) -> Entry>;

#[derive(clayout::CLayout)]
#[c_layout(header = "callback-arity/decl.h", strict)]
#[repr(C)]
pub struct Loader { pub lookup: Lookup }
