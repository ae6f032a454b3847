// Forms of Rust that trip derives up. Each has a wrong twin or a pin, so the check is seen to run.

#[repr(transparent)] struct Foreign<T>(T);
macro_rules! pointer_to { ($ty:ty) => { *mut $ty }; }

// `Self` outside an `impl`.
against! { c = "struct s { struct s *next, *last; unsigned char name[8]; };"
    struct Node { next: *mut Self, last: pointer_to!(Self), name: [u8; Self::N] }
    struct Hidden { next: Foreign<*mut Self>, last: Foreign<pointer_to!(Self)>, name: [Foreign<u8>; <Self>::N] }
    struct Stated { #[c_layout(as = *mut Self)] next: usize, last: NonNull<[Self; 2]>, name: [u8; 8] }
    struct Wrong { next: *mut Self, last: *mut Self, name: [u16; Self::N] } //~ has size 16
}

trait Named { const N: usize = 8; }
impl<T> Named for T {}

// Raw identifiers.
#[derive(CLayout)] #[r#repr(r#C)] #[c_layout(c = "struct loop { int fn, gen; };", field(r#fn, offset = 0))]
struct r#Loop { r#fn: i32, r#gen: u32 } //~ `Loop::gen` differs in kind
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "enum match { MATCH_IF, MATCH_ELSE };")] #[allow(non_camel_case_types)]
enum r#match { r#if, r#else = 2 } //~ `match::else` has value 2

