//! The shapes of the primitives that a type names, asked for in one expression.
//!
//! An expression for each field's shape would be a third of what the derive costs rustc.

use core::marker::PhantomData;

use crate::shape::{Opaque, Shape, ShapeRef, Shaped};

/// `Written` is a tuple of names such as `u32`, and `Real` one of the primitives that they should mean.
pub struct Names<Written, Real>(PhantomData<(Written, Real)>);

impl<Written: Shapes, Real> Names<Written, Real> {
    pub const SHAPES: &'static [ShapeRef] = Written::SHAPES;
}

/// A crate has given one of the names to a foreign type, and nothing tells which. So each name is
/// taken for its primitive if it has that layout, and is opaque if not.
impl<Written: Guessed<Real>, Real> Opaque for Names<Written, Real> {
    const SHAPE: ShapeRef = <()>::SHAPE;
    const SHAPES: &'static [ShapeRef] = Written::SHAPES;
}

pub trait Shapes {
    const SHAPES: &'static [ShapeRef];
}

pub trait Guessed<Real> {
    const SHAPES: &'static [ShapeRef];
}

macro_rules! tuples {
    () => {};
    ($first:ident $first_real:ident $($name:ident $real:ident)*) => {
        tuples!(@one $first $first_real $($name $real)*);
        tuples!($($name $real)*);
    };
    (@one $($name:ident $real:ident)*) => {
        impl<$($name: Shaped),*> Shapes for ($($name,)*) {
            const SHAPES: &'static [ShapeRef] = &[$($name::SHAPE),*];
        }

        impl<$($name, $real: Shaped),*> Guessed<($($real,)*)> for ($($name,)*) {
            const SHAPES: &'static [ShapeRef] = &[$(guessed::<$name, $real>()),*];
        }
    };
}

// As many as `packed::MAX_PRIMITIVES`.
tuples!(A AReal B BReal C CReal D DReal E EReal F FReal G GReal H HReal);

const fn guessed<Name, Real: Shaped>() -> ShapeRef {
    match size_of::<Name>() == size_of::<Real>() && align_of::<Name>() == align_of::<Real>() {
        true => Real::SHAPE,
        false => const { &Shape::opaque::<Name>() },
    }
}
