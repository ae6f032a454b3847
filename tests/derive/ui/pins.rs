use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(size = 5)]
#[repr(C)]
struct Size(u8, u32);

#[derive(CLayout)]
#[c_layout(align = 8)]
#[repr(C)]
struct Align(u8, u32);

#[derive(CLayout)]
#[repr(C)]
struct Offset {
    a: u8,
    #[c_layout(offset = 1)]
    b: u32,
}

#[derive(CLayout)]
#[c_layout(no_padding)]
#[repr(C)]
struct Hole {
    a: u8,
    b: u32,
}

#[derive(CLayout)]
#[c_layout(no_padding)]
#[repr(C)]
struct Tail {
    a: u32,
    b: u8,
}

#[derive(CLayout)]
#[c_layout(no_padding)]
#[repr(C)]
union Arms {
    a: u32,
    b: u8,
}

#[derive(CLayout)]
#[c_layout(no_padding)]
#[repr(C)]
struct Nested {
    inner: Size,
}

#[repr(transparent)]
struct Foreign(u32);

#[derive(CLayout)]
#[c_layout(no_padding)]
#[repr(C)]
struct Opaque {
    inner: Foreign,
}

#[derive(CLayout)]
#[repr(C)]
struct Stated {
    #[c_layout(as = u16)]
    inner: Foreign,
}

#[derive(CLayout)]
#[c_layout(size = 4, instance(Instance<u32>), instance(Instance<u16>))]
#[repr(C)]
struct Instance<T>(T);

fn main() {}
