//! A type's `repr`, and the Rust Reference's algorithm that places its fields.

#[derive(Clone, Copy)]
pub(crate) enum Form {
    Struct,
    Union,
    Transparent,
    Enum(Tag),
    /// An enum with fields.
    Tagged(Tag, Variants),
}

/// How an enum's fields, which are listed one variant after the other, are laid out.
#[derive(Clone, Copy)]
pub(crate) struct Variants {
    /// How many fields each has.
    pub lengths: &'static [usize],
    /// With `repr(C)` they form a union after the tag. Otherwise each follows the tag on its own.
    are_in_union: bool,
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
    pub(crate) is_newtype: bool,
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

    /// Turns an enum's `Repr` into that of an enum with fields.
    pub const fn with_fields(mut self, lengths: &'static [usize], are_in_union: bool) -> Repr {
        if let Form::Enum(tag) = self.form {
            self.form = Form::Tagged(
                tag,
                Variants {
                    lengths,
                    are_in_union,
                },
            );
        }
        self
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

impl Form {
    /// On the target being built.
    pub const fn own_tag_size(self) -> usize {
        #[repr(C)]
        enum Smallest {
            _Only,
        }
        self.tag_size(size_of::<usize>(), size_of::<Smallest>())
    }

    /// The indices of a variant's fields, as start and end.
    pub const fn fields_of(self, variant: usize) -> [usize; 2] {
        let Form::Tagged(_, Variants { lengths, .. }) = self else {
            return [0, 0];
        };
        let (mut start, mut index) = (0, 0);
        while index < variant {
            start += lengths[index];
            index += 1;
        }
        [start, start + lengths[variant]]
    }

    pub const fn tag_size(self, pointer_size: usize, c_enum_size: usize) -> usize {
        match self {
            Form::Enum(Tag::PointerSized) => pointer_size,
            Form::Enum(Tag::C(size)) if size < c_enum_size => c_enum_size,
            Form::Enum(Tag::C(size) | Tag::Fixed(size)) => size,
            Form::Tagged(tag, _) => Form::Enum(tag).tag_size(pointer_size, c_enum_size),
            Form::Struct | Form::Union | Form::Transparent => 0,
        }
    }
}

/// The `repr(C)` algorithm, one field at a time.
pub(crate) struct Placer {
    repr: Repr,
    end: usize,
    pub align: usize,
    /// The rest is for an enum with fields. This is where each variant's fields start.
    start: usize,
    variant_end: usize,
    left_in_variant: usize,
    later_variants: &'static [usize],
}

impl Placer {
    pub const fn new(repr: Repr) -> Placer {
        Placer {
            repr,
            end: 0,
            align: repr.min_align,
            start: 0,
            variant_end: 0,
            left_in_variant: 0,
            later_variants: &[],
        }
    }

    /// Comes before any field. `field_align` is the greatest of all variants' fields.
    pub const fn place_tag(&mut self, size: usize, align: usize, field_align: usize) {
        self.end = size;
        if align > self.align {
            self.align = align;
        }
        if let Form::Tagged(_, variants) = self.repr.form {
            self.start = size.next_multiple_of(if variants.are_in_union {
                field_align
            } else {
                1
            });
            self.later_variants = variants.lengths;
        }
    }

    const fn place_in_variant(&mut self, size: usize, align: usize) -> usize {
        while self.left_in_variant == 0
            && let [length, later @ ..] = self.later_variants
        {
            (self.left_in_variant, self.later_variants, self.variant_end) =
                (*length, later, self.start);
        }
        let offset = self.variant_end.next_multiple_of(align);
        self.variant_end = offset + size;
        self.left_in_variant -= 1;
        offset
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
            Form::Tagged(..) => self.place_in_variant(size, align),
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
