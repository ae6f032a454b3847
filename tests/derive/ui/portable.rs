use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(c = "struct ticket { long number; };", portable)]
#[repr(C)]
struct Ticket {
    number: i64,
}

#[derive(CLayout)]
#[c_layout(portable, size = 8)]
#[repr(C)]
struct Pinned(*const u8);

#[derive(CLayout)]
#[c_layout(
    c = "struct socket { int fd;\n#ifdef _WIN32\nint event;\n#endif\n};",
    portable
)]
#[repr(C)]
struct Socket {
    fd: i32,
}

type Number = core::ffi::c_long;

#[derive(CLayout)]
#[c_layout(portable)]
#[repr(C)]
struct Aliased {
    number: Number,
}

#[derive(CLayout)]
#[c_layout(portable)]
#[repr(C)]
struct Conditional {
    a: u8,
    #[cfg(windows)]
    b: u8,
}

#[derive(CLayout)]
#[repr(C)]
struct Inner {
    a: u8,
    #[cfg(windows)]
    b: u8,
}

#[derive(CLayout)]
#[c_layout(portable)]
#[repr(C)]
struct Outer {
    inner: Inner,
}

#[derive(CLayout)]
#[c_layout(portable("x86_64-pc-windows-mscv"))]
#[repr(C)]
struct UnknownTarget(u8);

fn main() {}
