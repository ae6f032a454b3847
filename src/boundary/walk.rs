//! Looks through an alias or a newtype at the pointer, array or callback behind it.
//!
//! No trait can cover every function pointer, or a pointer to a foreign type. Method calls can: an
//! inherent method is preferred to a trait's, and a receiver to a reference to it, so each step has
//! a fallback for the types that it does not apply to. The macro writes the steps that C's
//! declaration dictates in a closure that is never called, and the closure's return type carries
//! the answer:
//!
//! ```text
//! answer(&|| {
//!     let alias = walk::<Name>();
//!     let (head, parts) = alias.peel().peel().peel().data();
//!     let (pointee, _) = parts.next();
//!     (alias.leaf(), head, (pointee.leaf(),))
//! })
//! ```

use core::cell::{Cell, UnsafeCell};
use core::marker::PhantomData;
use core::mem::{ManuallyDrop, MaybeUninit};
use core::pin::Pin;
use core::ptr::NonNull;

use super::rust_type::{Access, Known, Look, NOT_FFI_SAFE, Null, RustType};

/// A step of a walk. `NULLABLE` is set once it has passed an `Option`.
///
/// It is covariant in `T`, which lets a function pointer with lifetimes match one without.
pub struct Walk<T: ?Sized, const NULLABLE: bool = false>(pub(super) PhantomData<T>);

impl<T: ?Sized, const NULLABLE: bool> Clone for Walk<T, NULLABLE> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T: ?Sized, const NULLABLE: bool> Copy for Walk<T, NULLABLE> {}

pub const fn walk<T: ?Sized>() -> Walk<T> {
    Walk(PhantomData)
}

pub const fn answer<A: Answer>(_: &impl Fn() -> A) -> RustType {
    A::TYPE
}

/// A list of the types inside another: `(Walk<A>, (Walk<B>, ()))`. Past its end it gives `()`.
pub struct Parts<List>(pub(super) PhantomData<List>);

impl<T: ?Sized, Rest> Parts<(Walk<T>, Rest)> {
    pub fn next(self) -> (Walk<T>, Parts<Rest>) {
        (walk(), Parts(PhantomData))
    }
}

impl Parts<()> {
    pub fn next(self) -> (Walk<()>, Self) {
        (walk(), self)
    }
}

/// A type that has the layout of `Inner` and nothing else. The derive implements it for newtypes.
///
/// `Inner` is a parameter because a public type's associated type could not be a private one.
pub trait Wraps<Inner> {}

impl<T> Wraps<T> for Cell<T> {}
impl<T> Wraps<T> for UnsafeCell<T> {}
impl<T> Wraps<T> for ManuallyDrop<T> {}
impl<T> Wraps<T> for Pin<T> {}

pub trait Peel<Inner, const NULLABLE: bool>: Sized {
    fn peel(self) -> Walk<Inner, NULLABLE> {
        Walk(PhantomData)
    }
}

impl<T: Wraps<Inner>, Inner, const NULLABLE: bool> Peel<Inner, NULLABLE> for Walk<T, NULLABLE> {}

impl<T, const NULLABLE: bool> Walk<Option<T>, NULLABLE> {
    pub fn peel(self) -> Walk<T, true> {
        Walk(PhantomData)
    }
}

impl<T, const NULLABLE: bool> Walk<MaybeUninit<T>, NULLABLE> {
    pub fn peel(self) -> Walk<T, true> {
        Walk(PhantomData)
    }
}

impl<T: Known, const NULLABLE: bool> Walk<T, NULLABLE> {
    pub fn leaf(self) -> KnownLeaf<T> {
        KnownLeaf(PhantomData)
    }
}

pub trait SizedLeaf<T>: Sized {
    fn leaf(self) -> ForeignLeaf<T> {
        ForeignLeaf(PhantomData)
    }
}

impl<T, const NULLABLE: bool> SizedLeaf<T> for Walk<T, NULLABLE> {}

