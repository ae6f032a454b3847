//! What rustc knows of a field's type: size, alignment and kind.

use core::marker::PhantomData;

use crate::CLayout;
use crate::density::density;
use crate::layout::Layout;
use crate::packed::{self, member};
use crate::repr::Form;

/// The discriminants of the first five are the letters in `Rule::Packed`.
#[derive(Clone, Copy)]
#[repr(u8)]
pub enum Kind {
    Signed = member::SIGNED,
    Unsigned = member::UNSIGNED,
    Bool = member::BOOL,
    Float = member::FLOAT,
    Pointer = member::POINTER,
    Enum = 0,
    /// An enum whose `align` makes it larger than its value.
    PaddedEnum,
    Array,
    /// A struct or union that was checked against C.
    Record,
    /// Only its size can be compared.
    Opaque,
    /// A wide pointer, an `Option` with a tag, or `char`.
    NotFfiSafe,
}

/// Whether every byte of a type, at every depth, belongs to a field.
#[derive(Clone, Copy)]
pub(crate) enum Density {
    Dense,
    Padded,
    Unknown,
}

/// The innermost element of a field, as it is on another target than the one being built.
#[derive(Clone, Copy)]
pub(crate) struct Element {
    /// That of the outermost array around it, if it is not the same on every target.
    pub outer_length: Option<usize>,
    pub kind: Kind,
    pub size: usize,
    pub density: Density,
}

/// The C record or enum that a mirror was checked against.
#[derive(Clone, Copy)]
pub struct Fingerprint {
    pub name: &'static str,
    /// Of its members.
    pub hash: u64,
}

pub type ShapeRef = &'static Shape;

#[derive(Clone, Copy)]
pub struct Shape {
    pub(crate) size: usize,
    pub(crate) align: usize,
    pub(crate) kind: Kind,
    /// Kind, size and length in one number, as `Rule::Packed` has them.
    pub(crate) code: u64,
    /// A hash of all that settles its layout on other targets, by which `portable` knows a type again.
    pub(crate) digest: u64,
    pub(crate) density: Density,
    /// It is made of `PhantomData` and `PhantomPinned`, which never stand for anything in C.
    pub(crate) is_marker: bool,
    /// For a field that is less aligned than the type that it is marked `as`. `align` is the field's.
    pub(crate) is_underaligned: bool,
    pub(crate) is_unit: bool,
    /// An atomic or a cell, which can change behind a shared reference.
    pub(crate) is_cell: bool,
    /// The length and element of an array.
    pub(crate) elements: Option<(usize, ShapeRef)>,
    pub(crate) fingerprint: Option<Fingerprint>,
    /// Set for a type that derives `CLayout`.
    pub(crate) derived: Option<&'static Layout>,
}

impl Shape {
    pub(crate) const fn plain<T>(kind: Kind) -> Shape {
        Shape {
            size: size_of::<T>(),
            align: align_of::<T>(),
            kind,
            code: match kind {
                Kind::Signed | Kind::Unsigned | Kind::Bool | Kind::Float | Kind::Pointer => {
                    member::scalar_code(kind as u8, size_of::<T>() as u64)
                }
                _ => member::NO_CODE,
            },
            digest: mix(
                mix(kind as u64, size_of::<T>() as u64),
                align_of::<T>() as u64,
            ),
            density: Density::Dense,
            is_marker: false,
            is_underaligned: false,
            is_unit: false,
            is_cell: false,
            elements: None,
            fingerprint: None,
            derived: None,
        }
    }

    pub(crate) const MARKER: Shape = Shape {
        is_marker: true,
        ..Shape::plain::<()>(Kind::Opaque)
    };

    pub(crate) const fn opaque<T>() -> Shape {
        let mut shape = Shape::plain::<T>(Kind::Opaque);
        if shape.size > 0 {
            shape.density = Density::Unknown;
        }
        shape
    }

    pub const fn pointer<T>() -> Shape {
        let is_thin = size_of::<T>() == size_of::<*const ()>();
        Shape::plain::<T>(if is_thin {
            Kind::Pointer
        } else {
            Kind::NotFfiSafe
        })
    }

