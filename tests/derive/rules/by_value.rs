// Records as arguments and results: the same bytes may travel in other registers.

/// Checks each mirror of `s`, which has the right layout, as the argument of a function.
macro_rules! passed {
    ($language:ident = $source:literal $({ $(#[$attribute:meta])* $keyword:ident $body:tt $argument:ident })*) => {$(
        const _: () = {
            #[derive(CLayout)] #[c_layout($language = $source, rename = "s")] $(#[$attribute])* $keyword S $body
            #[clayout::check($language = $source)]
            #[allow(clashing_extern_declarations)]
            unsafe extern "C" { fn f($argument: S); }
        };
    )*};
}

passed! { c = "struct s { float a; unsigned char b; }; void f(struct s);"
    { #[repr(C)] struct { a: f32, b: u8 } right }
    { #[repr(C)] struct { a: f32, b: u8, _pad: [u8; 3] } filler } //~ has a field in byte 5
    { #[repr(C)] struct { #[c_layout(layout_only)] a: u32, b: u8 } integer } //~ in byte 0
    { #[repr(C)] #[c_layout(prefix)] struct { a: f32 } prefix } //~ has size 4
}

passed! { c = "struct s { short a; unsigned char b; }; void f(struct s);"
    { #[repr(C)] struct { a: i16, b: u8, _pad: u8 } filler_among_integers }
    { #[repr(C)] #[c_layout(prefix)] struct { a: i16 } prefix } //~ has size 2
}

passed! { c = "struct s { short a; unsigned char b, c[4]; }; void f(struct s);"
    { #[repr(C)] struct { a: i16, b: u8, c: [u8; 4] } right }
}

passed! { c = "struct s { float a; unsigned char b, c; }; void f(struct s);"
    { #[repr(C)] #[c_layout(prefix)] struct { a: f32, b: u8 } same_size } //~ has padding in byte 5
}

passed! { c = "#include <stdint.h>\nunion s { float a; uint32_t b; }; void f(union s);"
    { #[repr(C)] union { a: f32, b: u32 } right }
    { #[repr(C)] union { a: f32 } only_float } //~ allow(opaque)
    { #[repr(C)] union { b: u32 } only_integer } //~ allow(opaque)
}

passed! { c = "struct s { struct { float x, y; } at; }; void f(struct s);"
    { #[repr(C)] struct { at: [f32; 2] } floats }
    { #[repr(C)] struct { at: [u32; 2] } integers } //~ in byte 0
}

passed! { c = "#include <stdint.h>\nstruct s { float a; uint32_t b : 3, c : 9; }; void f(struct s);"
    { #[repr(C)] struct { a: f32, #[c_layout(covers(b, c))] bits: u32 } right }
}

passed! { c = "struct s { short a; }; void f(struct s);"
    { #[repr(C)] struct { a: i16 } right }
    { #[repr(transparent)] struct { a: i16 } scalar } //~ is passed as a scalar
}

passed! { cpp = "struct s { ~s(); short a; }; extern \"C\" void f(s);"
    { #[repr(C)] struct { a: i16 } by_reference } //~ not trivially copyable
}

#[clayout::check(c = "#include <stdint.h>\nstruct s { uint32_t a; }; struct t { uint32_t b; }; void f(struct s); struct s g(void); void h(struct s);")]
mod others {
    #[repr(C)] struct T { b: u32 }
    unsafe extern "C" {
        fn f(_: u32); //~ argument 1 of `f` is an unsigned integer
        fn g() -> T; //~ the result of `g` is a mirror of `t`
    }
}
