#![feature(prelude_import)]
#![no_std]
extern crate core;
#[prelude_import]
use core::prelude::rust_2024::*;

use clayout::CLayout;

#[c_layout(c = "struct point { int x, y; };")]
#[repr(C)]
pub struct Point {
    x: i32,
    y: i32,
}


const _: () =
    {
        use ::clayout::__private as __clayout;
        use __clayout::Opaque as _;
        __clayout::blame_type(__clayout::check_predicted::<Point>(__clayout::Of::<((i32,),
                    (__clayout::i32,))>::ALIGNS, 578717019017576961u64,
                b"s\x04\x00\x00\x00\x00\x00\x00s\x04\x00\x00\x00\x04\x00\x00",
                "C's `int x`\t<inline>:1\t`core::ffi::c_int` matches it on every target\t\tC's `int y`\t<inline>:1\t`core::ffi::c_int` matches it on every target\t\t",
                8u64, 4u64, "C's `struct point`\t<inline>:1\t\t\t"));
        #[doc =
        "The crate that defines this type shows its memory layout on the type's page."]
        #[automatically_derived]
        impl __clayout::CLayout for Point {
            const __DECLARATION: __clayout::Declaration =
                {
                    __clayout::Declaration {
                        name: "Point",
                        c_name: "point",
                        c_hash: 8875219582250415179u64,
                        repr: __clayout::Repr::STRUCT,
                        labels: "00@.s4i32\tx\ti32\t00@.s4i32\ty\ti32\t",
                        text_hash: 1597402249536131222u64,
                        order: b"\x00\x00",
                        primitives: __clayout::Names::<(i32,),
                            (__clayout::i32,)>::SHAPES,
                        shapes: &[],
                    }
                };
        }
        impl __clayout::Shaped for Point {
            type Derived = Self;
        }
    };
#[c_layout(size = 16, no_padding)]
#[repr(C)]
pub struct Label<'a>(&'a u8, Point);
const _: () =
    {
        use ::clayout::__private as __clayout;
        use __clayout::Opaque as _;
        if let __clayout::Some(__clayout_failure) =
                __clayout::check_declared::<Label<'static>>(&[__clayout::Rule::FfiSafe(0),
                                __clayout::Rule::FfiSafe(1), __clayout::Rule::SizePin(16),
                                __clayout::Rule::NoPadding]) {
            let __clayout_failure =
                __clayout::blame(__clayout::blame(__clayout_failure, 1usize),
                    2usize);
            __clayout::blame_type(__clayout::Some(__clayout_failure));
        }
        const _: () =
            {
                #[deny(improper_ctypes_definitions)]
                extern "C" fn _ffi_safe(_:
                        __clayout::Linted<{
                            __clayout::Of::<Point>::SHAPE.needs_lint()
                        }, Point>) {}
            };
        #[doc =
        "The crate that defines this type shows its memory layout on the type's page."]
        #[automatically_derived]
        impl<'a> __clayout::CLayout for Label<'a> where  {
            const __DECLARATION: __clayout::Declaration =
                {
                    let __clayout_shapes =
                        [__clayout::Of::<&'a u8>::SHAPE,
                                __clayout::Of::<Point>::SHAPE];
                    __clayout::Declaration {
                        name: "Label",
                        c_name: "",
                        c_hash: 0u64,
                        repr: __clayout::Repr::STRUCT,
                        labels: "00@.pp\t0\t&'a u8\t00D.?-Point\t1\tPoint\t",
                        text_hash: 5437034579142590399u64,
                        order: b"\x08\t",
                        primitives: &[],
                        shapes: &{ __clayout_shapes },
                    }
                };
        }
        #[automatically_derived]
        impl<'a> __clayout::Shaped for Label<'a> where  {
            type Derived = Self;
        }
    };
#[c_layout(c = "enum side { SIDE_LEFT };")]
#[repr(C)]
pub enum Side { Left, }
const _: () =
    {
        use ::clayout::__private as __clayout;
        use __clayout::Opaque as _;
        type __ClayoutMirror = Side;
        if let __clayout::Some(__clayout_failure) =
                __clayout::check(&<Side as __clayout::CLayout>::LAYOUT,
                    &[__clayout::Rule::Variant(0, "Left",
                                    __ClayoutMirror::Left as __clayout::i128, 0,
                                    "C's `SIDE_LEFT`\t<inline>:1\t\t\t"),
                                __clayout::Rule::Whole(4, 4, __clayout::Bound::EXACT,
                                    "C's `enum side`\t<inline>:1\tuse `#[repr(u32)]` or `#[repr(i32)]` on this target\t\t")])
            {
            let __clayout_failure =
                __clayout::blame(__clayout_failure, 1usize);
            __clayout::blame_type(__clayout::Some(__clayout_failure));
        }
        #[doc =
        "The crate that defines this type shows its memory layout on the type's page."]
        #[automatically_derived]
        impl __clayout::CLayout for Side {
            const LAYOUT: __clayout::Layout =
                __clayout::Of::<Self>::enumeration(__clayout::Declaration {
                        name: "Side",
                        c_name: "side",
                        c_hash: 5156222020061641634u64,
                        repr: __clayout::Repr::c_enum(&[Self::Left as
                                            __clayout::i128]),
                        labels: "",
                        text_hash: 11182705568897633188u64,
                        order: &[],
                        primitives: &[],
                        shapes: &[],
                    });
        }
        impl __clayout::Shaped for Side {
            type Derived = Self;
        }
    };