    pub const fn array<T>(element: ShapeRef, length: usize) -> Shape {
        let mut shape = Shape::plain::<T>(Kind::Array);
        shape.elements = Some((length, element));
        shape.code = member::array_code(element.code, length as u64);
        shape.digest = mix(mix(Kind::Array as u64, element.digest), length as u64);
        if length > 0 {
            shape.density = element.density;
        }
        shape
    }

    /// An `Option` is FFI-safe only where `None` is the null pointer or zero.
    pub(crate) const fn option<T>(inner: ShapeRef) -> Shape {
        let has_niche = size_of::<T>() == inner.size;
        match inner.kind {
            Kind::Pointer | Kind::Signed | Kind::Unsigned if has_niche => *inner,
            Kind::Opaque if has_niche => Shape::opaque::<T>(),
            _ => Shape {
                kind: Kind::NotFfiSafe,
                ..Shape::opaque::<T>()
            },
        }
    }

    /// The shape of a type that derives `CLayout`.
    pub const fn derived(layout: &'static Layout) -> Shape {
        let fingerprint = if layout.fingerprint.hash == 0 {
            None
        } else {
            Some(layout.fingerprint)
        };
        let mut shape = Shape {
            size: layout.size,
            align: layout.align,
            kind: Kind::Opaque,
            code: member::NO_CODE,
            digest: digest(layout),
            density: density(layout),
            is_marker: layout.size == 0 && holds_only_markers(layout),
            is_underaligned: false,
            is_unit: false,
            is_cell: false,
            elements: None,
            fingerprint,
            derived: Some(layout),
        };
        match layout.repr.form {
            Form::Enum(_) if layout.tag_size < layout.size => shape.kind = Kind::PaddedEnum,
            Form::Enum(_) => shape.kind = Kind::Enum,
            Form::Struct | Form::Union | Form::Tagged(..) if fingerprint.is_some() => {
                shape.kind = Kind::Record
            }
            // An unsafe field has had its error.
            Form::Struct | Form::Union | Form::Transparent | Form::Tagged(..) => {
                if let Some(field) = layout.wrapped_field()
                    && field.shape.is_ffi_safe()
                {
                    shape.kind = field.shape.kind;
                    shape.code = field.shape.code;
                    shape.elements = field.shape.elements;
                    if fingerprint.is_none() {
                        shape.fingerprint = field.shape.fingerprint;
                    }
                }
            }
        }
        shape
    }

    /// The shape of an instance of a generic type. No check has seen the `fields` that hold its
    /// arguments, so an unsafe one counts against the type that nests it.
    pub const fn instance(layout: &'static Layout, mut fields: &[usize]) -> Shape {
        let shape = Shape::derived(layout);
        while let [field, rest @ ..] = fields {
            if !layout.fields[*field].shape.is_ffi_safe() {
                return Shape {
                    kind: Kind::NotFfiSafe,
                    code: member::NO_CODE,
                    elements: None,
                    ..shape
                };
            }
            fields = rest;
        }
        shape
    }

    /// The shape of a field of type `T` that is marked `as`. `verify_stated` reports a misfit.
    pub const fn standing_for<T>(stated: ShapeRef) -> Shape {
        if stated.has_layout_of::<T>() {
            *stated
        } else if stated.can_stand_for::<T>() {
            let align = align_of::<T>();
            Shape {
                align,
                is_underaligned: true,
                digest: mix(stated.digest, align as u64),
                ..*stated
            }
        } else {
            Shape::opaque::<T>()
        }
    }

    pub const fn cell_if(self, is_cell: bool) -> Shape {
        Shape { is_cell, ..self }
    }

    /// The shape of a type that is spelled like a `Wrapper`, and may be the user's own.
    pub const fn or_wrapped(&'static self, is_wrapper: bool, inside: ShapeRef) -> ShapeRef {
        if is_wrapper { inside } else { self }
    }

    pub(crate) const fn can_stand_for<T>(&self) -> bool {
        self.size == size_of::<T>() && self.align >= align_of::<T>()
    }

    pub(crate) const fn has_layout_of<T>(&self) -> bool {
        self.size == size_of::<T>() && self.align == align_of::<T>()
    }

    pub(crate) const fn is_ffi_safe(&'static self) -> bool {
        !matches!(self.innermost().kind, Kind::NotFfiSafe)
    }

    /// What is left once all array dimensions are peeled off.
    pub(crate) const fn innermost(&'static self) -> ShapeRef {
        let mut shape = self;
        while let Some((_, element)) = shape.elements {
            shape = element;
        }
        shape
    }

