//! A Rust type as deep as its C counterpart goes: through pointers, arrays and callbacks.

use core::ffi::c_void;
use core::marker::PhantomData;
use core::panic::RefUnwindSafe;

use crate::packed::Spelling;
use crate::shape::{Fingerprint, Kind, Shape, ShapeRef, Shaped};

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
    /// A newtype or a cell as a leaf, and the pointer that it holds.
    Wrapped(&'static RustType, &'static RustType),
    /// A cell that only its spelling shows, and the type that it is compared as.
    Cell(&'static RustType),
    /// One of `wrappers` that lacks the layout of its argument.
    Misfit,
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

    /// The shape of a type that Rust defines as it likes, since C only declares it by this `name`.
    pub const fn undefined_in_c<T>(name: &'static str) -> Shape {
        Shape {
            fingerprint: Some(Fingerprint { name, hash: 0 }),
            ..Shape::opaque::<T>()
        }
    }

    /// Takes `Look::<T>::HAS_CELL`.
    pub const fn cell_if(has_cell: bool, inside: &'static RustType) -> RustType {
        match inside {
            RustType::Unsized => RustType::Unsized,
            _ if has_cell => RustType::Cell(inside),
            _ => *inside,
        }
    }

    /// For a `Whole` with `wrappers` in it, which is `Inside` without them.
    pub const fn unwrapped<Whole, Inside>(inside: RustType) -> RustType {
        match Shape::opaque::<Whole>().has_layout_of::<Inside>() {
            true => inside,
            false => RustType::Misfit,
        }
    }

    /// What is left of it where C has no pointer or callback to compare it with.
    pub(super) const fn as_leaf(&self) -> Option<(ShapeRef, &'static str)> {
        match *self {
            RustType::Leaf(shape, name) => Some((shape, name)),
            RustType::Pointer(..) | RustType::Callback(_) => {
                Some((<*const ()>::SHAPE, Spelling::POINTER.0))
            }
            RustType::Wrapped(whole, _) => whole.as_leaf(),
            _ => None,
        }
    }

    /// The name of the C record or enum that it was checked against, or is a handle for.
    pub(super) const fn c_name(&self) -> Option<&'static str> {
        let RustType::Leaf(shape, _) = self else {
            return None;
        };
        match (shape.fingerprint, shape.derived) {
            (Some(fingerprint), _) => Some(fingerprint.name),
            (None, Some(layout))
                if !matches!(layout.fingerprint.name.as_bytes(), [] | [b'*', ..]) =>
            {
                Some(layout.fingerprint.name)
            }
            _ => None,
        }
    }

    /// The `identity` of the C pointer type that it was checked against.
    pub(super) const fn identity(&self) -> Option<&'static str> {
        let RustType::Leaf(
            Shape {
                derived: Some(layout),
                ..
            },
            _,
        ) = self
        else {
            return None;
        };
        match layout.fingerprint.name.as_bytes() {
            [b'*', ..] => Some(layout.fingerprint.name),
            _ => None,
        }
    }

    /// Whether it names a C type without mirroring its members.
    pub(super) const fn is_handle(&self) -> bool {
        matches!(self, RustType::Leaf(shape, _) if shape.fingerprint.is_none() && shape.size == 0)
            && !self.is_array()
    }

    /// Whether it is a bare array with elements.
    pub(super) const fn is_array(&self) -> bool {
        matches!(self, RustType::Leaf(shape, _)
            if shape.derived.is_none() && matches!(shape.elements, Some((1.., _))))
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
    pub const IS_POINTER_SIZED: bool = size_of::<T>() == size_of::<*const ()>();
}

impl<T, const LENGTH: usize> Look<[T; LENGTH]> {
    pub const IS_ARRAY: bool = true;
}

/// `UnsafeCell` opts out of this auto trait. The atomics opt back in, but have a shape that tells.
impl<T: RefUnwindSafe + ?Sized> Look<T> {
    pub const HAS_CELL: bool = false;
}

pub trait Unknown {
    const KNOWN: Option<RustType> = None;
    const FOREIGN: RustType = RustType::Unsized;
    const IS_POINTER_SIZED: bool = false;
    const IS_ARRAY: bool = false;
    const HAS_CELL: bool = true;
}

impl<T: ?Sized> Unknown for Look<T> {}
