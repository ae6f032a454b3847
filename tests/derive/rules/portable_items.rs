// Functions, constants and pointees on the targets of `portable`.

#[clayout::check(portable, c = "#include <stddef.h>
    #define WIDTH sizeof(long)
    typedef long count;
    struct point { long x; };
    struct list { long *first; };
    long f(size_t *, struct point *, struct point, long (*)(count));
    long g(void); void h(long *);")]
mod everywhere {
    use super::{CLayout, c_long};
    const _: usize = <Point as CLayout>::LAYOUT.size();
    #[allow(non_camel_case_types)] pub type count = c_long;
    #[repr(C)] pub struct Point { x: c_long }
    #[repr(C)] pub struct List { first: *mut isize } //~ the pointee of `List::first` has size
    pub const WIDTH: usize = 8; //~ `WIDTH` is 4
    unsafe extern "C" {
        pub fn f(_: *mut usize, _: *mut Point, _: Point, _: Option<extern "C" fn(c_long) -> c_long>) -> c_long;
        pub fn g() -> i64; //~ the result of `g` has size 8
        pub fn h(_: *mut i64); //~ the pointee of argument 1 of `h` has size 8
    }
}

// A value is cut to its type's size elsewhere. From a narrower `long` it could not be widened.
#[cfg(all(unix, target_pointer_width = "64"))]
const _: () = {
    #[clayout::check(portable, c = "#define ALL (~0UL)")]
    pub const ALL: c_ulong = !0;
};
