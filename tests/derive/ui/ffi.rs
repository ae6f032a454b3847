use clayout::CLayout;

#[derive(CLayout)]
#[repr(C)]
struct Wide {
    name: *const core::ffi::CStr,
}

#[derive(CLayout)]
#[c_layout(c = "struct tagged { void *next; };")]
#[repr(C)]
struct Tagged {
    next: Option<*mut u8>,
}

#[derive(CLayout)]
#[c_layout(c = "struct letter { unsigned code; };")]
#[repr(C)]
struct Letter {
    code: char,
}

#[derive(CLayout)]
#[repr(C)]
struct RustAbi {
    callback: Option<fn()>,
}

#[derive(CLayout)]
#[repr(C)]
struct Shared<T> {
    value: T,
    name: &'static str,
}

fn main() {}