/// What each step gives where it does not apply.
pub trait Fallback<T: ?Sized, const NULLABLE: bool>: Sized {
    fn peel(self) -> Walk<T, NULLABLE> {
        Walk(PhantomData)
    }

    fn leaf(self) -> UnsizedLeaf {
        UnsizedLeaf
    }

    fn data(self) -> (Unopened, Parts<()>) {
        (Unopened, Parts(PhantomData))
    }

    fn callback(self) -> (Unopened, Parts<()>) {
        self.data()
    }
}

impl<T: ?Sized, const NULLABLE: bool> Fallback<T, NULLABLE> for &Walk<T, NULLABLE> {}

macro_rules! pointers {
    ($($(#[$when:meta])? [$($bound:tt)*] $pointer:ty => $access:ident, $is_nullable:expr;)*) => {$(
        $(#[$when])?
        impl<T $($bound)*, const NULLABLE: bool> Walk<$pointer, NULLABLE> {
            pub fn data(self) -> (Self, Parts<(Walk<T>, ())>) {
                (self, Parts(PhantomData))
            }
        }

        $(#[$when])?
        impl<T $($bound)*, L: Answer, P: Answer, const NULLABLE: bool> Answer
            for (L, Walk<$pointer, NULLABLE>, (P,))
        {
            const TYPE: RustType = thin(
                &L::TYPE,
                &RustType::Pointer(Access::$access, null(NULLABLE | $is_nullable), &P::TYPE),
            );
        }
    )*};
}

pointers! {
    [: ?Sized] *const T => Read, true;
    [: ?Sized] *mut T => Write, true;
    [: ?Sized] &T => Read, false;
    [: ?Sized] &mut T => Write, false;
    [: ?Sized] NonNull<T> => Either, false;
    #[cfg(target_has_atomic = "ptr")]
    [] core::sync::atomic::AtomicPtr<T> => Write, true;
}

impl<T, const LENGTH: usize> Walk<[T; LENGTH]> {
    pub fn data(self) -> (Self, Parts<(Walk<T>, ())>) {
        (self, Parts(PhantomData))
    }
}

impl<T, L, E: Answer, const LENGTH: usize> Answer for (L, Walk<[T; LENGTH]>, (E,)) {
    const TYPE: RustType = RustType::Array(LENGTH, &E::TYPE);
}

/// What a walk returns: a leaf, or a tuple of the type as a leaf, what it was found to be, and the
/// answers for its parts.
pub trait Answer {
    const TYPE: RustType;
}

pub struct KnownLeaf<T>(PhantomData<T>);
pub struct ForeignLeaf<T>(PhantomData<T>);
pub struct UnsizedLeaf;
pub struct Unopened;

impl<T: Known> Answer for KnownLeaf<T> {
    const TYPE: RustType = T::TYPE;
}

impl<T> Answer for ForeignLeaf<T> {
    const TYPE: RustType = Look::<T>::FOREIGN;
}

impl Answer for UnsizedLeaf {
    const TYPE: RustType = RustType::Unsized;
}

impl<L: Answer, P> Answer for (L, Unopened, P) {
    const TYPE: RustType = L::TYPE;
}

pub(super) const fn null(is_allowed: bool) -> Null {
    if is_allowed {
        Null::Allowed
    } else {
        Null::Forbidden
    }
}

/// `pointer`, unless it is wide or the wrappers around it have made the `whole` larger.
pub(super) const fn thin(whole: &'static RustType, pointer: &'static RustType) -> RustType {
    match whole {
        RustType::Leaf(shape, _) if shape.size != size_of::<*const ()>() => NOT_FFI_SAFE,
        RustType::Leaf(shape, _) if shape.derived.is_some() || shape.is_cell => {
            RustType::Wrapped(whole, pointer)
        }
        RustType::Leaf(..) => *pointer,
        _ => NOT_FFI_SAFE,
    }
}
