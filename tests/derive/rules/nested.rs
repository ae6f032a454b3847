// A nested mirror must have been checked against the member's own type.

#[derive(CLayout, Clone, Copy)] #[repr(C)] #[c_layout(c = "struct spec { int a, b; };")]
struct Spec { a: i32, b: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct val { int a, b; };")]
struct Val { a: i32, b: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct spec { int b, a; };", rename = "spec")]
struct OlderSpec { b: i32, a: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct spec { int a, b; };", rename = "spec", prefix)]
struct SpecPrefix { a: i32 }
#[derive(CLayout)] #[repr(transparent)] struct Wrapped<T>(T);
#[derive(CLayout)] #[repr(C)] struct Unchecked { x: f32, y: f32 }
#[repr(C)] struct Foreign { x: f32, y: f32 }

against! { c = "typedef struct spec { int a, b; } spec_t; struct s { const spec_t v; };"
    struct Right { v: Spec }
    struct InWrappers { v: Wrapped<Cell<Spec>> }
    struct WithoutSource { v: Unchecked }
    struct WithoutDerive { v: Foreign }
    struct Blob { v: [u32; 2] }
    struct Other { v: Val } //~ it is a mirror of `val`
    struct OtherInWrappers { v: Wrapped<MaybeUninit<Val>> } //~ it is a mirror of `val`
    struct Namesake { v: OlderSpec } //~ with different members
    struct Prefix { v: SpecPrefix, _rest: u32 } //~ has size 4
    struct Floats { v: [f32; 2] } //~ differs in kind
    struct Scalar { v: u64 } //~ differs in kind
    struct Array { v: [Spec; 1] } //~ differs in kind
    struct Waived { #[c_layout(layout_only)] v: Val }
}

against! { c = "struct spec { int a, b; }; struct s { struct spec v[2]; };"
    struct Right { v: [Spec; 2] }
    struct Blobs { v: [[i32; 2]; 2] }
    struct Other { v: [Val; 2] } //~ a mirror of `val`
}

against! { c = "struct s { int v[2]; };"
    struct RecordForArray { v: Spec } //~ it is a mirror of `spec`
}

against! { c = "struct spec; struct s { struct spec *v; };"
    struct PointeeIsFree { v: *mut Val }
}

#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct s { struct { int a; } x; struct { float b; } y; };", rename = "s.x")]
struct UnnamedX { a: i32 }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct s { struct { int a; } x; struct { float b; } y; };", rename = "s.y")]
struct UnnamedY { b: f32 }

against! { c = "struct s { struct { int a; } x; struct { float b; } y; };"
    struct Right { x: UnnamedX, y: UnnamedY }
    struct Crossed { x: UnnamedY, y: UnnamedX } //~ `Crossed::x` differs in kind
}
