//! A Rust type as deep as its C counterpart goes: through pointers, arrays and callbacks.

use core::ffi::c_void;
use core::marker::PhantomData;

use crate::packed::Spelling;
use crate::shape::{Kind, Shape, ShapeRef, Shaped};

#[derive(Clone, Copy)]
pub enum RustType {
    /// A type that is not looked into, and the `Spelling` from which `portable` tells its layout.
    Leaf(ShapeRef, &'static str),
    /// `c_void`.
    Void,
    Never,
    Unsized,
    /// Always thin.
    Pointer(Access, Null, &'static RustType),
    Array(usize, &'static RustType),
    Callback(&'static Callback),
    /// A `repr(C)` newtype as a leaf, and the pointer that it holds.
    InRecord(&'static RustType, &'static RustType),
}

/// What a pointer lets its holder do to the pointee.
#[derive(Clone, Copy)]
pub enum Access {
    Read,
    Write,
    /// `NonNull`, which has no second form to tell the two apart.
    Either,
}

#[derive(Clone, Copy)]
pub enum Null {
    Allowed,
    Forbidden,
}

pub struct Callback {
    /// Without any `-unwind`.
    pub abi: &'static str,
    pub null: Null,
    pub argument_count: usize,
    pub is_variadic: bool,
    /// The result, then the arguments. Through an alias, there are as many as C has.
    pub parts: &'static [RustType],
}

/// A wide pointer, or an `Option` that needs a tag.
pub(super) const NOT_FFI_SAFE: RustType = RustType::Leaf(<*const [u8]>::SHAPE, "");

impl RustType {
    pub const UNIT: RustType = RustType::Leaf(<()>::SHAPE, Spelling::MARKER.0);

    /// Takes `Look::<T>::KNOWN` and `Look::<T>::FOREIGN`.
    pub const fn leaf(known: Option<RustType>, foreign: RustType, name: &'static str) -> RustType {
        match known {
            Some(RustType::Leaf(shape, _)) => RustType::Leaf(shape, name),
            Some(known) => known,
            None => foreign,
        }
    }

    pub const fn pointer(access: Access, null: Null, pointee: &'static RustType) -> RustType {
        match pointee {
            RustType::Unsized => NOT_FFI_SAFE,
            _ => RustType::Pointer(access, null, pointee),
        }
    }

    /// What is left of it where C has no pointer or callback to compare it with.
    pub(super) const fn as_leaf(&self) -> Option<(ShapeRef, &'static str)> {
        match *self {
            RustType::Leaf(shape, name) => Some((shape, name)),
            RustType::Pointer(..) | RustType::Callback(_) => {
                Some((<*const ()>::SHAPE, Spelling::POINTER.0))
            }
            RustType::InRecord(whole, _) => whole.as_leaf(),
            RustType::Void | RustType::Never | RustType::Unsized | RustType::Array(..) => None,
        }
    }

    /// The name of the C record or enum that it was checked against, or is a handle for.
    pub(super) const fn c_name(&self) -> Option<&'static str> {
        let RustType::Leaf(shape, _) = self else {
            return None;
        };
        match (shape.fingerprint, shape.derived) {
            (Some(fingerprint), _) => Some(fingerprint.name),
            (None, Some(layout)) if !layout.fingerprint.name.is_empty() => {
                Some(layout.fingerprint.name)
            }
            _ => None,
        }
    }

    /// Whether it names a C type without mirroring its members.
    pub(super) const fn is_handle(&self) -> bool {
        matches!(self, RustType::Leaf(shape, _) if shape.fingerprint.is_none() && shape.size == 0)
    }

    /// Whether nothing but its size is known.
    pub(super) const fn is_foreign(&self) -> bool {
        matches!(self, RustType::Leaf(shape, _)
            if matches!(shape.innermost().kind, Kind::Opaque) && shape.innermost().fingerprint.is_none())
    }
}

/// A type of which more than the size is known.
pub trait Known {
    const TYPE: RustType;
}

impl<T: Shaped> Known for T {
    const TYPE: RustType = RustType::Leaf(T::SHAPE, "");
}

impl Known for c_void {
    const TYPE: RustType = RustType::Void;
}

/// Stable Rust can name `!` only as the result of a function.
pub trait Returns {
    type Result;
}

impl<R> Returns for fn() -> R {
    type Result = R;
}

impl Known for <fn() -> ! as Returns>::Result {
    const TYPE: RustType = RustType::Never;
}

/// Each constant of `Look::<T>` exists for every `T`: an inherent one where its bound holds, and
/// otherwise that of `Unknown`.
pub struct Look<T: ?Sized>(PhantomData<T>);

impl<T: Known> Look<T> {
    pub const KNOWN: Option<RustType> = Some(T::TYPE);
}

impl<T> Look<T> {
    pub const FOREIGN: RustType = RustType::Leaf(&Shape::opaque::<T>(), "");
}

pub trait Unknown {
    const KNOWN: Option<RustType> = None;
    const FOREIGN: RustType = RustType::Unsized;
}

impl<T: ?Sized> Unknown for Look<T> {}
