// Items inside macro calls, and a module that a macro makes.

macro_rules! with_repr {
    ($($(#[$attribute:meta])* pub struct $name:ident { $($fields:tt)* })*) => {$(
        #[repr(C)] #[derive(Clone, Copy)] $(#[$attribute])* pub struct $name { $($fields)* }
    )*};
}
macro_rules! choose {
    (if #[cfg($condition:meta)] { $($yes:item)* } else { $($no:item)* }) => {
        $(#[cfg($condition)] $yes)* $(#[cfg(not($condition))] $no)*
    };
}
macro_rules! constants { ($($name:ident),*) => { $(pub const $name: u8 = 0;)* }; }
macro_rules! fake_enum { (pub enum $name:ident { $($variant:ident),* }) => { pub type $name = u8; }; }
macro_rules! foreign { ($($item:item)*) => { unsafe extern "C" { $($item)* } }; }
macro_rules! functions { ($($name:ident)*) => { $(pub fn $name();)* }; }

#[clayout::check(
    c = "struct a { short x; }; struct b { short x; }; struct c { short type; };\n#define N 1\nvoid f(short);",
    item("fake_enum!", skip = "it takes no attribute"),
    item(c, field(kind, rename = "type")),
    item(NEWER, allow(missing)),
)]
pub mod ffi {
    with_repr! {
        pub struct a { #[c_layout(rename = "x")] pub first: i16 }
        pub struct b { pub x: u16 } //~ `b::x`
        pub struct c { pub kind: i16 }
    }
    choose! {
        if #[cfg(feature = "on")] {
            use core::ffi::c_short;
            pub const N: u8 = 1;
            pub const NEWER: u8 = 1;
            unsafe extern "C" {
                pub fn f(_: c_short);
                pub fn g(); //~ declares no function `g`
            }
            pub mod inner {
                pub const N: u8 = 2; //~ `N` is 2
            }
            with_repr! {
                pub struct d { pub x: i16 } //~ declares no type `d`
                #[c_layout(rename = "b")]
                pub struct e { pub x: i16 }
            }
            constants!(INSIDE); //~ finds no item in this call of `constants!`
            pub fn ordinary() {}
        } else {
            pub const N: u8 = 2;
            constants!(DISABLED);
        }
    }
    const _: () = assert!(<a as clayout::CLayout>::LAYOUT.size() == 2);

    fake_enum! { pub enum Fake { A, B } }
    constants!(ONE, TWO); //~ finds no item in this call of `constants!`
    #[c_layout(allow(opaque))]
    constants!(THREE);
    foreign! { pub fn unreachable(); } //~ cannot reach `unreachable` in this call of `foreign!`
    unsafe extern "C" {
        functions!(made); //~ cannot reach the items of `functions!`
    }
}

macro_rules! made {
    ($visibility:vis, $ty:ty, $sum:expr, $abi:literal; $($item:item)*) => {
        #[clayout::check(c = "#define SIX 6\n#define OTHER 1\nstruct s { short x[6]; }; short f(void);")]
        pub mod made {
            $visibility const SIX: $ty = $sum * 2;
            #[repr(C)]
            $visibility struct s { #[c_layout(rename = "x")] y: [$ty; $sum * 2] }
            unsafe extern $abi { $visibility fn f() -> $ty; }
            $($item)*
        }
    };
}
made! {
    pub, i16, 1 + 2, "C";
    #[c_layout(rename = "OTHER")]
    pub const RENAMED: u8 = 1;
    pub const OTHER: u8 = 2; //~ `OTHER` is 2
}
const _: () = assert!(made::SIX == 6 && size_of::<made::s>() == 12);
