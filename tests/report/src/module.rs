//! A module under `check`.

#[allow(nonstandard_style)]
#[clayout::check(
    c = "
        struct tight { int a, b; };
        struct loose { signed char a; double b; signed char c; };
        struct tailed { int a; signed char b; };
        struct hidden { signed char a; int b; };
        struct other;
        enum mode { MODE_ON };
        #define LIMIT 9
        typedef void (*handler)(int);
        void copy(void *to, const void *from, struct tight *, struct other *, int *count);
        void on(handler with);",
    allow(mutability),
    item("NEWER_*", allow(missing)),
    item(handler, skip = "it holds <b>numbers</b>\n\n too")
)]
pub mod ffi {
    //! Its own docs come first.

    use core::ffi::c_void;

    #[repr(C)]
    pub struct Tight {
        pub a: i32,
        pub b: i32,
    }
    #[repr(C)]
    pub struct Tailed {
        pub a: i32,
        pub b: i8,
    }
    #[doc(hidden)]
    #[repr(C)]
    pub struct Hidden {
        pub a: i8,
        pub b: i32,
    }
    pub mod inner {
        #[repr(C)]
        pub struct Loose {
            pub a: i8,
            pub b: f64,
            pub c: i8,
        }
    }
    #[repr(C)]
    pub enum Mode {
        On,
    }
    #[c_layout(rust_only)]
    pub struct Counters;

    pub type handler = usize;
    pub const LIMIT: u8 = 9;
    pub const NEWER_LIMIT: u8 = 10;
    unsafe extern "C" {
        pub fn copy(
            to: *mut c_void,
            from: *const u8,
            tight: *mut Tight,
            other: *mut super::Other,
            count: *mut c_void,
        );
        pub fn on(#[c_layout(layout_only)] with: handler);
    }
}

#[repr(C)]
pub struct Other([u8; 0]);
