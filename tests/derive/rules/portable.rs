// `portable` gives one verdict, whichever target is being built.

type Alias = c_long;
const TWO: usize = 2;
#[repr(transparent)] struct Foreign<T>(T);
#[derive(CLayout)] #[repr(transparent)] struct Newtype(c_long);
#[derive(CLayout)] #[repr(transparent)] struct Fixed(i64);
#[derive(CLayout)] #[repr(transparent)] struct HoldsAlias(Alias);
#[derive(CLayout)] #[repr(transparent)] struct Borrowed<'a>(c_long, PhantomData<&'a u8>);
#[derive(CLayout)] #[repr(transparent)] struct Generic<T>(T);
#[derive(CLayout)] #[repr(transparent)] struct Conditional(#[cfg(any())] u8, c_long);

against! { c = "struct s { char c; long v; };"
    #[c_layout(portable)] struct Right { c: c_char, v: core::ffi::c_long }
    #[c_layout(portable)] struct Wrapped { c: Cell<c_char>, v: Option<NonZero<c_long>>, m: PhantomData<Alias> }
    #[c_layout(portable)] struct Nested { c: c_char, v: MaybeUninit<Newtype> }
    #[c_layout(portable)] struct WithLifetime<'a> { c: c_char, v: Borrowed<'a> }
    #[c_layout(portable)] struct Stated { c: c_char, #[c_layout(as = c_long)] v: Foreign<Alias> }
    #[c_layout(portable("avr-none", "s390x-unknown-linux-gnu", "wasm32-unknown-unknown"))] struct Unusual { c: c_char, v: c_long }
    #[c_layout(portable)] struct Wide { c: c_char, v: i64 } //~ x86_64-pc-windows-msvc
    #[c_layout(portable)] struct Narrow { c: c_char, v: i32 } //~ x86_64-unknown-linux-gnu
    #[c_layout(portable)] struct PointerSized { c: c_char, v: isize } //~ x86_64-pc-windows-msvc
    #[c_layout(portable)] struct Signed { c: i8, v: c_long } //~ aarch64-unknown-linux-gnu
    #[c_layout(portable)] struct NestedWide { c: c_char, v: Fixed } //~ x86_64-pc-windows-msvc
    #[c_layout(portable)] struct Aliased { c: c_char, v: Alias } //~ cannot know the shape
    #[c_layout(portable)] struct Opaque { c: c_char, v: Foreign<c_long> } //~ cannot know the shape
    #[c_layout(portable)] struct NestedAlias { c: c_char, v: HoldsAlias } //~ `Alias` is, or holds, an alias
    #[c_layout(portable)] struct Instance { c: c_char, v: Generic<c_long> } //~ cannot know the shape
    #[c_layout(portable)] struct NestedCfg { c: c_char, v: Conditional } //~ `Conditional` has `cfg` fields
    #[c_layout(portable)] struct Cfg { c: c_char, #[cfg(any())] gone: u8, v: c_long } //~ it has `cfg` fields
}

