use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(c = "struct unordered { char a; int b; };")]
struct Unordered {
    a: u8,
    b: i32,
}

// Code that uses a refused type draws no error of its own.
const SIZE: usize = Unordered::LAYOUT.size();

#[derive(CLayout)]
#[c_layout(no_padding, portable)]
#[repr(C)]
struct Outer(Unordered);

#[derive(CLayout)]
enum Unsized {
    A,
}

#[derive(CLayout)]
enum Never {}

#[derive(CLayout)]
#[c_layout(c = "struct tagged { enum { SOME } tag; union { short some; }; };")]
#[repr(C)]
enum Tagged {
    Some(u8),
}

#[derive(CLayout)]
#[repr(C)]
struct Tail {
    length: u8,
    bytes: [u8],
}

#[derive(CLayout)]
#[c_layout(size = 4)]
#[repr(C)]
struct Generic<T>(T);

#[derive(CLayout)]
#[c_layout(instance(Plain))]
#[repr(C)]
struct Plain(u8);

#[derive(CLayout)]
#[c_layout(instance(u8))]
#[repr(C)]
struct OtherInstance<T>(T);

#[derive(CLayout)]
#[c_layout(instance(Nested<u8>, instance(Nested<u8>)))]
#[repr(C)]
struct Nested<T>(T);

fn main() {}
