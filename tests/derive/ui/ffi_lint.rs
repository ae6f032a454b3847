use clayout::CLayout;

// rustc's lint runs only once there is no other error.
struct Unordered(u8, u32);

#[derive(CLayout)]
#[repr(C)]
struct Owned {
    name: String,
}

#[derive(CLayout)]
#[repr(C)]
struct Nested {
    inner: [Unordered; 2],
}

#[derive(CLayout)]
#[repr(C)]
struct Generic<T> {
    value: T,
    pair: (u8, u32),
}

#[repr(C)]
struct Empty;

#[derive(CLayout)]
#[repr(C)]
struct Accepted(
    *mut Unordered,
    Option<Box<u8>>,
    Empty,
    core::marker::PhantomPinned,
    #[c_layout(layout_only)] String,
);

fn main() {}
