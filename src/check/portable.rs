//! `portable`: lays a type out for other targets, from the spelling of its fields.
//!
//! Spelling is the only thing that tells `c_long` from `i64`. It is trusted only as far as it
//! agrees with what rustc says on the target being built.

use core::ffi::{c_char, c_double, c_int, c_long};

use super::{Element, Failure, Message, Rule, Subject, check};
use crate::label::same_text;
use crate::layout::{Field, Layout};
use crate::shape::{Density, Kind, ShapeRef};
use crate::table::{Form, Placer};

/// What rustc and `core::ffi` do on a target. Sizes and alignments are in bytes.
pub struct Abi {
    pub triple: &'static str,
    pub is_big_endian: bool,
    pub pointer_size: usize,
    pub pointer_align: usize,
    /// Of `u8`, `u16`, `u32`, `u64` and `u128`.
    pub int_aligns: [usize; 5],
    /// Of `f32` and `f64`.
    pub float_aligns: [usize; 2],
    pub c_char_is_signed: bool,
    pub c_int_size: usize,
    pub c_long_size: usize,
    pub c_double_size: usize,
    pub c_enum_size: usize,
}

pub struct Elsewhere<'a>(pub Abi, pub &'a [Rule<'a>]);

/// A type that is not an array, on some target.
#[derive(Clone, Copy)]
struct Placed {
    size: usize,
    align: usize,
    innermost: Element,
}

/// Why a field's layout on other targets cannot be known.
#[derive(Clone, Copy)]
enum Unknown {
    Spelling(&'static Field),
    Conditional(&'static str),
}

/// `N` is the number of fields.
pub const fn check_portable<const N: usize>(
    layout: &Layout,
    rules: &[Rule],
    mut others: &[Elsewhere<'_>],
) -> Option<Failure> {
    let mut first = check(layout, rules);
    let mut joint = "\nalso wrong on ";
    while let [Elsewhere(abi, rules), rest @ ..] = others {
        others = rest;
        let mut fields = [Field::EMPTY; N];
        let mut elements = [Element::NONE; N];
        let subject = match abi.subject(layout, &mut fields, &mut elements) {
            Ok(subject) => subject,
            Err(_) if first.is_some() => break,
            Err((index, unknown)) => return Some(unknown.explain(layout, index)),
        };
        match (&mut first, subject.check(rules)) {
            (_, None) => {}
            (None, failure) => first = failure,
            (Some(first), Some(_)) => {
                first.message.text(joint).text(abi.triple);
                joint = ", ";
            }
        }
    }
    first
}

impl Element {
    const NONE: Element = Element {
        kind: Kind::Opaque,
        size: 0,
        density: Density::Dense,
    };
}

impl Placed {
    const fn scalar(kind: Kind, size: usize, align: usize) -> Placed {
        let density = Density::Dense;
        Placed {
            size,
            align,
            innermost: Element {
                kind,
                size,
                density,
            },
        }
    }
}

impl Abi {
    /// For the report: size, alignment and each field's offset, or zeros if they cannot be known.
    pub const fn compared<const N: usize>(&self, layout: &Layout) -> [usize; N] {
        /// Leaves room for sizes that grow on the other target, yet are counted in this one's `usize`.
        const MAX_SIZE: usize = usize::MAX / 64;
        let mut numbers = [0; N];
        if layout.size > MAX_SIZE {
            return numbers;
        }
        let (mut placer, _) = self.placer(layout);
        let mut index = 0;
        while index < layout.fields.len() {
            let Ok(placed) = self.field(&layout.fields[index]) else {
                return [0; N];
            };
            numbers[2 + index] = placer.place(placed.size, placed.align);
            index += 1;
        }
        (numbers[0], numbers[1]) = (placer.size(), placer.align);
        numbers
    }

    const fn subject<'a>(
        &self,
        layout: &'a Layout,
        fields: &'a mut [Field],
        elements: &'a mut [Element],
    ) -> Result<Subject<'a>, (usize, Unknown)> {
        let (mut placer, tag_size) = self.placer(layout);
        let mut index = 0;
        while index < fields.len() {
            let placed = match self.field(&layout.fields[index]) {
                Ok(placed) => placed,
                Err(unknown) => return Err((index, unknown)),
            };
            fields[index] = Field {
                offset: placer.place(placed.size, placed.align),
                size: placed.size,
                ..layout.fields[index]
            };
            elements[index] = placed.innermost;
            index += 1;
        }
        Ok(Subject {
            layout,
            target: self.triple,
            is_big_endian: self.is_big_endian,
            size: placer.size(),
            align: placer.align,
            tag_size,
            fields,
            elements: Some(elements),
        })
    }

    /// A placer that holds an enum's tag already, and the size of that tag.
    const fn placer(&self, layout: &Layout) -> (Placer, usize) {
        let mut placer = Placer::new(layout.repr);
        let tag_size = layout
            .repr
            .form
            .tag_size(self.pointer_size, self.c_enum_size);
        if tag_size > 0 {
            placer.place(tag_size, self.int_aligns[tag_size.ilog2() as usize]);
        }
        (placer, tag_size)
    }

    const fn field(&self, field: &'static Field) -> Result<Placed, Unknown> {
        let spelling = field.label.element();
        let (mut shape, mut count) = (field.shape, 1);
        while let (None, Some((length, element))) = (shape.derived, shape.elements) {
            (shape, count) = (element, count * length);
        }
        let element = match shape.derived {
            Some(layout) if same_text(layout.name, spelling) => self.nested(layout, shape),
            Some(_) => Err(Unknown::Spelling(field)),
            None => match self.primitive(spelling, shape) {
                Some(placed) => Ok(placed),
                None => Err(Unknown::Spelling(field)),
            },
        };
        match element {
            Ok(placed) => Ok(Placed {
                size: placed.size * count,
                ..placed
            }),
            unknown => unknown,
        }
    }

    const fn nested(&self, layout: &'static Layout, shape: ShapeRef) -> Result<Placed, Unknown> {
        if layout.repr.is_conditional {
            return Err(Unknown::Conditional(layout.name));
        }
        let (mut placer, tag_size) = self.placer(layout);
        let is_union = matches!(layout.repr.form, Form::Union);
        let mut innermost = Element {
            kind: shape.kind,
            ..Element::NONE
        };
        let mut wrapped = None;
        // For a union, what its shortest arm fills.
        let mut filled = if is_union { usize::MAX } else { tag_size };
        let mut fields = layout.fields;
        while let [field, rest @ ..] = fields {
            fields = rest;
            let placed = match self.field(field) {
                Ok(placed) => placed,
                unknown => return unknown,
            };
            placer.place(placed.size, placed.align);
            filled = if !is_union {
                filled + placed.size
            } else if placed.size < filled {
                placed.size
            } else {
                filled
            };
            if placed.size > 0 && !matches!(placed.innermost.density, Density::Dense) {
                innermost.density = placed.innermost.density;
            }
            if matches!(layout.repr.form, Form::Transparent)
                && (placed.size > 0 || layout.size == 0 && field.shape.elements.is_some())
            {
                wrapped = Some(placed.innermost);
            }
        }
        innermost.size = placer.size();
        if filled < innermost.size {
            innermost.density = Density::Padded;
        }
        if let Some(wrapped) = wrapped {
            innermost = wrapped;
        }
        Ok(Placed {
            size: placer.size(),
            align: placer.align,
            innermost,
        })
    }

    /// `None` unless `spelling` names a type that has `shape` on the target being built.
    const fn primitive(&self, spelling: &str, shape: ShapeRef) -> Option<Placed> {
        let (kind, size_here, size) = match spelling.as_bytes() {
            b"PhantomData" | b"PhantomPinned" | b"()" if shape.size == 0 && shape.align == 1 => {
                return Some(Placed::scalar(Kind::Opaque, 0, 1));
            }
            b"*" => (Kind::Pointer, size_of::<usize>(), self.pointer_size),
            b"usize" | b"AtomicUsize" => (Kind::Unsigned, size_of::<usize>(), self.pointer_size),
            b"isize" | b"AtomicIsize" => (Kind::Signed, size_of::<usize>(), self.pointer_size),
            b"c_char" => (integer_kind(c_char::MIN != 0), 1, 1),
            b"c_int" => (Kind::Signed, size_of::<c_int>(), self.c_int_size),
            b"c_uint" => (Kind::Unsigned, size_of::<c_int>(), self.c_int_size),
            b"c_long" => (Kind::Signed, size_of::<c_long>(), self.c_long_size),
            b"c_ulong" => (Kind::Unsigned, size_of::<c_long>(), self.c_long_size),
            b"c_double" => (Kind::Float, size_of::<c_double>(), self.c_double_size),
            fixed => match fixed_scalar(fixed) {
                Some((kind, size)) => (kind, size, size),
                None => return None,
            },
        };
        if kind as u8 != shape.kind as u8 || size_here != shape.size {
            return None;
        }
        let (kind, align) = match (spelling.as_bytes(), kind) {
            (b"c_char", _) => (integer_kind(self.c_char_is_signed), 1),
            ([b'A', ..], _) => (kind, size),
            (b"*" | b"usize" | b"isize", _) => (kind, self.pointer_align),
            (_, Kind::Float) => (kind, self.float_aligns[size / 8]),
            _ => (kind, self.int_aligns[size.ilog2() as usize]),
        };
        Some(Placed::scalar(kind, size, align))
    }
}

const fn integer_kind(is_signed: bool) -> Kind {
    if is_signed {
        Kind::Signed
    } else {
        Kind::Unsigned
    }
}

/// The scalars whose size is the same on every target.
const fn fixed_scalar(spelling: &[u8]) -> Option<(Kind, usize)> {
    Some(match spelling {
        b"bool" | b"AtomicBool" => (Kind::Bool, 1),
        b"i8" | b"c_schar" | b"AtomicI8" => (Kind::Signed, 1),
        b"u8" | b"c_uchar" | b"AtomicU8" => (Kind::Unsigned, 1),
        b"i16" | b"c_short" | b"AtomicI16" => (Kind::Signed, 2),
        b"u16" | b"c_ushort" | b"AtomicU16" => (Kind::Unsigned, 2),
        b"i32" | b"AtomicI32" => (Kind::Signed, 4),
        b"u32" | b"AtomicU32" => (Kind::Unsigned, 4),
        b"i64" | b"c_longlong" | b"AtomicI64" => (Kind::Signed, 8),
        b"u64" | b"c_ulonglong" | b"AtomicU64" => (Kind::Unsigned, 8),
        b"i128" => (Kind::Signed, 16),
        b"u128" => (Kind::Unsigned, 16),
        b"f32" | b"c_float" => (Kind::Float, 4),
        b"f64" => (Kind::Float, 8),
        _ => return None,
    })
}

impl Unknown {
    const fn explain(self, layout: &Layout, index: usize) -> Failure {
        let outer = &layout.fields[index];
        let mut message = Message::new();
        message
            .text("`portable` cannot know the shape of `")
            .text(layout.name)
            .text("::")
            .text(outer.name());
        message.text("` on other targets: ");
        match self {
            Unknown::Conditional(name) => message.quoted(name).text(" has `cfg` fields"),
            Unknown::Spelling(field) => message
                .quoted(field.label.type_text())
                .text(" is, or holds, an alias, a foreign or generic type, or a named length"),
        };
        message.line("state it with `#[c_layout(as = Type)]`, in primitives, `core::ffi` types, pointers, arrays of literal length and types that derive `CLayout`");
        Failure {
            culprit: index + 1,
            message,
        }
    }
}
