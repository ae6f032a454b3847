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

// Unnamed records differ by their arrays, nested records and anonymous members.
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct s { struct { int v[2]; } x; };", rename = "s.x")]
struct Ints { v: [i32; 2] }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct spec { int a, b; }; struct s { struct { struct spec v; } x; };", rename = "s.x")]
struct HoldsSpec { v: Spec }
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "struct s { struct { union { int fd; }; } x; };", rename = "s.x")]
struct Descriptor { fd: i32 }

against! { c = "struct s { struct { int v[2]; } x; struct { int v[2][1]; } y; };"
    struct Dimensions { x: Ints, y: Ints } //~ `Dimensions::y` differs in kind
}

against! { c = "struct spec { int a, b; }; struct val { int a, us; };
                struct s { struct { struct spec v; } x; struct { struct val v; } y; };"
    struct Inner { x: HoldsSpec, y: HoldsSpec } //~ `Inner::y` differs in kind
}

against! { c = "struct s { struct { union { int fd; }; } x; struct { union { float gain; }; } y; };"
    struct Arms { x: Descriptor, y: Descriptor } //~ `Arms::y` differs in kind
}

// The mirror of a scalar or an array has its kind, unless that was waived.
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "typedef unsigned handle;")] struct Handle(u32);
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "typedef float vec2[2];")] struct Vec2([f32; 2]);
#[derive(CLayout)] #[repr(transparent)] #[c_layout(c = "typedef struct device *dev;")]
struct Dev(#[c_layout(layout_only)] usize);

against! { c = "struct s { unsigned id; float at[2], gain; struct { int a, b; } pair; void *dev; };"
    #[c_layout(portable)] struct Right { id: Handle, at: Vec2, gain: f32, pair: [i32; 2], dev: Dev }
    struct ForFloat { id: Handle, at: Vec2, gain: Handle, pair: [i32; 2], dev: Dev } //~ `ForFloat::gain` differs in kind
    struct ForRecord { id: Handle, at: Vec2, gain: f32, pair: Vec2, dev: Dev } //~ `ForRecord::pair` differs in kind
}

// An array may stand for a record that holds one kind of scalar.
against! { c = "struct v { float x, y; }; struct s { struct { struct v from, to; } line; struct { void *p, *q; } ends; };"
    #[c_layout(portable)] struct Flat { line: [f32; 4], ends: [*mut u8; 2] }
    struct InRows { line: [[f32; 2]; 2], ends: [usize; 2] }
    struct Doubles { line: [f64; 2], ends: [usize; 2] } //~ `Doubles::line` differs in kind
}

against! { c = "struct s { struct { float x; int y; } mixed; };"
    struct Floats { mixed: [f32; 2] } //~ differs in kind
}

// A first field may hold the record whose members C repeats at the start.
macro_rules! inheriting {
    ($($item:item)*) => {$(
        #[derive(CLayout)] #[repr(C)]
        #[c_layout(c = "struct head { short id, kind; }; struct other { short id, size; }; struct unsigned_head { unsigned short id, kind; };
                        struct node { short id, kind, depth; }; struct leaf { short id, kind, depth, value; };")]
        $item
    )*};
}

mod inherited {
    use super::*;
    inheriting! {
        pub struct Head { id: i16, kind: i16 }
        pub struct Other { id: i16, size: i16 }
        pub struct UnsignedHead { id: u16, kind: u16 }
        struct Node { parent: Head, depth: i16 }
        #[c_layout(strict)] struct Leaf { base: Node, value: i16 }
        #[c_layout(rename = "leaf")] struct Skipping { parent: Head, value: i16 } //~ no field for C's `short depth`
        #[c_layout(rename = "node")] struct OtherNames { parent: Other, depth: i16 } //~ has no namesake
        #[c_layout(rename = "node")] struct OtherKinds { parent: UnsignedHead, depth: i16 } //~ has no namesake
    }
    const _: () = {
        type Head = Other;
        inheriting! { #[c_layout(rename = "node")] struct Alias { parent: Head, depth: i16 } } //~ the start of C's `struct node` is the record `head`
    };
}
