//! `portable`: lays a type out for other targets, from the spelling of its fields.

use super::abi::{Abi, Placed};
use super::{Element, Failure, Message, Rule, Subject, check};
use crate::layout::{Field, Layout};
use crate::packed::{Spelling, piece, same_text};
use crate::repr::{Form, Placer};
use crate::shape::{Density, Kind, ShapeRef};

pub struct Elsewhere<'a>(pub Abi, pub &'a [Rule<'a>]);

/// Why a field's layout on other targets cannot be known.
#[derive(Clone, Copy)]
enum Unknown {
    Spelling(&'static Field),
    Conditional(&'static str),
}

/// The nested types that have been laid out for one target, by their digests. Without it, a type
/// would be laid out once for each path that leads to it.
struct Nested([Option<(u64, Placed)>; Nested::SLOTS]);

impl Nested {
    const SLOTS: usize = 251;
    const NONE: Nested = Nested([None; Nested::SLOTS]);

    const fn placed(
        &mut self,
        abi: &Abi,
        layout: &'static Layout,
        shape: ShapeRef,
    ) -> Result<Placed, Unknown> {
        let slot = (shape.digest % Nested::SLOTS as u64) as usize;
        if let Some((digest, placed)) = self.0[slot]
            && digest == shape.digest
        {
            return Ok(placed);
        }
        let outcome = abi.nested(layout, shape, self);
        if let Ok(placed) = outcome {
            self.0[slot] = Some((shape.digest, placed));
        }
        outcome
    }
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
        outer_length: None,
        kind: Kind::Opaque,
        size: 0,
        density: Density::Dense,
    };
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
        let (mut index, mut known) = (0, Nested::NONE);
        let (mut placer, _) = self.placer(layout, &mut known);
        while index < layout.fields.len() {
            let Ok(placed) = self.field(&layout.fields[index], &mut known) else {
                return [0; N];
            };
            numbers[2 + index] = placer.place(placed.size, placed.align);
            index += 1;
        }
        (numbers[0], numbers[1]) = (placer.size(), placer.align);
        numbers
    }

    /// The innermost element of a type that is no field, such as an argument.
    pub(super) const fn element(&self, shape: ShapeRef, spelling: Spelling) -> Option<Element> {
        let mut known = Nested::NONE;
        match self.spelled(shape, spelling, &Field::EMPTY, &mut known) {
            Ok(placed) => Some(placed.innermost),
            Err(_) => None,
        }
    }

    const fn subject<'a>(
        &self,
        layout: &'a Layout,
        fields: &'a mut [Field],
        elements: &'a mut [Element],
    ) -> Result<Subject<'a>, (usize, Unknown)> {
        let (mut index, mut known) = (0, Nested::NONE);
        let (mut placer, tag_size) = self.placer(layout, &mut known);
        while index < fields.len() {
            let placed = match self.field(&layout.fields[index], &mut known) {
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
    const fn placer(&self, layout: &Layout, known: &mut Nested) -> (Placer, usize) {
        let mut placer = Placer::new(layout.repr);
        let tag_size = layout
            .repr
            .form
            .tag_size(self.pointer_size, self.c_enum_size);
        if tag_size > 0 {
            let (mut fields, mut field_align) = (layout.fields, 1);
            while let [field, rest @ ..] = fields {
                if let Ok(placed) = self.field(field, known)
                    && placed.align > field_align
                {
                    field_align = placed.align;
                }
                fields = rest;
            }
            placer.place_tag(
                tag_size,
                self.int_aligns[tag_size.ilog2() as usize],
                field_align,
            );
        }
        (placer, tag_size)
    }

    const fn field(&self, field: &'static Field, known: &mut Nested) -> Result<Placed, Unknown> {
        self.spelled(field.shape, field.label.spelling(), field, known)
    }

    /// `field` is blamed if the spelling does not tell.
    const fn spelled(
        &self,
        mut shape: ShapeRef,
        spelling: Spelling,
        field: &'static Field,
        known: &mut Nested,
    ) -> Result<Placed, Unknown> {
        let (mut count, mut outer_length) = (1, None);
        let is_array = shape.derived.is_none() && shape.elements.is_some();
        if let (false, Some((here, element))) = (spelling.lengths().is_empty(), shape.elements) {
            outer_length = length_on(spelling, self.triple);
            match (outer_length, length_on(spelling, env!("CLAYOUT_TARGET"))) {
                (Some(length), Some(spelled)) if spelled == here => {
                    (shape, count) = (element, length)
                }
                _ => return Err(Unknown::Spelling(field)),
            }
        }
        while let (None, Some((length, element))) = (shape.derived, shape.elements) {
            (shape, count) = (element, count * length);
        }
        let element = match shape.derived {
            Some(layout) if same_text(layout.name, spelling.name()) => {
                known.placed(self, layout, shape)
            }
            Some(_) => Err(Unknown::Spelling(field)),
            None => match self.primitive(spelling, shape) {
                Some(placed) => Ok(placed),
                None => Err(Unknown::Spelling(field)),
            },
        };
        match element {
            // Only one length can depend on the target.
            Ok(placed) if is_array && placed.innermost.outer_length.is_some() => {
                Err(Unknown::Spelling(field))
            }
            Ok(mut placed) => {
                placed.size *= count;
                if field.shape.is_underaligned && field.shape.align < placed.align {
                    placed.align = field.shape.align;
                }
                if is_array {
                    placed.innermost.outer_length = outer_length;
                }
                Ok(placed)
            }
            unknown => unknown,
        }
    }

    const fn nested(
        &self,
        layout: &'static Layout,
        shape: ShapeRef,
        known: &mut Nested,
    ) -> Result<Placed, Unknown> {
        if layout.repr.is_conditional {
            return Err(Unknown::Conditional(layout.name));
        }
        let (mut placer, tag_size) = self.placer(layout, known);
        let is_union = matches!(layout.repr.form, Form::Union);
        let mut innermost = Element {
            kind: shape.kind,
            ..Element::NONE
        };
        let (is_newtype, mut wrapped) = (layout.wrapped_field().is_some(), None);
        // For a union, what its shortest arm fills.
        let mut filled = if is_union { usize::MAX } else { tag_size };
        let mut fields = layout.fields;
        while let [field, rest @ ..] = fields {
            fields = rest;
            let placed = match self.field(field, known) {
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
            if is_newtype && (placed.size > 0 || layout.size == 0 && field.shape.elements.is_some())
            {
                wrapped = Some(placed.innermost);
            }
        }
        innermost.size = placer.size();
        // No variant fills more than all of it, so the total shows whether one fills less.
        let full = match layout.repr.form {
            Form::Tagged(_, variants) => {
                tag_size + variants.lengths.len() * (innermost.size - tag_size)
            }
            _ => innermost.size,
        };
        if filled < full {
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
}

const fn length_on(spelling: Spelling, triple: &str) -> Option<usize> {
    let (lengths, mut index) = (spelling.lengths(), 0);
    loop {
        match (
            piece(lengths, b' ', index),
            usize::from_str_radix(piece(lengths, b' ', index + 1), 10),
        ) {
            (own, Ok(length)) if same_text(own, triple) => return Some(length),
            (_, Ok(_)) => index += 2,
            (_, Err(_)) => return None,
        }
    }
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
