//! Every kind of binding under `check`, written by hand, included, and inside macros.

macro_rules! keep {
    ($($item:item)*) => { $($item)* };
}

/// Has docs of its own.
#[::renamed::check(
    crate = ::renamed,
    header = "bindings.h",
    portable("i686-pc-windows-msvc"),
    item("NEWER_*", allow(missing)),
    item(Differs, skip = "it differs on purpose")
)]
pub mod ffi {
    use ::core::ffi::{CStr, c_char, c_int, c_void};
    use ::core::option::Option;

    /// An integer.
    pub const LIMIT: c_int = 9;
    /// A string.
    pub const NAME: &CStr = c"name";
    /// One that the header lacks.
    #[cfg(not(any(test, doctest)))]
    #[c_layout(skip = "it depends on a `cfg`")]
    pub const NEWER_LIMIT: c_int = 10;
    /// Not C's type of that name.
    pub type Differs = usize;
    /// A callback, with a lifetime.
    pub type Visit = Option<unsafe extern "C" fn(&Node, *mut c_void) -> c_int>;

    /// A handle.
    #[repr(C)]
    pub struct Tree {
        _private: [u8; 0],
    }

    /// A newtype.
    #[derive(::renamed::CLayout)]
    #[repr(transparent)]
    pub struct Colour(c_int);

    impl Colour {
        /// Its constant.
        pub const RED: Self = Self(-1);
    }

    keep! {
        /// Inside a macro call.
        #[repr(C)]
        pub struct Node {
            /// Points at itself.
            pub next: *mut Self,
            /// Has an option.
            #[c_layout(rename = "name")]
            pub label: *const c_char,
        }
    }

    ::core::include!("included.rs");
}
