//! A layout as text, in the manner of pahole.

use core::fmt::{self, Display, Formatter};

use crate::layout::{Field, Hole, Layout};
use crate::repr::Form;

impl Display for Layout {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let keyword = match self.repr.form {
            Form::Struct | Form::Transparent => "struct",
            Form::Union => "union",
            Form::Enum(_) | Form::Tagged(..) => "enum",
        };
        writeln!(f, "{keyword} {} {{", self.name)?;
        if let Form::Tagged(..) = self.repr.form {
            writeln!(f, "    // {}-byte tag at offset 0", self.tag_size)?;
        }
        self.write_rows(f)?;
        let (size, align, padding) = (self.size, self.align, self.padding());
        write!(f, "}} // size {size}, alignment {align}, padding {padding}")?;
        self.write_advice(f)
    }
}

impl Layout {
    fn write_rows(&self, f: &mut Formatter<'_>) -> fmt::Result {
        let width =
            |field: &Field| field.name().chars().count() + field.label.type_text().chars().count();
        let widest = self.fields.iter().map(width).max().unwrap_or(0);
        let mut holes = self.holes().peekable();
        for field in self.fields.iter().filter(|field| !field.label.is_padding()) {
            if let Some(hole) = holes.next_if(|hole| hole.offset() + hole.size() <= field.offset) {
                self.write_hole(f, hole)?;
            }
            let (name, ty, gap) = (field.name(), field.label.type_text(), widest - width(field));
            let Field { offset, size, .. } = field;
            writeln!(
                f,
                "    {name}: {ty},{:gap$} // offset {offset}, size {size}",
                ""
            )?;
        }
        holes.try_for_each(|hole| self.write_hole(f, hole))
    }

    fn write_hole(&self, f: &mut Formatter<'_>, hole: Hole) -> fmt::Result {
        let (offset, size) = (hole.offset(), hole.size());
        let what = if offset + size == self.size {
            "tail padding"
        } else {
            "hole"
        };
        writeln!(f, "    // {size}-byte {what} at offset {offset}")
    }

    fn write_advice(&self, f: &mut Formatter<'_>) -> fmt::Result {
        if self.repr.plain_struct_align().is_none() {
            return Ok(());
        }
        let end = self.by_descending_alignment().fold(0, |end: usize, field| {
            end.next_multiple_of(field.shape.align) + field.size
        });
        let (size, smaller) = (self.size, end.next_multiple_of(self.align));
        if smaller >= size {
            return Ok(());
        }
        let mut separator = "\n// reordering as ";
        for field in self.by_descending_alignment() {
            write!(f, "{separator}{}", field.name())?;
            separator = ", ";
        }
        let saved = size - smaller;
        write!(
            f,
            " would shrink it from {size} to {smaller} bytes, saving {saved}; the C declaration has to change too"
        )
    }

    /// A stable sort that needs no allocator. A flexible array has to stay last.
    fn by_descending_alignment(&self) -> impl Iterator<Item = &'static Field> {
        let (movable, tail) = match self.fields {
            [movable @ .., last] if last.size == 0 => (movable, Some(last)),
            fields => (fields, None),
        };
        (0..=self.align.ilog2())
            .rev()
            .flat_map(move |power| {
                movable
                    .iter()
                    .filter(move |field| field.shape.align == 1 << power)
            })
            .chain(tail)
    }
}
