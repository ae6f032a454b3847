// A field's kind, and what it shows through.

type Alias = u32;
macro_rules! word { () => { u32 }; }
trait Has { type Word; }
impl Has for () { type Word = u32; }

#[derive(CLayout)] #[repr(transparent)] struct Newtype(u32);
#[derive(CLayout)] #[repr(transparent)] struct Marked<T>(PhantomData<T>, u32, ());
#[derive(CLayout)] #[repr(transparent)] struct Generic<T>(UnsafeCell<T>);
#[derive(CLayout)] #[repr(transparent)] struct Borrowed<'a>(u32, PhantomData<&'a u8>);
#[repr(transparent)] struct Foreign<T>(T);

/// Each type must mirror the first C type, and not the second, which is as large.
macro_rules! only {
    ($right:literal $wrong:literal $($field:ident: $ty:ty,)*) => {$(
        against! { c = $right struct Right($ty); }
        against! { c = $wrong struct Wrong { #[c_layout(rename = "v")] $field: $ty } }
    )*};
}

only! { "struct s { unsigned v; };" "struct s { int v; };"
    plain: u32, //~ it is an unsigned integer, but C's `int v` is a signed integer
    alias: Alias, //~ differs in kind
    from_macro: word!(), //~ differs in kind
    projected: <() as Has>::Word, //~ differs in kind
    atomic: AtomicU32, //~ differs in kind
    cells: Cell<UnsafeCell<Alias>>, //~ differs in kind
    uninit: MaybeUninit<ManuallyDrop<Wrapping<u32>>>, //~ differs in kind
    non_zero: Option<NonZeroU32>, //~ differs in kind
    newtype: Newtype, //~ differs in kind
    marked: Marked<Foreign<u8>>, //~ differs in kind
    generic: Generic<Newtype>, //~ differs in kind
    borrowed: Borrowed<'static>, //~ differs in kind
}

type Callback = Option<unsafe extern "C" fn(*mut c_void, c_int) -> c_int>;
type Variadic = unsafe extern "C" fn(*const c_char, ...);
type Unwinding = extern "C-unwind" fn(c_int);

only! { "struct s { void *v; };" "#include <stdint.h>\nstruct s { uintptr_t v; };"
    raw: *const Foreign<(u8, char)>, //~ it is a pointer
    reference: Option<&'static mut u8>, //~ it is a pointer
    non_null: Option<NonNull<u8>>, //~ it is a pointer
    atomic: AtomicPtr<u8>, //~ it is a pointer
    spelled: Option<extern "C" fn(&u8) -> &u8>, //~ it is a pointer
    alias: Callback, //~ it is a pointer
    variadic: Variadic, //~ it is a pointer
    unwinding: Unwinding, //~ it is a pointer
    in_a_cell: Cell<Option<extern "C" fn(&u8)>>, //~ it is a pointer
}

only! { "struct s { float v; };" "struct s { int v; };"
    float: f32, //~ it is a float
}

only! { "struct s { _Bool v; };" "struct s { unsigned char v; };"
    plain: bool, //~ it is a bool
    atomic: AtomicBool, //~ it is a bool
}

only! { "struct s { unsigned v[2][3]; };" "struct s { unsigned v[3][2]; };"
    plain: [[u32; 3]; 2], //~ differs in kind
    wrapped: Cell<[[Alias; 3]; 2]>, //~ differs in kind
    opaque: [[Foreign<u32>; 3]; 2], //~ differs in kind
    wrapped_opaque: MaybeUninit<[[Foreign<u32>; 3]; 2]>, //~ differs in kind
    generic: Generic<[[u32; 3]; 2]>, //~ differs in kind
}

against! { c = "struct s { unsigned short v[4]; };"
    struct Signed { v: [i16; 4] } //~ differs in kind
    struct Wider { v: [u32; 2] } //~ differs in kind
    struct Scalar { v: u64 } //~ differs in kind
    struct Deeper { v: [[u16; 4]; 1] } //~ differs in kind
    struct Shorter { v: [u16; 3], _pad: u16 } //~ has size 6
}

against! { c = "struct s { char v[4], grid[2][2]; };"
    struct Bytes { v: [u8; 4], grid: [[u8; 2]; 2] }
    struct Chars { v: [c_char; 4], grid: [[c_char; 2]; 2] }
    struct Bools { v: [bool; 4], grid: [[u8; 2]; 2] } //~ differs in kind
}

against! { c = "struct s { signed char v[4]; };"
    struct Bytes { v: [u8; 4] } //~ differs in kind
}

mod own {
    #[repr(C)] pub struct Cell<T>(u32, core::marker::PhantomData<T>);
}

against! { c = "struct s { int v; };"
    struct OwnCell { v: own::Cell<[Foreign<u8>; 2]> }
    struct Opaque { v: Foreign<f32> }
    struct OpaqueAndSmall { v: Foreign<i16> } //~ has size 2
    struct Stated { #[c_layout(as = i32)] v: Foreign<i32> }
    struct StatedWrongly { #[c_layout(as = f32)] v: Foreign<f32> } //~ it is a float
    struct StatedOtherSize { #[c_layout(as = i32)] v: Foreign<i16> } //~ its `as` type `i32` has size 4
    struct StatedOtherAlignment { #[c_layout(as = i32)] v: [u8; 4] } //~ `StatedOtherAlignment` has alignment 1
    struct LayoutOnly { #[c_layout(layout_only)] v: f32 }
    struct LayoutOnlyUnsafe { #[c_layout(layout_only)] v: char }
    struct LayoutOnlySmall { #[c_layout(layout_only)] v: i16 } //~ has size 2
    struct Char { v: char } //~ not FFI-safe
    struct Array { v: [i32; 1] } //~ differs in kind
}

#[derive(CLayout)] #[repr(transparent)] #[c_layout(c = "typedef int fd;")]
struct Fd(i32);
#[derive(CLayout)] #[repr(transparent)] #[c_layout(c = "typedef int fd;", rename = "fd")]
struct UnsignedFd(u32); //~ differs in kind
#[derive(CLayout)] #[repr(transparent)] #[c_layout(c = "struct handle { void *raw; };")]
struct Handle(*mut u8);
#[derive(CLayout)] #[repr(transparent)] #[c_layout(c = "struct handle { void *raw; };", rename = "handle")]
struct IntegerHandle(usize); //~ differs in kind
