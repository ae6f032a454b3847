//! Reads the value of a Rust constant of any type.
//!
//! A constant expression cannot call a trait's method, so the type picks a reader whose methods are
//! inherent: `Look::<T>::READER.pick(&NAME).__clayout_value()`.

use core::ffi::CStr;
use core::num::NonZero;

use super::rust_type::Look;

#[derive(Clone, Copy)]
pub enum Value<'a> {
    /// A `u128` above `i128::MAX` wraps.
    Integer(i128, Width),
    /// With its size in bytes.
    Float(f64, usize),
    Bytes(&'a [u8]),
    /// A pointer, or a value of a foreign type.
    Unreadable,
}

#[derive(Clone, Copy)]
pub struct Width {
    pub bits: u32,
    pub is_signed: bool,
}

/// A type whose constants can be compared.
pub trait Readable {
    type Reader;
    const READER: Self::Reader;
}

impl<T: Readable> Look<T> {
    pub const READER: T::Reader = T::READER;
}

/// An enum that the derive has given a `__clayout_value`.
pub trait Variants {}

impl<T: Variants + Copy> Readable for T {
    type Reader = Copied;
    const READER: Copied = Copied;
}

pub trait NotReadable {
    const READER: Unreadable = Unreadable;
}

impl<T: ?Sized> NotReadable for Look<T> {}

/// The reader for `core`'s types.
pub struct Primitive;
/// The reader for a newtype, to which the derive gives a `__clayout_value`.
pub struct Newtype;
/// The same for an enum, which can be cast only if it can be copied.
pub struct Copied;
pub struct Unreadable;

pub struct Held<'a, T>(&'a T);

impl Primitive {
    pub const fn pick<T>(self, constant: &T) -> Held<'_, T> {
        Held(constant)
    }
}

impl Newtype {
    pub const fn pick<T>(self, constant: &T) -> &T {
        constant
    }
}

impl Copied {
    pub const fn pick<T: Copy>(self, constant: &T) -> T {
        *constant
    }
}

impl Unreadable {
    pub const fn pick<T>(self, _: &T) -> Unreadable {
        self
    }

    pub const fn __clayout_value(self) -> Value<'static> {
        Value::Unreadable
    }
}

macro_rules! readable {
    ($([$($parameter:tt)*] $ty:ty: |$it:ident| $value:expr;)*) => {$(
        impl<$($parameter)*> Readable for $ty {
            type Reader = Primitive;
            const READER: Primitive = Primitive;
        }

        impl<'a, $($parameter)*> Held<'a, $ty> {
            pub const fn __clayout_value(self) -> Value<'a> {
                let $it = self.0;
                $value
            }
        }
    )*};
}

macro_rules! integers {
    ($($ty:ty),*) => {$(
        readable! {
            [] $ty: |it| integer(*it as i128, <$ty>::BITS, <$ty>::MIN != 0);
            [] NonZero<$ty>: |it| integer(it.get() as i128, <$ty>::BITS, <$ty>::MIN != 0);
        }
    )*};
}

integers!(
    i8, i16, i32, i64, i128, isize, u8, u16, u32, u64, u128, usize
);

readable! {
    [] bool: |it| integer(*it as i128, i128::BITS, true);
    [] char: |it| integer(*it as i128, u32::BITS, false);
    [] f32: |it| Value::Float(*it as f64, 4);
    [] f64: |it| Value::Float(*it, 8);
    [] &str: |it| Value::Bytes(it.as_bytes());
    [] &CStr: |it| Value::Bytes(it.to_bytes_with_nul());
    [] &[u8]: |it| Value::Bytes(it);
    [const N: usize] &[u8; N]: |it| Value::Bytes(*it);
    [const N: usize] [u8; N]: |it| Value::Bytes(it);
}

const fn integer(value: i128, bits: u32, is_signed: bool) -> Value<'static> {
    Value::Integer(value, Width { bits, is_signed })
}

/// The value of a variant of the enum `T`.
pub const fn variant<T>(value: i128) -> Value<'static> {
    integer(value, size_of::<T>() as u32 * 8, value < 0)
}
