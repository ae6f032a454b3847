// Where the attribute goes, and what under it is a binding.

#[clayout::check(c = "
    struct point { short x, y; };
    typedef short coord;
    #define LIMIT 9
    #define HIDDEN 1
    #define PRIVATE 1
    enum { DEEP = 2 };
    extern short level;
    short scale(short by);
    short exported(short);
    short associated(struct point *, short);
")]
pub mod whole {
    #![allow(unused_imports)]
    use core::ffi::*;

    #[repr(C)]
    #[derive(Clone, Copy)]
    pub struct point { pub x: coord, pub y: i16 }
    pub type coord = i16;
    pub const LIMIT: u8 = 9;
    unsafe extern "C" {
        pub static mut level: i16;
        pub safe fn scale(by: i16) -> i16;
        pub fn absent(); //~ the inline source declares no function `absent`
        fn private_absent(); //~ declares no function `private_absent`
        pub static nowhere: u8; //~ declares no variable `nowhere`
    }
    #[unsafe(no_mangle)]
    pub extern "C" fn exported(value: i16) -> i16 { value }
    #[unsafe(no_mangle)] pub extern "C" fn unheard_of() {} //~ declares no function `unheard_of`
    impl point {
        pub const ORIGIN: Self = point { x: 0, y: 0 };
        #[unsafe(no_mangle)]
        pub extern "C" fn associated(&mut self, _: i16) -> i16 { self.x }
        #[unsafe(export_name = "method")] pub extern "C" fn other(_: *mut Self) {} //~ declares no function `other`
    }

    pub mod nested {
        pub mod deeper {
            const DEEP: super::super::coord = 2;
            pub const LIMIT: u8 = 8; //~ `LIMIT` is 8
        }
    }

    // None of these is a binding.
    pub trait Scaled { const BY: u8; fn by(); }
    impl Scaled for point { const BY: u8 = 1; fn by() {} }
    macro_rules! unused { () => { pub const MADE: u8 = 0; } }
    pub fn ordinary() {}
    pub extern "C" fn callback() {}
    type Helper = u8;
    pub(crate) const HELPER: Helper = 1;
    #[doc(hidden)]
    pub const UNLISTED: u8 = 1;
    const _: () = assert!(<point as clayout::CLayout>::LAYOUT.size() == 4);

    // With a namesake they are.
    const PRIVATE: u8 = 2; //~ `PRIVATE` is 2
    #[doc(hidden)] pub const HIDDEN: u8 = 2; //~ `HIDDEN` is 2
    pub const LIMITT: u8 = 9; //~ did you mean `LIMIT`?
    pub type Unknown = u8; //~ declares no type `Unknown`
    #[repr(C)] pub struct Stranger(u8); //~ declares no type `Stranger`
    pub static OWN: u8 = 1; //~ declares no variable `OWN`

    #[c_layout(rust_only)]
    pub struct Ordinary(&'static str);
    #[c_layout(rust_only)]
    #[repr(C)]
    pub struct Plain(u16);
    const _: () = assert!(<Plain as clayout::CLayout>::LAYOUT.size() == 2);

    #[clayout::check(c = "#define LIMIT 10")]
    pub mod apart {
        pub const LIMIT: u8 = 10;
        pub const DEEP: u8 = 2; //~ declares no constant `DEEP`
    }

    pub fn with_local_block() {
        unsafe extern "C" {
            fn scale(by: i16) -> i16;
            fn local(); //~ declares no function `local`
        }
    }
}

#[clayout::check(c = "short one(short); short two(short);")]
unsafe extern "C" {
    pub fn one(value: i16) -> i16;
    pub fn two(value: u16) -> i16; //~ `two`
}

#[clayout::check(c = "#define ALONE 1", rename = "ALONE")]
pub const SINGLE: u8 = 1;
#[clayout::check(c = "#define WRONG 1")] pub const WRONG: u8 = 2; //~ `WRONG` is 2

#[clayout::check(c = "struct pair { unsigned char a, b; };")]
#[c_layout(no_padding)]
#[repr(C)]
pub struct Pair { a: u8, #[c_layout(rename = "b")] second: u8 }

pub fn in_a_body() {
    #[clayout::check(c = "typedef short inner;")]
    type inner = i16;
}

// The derive's work is done once, and its import is still used.
#[clayout::check(c = "struct a { short x; }; struct b { short x; }; struct c { short *x; };")]
pub mod derived {
    use clayout::CLayout;

    #[derive(Clone, CLayout, Copy)]
    #[repr(C)]
    pub struct a { x: i16 }
    #[cfg_attr(feature = "on", derive(clayout::CLayout), c_layout(size = 2))]
    #[repr(C)]
    pub struct b { x: i16 }
    #[derive(CLayout)] #[repr(C)] pub struct c { x: *mut i8 } //~ `c::x`
    fn copy(it: a) -> [a; 2] { [it, it] }
}
