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
        use __clayout::{Opaque as _, blame as __clayout_blame};
        const _:
            [(); {
                if let __clayout::Some(__clayout_failure) =
                        __clayout::check_packed(<Point as
                                __clayout::CLayout>::LAYOUT, 8u64, 4u64,
                            [0x473u64, 0x40000000473u64],
                            "C's `struct point`\t<inline>:1\t\t\nC's `int x`\t<inline>:1\t`core::ffi::c_int` matches it on every target\t\nC's `int y`\t<inline>:1\t`core::ffi::c_int` matches it on every target\t\n")
                    {
                    let __clayout_failure =
                        __clayout_blame(__clayout_blame(__clayout_blame(__clayout_failure)));
                }
                0
            }] =
            [];
        #[doc =
        "The crate that defines this type shows its memory layout on the type's page."]
        #[automatically_derived]
        impl __clayout::CLayout for Point {
            const LAYOUT: __clayout::Layout =
                __clayout::Of::<Self>::layout("Point", "point",
                    8875219582250415179u64,
                    &__clayout::table(__clayout::Repr::STRUCT,
                            ["x\ti32\ti32\t", "y\ti32\ti32\t"],
                            [__clayout::Of::<i32>::SHAPE,
                                    __clayout::Of::<i32>::SHAPE]));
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
        use __clayout::{Opaque as _, blame as __clayout_blame};
        const _:
            [(); {
                if let __clayout::Some(__clayout_failure) =
                        __clayout::check(&<Label<'static> as
                                    __clayout::CLayout>::LAYOUT,
                            &[__clayout::Rule::FfiSafe(0), __clayout::Rule::FfiSafe(1),
                                        __clayout::Rule::SizePin(16), __clayout::Rule::NoPadding]) {
                    let __clayout_failure =
                        __clayout_blame(__clayout_blame(__clayout_blame(__clayout_failure)));
                }
                0
            }] =
            [];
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
            const LAYOUT: __clayout::Layout =
                __clayout::Of::<Self>::layout("Label", "", 0u64,
                    &__clayout::table(__clayout::Repr::STRUCT,
                            ["0\t&'a u8\t*\t", "1\tPoint\tPoint\t"],
                            [__clayout::Of::<&'a u8>::SHAPE,
                                    __clayout::Of::<Point>::SHAPE]));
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
        use __clayout::{Opaque as _, blame as __clayout_blame};
        const _:
            [(); {
                type __ClayoutMirror = Side;
                if let __clayout::Some(__clayout_failure) =
                        __clayout::check(&<Side as __clayout::CLayout>::LAYOUT,
                            &[__clayout::Rule::Variant(0, "Left",
                                            __ClayoutMirror::Left as __clayout::i128, 0,
                                            "C's `SIDE_LEFT`\t<inline>:1\t\t"),
                                        __clayout::Rule::Whole(4, 4, __clayout::Bound::EXACT,
                                            "C's `enum side`\t<inline>:1\tuse `#[repr(u32)]` or `#[repr(i32)]` on this target\t")])
                    {
                    let __clayout_failure =
                        __clayout_blame(__clayout_blame(__clayout_failure));
                }
                0
            }] =
            [];
        #[doc =
        "The crate that defines this type shows its memory layout on the type's page."]
        #[automatically_derived]
        impl __clayout::CLayout for Side {
            const LAYOUT: __clayout::Layout =
                __clayout::Of::<Self>::enumeration("Side", "side",
                    5156222020061641634u64,
                    __clayout::Repr::c_enum(&[Self::Left as __clayout::i128]));
        }
        impl __clayout::Shaped for Side {
            type Derived = Self;
        }
    };