macro_rules! rebuilt {
    ($(#[$option:meta] struct $name:ident { $($(#[$meta:meta])* $field:ident: $ty:ty),* })*) => {$(
        #[derive(CLayout)] #[repr(C)] #[$option] #[c_layout(c = "struct s { int a; };", rename = "s")]
        struct $name { $($(#[$meta])* $field: $ty),* }
    )*};
}

rebuilt! {
    #[c_layout(portable)] struct Unconditional { /* a field */ a: i32 } // #[cfg(any())]
    #[c_layout(portable)] struct Vanished { a: i32, #[cfg(any())] b: i32 } //~ it has `cfg` fields
    #[c_layout(portable)] struct Survived { #[cfg(all())] a: i32 } //~ it has `cfg` fields
    #[c_layout(portable)] struct AfterThem { a: i32 }
    #[c_layout(portable)] struct Link { a: i32, #[doc = "https://example.com"] #[cfg(any())] b: i32 } //~ it has `cfg` fields
    #[c_layout(portable)] struct List { /** 1) first; 2) second */ a: i32, #[cfg(any())] b: i32 } //~ it has `cfg` fields
    #[c_layout(portable)] struct Indirect { a: i32, #[cfg_attr(all(), cfg(any()))] b: i32 } //~ it has `cfg` fields
    #[c_layout(portable)] struct Remark { /* was #[cfg(windows)] */ a: i32 }
    #[c_layout(portable)] struct Lines { // {
        /// It's `a[0]`, "or (
        a: i32
    }
    #[c_layout(portable)] struct Last { a: i32, #[cfg(any())] b: i32 } //~ it has `cfg` fields
}

// The call gives the name, and the body of a macro on the way gives the field.
macro_rules! optioned {
    (#[$option:meta] $name:ident { $($(#[$meta:meta])* $field:ident: $ty:ty),* }) => {
        #[derive(CLayout)] #[repr(C)] #[$option] struct $name { $($(#[$meta])* $field: $ty),* }
    };
}
macro_rules! appends { (#[$o:meta] $n:ident $f:ident) => { optioned!(#[$o] $n { $f: i32, #[cfg(any())] b: i32 }); } }
macro_rules! relays { (#[$o:meta] $n:ident) => { appends!(#[$o] $n a); } }
macro_rules! items { ($($item:item)*) => { $($item)* } }
macro_rules! harmless { (#[$o:meta] $n:ident) => { optioned!(#[$o] $n { a: i32 }); items! { #[cfg(any())] impl $n {} } } }
appends!(#[c_layout(portable)] Appended a); //~ it has `cfg` fields
relays!(#[c_layout(portable)] Relayed); //~ it has `cfg` fields
harmless!(#[c_layout(portable)] Harmless);

macro_rules! generic {
    ($name:ident { $($(#[$meta:meta])* $field:ident: $ty:ty),* }) => {
        #[derive(CLayout)] #[repr(C)] #[c_layout(instance($name<1>, portable))] //~ it has `cfg` fields
        struct $name<const N: usize> { $($(#[$meta])* $field: $ty),* }
    };
}
generic!(OnAnInstance { a: i32, #[cfg(any())] b: i32 });

alone! {
    #[c_layout(portable)] struct ByFeature(#[cfg_attr(all(not(test), not(feature = "z"),), c_layout(offset = 0))] u8);
    #[c_layout(portable)] struct ByTarget(#[cfg_attr(any(test, not(windows)), c_layout(offset = 0))] u8); //~ it has `cfg` fields
}

against! { c = "#include <stddef.h>\nstruct s { int i; long long q; size_t n; void (*f)(void); long v[2][2]; double d; };"
    #[c_layout(portable)] struct Right { i: c_int, q: i64, n: usize, f: Option<extern "C" fn()>, v: [[c_long; 1 + 1]; 2], d: f64 }
    #[c_layout(portable("avr-none"))] struct Int { i: i32, q: i64, n: usize, f: *const u8, v: [[c_long; 2]; 2], d: c_double } //~ avr-none
    #[c_layout(portable("avr-none"))] struct Double { i: c_int, q: i64, n: usize, f: *const u8, v: [[c_long; 2]; 2], d: f64 } //~ avr-none
    #[c_layout(portable)] struct Length { i: c_int, q: i64, n: usize, f: *const u8, v: [[c_long; TWO]; 2], d: f64 } //~ a named length
}

against! { c = "struct s { int i; long long q; };"
    #[c_layout(portable)] struct Atomic { i: i32, #[c_layout(layout_only)] q: Aligned } //~ i686-unknown-linux-gnu
    #[c_layout(portable)] struct Filled { i: i32, _pad: u32, q: i64 } //~ i686-unknown-linux-gnu
}

against! { c = "struct s { int a;\n#ifdef _WIN32\nint extra;\n#endif\n};"
    #[c_layout(portable)] struct Dropped { a: i32 } //~ no field for C's `int extra`
    #[c_layout(portable, prefix)] struct Prefix { a: i32 }
}

against! { c = "struct s { unsigned short low : 7, high : 9; };"
    #[c_layout(portable("powerpc-unknown-linux-gnu"))]
    struct ByteOrder { #[c_layout(covers(low = 0..7, high))] bits: u16 } //~ is at its bits 9..16
}

against! { c = "enum s { A, B = 300 };"
    #[c_layout(portable("thumbv6m-none-eabi", "avr-none", "i686-pc-windows-msvc"))] enum Plain { A, B = 300 }
}

against! { c = "enum s { A = sizeof(void *) };"
    #[c_layout(portable)] enum Value { A = 8 } //~ i686-unknown-linux-gnu
}

#[derive(CLayout)] #[repr(u32)] #[c_layout(c = "enum word { A };", portable("thumbv6m-none-eabi"))]
enum Word { A } //~ thumbv6m-none-eabi

alone! {
    #[repr(align(8))] struct Aligned(u64);
    struct Inner(u32, usize);
    #[c_layout(portable, size = 4 * 4, no_padding)] struct Pinned(u32, u32, #[c_layout(offset = 8)] u64);
    #[c_layout(portable, size = size_of::<usize>())] struct PinnedPerTarget(*mut u8);
    #[c_layout(portable, size = 8)] struct Size(*mut u8); //~ i686-unknown-linux-gnu
    #[c_layout(portable, align = 8)] struct Align(u64); //~ i686-unknown-linux-gnu
    #[c_layout(portable)] struct Offset(u32, #[c_layout(offset = 8)] f64); //~ i686-unknown-linux-gnu
    #[c_layout(portable, no_padding)] struct Hole(c_long, usize); //~ x86_64-pc-windows-msvc
    #[c_layout(portable, no_padding)] struct NestedHole(Inner); //~ aarch64-apple-darwin
    #[c_layout(portable, no_padding)] union Arms { a: c_long, b: usize } //~ x86_64-pc-windows-msvc
}
