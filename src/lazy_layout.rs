//! `LAYOUT` from a `Declaration`, so that rustc works it out only for a type that needs it.
//!
//! rustc evaluates a constant that is written in the user's `impl` even if nothing uses it. The
//! trait's default is generic and so is left alone, but it cannot name an array's length by `Self`.
//! It therefore chooses among tables of fixed lengths.

use crate::CLayout;
use crate::layout::Layout;
use crate::table::table;

pub(crate) const fn layout<T: CLayout + ?Sized>() -> Layout {
    macro_rules! with_least_of {
        ($($room:literal)*) => {
            match T::__DECLARATION.field_count() {
                $(count if count <= $room => with_room::<T, $room>(),)*
                _ => panic!("`CLayout` takes at most 1,048,576 fields"),
            }
        };
    }
    assert!(
        !T::__DECLARATION.name.is_empty(),
        "use `#[derive(CLayout)]` to implement `CLayout`"
    );
    with_least_of!(1 2 4 6 8 12 16 24 32 64 128 256 1024 4096 16384 65536 1048576)
}

const fn with_room<T: CLayout + ?Sized, const N: usize>() -> Layout {
    const { &table::<N>(T::__DECLARATION) }.layout()
}
