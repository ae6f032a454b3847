// An attribute macro below the derive may rewrite the type. Here each type is written as such a
// macro would leave it, and the derive's second step is handed what it saw before.

#[repr(C)]
struct Reordered {
    b: u8,
    a: u8,
}

clayout::__private::expand! { clayout "x86_64-unknown-linux-gnu" "64" "little" {
    #[c_layout(c = "struct reordered { unsigned char a, b; };")]
    #[reorder]
    #[repr(C)]
    struct Reordered { a: u8, b: u8 }
} }

#[repr(C)]
struct Grown {
    a: u8,
    added: u32,
}

clayout::__private::expand! { clayout "x86_64-unknown-linux-gnu" "64" "little" {
    #[grow]
    #[repr(C)]
    struct Grown { a: u8 }
} }

#[repr(C)]
struct Lanes([f32; 4]);

// As on nightly Rust.
clayout::__private::expand! { clayout "x86_64-unknown-linux-gnu" "64" "little" {
    #[repr(simd)]
    struct Lanes([f32; 4]);
} }

fn main() {}
