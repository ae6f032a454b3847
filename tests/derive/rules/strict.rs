// What `strict` compares beyond a layout: pointees, callbacks, null and foreign types.

/// Checks each field, alone in a struct, against the member `v` of `struct s`.
macro_rules! fields {
    ($source:literal $($(#[$option:meta])* $field:ident: $ty:ty,)*) => {$(
        against! { c = $source #[c_layout(strict)] struct S { #[c_layout(rename = "v")] $(#[$option])* $field: $ty } }
    )*};
}

type Shorts = *const i16;
type Ints = *const i32;
#[repr(C)] struct Foreign<T>(T);
enum Nothing {}
#[derive(CLayout)] #[repr(transparent)] struct Newtype(Shorts);
#[derive(CLayout)] #[repr(transparent)] struct Generic<T>(Option<NonNull<T>>, PhantomData<T>);

fields! { "struct s { const short *v; };"
    plain: *const i16,
    alias: Shorts,
    reference: Option<&'static i16>,
    non_null: Option<NonNull<i16>>,
    wrapped: Cell<MaybeUninit<Shorts>>,
    newtype: Newtype,
    generic: Generic<i16>,
    void: *const c_void,
    uninit: *const MaybeUninit<i16>,
    foreign: *const Foreign<u16>,
    no_size: *const Nothing,
    #[c_layout(allow(mutability))] waived: *mut i16,
    #[c_layout(allow(non_null))] never_null: &'static i16,
    #[c_layout(as = Shorts)] stated: Foreign<usize>,
    #[c_layout(allow(opaque))] by_size: Foreign<usize>,
    #[c_layout(layout_only)] number: usize,
    wide: *const i32, //~ the pointee of `S::wide` has size 4, but in C's `const short *v` it has size 2
    wide_alias: Ints, //~ has size 4
    wide_generic: Generic<i32>, //~ has size 4
    wide_foreign: *const Foreign<u32>, //~ has size 4
    unsigned: *const u16, //~ is an unsigned integer, but in C's `const short *v` it is a signed integer
    deeper: *const *const i16, //~ the pointee of `S::deeper`
    mutable: *mut i16, //~ points to mutable data, but C's `const short *v` points to `const`
    mutable_void: *mut c_void, //~ allow(mutability)
    bare: &'static i16, //~ cannot be null
    bare_non_null: NonNull<i16>, //~ allow(non_null)
    opaque: Foreign<usize>, //~ allow(opaque)
    function: Option<extern "C" fn()>, //~ is a function pointer, but C's `const short *v` is a pointer to data
    #[c_layout(allow(mutability))] waived_but_wide: *mut i32, //~ has size 4
}

fields! { "struct s { char *const *v; };"
    signed: *const *mut i8,
    unsigned: *const *mut u8,
    void: *const c_void,
    inner_void: *const *mut c_void,
    inner_const: *const *const c_char, //~ the pointee of `S::inner_const` points to `const`
    shallow: *const c_char, //~ the pointee of `S::shallow` has size 1
}

fields! { "struct s { void *v; };"
    any: *mut u64,
    deep: *mut *const u8,
    function: Option<unsafe extern "C" fn()>, //~ is a function pointer
}

fields! { "struct s { const short *v[2]; };"
    spelled: [*const i16; 2],
    of_aliases: [Shorts; 2],
    wide: [Ints; 2], //~ the pointee of each element of `S::wide` has size 4
    bare: [&'static i16; 2], //~ each element of `S::bare` cannot be null
}

fields! { "struct s { union { short *a; signed char *b; } v; };"
    first: *mut i16,
    second: *mut i8,
    neither: *mut i32, //~ has size 4
}

// Callbacks.

type Right = unsafe extern "C" fn(*const i16, u8) -> i16;
type Borrowing = Option<for<'a> extern "C" fn(&'a i16, u8) -> i16>;
type WrongBorrow = Option<extern "C" fn(&i32, u8) -> i16>;
type Short = Option<extern "C" fn(&i16) -> i16>;
type OfRust = Option<fn(&i16, u8) -> i16>;
type Variadic = Option<unsafe extern "C" fn(*const i16, u8, ...) -> i16>;
type Diverges = Option<extern "C" fn(*const i16, u8) -> !>;

fields! { "struct s { short (*v)(const short *, unsigned char); };"
    spelled: Option<unsafe extern "C" fn(Shorts, u8) -> i16>,
    unwinding: Option<extern "C-unwind" fn(Shorts, u8) -> i16>,
    lifetimes: Option<for<'a> extern "C" fn(Option<&'a i16>, u8) -> i16>,
    alias: Option<Right>,
    borrowing: Borrowing,
    bare: Right, //~ cannot be null
    wrong_borrow: WrongBorrow, //~ the pointee of argument 1 of `S::wrong_borrow` has size 4
    short: Short, //~ `S::short` takes 1 argument, but C's `short (*v)(const short *, unsigned char)` takes 2 arguments
    long: Option<extern "C" fn(Shorts, u8, u8) -> i16>, //~ takes 3 arguments
    variadic: Variadic, //~ takes 2 arguments and `...`
    of_rust: OfRust, //~ is `extern "Rust"`
    sign: Option<extern "C" fn(Shorts, i8) -> i16>, //~ argument 2 of `S::sign` is a signed integer
    no_result: Option<extern "C" fn(Shorts, u8)>, //~ the result of `S::no_result` has size 0
    diverges: Diverges, //~ the result of `S::diverges` is `!`
    data: *mut c_void, //~ is a pointer to data
    data_alias: Shorts, //~ is a function pointer
}

type Inner = Option<extern "C" fn(&mut i16)>;
type Outer = Option<extern "C" fn(Inner) -> Inner>;
type WrongInner = Option<extern "C" fn(&i16)>;
type WrongOuter = Option<extern "C" fn(Inner) -> WrongInner>;

fields! { "typedef void (*inner)(short *); struct s { inner (*v)(inner); };"
    nested: Outer,
    wrong: WrongOuter, //~ argument 1 of the result of `S::wrong` points to `const`
}

fields! { "struct s { void (*v)(); };"
    none: Option<extern "C" fn()>,
    #[c_layout(allow(opaque))] waived: Option<extern "C" fn(c_int)>,
    some: Option<extern "C" fn(c_int)>, //~ is declared without its arguments
}

// Checked types and handles as pointees.

macro_rules! declared {
    ($($item:item)*) => {$(
        #[derive(CLayout)]
        #[c_layout(strict, c = "struct point { short x, y; }; struct size { short w, h; }; struct link; struct pool;")]
        $item
    )*};
}

declared! {
    #[repr(C)] struct Point { x: i16, y: i16 }
    #[repr(C)] struct Size { w: i16, h: i16 }
    #[c_layout(rename = "point", prefix)] #[repr(C)] struct Start { x: i16 }
    #[c_layout(rename = "point")] enum PointHandle {}
    enum Link {}
    #[repr(C)] struct Pool { _opaque: [u8; 0], _pinned: PhantomData<PhantomPinned> }
    enum Stranger {} //~ declares no type `Stranger`
}

against! { c = "struct s { int length; char data[]; };"
    #[c_layout(strict)] struct Unopened { _data: [u8; 0] }
    #[c_layout(strict)] struct OtherName { length: [u8; 0] }
    #[c_layout(strict)] struct Tail { data: [u8; 0] } //~ no field for C's `int length`
}

fields! { "struct point { short x, y; }; struct s { struct point *v; };"
    mirror: *mut Point,
    prefix: *mut Start,
    handle: *mut PointHandle,
    other: *mut Size, //~ is a mirror of `size`, but in C's `struct point *v` it is the record `point`
    other_handle: *mut Link, //~ is a handle for `link`
    scalar: *mut u32, //~ is an unsigned integer
}

fields! { "struct s { struct point *v; };"
    mirror_of_incomplete: *mut Point,
    foreign: *mut Foreign<u8>,
    other: *mut Pool, //~ is a handle for `pool`, but in C's `struct point *v` it is the incomplete type `point`
    scalar: *mut u8, //~ is an unsigned integer
}

against! { c = "struct s { struct s *next; const struct s *const *all; };"
    #[c_layout(strict)] struct Node<'a> { next: Option<&'a mut Self>, all: *const *const Node<'a> }
}

against! { c = "struct s { short *v; };"
    #[c_layout(strict, instance(Slot<i16>))] struct Slot<T> { v: *mut T }
    #[c_layout(strict, instance(WideSlot<i32>))] struct WideSlot<T> { v: *mut T } //~ has size 4
    struct Plain { v: *const i64 }
    #[c_layout(allow(opaque))] struct NotStrict { v: *mut i16 } //~ add `strict`
    #[c_layout(strict, allow(opaqe))] struct Misspelt { v: *mut i16 } //~ did you mean `opaque`
}

alone! {
    #[c_layout(strict, rust_only)] struct Own(u8);
    #[c_layout(strict)] struct NoSource(u8); //~ `NoSource` has no C source
}

fields! { "struct s { struct { short *a; const char *b; } v; };"
    #[c_layout(allow(opaque))] waived: [*mut c_void; 2],
    pointers: [*mut f64; 2], //~ allow(opaque)
}
