// Table pointers and bases.

against! { cpp = "struct s { virtual void a(); virtual void b(); static int n; void *p; };"
    struct Right { #[c_layout(vptr)] table: *const (), p: *mut () }
    struct Tuple(#[c_layout(vptr)] *const (), *mut ());
    struct Forgotten { p: *mut () } //~ add `#[c_layout(vptr)]
    struct Unmarked { table: *const (), p: *mut () } //~ mark it `#[c_layout(vptr)]`
    struct Filler { _table: usize, p: *mut () } //~ mark it `#[c_layout(vptr)]`
    struct Last { p: *mut (), #[c_layout(vptr)] table: *const () } //~ `Last::p` has offset 0
    struct Integer { #[c_layout(vptr)] table: usize, p: *mut () } //~ differs in kind
    struct Twice { #[c_layout(vptr)] a: *const (), #[c_layout(vptr)] b: *const (), p: *mut () } //~ no vtable pointer left
}

#[derive(CLayout)] #[repr(C)] #[c_layout(cpp = "struct A { int a; };")] struct A { a: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(cpp = "struct B { int b; };")] struct B { b: i32 }

against! { cpp = "struct A { int a; }; struct B { int b; }; struct Tag {}; struct s : Tag, A, B { int c; };"
    struct Flat { a: i32, b: i32, c: i32 }
    struct Tuple(i32, i32, i32);
    struct Bases { #[c_layout(base = "A")] x: A, #[c_layout(base = "B")] y: B, c: i32 }
    struct Mixed { #[c_layout(base = "Tag")] tag: (), a: i32, #[c_layout(base = "B")] y: B, c: i32 }
    struct Swapped { #[c_layout(base = "B")] y: B, #[c_layout(base = "A")] x: A, c: i32 } //~ `Swapped::y` has offset 0
    struct OtherMirror { #[c_layout(base = "A")] x: B, b: i32, c: i32 } //~ it is a mirror of `B`
    struct Unmarked { x: A, b: i32, c: i32 } //~ mark it `#[c_layout(base = "A")]`
    struct NoSuchBase { #[c_layout(base = "C")] x: A, b: i32, c: i32 } //~ has no base `C`
    struct Dropped { b: i32, c: i32 } //~ no field for
    struct SizedTag { #[c_layout(base = "Tag")] tag: u8, a: i32, b: i32, c: i32 } //~ it is empty
}

against! { cpp = "struct A { short v; }; struct s : A { short v; };"
    struct Qualified { #[c_layout(rename = "A::v")] inherited: i16, v: i16 }
    struct Hidden { v: i16, #[c_layout(rename = "A::v")] inherited: i16 } //~ `Hidden::v` has offset 0
}

#[derive(CLayout)] #[repr(C)] #[c_layout(cpp = "class Head { int w; bool a; };")]
struct Head { w: i32, a: bool }

#[cfg(not(target_env = "msvc"))]
against! { cpp = "class Head { int w; bool a; }; class s : Head { bool b; };"
    struct Flat { w: i32, a: bool, b: bool }
}

#[cfg(target_env = "msvc")]
against! { cpp = "class Head { int w; bool a; }; class s : Head { bool b; };"
    struct Whole { #[c_layout(base = "Head")] head: Head, b: bool }
    struct Flat { w: i32, a: bool, _tail: [u8; 3], b: bool }
}

against! { cpp = "class Head { int w; bool a; }; class s : Head { bool b; };"
    #[c_layout(portable("x86_64-unknown-linux-gnu"))]
    struct Whole { #[c_layout(base = "Head")] head: Head, b: bool } //~ its tail padding is reused
    #[c_layout(portable("x86_64-pc-windows-msvc"))]
    struct Flat { w: i32, a: bool, b: bool } //~ `Flat::b` has offset 5
}

#[derive(CLayout)] #[repr(C)] #[c_layout(cpp = "struct A { int a; }; struct M : A { int m; };")]
struct M { a: i32, m: i32 }

against! { cpp = "struct A { float z; }; struct M : A { int m; }; struct s { M v; };"
    struct OtherBase { v: M } //~ with different members
}

#[derive(CLayout)] #[repr(C)] #[c_layout(cpp = "struct V { void *v; }; struct Shared : virtual V {};")]
struct Shared { #[c_layout(vptr)] table: *const (), v: *mut () }

#[repr(C, align(32))] struct Far([u8; 32]);

against! { cpp = "struct V { void *v; }; struct Shared : virtual V {}; struct s : Shared { alignas(32) char far[32]; };"
    struct Flat { #[c_layout(vptr)] table: *const (), far: Far, v: *mut () }
    struct Whole { #[c_layout(base = "Shared")] base: Shared, far: Far, v: *mut () } //~ its virtual bases lie elsewhere
}
