//! Keeps a newtype's pointee out of a walk. rustc refuses any expression of a private type outside
//! its module, so the newtype describes the pointee itself, and a walk meets `Hidden<Newtype>`.

use core::marker::PhantomData;

use super::rust_type::{Known, RustType};

pub trait Hides {
    const POINTEE: RustType;
}

pub struct Hidden<Newtype>(PhantomData<Newtype>);

impl<Newtype: Hides> Known for Hidden<Newtype> {
    const TYPE: RustType = Newtype::POINTEE;
}

/// `Pointee` itself if a walk may have to `OPEN` it.
pub type Shown<const OPEN: bool, Pointee, Newtype> = <Choice<OPEN> as Pick<Pointee, Newtype>>::Type;

pub struct Choice<const OPEN: bool>;

pub trait Pick<Pointee: ?Sized, Newtype> {
    type Type: ?Sized;
}

impl<Pointee: ?Sized, Newtype> Pick<Pointee, Newtype> for Choice<true> {
    type Type = Pointee;
}

impl<Pointee: ?Sized, Newtype> Pick<Pointee, Newtype> for Choice<false> {
    type Type = Hidden<Newtype>;
}