// `cfg` is settled first.
against! { c = "struct s { short a; int b; };"
    struct Gone { #[cfg(any())] gone: u64, #[cfg(all())] a: i16, #[cfg_attr(all(), c_layout(rename = "b"))] c: i32 }
    #[c_layout(field(1, offset = 4))] struct Shifted(#[cfg(any())] u64, i16, i32);
    struct Needed { a: i16, #[cfg(any())] b: i32 } //~ no field for C's `int b`
    #[cfg_attr(all(), repr(packed))] struct Packed { a: i16, b: i32 } //~ has offset 2
}

// `repr` in pieces.
#[derive(CLayout)] #[repr(packed(2))] #[c_layout(size = 6, align = 2)] #[repr(C)] struct PackedFirst(u8, u32);
#[repr(C)] #[derive(CLayout)] #[c_layout(size = 8)] struct AboveTheDerive(u8, u32);
#[derive(CLayout)] #[repr(align(0x10), C,)] #[repr(align(2))] #[c_layout(size = 16)] struct Trailing(u8);
#[derive(CLayout)] #[repr(align(4))] struct AlignAlone(u8); //~ needs `#[repr(C)]`
#[derive(CLayout)] #[repr(packed)] struct PackedAlone(u8); //~ needs `#[repr(C)]`
#[derive(CLayout)] #[repr(Rust)] struct Rust(u8); //~ needs `#[repr(C)]`

// Other shapes.
alone! {
    #[c_layout(size = 0, align = 1)] struct Unit;
    #[c_layout(size = 0)] struct NoFields {}
    #[c_layout(size = 0)] struct NoElements();
    #[c_layout(size = 1)] pub struct PrivateInPublic(Foreign<u8>);
    #[c_layout(instance(PrivateInGeneric<u8>), size = 2)] pub struct PrivateInGeneric<T>(Foreign<T>, T);
    #[c_layout(size = 4)] #[non_exhaustive] struct Open(pub(crate) u32);
    #[c_layout(size = 3)] struct Lengths([u8; if true { 1 } else { 2 }], [Foreign<u8>; 1 << 1]);
    #[c_layout(size = 2)] struct Bounded(u16) where u16: Copy, for<'a> &'a u8: Sized;
    #[c_layout(instance(Calls<fn(u8) -> u8>), size = 1)] struct Calls<F: Fn(u8) -> u8>(u8, PhantomData<F>);
    struct Slice(u8, [u8]); //~ has no fixed size
    enum Fields { A(u8) }
}

#[allow(unused_parens)]
mod parenthesised {
    use super::*;

    against! { c = "struct s { void (*f)(void); short v[2][1]; };"
        struct Right { f: (Option<(extern "C" fn(&u8))>), v: ([([(Foreign<i16>); 1]); 2]) }
        struct Wrong { f: *mut u8, v: ([([(Foreign<i16>); 2]); 1]) } //~ differs in kind
    }
}

// The user's own primitives.
#[allow(non_camel_case_types)]
mod primitives {
    use super::CLayout;

    type u32 = f32;
    type u8 = char;
    struct usize;
    struct u64;
    struct i128;

    against! { c = "struct s { unsigned v; };"
        struct Renamed { v: u32 } //~ it is a float
    }
    // Beside a foreign type that has a primitive's name, the others keep their kinds.
    #[repr(C)] struct i16([i8; 2]);
    against! { c = "struct s { signed char v[2]; unsigned short w; };"
        struct Foreign { v: i16, w: u16 }
    }
    against! { c = "struct s { signed char v[2]; float w; };"
        struct KindBesideForeign { v: i16, w: i32 } //~ differs in kind
    }
    against! { c = "enum s { A };"
        #[c_layout(portable)] enum Enum { A }
    }
    alone! {
        #[c_layout(portable, size = 4)] struct Portable(u32); //~ cannot know the shape
        #[c_layout(instance(Pinned<i8>), size = size_of::<T>())] struct Pinned<T>(T);
    }
}

// What is deprecated draws no warning from the derive.
#[deprecated] type Old = i32;
#[derive(CLayout)] #[repr(C)] #[deprecated] #[c_layout(size = 4)] struct OldType(i32);
#[derive(CLayout)] #[repr(C)] #[deprecated] struct OldGeneric<T>(T);
#[derive(CLayout)] #[repr(transparent)] struct OldField(#[deprecated] i32, ());
#[derive(CLayout)] #[repr(C)] #[c_layout(c = "enum old_variant { A };")] enum OldVariant { #[deprecated] A }
#[derive(CLayout)] #[repr(C)] struct AllowedOld(#[allow(deprecated)] Old);
#[derive(CLayout)] #[repr(C)] #[expect(deprecated)] struct ExpectedOld(Old);
#[derive(CLayout)] #[deprecated] struct OldAndWrong(i32); //~ needs `#[repr(C)]`

#[forbid(deprecated)]
mod forbidden {
    #[derive(super::CLayout)] #[repr(C)] struct OldField(#[deprecated] i32);
    // A tool's attribute is no macro, so `offset_of!` need not name the field.
    #[derive(super::CLayout)] #[repr(C)] #[clippy::has_significant_drop] struct ForATool(#[deprecated] i32);
}

// C text stays text.
against! { c = r#"struct s { struct { int a; } v[sizeof "{}\"\\" / 5]; };"#
    struct Braces { v: f32 } //~ {}
}

// A check runs wherever the type is, used or not.
fn never_called<T>() {
    #[derive(CLayout)] #[repr(C)] #[c_layout(size = 2)] struct Local(u8); //~ is pinned to size 2
}

// A fragment keeps its precedence.
#[repr(C)] struct Bytes<const N: usize>([u8; N]);
macro_rules! doubled {
    ($n:expr, $ty:ty) => {
        against! { c = "struct s { unsigned char a[4], b[4], c[4], d[2]; void *p; };"
            struct Lengths { a: [u8; $n * 2], b: [Foreign<u8>; 8 / $n], c: Bytes<{ $n * $n }>, d: [u8; $n], p: Cell<Cell<$ty>> }
        }
        alone! {
            #[c_layout(size = $n << 2, align = 3 - $n)] struct Pins([u8; 4], #[c_layout(offset = 2 * $n)] [u8; 4]);
        }
    };
}
const _: () = { doubled!(1 + 1, *mut u8); };
const _: () = { doubled!(4 >> 1, &'static u8); };
