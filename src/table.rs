//! Builds a `Layout` from what rustc says of each field's type.
//!
//! `offset_of!` makes an inline constant per field, which would double the cost of a check. The
//! Rust Reference defines `repr(C)` offsets by the fields' sizes and alignments, so they are worked
//! out from those, and the total is held against `size_of` and `align_of`.

use crate::layout::{Field, Layout};
use crate::message::Message;
use crate::packed::Label;
use crate::shape::{Fingerprint, Of, ShapeRef, Shaped};

#[derive(Clone, Copy)]
pub(crate) enum Form {
    Struct,
    Union,
    Transparent,
    Enum(Tag),
}

#[derive(Clone, Copy)]
pub(crate) enum Tag {
    Fixed(usize),
    PointerSized,
    /// `repr(C)`, with the fewest bytes that hold every value.
    C(usize),
}

/// A type's merged `repr` attributes.
#[derive(Clone, Copy)]
pub struct Repr {
    pub(crate) form: Form,
    max_field_align: usize,
    min_align: usize,
    /// Whether `cfg` may give the type other fields on another target.
    pub(crate) is_conditional: bool,
    /// Whether it has the kind of a field that fills it.
    is_newtype: bool,
}

impl Repr {
    pub const STRUCT: Repr = Repr::new(Form::Struct);
    pub const UNION: Repr = Repr::new(Form::Union);
    pub const TRANSPARENT: Repr = Repr::new(Form::Transparent);
    pub const POINTER_SIZED_ENUM: Repr = Repr::new(Form::Enum(Tag::PointerSized));

    const fn new(form: Form) -> Repr {
        Repr {
            form,
            max_field_align: usize::MAX,
            min_align: 1,
            is_conditional: false,
            is_newtype: matches!(form, Form::Transparent),
        }
    }

    pub const fn fixed_enum(size: usize) -> Repr {
        Repr::new(Form::Enum(Tag::Fixed(size)))
    }

    pub const fn c_enum(mut values: &[i128]) -> Repr {
        let (mut least, mut greatest) = (0, 0);
        while let [value, rest @ ..] = values {
            least = if *value < least { *value } else { least };
            greatest = if *value > greatest { *value } else { greatest };
            values = rest;
        }
        let mut size = 1;
        while size < 8 {
            let value_bits = size * 8 - (least < 0) as usize;
            if least >= -(1 << value_bits) && greatest < 1 << value_bits {
                break;
            }
            size *= 2;
        }
        Repr::new(Form::Enum(Tag::C(size)))
    }

    pub const fn packed(mut self, max_field_align: usize) -> Repr {
        self.max_field_align = max_field_align;
        self
    }

    pub const fn aligned(mut self, min_align: usize) -> Repr {
        self.min_align = min_align;
        self
    }

    pub const fn conditional(mut self) -> Repr {
        self.is_conditional = true;
        self
    }

    pub const fn newtype(mut self, is_newtype: bool) -> Repr {
        self.is_newtype = is_newtype;
        self
    }

    /// The least alignment, if this is a `repr(C)` struct that is not packed.
    pub(crate) const fn plain_struct_align(&self) -> Option<usize> {
        match (self.form, self.max_field_align) {
            (Form::Struct, usize::MAX) => Some(self.min_align),
            _ => None,
        }
    }
}

/// The `repr(C)` algorithm, one field at a time.
pub(crate) struct Placer {
    repr: Repr,
    end: usize,
    pub align: usize,
}

impl Placer {
    pub const fn new(repr: Repr) -> Placer {
        Placer {
            repr,
            end: 0,
            align: repr.min_align,
        }
    }

    /// Returns the field's offset.
    pub const fn place(&mut self, size: usize, mut align: usize) -> usize {
        if align > self.repr.max_field_align {
            align = self.repr.max_field_align;
        }
        if align > self.align {
            self.align = align;
        }
        let offset = match self.repr.form {
            Form::Struct => (self.end + (align - 1)) & !(align - 1),
            _ => 0,
        };
        if offset + size > self.end {
            self.end = offset + size;
        }
        offset
    }

    pub const fn size(&self) -> usize {
        (self.end + (self.align - 1)) & !(self.align - 1)
    }
}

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
        shapes: &[],
    };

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
            tag_size: 0,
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
    let mut label = Label {
        labels: declaration.labels,
        start: 0,
    };
    let (mut shapes, mut index) = (declaration.shapes, 0);
    while let [shape, rest @ ..] = shapes {
        fields[index] = Field {
            label,
            offset: placer.place(shape.size, shape.align),
            size: shape.size,
            shape,
        };
        label = label.next();
        shapes = rest;
        index += 1;
    }
    Table {
        declaration: Declaration {
            shapes: &[],
            ..declaration
        },
        fields,
        count: index,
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
        #[repr(C)]
        enum Smallest {
            _Only,
        }
        let form = declaration.repr.form;
        Layout {
            tag_size: form.tag_size(size_of::<usize>(), size_of::<Smallest>()),
            ..declaration.layout(size_of::<T>(), align_of::<T>(), &[])
        }
    }
}

impl Form {
    pub const fn tag_size(self, pointer_size: usize, c_enum_size: usize) -> usize {
        match self {
            Form::Enum(Tag::PointerSized) => pointer_size,
            Form::Enum(Tag::C(size)) if size < c_enum_size => c_enum_size,
            Form::Enum(Tag::C(size) | Tag::Fixed(size)) => size,
            Form::Struct | Form::Union | Form::Transparent => 0,
        }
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
