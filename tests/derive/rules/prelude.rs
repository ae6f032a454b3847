use clayout::CLayout;
#[allow(unused_imports)]
use core::{cell::*, ffi::*, marker::*, mem::{ManuallyDrop, MaybeUninit}, num::*, ptr::NonNull, sync::atomic::*};

/// Derives each item as a `repr(C)` mirror of the type `s` in the source.
macro_rules! against {
    ($language:ident = $source:literal $($item:item)*) => {
        const _: () = {$(
            #[derive(CLayout)]
            #[c_layout($language = $source, rename = "s")]
            #[repr(C)]
            $item
        )*};
    };
}

/// Derives each item as a `repr(C)` type without a source.
macro_rules! alone {
    ($($item:item)*) => {$(
        #[derive(CLayout)]
        #[repr(C)]
        $item
    )*};
}
