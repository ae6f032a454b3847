// Options on a module, an item and an argument, `item(…)`, and mistakes in them.

#[clayout::check(
    c = "
        struct stat { short size, spare; };
        short stat(struct stat *);
        typedef void (*handler)(short);
        #define C_NAME 3
        #define OLD_A 1
        extern short c_count;
        typedef short c_small;
        void on(handler with, unsigned short flags);
        void off(handler with, unsigned short flags);
        handler current(void);
    ",
    item(stat, ignore(spare), prefix),
    item(handler, skip = "it also holds small numbers"),
    item("OLD_*", allow(missing)),
    item("newer::*", allow(missing)),
    item(off, field(with, layout_only)),
)]
pub mod ffi {
    pub use super::Bits;

    #[repr(C)]
    pub struct stat { pub size: i16 }
    pub type handler = usize;
    #[c_layout(rename = "C_NAME")]
    pub const RUST_NAME: u8 = 3;
    #[c_layout(rename = "C_NAMES")] const PRIVATE: u8 = 3; //~ declares no constant `C_NAMES` for `PRIVATE`
    #[c_layout(rename = "c_small")]
    pub type Small = i16;
    pub const OLD_A: u8 = 2; //~ `OLD_A` is 2
    pub const OLD_B: u8 = 2;

    unsafe extern "C" {
        pub fn stat(into: *mut stat) -> i16;
        #[c_layout(rename = "c_count")]
        pub static mut c_count: i16;
        pub fn on(#[c_layout(layout_only)] with: handler, #[c_layout(as = u16)] flags: Bits);
        pub fn off(with: handler, flags: u16);
        #[c_layout(layout_only)]
        pub fn current() -> handler;
    }

    pub mod newer {
        pub const ANY: u8 = 0;
        #[repr(C)]
        pub struct Any(u8);
        unsafe extern "C" {
            pub fn any(it: Any);
            pub fn c_count(); //~ `c_count` is a function, but C's `c_count` is a variable
        }
    }
    #[c_layout(skip = "none of it is C's")]
    pub mod skipped {
        pub const C_NAME: u8 = 0;
        pub struct stat(&'static str);
    }
    #[c_layout(allow(missing))]
    unsafe extern "C" {
        pub fn in_a_later_release();
    }
    pub mod own_source {
        #![c_layout(c = "#define C_NAME 4")]
        pub const C_NAME: u8 = 4;
        #[c_layout(c = "#define LAST 5")]
        pub const LAST: u8 = 5;
    }
}

#[clayout::check(c = "@ struct garbled { int a; };\nvoid broken @ (void);", allow(missing))]
pub mod not_absent {
    #[repr(C)] pub struct garbled { a: i32 } //~ `garbled`
    unsafe extern "C" {
        pub fn broken(); //~ cannot check `broken`
        pub fn absent();
    }
}

#[repr(transparent)]
pub struct Bits(u16);

#[clayout::check(c = "#define A 1\nvoid f(short);",
    item(B, skip = "no such item"), //~ `item(B, …)` matches no item
    item("b*", allow(missing)), //~ `item(b*, …)` matches no item
    item(A, prefix), //~ `prefix` applies to no item that `A` matches
)]
pub mod unused {
    pub const A: u8 = 1;
    #[c_layout(allow(mising))] pub const C: u8 = 1; //~ did you mean `missing`?
    #[c_layout(skip)] pub const D: u8 = 1; //~ `skip` needs a value
    #[c_layout(skip = "")] pub const E: u8 = 1; //~ `skip` needs a reason
    #[c_layout(size = 4)] pub const F: u8 = 1; //~ `size` does not apply here
    #[c_layout(item(A, skip = "x"))] pub const G: u8 = 1; //~ `item` belongs in the outermost
    #[c_layout(rename = "f")] pub fn ordinary() {} //~ this item is no binding
    #[c_layout(rename = "f")] pub mod renamed {} //~ `rename` does not apply here
    unsafe extern "C" {
        pub fn f(#[c_layout(offset = 0)] first: i16); //~ `offset` does not apply here
    }
}

// Each gets one error, and its items are still there.
#[clayout::check] pub mod no_source { pub const A: u8 = 1; pub const B: u8 = A; } //~ `check` has no C source
#[clayout::check(haeder = "a.h")] pub mod misspelt { pub const A: u8 = 1; } //~ did you mean `header`?
#[clayout::check(header = "absent.h")] pub mod absent { #[repr(C)] pub struct A { #[c_layout(rename = "b")] a: u8 } pub const B: u8 = 1; } //~ cannot read `absent.h`
#[clayout::check(c = "", allow(everything))] pub mod waiver { pub const A: u8 = 1; } //~ `everything` is not something that `allow` can waive
#[clayout::check(c = "", item(A))] pub mod bare_item { pub const A: u8 = 1; } //~ `item` needs options
#[clayout::check(c = "", item(A, skpi = "x"))] pub mod item_key { pub const A: u8 = 1; } //~ did you mean `skip`?
#[clayout::check(c = "", probe = "p")] pub mod two_sources { pub const A: u8 = 1; } //~ both name a source
#[clayout::check(c = "")] pub fn ordinary() {} //~ `check` cannot go on `ordinary`, which is not exported to C
#[clayout::check(c = "")] #[clayout::check(c = "")] pub mod twice {} //~ `check` is on this item twice
#[clayout::check(c = "")] pub trait Trait {} //~ `check` cannot go on this item
unsafe extern "C" {
    #[clayout::check(c = "void lone(void);")] pub fn lone(); //~ `check` cannot go on one item of an `extern` block
}
fn uses_them() -> impl Trait { ordinary(); unsafe { lone() }; let _: absent::A; no_source::B + misspelt::A + waiver::A } impl Trait for u8 {} #[clayout::check(c = "")] pub use core::mem; //~ `check` cannot go on this item

#[clayout::check(c = "#include <no/such.h>\nenum { A = 1 };")] pub mod unread { pub const A: u8 = 1; pub const B: u8 = 2; } //~ cannot find the header <no/such.h>
#[clayout::check(c = "#include <no/such.h>\n#include <stdio.h>\nenum { A = 1 };", allow(unread))]
pub mod waived {
    pub const A: u8 = 1;
    pub const B: u8 = 2; //~ `B`
}
