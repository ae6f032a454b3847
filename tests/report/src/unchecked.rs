//! Types without a C source.

use core::ffi::{c_char, c_long};
use core::marker::PhantomData;

use clayout::CLayout;

use crate::checked::{Foreign, Stamp};

pub const THREE: usize = 3;
pub type Alias = u64;

#[derive(CLayout)]
#[repr(C)]
pub struct Wasteful {
    pub first: c_char,
    pub wide: c_long,
    pub last: c_char,
}

#[derive(CLayout)]
#[repr(C)]
pub struct Nested {
    pub tag: u8,
    pub alias: Alias,
    pub three: [u8; THREE],
    pub stamp: Stamp,
    #[c_layout(padding)]
    pub gap: [u8; 1],
    pub marker: PhantomData<u64>,
    pub foreign: Foreign,
    pub r#type: u8,
}

#[derive(CLayout)]
#[repr(C)]
pub struct Outer {
    pub tag: u8,
    pub inner: [Wasteful; 2],
}

#[derive(CLayout)]
#[repr(C)]
pub struct Padded {
    #[c_layout(padding)]
    pub before: u8,
    pub value: u16,
    pub _filler: u8,
    pub _align: [u32; 0],
    pub callback: Option<extern "C" fn(i32) -> i32>,
    #[c_layout(padding)]
    pub after: [u8; 2],
}

#[derive(CLayout)]
#[repr(C)]
pub struct Pair(pub u8, pub u32);

#[derive(CLayout)]
#[repr(C, packed(2))]
pub struct Packed {
    pub tag: u8,
    pub value: u64,
    pub last: u8,
}

#[derive(CLayout)]
#[repr(transparent)]
pub struct Handle(pub PhantomData<u8>, pub u32);

#[derive(CLayout)]
#[repr(C)]
pub struct Empty {}

#[derive(CLayout)]
#[repr(C)]
pub union Either {
    pub stamp: core::mem::ManuallyDrop<Stamp>,
    pub bytes: [u8; 37],
}

#[derive(CLayout)]
#[repr(u8, align(4))]
pub enum Aligned {
    Only,
}

#[derive(CLayout)]
#[repr(C)]
pub enum Plain {
    Only,
}

#[derive(CLayout)]
#[repr(C)]
pub struct Generic<T> {
    pub value: T,
}

#[derive(CLayout)]
#[repr(C)]
pub struct Mebibyte {
    pub tag: u8,
    pub words: [u32; 1 << 18],
    pub last: u8,
}

#[derive(CLayout)]
#[repr(C)]
pub struct Conditional {
    #[cfg(any())]
    pub absent: u64,
    pub present: u32,
}

/// Here the spelling of a type is no guide to its size.
pub mod misspelled {
    #[allow(non_camel_case_types)]
    pub type u32 = u8;

    #[derive(clayout::CLayout)]
    #[repr(C)]
    pub struct Misspelled {
        pub first: u8,
        pub short: u32,
        pub last: u8,
    }
}

/// A struct with the given field types, repeated five times for each `x5`.
macro_rules! wide {
    ([$($ty:tt)*]) => {
        #[derive(CLayout)]
        #[repr(C)]
        pub struct Wide($(pub $ty,)*);
    };
    ([$($ty:tt)*] x5 $($more:tt)*) => {
        wide!([$($ty)* $($ty)* $($ty)* $($ty)* $($ty)*] $($more)*);
    };
}

wide!([u8 u32 u16 Alias u8 Foreign u64 u8] x5 x5 x5);

#[derive(CLayout)]
#[repr(C, u8)]
pub enum Token {
    Pair(u8, u32),
    End,
    Short(u16),
}
