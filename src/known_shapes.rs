//! The kinds of the primitives, and of `core`'s wrappers around them.

use core::cell::{Cell, UnsafeCell};
use core::cmp::Reverse;
use core::marker::{PhantomData, PhantomPinned};
use core::mem::{ManuallyDrop, MaybeUninit};
use core::num::{NonZero, Saturating, Wrapping};
use core::pin::Pin;
use core::ptr::NonNull;

use crate::shape::{Kind, NotDerived, Shape, ShapeRef, Shaped, Wrapper};

macro_rules! shaped {
    ($kind:ident: $($ty:ty),*) => {$(
        impl Shaped for $ty {
            type Derived = NotDerived;
            const SHAPE: ShapeRef = &Shape::plain::<Self>(Kind::$kind);
        }
    )*};
}

macro_rules! integers {
    ($kind:ident: $($ty:ty),*) => {
        shaped!($kind: $($ty, NonZero<$ty>),*);
    };
}

integers!(Signed: i8, i16, i32, i64, i128, isize);
integers!(Unsigned: u8, u16, u32, u64, u128, usize);
shaped!(Bool: bool);
shaped!(Float: f32, f64);
shaped!(NotFfiSafe: char);

/// A type that holds nothing but `PhantomData` and `PhantomPinned`.
pub trait Marker {}

macro_rules! markers {
    ($([$($params:tt)*] $ty:ty),*) => {$(
        impl<$($params)*> Marker for $ty {}

        impl<$($params)*> Shaped for $ty {
            type Derived = NotDerived;
            const SHAPE: ShapeRef = &Shape::MARKER;
        }
    )*};
}

markers!(
    [] PhantomPinned,
    [T: ?Sized] PhantomData<T>,
    [A: Marker] (A,),
    [A: Marker, B: Marker] (A, B),
    [A: Marker, B: Marker, C: Marker] (A, B, C),
    [A: Marker, B: Marker, C: Marker, D: Marker] (A, B, C, D)
);

// Alone, it may stand for a flexible array.
impl Shaped for () {
    type Derived = NotDerived;
    const SHAPE: ShapeRef = &Shape {
        is_unit: true,
        ..Shape::plain::<()>(Kind::Opaque)
    };
}

impl Marker for () {}

impl<T: Shaped, const N: usize> Shaped for [T; N] {
    type Derived = NotDerived;
    const SHAPE: ShapeRef = &Shape::array::<Self>(T::SHAPE, N);
}

impl<T: Shaped> Shaped for Option<T> {
    type Derived = NotDerived;
    const SHAPE: ShapeRef = &Shape::option::<Self>(T::SHAPE);
}

macro_rules! pointers {
    ($($ty:ty),*) => {$(
        impl<T: ?Sized> Shaped for $ty {
            type Derived = NotDerived;
            const SHAPE: ShapeRef = &Shape::pointer::<Self>();
        }
    )*};
}

pointers!(*const T, *mut T, &T, &mut T, NonNull<T>);

macro_rules! transparent {
    ($shape:expr; $($wrapper:ident),*) => {$(
        impl<T: Shaped> Shaped for $wrapper<T> {
            type Derived = NotDerived;
            const SHAPE: ShapeRef = $shape;
        }

        impl<T> Wrapper for $wrapper<T> {}
        impl<T: Marker> Marker for $wrapper<T> {}
    )*};
}

transparent!(T::SHAPE; ManuallyDrop, MaybeUninit, Pin, Reverse, Saturating, Wrapping);
transparent!(&T::SHAPE.cell_if(true); Cell, UnsafeCell);

const CALLBACK: ShapeRef = <*const ()>::SHAPE;

/// Function pointers behind an alias. One that is spelled out is recognised by the derive.
macro_rules! callbacks {
    ($($arg:ident)*: $($ty:ty),*) => { callbacks!(@each [R, $($arg),*] $($ty),*); };
    (@each $params:tt $($ty:ty),*) => { $(callbacks!(@one $params $ty);)* };
    (@one [$($params:tt)*] $ty:ty) => {
        impl<$($params)*> Shaped for $ty {
            type Derived = NotDerived;
            const SHAPE: ShapeRef = CALLBACK;
        }
    };
}

macro_rules! callbacks_up_to {
    (@arity $($arg:ident)*) => {
        callbacks!($($arg)*:
            extern "C" fn($($arg),*) -> R,
            unsafe extern "C" fn($($arg),*) -> R,
            extern "system" fn($($arg),*) -> R,
            unsafe extern "system" fn($($arg),*) -> R,
            extern "C-unwind" fn($($arg),*) -> R,
            unsafe extern "C-unwind" fn($($arg),*) -> R
        );
    };
    () => { callbacks_up_to!(@arity); };
    ($first:ident $($rest:ident)*) => {
        callbacks_up_to!(@arity $first $($rest)*);
        callbacks!($first $($rest)*: unsafe extern "C" fn($first, $($rest,)* ...) -> R);
        callbacks_up_to!($($rest)*);
    };
}

callbacks_up_to!(A B C D E F G H I J K L);

macro_rules! atomics {
    ($when:meta: $($kind:ident $name:ident),*) => {$(
        #[cfg($when)]
        impl Shaped for core::sync::atomic::$name {
            type Derived = NotDerived;
            const SHAPE: ShapeRef = &Shape::plain::<Self>(Kind::$kind).cell_if(true);
        }
    )*};
}

atomics!(any(target_has_atomic = "8", load_store_atomics = "8"): Bool AtomicBool, Signed AtomicI8, Unsigned AtomicU8);
atomics!(any(target_has_atomic = "16", load_store_atomics = "16"): Signed AtomicI16, Unsigned AtomicU16);
atomics!(any(target_has_atomic = "32", load_store_atomics = "32"): Signed AtomicI32, Unsigned AtomicU32);
atomics!(any(target_has_atomic = "64", load_store_atomics = "64"): Signed AtomicI64, Unsigned AtomicU64);
atomics!(any(target_has_atomic = "ptr", load_store_atomics = "ptr"): Signed AtomicIsize, Unsigned AtomicUsize);

#[cfg(any(target_has_atomic = "ptr", load_store_atomics = "ptr"))]
impl<T> Shaped for core::sync::atomic::AtomicPtr<T> {
    type Derived = NotDerived;
    const SHAPE: ShapeRef = &Shape::pointer::<Self>().cell_if(true);
}

/// SIMD vectors are compared by size, but have no padding and are FFI-safe as members.
mod vectors {
    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    use core::arch::aarch64::*;
    #[cfg(target_arch = "x86")]
    use core::arch::x86::*;
    #[cfg(target_arch = "x86_64")]
    use core::arch::x86_64::*;

    #[allow(
        unused_imports,
        reason = "some architectures have no stable vector type"
    )]
    use super::{Kind, NotDerived, Shape, ShapeRef, Shaped};

    #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
    shaped!(Opaque: __m128, __m128d, __m128i, __m256, __m256d, __m256i, __m512, __m512d, __m512i);

    #[cfg(all(target_arch = "aarch64", target_endian = "little"))]
    shaped!(Opaque:
        int8x8_t, int8x16_t, int16x4_t, int16x8_t, int32x2_t, int32x4_t, int64x1_t, int64x2_t,
        uint8x8_t, uint8x16_t, uint16x4_t, uint16x8_t, uint32x2_t, uint32x4_t, uint64x1_t,
        uint64x2_t, float32x2_t, float32x4_t, float64x1_t, float64x2_t
    );

    #[cfg(target_arch = "wasm32")]
    shaped!(Opaque: core::arch::wasm32::v128);
}
