// Constants, statics and aliases.

/// Checks each item, alone, against the source.
macro_rules! each {
    ($source:literal $({ $($item:tt)* })*) => {$(
        const _: () = { #[clayout::check(c = $source)] #[allow(nonstandard_style, clashing_extern_declarations)] $($item)* };
    )*};
}

#[derive(CLayout)] #[repr(transparent)] pub struct Plain(u16);
type Word = u16;
#[repr(transparent)] pub struct Foreign<T>(T);

each! { "#define SMALL (1 << 4)\n#define MINUS -1\n#define ALL (~0ULL)\n#define HIGH 0x80000000\nenum { SEVEN = 7 }; static const short TEN = 10;"
    { pub const SMALL: u8 = 16; }
    { pub const SMALL: Word = 16; }
    { pub const SMALL: NonZeroU8 = NonZeroU8::new(16).unwrap(); }
    { pub const SMALL: f32 = 16.0; }
    { pub const SMALL: u8 = 17; } //~ `SMALL` is 17, but C's `SMALL` is 16
    { pub const SMALL: f32 = 16.5; } //~ is 16.5
    { pub const SMALL: bool = true; } //~ is 1
    { pub const SMALL: &str = "16"; } //~ is "16"
    { pub const SMALL: Foreign<u8> = Foreign(16); } //~ allow(opaque)
    { #[c_layout(allow(opaque))] pub const SMALL: Foreign<u8> = Foreign(16); }
    { pub const MINUS: i64 = -1; }
    { pub const MINUS: usize = usize::MAX; }
    { pub const MINUS: u8 = 255; }
    { pub const MINUS: u64 = 0xffff_ffff; } //~ but C's `MINUS` is -1
    { pub const ALL: u64 = u64::MAX; }
    { pub const ALL: i32 = -1; }
    { pub const ALL: u32 = u32::MAX; } //~ more than the 32 bits of its type
    { pub const HIGH: i32 = i32::MIN; }
    { pub const HIGH: u16 = 0; } //~ more than the 16 bits
    { pub const HIGH: i64 = i32::MIN as i64; } //~ is -2147483648
    { pub const SEVEN: c_uint = 7; }
    { pub const SEVEN: c_uint = 8; } //~ is 7
    { pub const TEN: i16 = 10; }
    { pub const TEN: i16 = 11; } //~ is 10
    { pub type SMALL = u8; } //~ SMALL
}

each! { "#define THIRD (1.0f / 3)\n#define TENTH 0.1f\n#define NAME \"ab\" \"\\xff\"\n#define TEXT \"{a}\"\n#define NONE ((void *)0)"
    { pub const THIRD: f32 = 1.0 / 3.0; }
    { pub const TENTH: f64 = 0.1; }
    { pub const TENTH: f32 = 0.11; } //~ is 0.11, but C's `TENTH` is 0.1 
    { pub const TENTH: f64 = -2.5e-9; } //~ is -2.5e-9
    { pub const TENTH: i32 = 0; } //~ is 0
    { pub const NAME: &[u8; 4] = b"ab\xff\0"; }
    { pub const NAME: &[u8] = b"ab\xff"; }
    { pub const NAME: [u8; 3] = *b"ab\xff"; }
    { pub const NAME: &CStr = c"ab\xff"; }
    { pub const NAME: &[u8] = b"ab"; } //~ is "ab", but C's `NAME` is "ab\377"
    { pub const TEXT: &str = "{a}"; }
    { pub const TEXT: &CStr = c"{b}"; } //~ is "{b}"
    { pub const NONE: *mut c_void = core::ptr::null_mut(); } //~ allow(opaque)
    { #[c_layout(allow(opaque))] pub const NONE: *mut c_void = core::ptr::null_mut(); }
}

#[clayout::check(c = "enum mode { SLOW, FAST };\ntypedef short id;\n#define USUAL FAST\n#define BEST FAST\n#define FIRST 4\n#define LAST 9")]
mod typed {
    #[derive(Clone, Copy)] #[repr(C)] pub enum Mode { Slow, Fast }
    #[repr(transparent)] pub struct Id(i16);
    pub const USUAL: Mode = Mode::Fast;
    pub const BEST: Mode = Mode::Slow; //~ `BEST` is 0
    pub const FIRST: Id = Id(4);
    pub const LAST: Id = Id(8); //~ `LAST` is 8
}

each! { "extern short count; extern const char name[]; extern char *const names[2]; extern _Thread_local short own; static short hidden; extern struct state state;"
    { unsafe extern "C" { static mut count: i16; } }
    { unsafe extern "C" { static count: Cell<i16>; } }
    { unsafe extern "C" { #[c_layout(allow(mutability))] static count: i16; } }
    { unsafe extern "C" { static count: i16; } } //~ write `static mut`
    { unsafe extern "C" { static mut count: u16; } } //~ `count` is an unsigned integer, but C's `extern short count` is a signed integer
    { unsafe extern "C" { #[link_name = "other"] static mut count: i16; } } //~ links to `other`
    { unsafe extern "C" { static name: [c_char; 0]; } }
    { unsafe extern "C" { static mut name: [c_char; 0]; } } //~ drop `mut`
    { unsafe extern "C" { static name: *const c_char; } } //~ `name` has size
    { unsafe extern "C" { static names: [*mut c_char; 2]; } }
    { unsafe extern "C" { static names: [*mut c_char; 3]; } } //~ is an array of 3
    { unsafe extern "C" { static names: [NonNull<c_char>; 2]; } } //~ cannot be null
    { unsafe extern "C" { static mut own: i16; } } //~ is thread-local
    { unsafe extern "C" { static mut hidden: i16; } } //~ is `static` and has none
    { unsafe extern "C" { static mut state: [u8; 0]; } }
    { unsafe extern "C" { static mut state: u8; } } //~ the incomplete type `state`
    { pub const count: i16 = 0; } //~ count
}

each! { "typedef unsigned short word; typedef void any; typedef short act(short); typedef act *hook; typedef struct link link; enum mode { A };\n#define offset_t signed char"
    { pub type word = Word; }
    { pub type word = Plain; }
    { pub type word = i16; } //~ `word` is a signed integer
    { pub type word = u32; } //~ `word` has size 4
    { pub type word = Foreign<u16>; } //~ allow(opaque)
    { pub type any = c_void; }
    { pub type any = u8; } //~ is `void`
    { pub type act = extern "C" fn(i16) -> i16; }
    { pub type act = Option<extern "C" fn(i16) -> i16>; }
    { pub type hook = unsafe extern "C" fn(i16) -> i16; }
    { pub type hook = unsafe extern "C" fn(i16); } //~ the result of `hook`
    { pub type hook = usize; } //~ is a function pointer
    { pub type link = c_void; }
    { pub type link = u32; } //~ the incomplete type `link`
    { pub type mode = f64; } //~ `mode`
    { pub type offset_t = i8; }
    { pub type offset_t = i16; } //~ has size 2
}

// Statics that Rust defines.
#[clayout::check(c = "struct state { short a; }; extern struct state whole; extern const char banner[]; extern const short sizes[];")]
#[allow(non_upper_case_globals)]
mod defined {
    #[repr(C)] struct State {}
    #[unsafe(no_mangle)] static banner: [u8; 4] = *b"1.0\0";
    #[unsafe(no_mangle)] static sizes: [i8; 2] = [1, 2]; //~ `sizes` is an array
    #[unsafe(no_mangle)] static mut whole: State = State {}; //~ `whole` has size 0
}

#[clayout::check(allow(missing), c = "#include <stdio.h>\ntypedef enum { F_A = 1, F_B, F_C, F_MAX = 0x7fffffff } F;")]
mod newtypes {
    pub mod raw {
        #[repr(C)] pub struct F { value: u32 }
        impl F { pub const A: Self = Self { value: 1 }; }
        impl F { pub const B: Self = Self { value: 9 }; } //~ `F::B` is 9
        macro_rules! constant { ($name:ident) => { pub const $name: Self = Self { value: 0 }; }; }
        impl F { constant!(C); } //~ allow(opaque)
    }
    pub mod wrapper { #[c_layout(rust_only)] pub struct F(u8); }
    pub const EOF: i32 = 4; //~ stdio.h
}

each! { "#define HUGE 1e300\n#define TINY 1e-300\n#define NOTHING 0.0"
    { pub const NOTHING: f32 = 0.0; }
    { pub const HUGE: f32 = f32::INFINITY; } //~ is infinity
    { pub const TINY: f32 = 0.0; } //~ is 0.0
}

type Outside = aliased::Gear;
#[clayout::check(c = "typedef enum { GEAR_LOW, GEAR_MID, GEAR_HIGH, GEAR_TOP, GEAR_WIDE = 1 << 30 } Gear;")]
mod aliased {
    #[repr(transparent)] pub struct Gear(u32);
    type Same = Gear;
    type Again = Same;
    impl Again {
        pub const LOW: Gear = Gear(0);
        pub const MID: Self = Gear(0); //~ is 0, but C's `GEAR_MID` is 1
    }
    impl Gear {
        pub const COUNT: usize = 4;
        pub const USUAL: super::Outside = Gear(0);
        pub const HIGH: Same = Gear(0); //~ is 0, but C's `GEAR_HIGH` is 2
        pub const TOP: super::Outside = Gear(0); //~ is 0, but C's `GEAR_TOP` is 3
    }
}
