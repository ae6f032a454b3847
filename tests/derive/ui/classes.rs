use clayout::CLayout;

#[derive(CLayout)]
#[c_layout(cpp = "struct Forgotten { virtual void f(); int a; };")]
#[repr(C)]
struct Forgotten {
    a: i32,
}

#[derive(CLayout)]
#[c_layout(cpp = "struct Unmarked { virtual void f(); int a; };")]
#[repr(C)]
struct Unmarked {
    table: *const (),
    a: i32,
}

#[derive(CLayout)]
#[c_layout(cpp = "struct Plain { int a; };")]
#[repr(C)]
struct Plain {
    #[c_layout(vptr)]
    table: *const (),
    a: i32,
}

#[derive(CLayout)]
#[c_layout(cpp = "class A { int w; char a; };")]
#[repr(C)]
struct A {
    w: i32,
    a: i8,
}

#[derive(CLayout)]
#[c_layout(cpp = "class A { int w; char a; }; class Reused : A { char b; };")]
#[repr(C)]
struct Reused {
    #[c_layout(base = "A")]
    base: A,
    b: i8,
}

#[derive(CLayout)]
#[c_layout(cpp = "class A { int w; char a; }; class Holder : A { int b; };")]
#[repr(C)]
struct Holder {
    parent: A,
    b: i32,
}

#[derive(CLayout)]
#[c_layout(cpp = "struct Node { int a; }; struct Leaf : Node {};")]
#[repr(C)]
struct Leaf {
    #[c_layout(base = "Nod")]
    node: i32,
}

#[derive(CLayout)]
#[c_layout(cpp = "struct Tag {}; struct Tagged : Tag { int a; };")]
#[repr(C)]
struct Tagged {
    #[c_layout(base = "Tag")]
    tag: u8,
    a: i32,
}

#[derive(CLayout)]
#[c_layout(cpp = "struct L { int v; }; struct R { int v; }; struct Both : L, R {};")]
#[repr(C)]
struct Both {
    v: i32,
    #[c_layout(rename = "R::v")]
    right: i32,
}

fn main() {}