    /// Whether only rustc's lint can tell if the type is FFI-safe. The lint rejects empty structs
    /// and SIMD vectors, also inside other types, so it is spared whatever we can vouch for.
    pub const fn needs_lint(&'static self) -> bool {
        let inner = self.innermost();
        matches!(inner.density, Density::Unknown) && inner.derived.is_none()
    }
}

const fn holds_only_markers(layout: &Layout) -> bool {
    let mut fields = layout.fields;
    while let [field, rest @ ..] = fields {
        if !field.shape.is_marker {
            return false;
        }
        fields = rest;
    }
    !layout.fields.is_empty()
}

const fn digest(layout: &Layout) -> u64 {
    let (mut digest, mut fields) = (mix(layout.text_hash, layout.tag_size as u64), layout.fields);
    if let Form::Enum(_) | Form::Tagged(..) = layout.repr.form {
        digest = mix(digest, layout.repr.form.tag_size(0, 0) as u64);
    }
    while let [field, rest @ ..] = fields {
        digest = mix(digest, field.shape.digest);
        fields = rest;
    }
    digest
}

/// Without `wrapping_mul`, since every call is slow in const evaluation.
const fn mix(hash: u64, value: u64) -> u64 {
    const ODD: u128 = 0x9e37_79b9_7f4a_7c15;
    let scrambled = (hash as u128 + 1) * ODD;
    (scrambled ^ scrambled >> 64) as u64 ^ value
}

/// A type whose kind is known.
#[doc(hidden)]
pub trait Shaped {
    /// The derive sets this to `Self` and leaves `SHAPE` alone. A constant of its own would be
    /// checked and evaluated for every type, nested or not, and cost a fifth more.
    type Derived: CLayout;
    const SHAPE: ShapeRef = &Shape::derived(&Self::Derived::LAYOUT);
}

/// `Shaped::Derived` for a type that gives its own `SHAPE`.
pub enum NotDerived {}

impl CLayout for NotDerived {}

/// `Of::<T>::SHAPE` works for every `T`: the inherent constant where `T` is `Shaped`, and otherwise
/// that of the `Opaque` trait.
pub struct Of<T>(PhantomData<T>);

impl<T: Shaped> Of<T> {
    /// rustc limits how deeply constants may wait for one another. With the declaration evaluated
    /// first, each level of nested types counts as two of them instead of five.
    pub const SHAPE: ShapeRef = {
        let _ = &T::Derived::__DECLARATION;
        T::SHAPE
    };
}

/// One of `core`'s types that has the layout of its argument, whatever that is.
pub trait Wrapper {}

impl<T: Wrapper> Of<T> {
    pub const IS_WRAPPER: bool = true;
}

/// For a pair of equal types, the alignments of the primitives on the target being built.
impl<T> Of<(T, T)> {
    pub const ALIGNS: u64 = ALIGNS;
}

const ALIGNS: u64 = packed::aligns([
    align_of::<u8>(),
    align_of::<u16>(),
    align_of::<u32>(),
    align_of::<u64>(),
    align_of::<u128>(),
    align_of::<f32>(),
    align_of::<f64>(),
    align_of::<usize>(),
]);

pub trait Opaque {
    const ALIGNS: u64 = 0;
    const SHAPE: ShapeRef;
    const IS_WRAPPER: bool = false;
    const SHAPES: &'static [ShapeRef] = &[];
}

impl<T> Opaque for Of<T> {
    const SHAPE: ShapeRef = &Shape::opaque::<T>();
}

/// `T` as a member of a C struct if `LINT`, and otherwise a type that the lint accepts.
pub type Linted<const LINT: bool, T> = <Switch<LINT> as Select<T>>::Type;

pub struct Switch<const ON: bool>;

pub trait Select<T> {
    type Type;
}

#[repr(C)]
pub struct Member<T>(u8, T);

impl<T> Select<T> for Switch<true> {
    type Type = Member<T>;
}

impl<T> Select<T> for Switch<false> {
    type Type = u8;
}

/// Opens an array type that is known only by a projection.
pub trait Array {
    type Element;
    const LENGTH: usize;
}

impl<T, const N: usize> Array for [T; N] {
    type Element = T;
    const LENGTH: usize = N;
}
