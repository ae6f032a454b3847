//! Builds a `Layout` from what rustc says of each field's type.
//!
//! `offset_of!` makes an inline constant per field, which would double the cost of a check. The
//! Rust Reference defines `repr(C)` offsets by the fields' sizes and alignments, so they are worked
//! out from those, and the total is held against `size_of` and `align_of`.

use crate::layout::{Field, Layout};
use crate::message::Message;
use crate::packed::{Label, MAX_PRIMITIVES};
use crate::repr::{Form, Placer, Repr};
use crate::shape::{Fingerprint, Of, ShapeRef, Shaped};

/// A type as the derive saw it, with what rustc says of each field's type.
#[derive(Clone, Copy)]
pub struct Declaration {
    pub name: &'static str,
    pub c_name: &'static str,
    pub c_hash: u64,
    pub repr: Repr,
    /// One `Label` for each field.
    pub labels: &'static str,
    /// Of the name, the `repr` and the labels.
    pub text_hash: u64,
    /// For each field, the place of its shape: in `primitives`, or from `MAX_PRIMITIVES` on in
    /// `shapes`. Empty if `shapes` has one for each field.
    pub order: &'static [u8],
    pub primitives: &'static [ShapeRef],
    pub shapes: &'static [ShapeRef],
}

impl Declaration {
    /// For a type that gives its own `LAYOUT`.
    pub(crate) const NONE: Declaration = Declaration {
        name: "",
        c_name: "",
        c_hash: 0,
        repr: Repr::STRUCT,
        labels: "",
        text_hash: 0,
        order: &[],
        primitives: &[],
        shapes: &[],
    };

    pub(crate) const fn field_count(&self) -> usize {
        match self.order {
            [] => self.shapes.len(),
            order => order.len(),
        }
    }

    pub(crate) const fn shape(&self, field: usize) -> ShapeRef {
        // A pattern, since `is_empty` would cost const evaluation a call for each field.
        let place = match self.order {
            [] => return self.shapes[field],
            order => order[field] as usize,
        };
        match place {
            ..MAX_PRIMITIVES => self.primitives[place],
            _ => self.shapes[place - MAX_PRIMITIVES],
        }
    }

    const fn layout(&self, size: usize, align: usize, fields: &'static [Field]) -> Layout {
        Layout {
            name: self.name,
            fingerprint: Fingerprint {
                name: self.c_name,
                hash: self.c_hash,
            },
            size,
            align,
            repr: self.repr,
            fields,
            tag_size: self.repr.form.own_tag_size(),
            text_hash: self.text_hash,
        }
    }
}

/// The placed fields of a declaration that has at most `N`.
pub struct Table<const N: usize> {
    /// Without its shapes. An incremental build hashes a constant along every path of references,
    /// so a second path to each field's shape would double the work with each level of nesting.
    declaration: Declaration,
    fields: [Field; N],
    count: usize,
    size: usize,
    align: usize,
}

pub const fn table<const N: usize>(declaration: Declaration) -> Table<N> {
    let mut fields = [Field::EMPTY; N];
    let mut placer = Placer::new(declaration.repr);
    if let Form::Tagged(..) = declaration.repr.form {
        const ALIGNS: [usize; 5] = [
            1,
            align_of::<u16>(),
            align_of::<u32>(),
            align_of::<u64>(),
            align_of::<u128>(),
        ];
        let (size, mut shapes, mut field_align) =
            (declaration.repr.form.own_tag_size(), declaration.shapes, 1);
        while let [shape, rest @ ..] = shapes {
            field_align = if shape.align > field_align {
                shape.align
            } else {
                field_align
            };
            shapes = rest;
        }
        placer.place_tag(size, ALIGNS[size.ilog2() as usize], field_align);
    }
    let mut label = Label {
        labels: declaration.labels,
        start: 0,
    };
    let (count, mut index) = (declaration.field_count(), 0);
    while index < count {
        let shape = declaration.shape(index);
        fields[index] = Field {
            label,
            offset: placer.place(shape.size, shape.align),
            size: shape.size,
            shape,
        };
        label = label.next();
        index += 1;
    }
    Table {
        declaration: Declaration {
            primitives: &[],
            shapes: &[],
            ..declaration
        },
        fields,
        count,
        size: placer.size(),
        align: placer.align,
    }
}

impl<const N: usize> Table<N> {
    /// Takes the offsets from `offset_of!`, where the declaration does not settle them.
    pub const fn measured(mut self, offsets: [usize; N]) -> Self {
        let mut index = 0;
        while index < N {
            self.fields[index].offset = offsets[index];
            index += 1;
        }
        self
    }

    pub(crate) const fn layout(&'static self) -> Layout {
        let fields = self.fields.split_at(self.count).0;
        self.declaration.layout(self.size, self.align, fields)
    }
}

/// Holds the total that the declaration gives against rustc's for the type itself.
#[track_caller]
pub(crate) const fn verify_unchanged<T>(layout: &Layout) {
    let (size, align) = (size_of::<T>(), align_of::<T>());
    if size != layout.size || align != layout.align {
        let mut message = Message::new();
        message.quoted(layout.name).size_and_align(size, align);
        message
            .text(", but the declaration that the derive saw")
            .size_and_align(layout.size, layout.align);
        message
            .text("\nif an attribute macro rewrites the type, put it above the derive")
            .panic();
    }
}

impl<T> Of<T> {
    #[track_caller]
    pub const fn layout<const N: usize>(table: &'static Table<N>) -> Layout {
        let layout = table.layout();
        verify_unchanged::<T>(&layout);
        layout
    }

    pub const fn enumeration(declaration: Declaration) -> Layout {
        declaration.layout(size_of::<T>(), align_of::<T>(), &[])
    }
}

impl Field {
    pub(crate) const EMPTY: Field = Field {
        label: Label {
            labels: "",
            start: 0,
        },
        offset: 0,
        size: 0,
        shape: <()>::SHAPE,
    };
}

impl Layout {
    /// The field whose kind a newtype has. It may be an empty array.
    pub(crate) const fn wrapped_field(&self) -> Option<&'static Field> {
        let mut fields = if self.repr.is_newtype {
            self.fields
        } else {
            &[]
        };
        while let [field, rest @ ..] = fields {
            if field.size == self.size && (field.size > 0 || field.shape.elements.is_some()) {
                return Some(field);
            }
            fields = rest;
        }
        None
    }
}
