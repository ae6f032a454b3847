//! Places fields one after another, as `repr(C)` and a plain C struct do, and finds a better order.
//!
//! The facade has the same two rules as `const fn`s, because it cannot depend on this crate.

use crate::units::Bytes;

/// The size and alignment of a field, or of the fields placed so far.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Footprint {
    pub size: Bytes,
    pub align: Bytes,
}

impl Footprint {
    pub const EMPTY: Footprint = Footprint {
        size: Bytes(0),
        align: Bytes(1),
    };

    /// Places `field` at the end and returns its offset. `None` if the size overflows.
    pub fn append(&mut self, field: Footprint) -> Option<Bytes> {
        let offset = self.size.0.checked_next_multiple_of(field.align.0)?;
        self.size = Bytes(offset.checked_add(field.size.0)?);
        self.align = self.align.max(field.align);
        Some(Bytes(offset))
    }

    /// With the tail padding that its alignment needs.
    pub fn padded(self) -> Option<Footprint> {
        let size = Bytes(self.size.0.checked_next_multiple_of(self.align.0)?);
        Some(Footprint { size, ..self })
    }
}

/// The size of a struct with these fields and at least this alignment.
pub fn size_in_order(fields: &[Footprint], align: Bytes) -> Option<Bytes> {
    let mut whole = Footprint {
        size: Bytes(0),
        align,
    };
    for &field in fields {
        whole.append(field)?;
    }
    Some(whole.padded()?.size)
}

/// An order of a struct's fields that makes it smaller.
#[derive(Debug, PartialEq, Eq)]
pub struct Reordering {
    /// Indices of the fields.
    pub order: Vec<usize>,
    pub old_size: Bytes,
    pub new_size: Bytes,
}

impl Reordering {
    /// Sorts by descending alignment. `None` if that saves nothing, or if the struct is packed.
    ///
    /// A last field of no size stays last, because it may be a flexible array.
    pub fn find(fields: &[Footprint], whole: Footprint) -> Option<Reordering> {
        let movable = fields.len() - usize::from(fields.last()?.size == Bytes(0));
        let mut order = Vec::new();
        // One pass for each alignment is a stable sort that costs users little to compile.
        for power in (0..=whole.align.0.checked_ilog2()?).rev() {
            order.extend((0..movable).filter(|&index| fields[index].align.0 == 1 << power));
        }
        order.extend(movable..fields.len());
        let sorted: Vec<Footprint> = order.iter().map(|&index| fields[index]).collect();
        let new_size = size_in_order(&sorted, whole.align)?;
        (order.len() == fields.len() && new_size < whole.size).then_some(Reordering {
            order,
            old_size: whole.size,
            new_size,
        })
    }

    pub fn saving(&self) -> Bytes {
        Bytes(self.old_size.0 - self.new_size.0)
    }

    /// The end of a sentence that starts "reordering as a, b, c".
    pub fn outcome(&self) -> String {
        let (old, new, saving) = (self.old_size, self.new_size, self.saving());
        format!(
            "would shrink it from {old} to {new} bytes, saving {saving}; \
             the C declaration has to change too"
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn footprint((size, align): (u64, u64)) -> Footprint {
        let (size, align) = (Bytes(size), Bytes(align));
        Footprint { size, align }
    }

    fn find(fields: &[(u64, u64)], whole: (u64, u64)) -> Option<(Vec<usize>, u64)> {
        let fields: Vec<_> = fields.iter().copied().map(footprint).collect();
        Reordering::find(&fields, footprint(whole)).map(|found| (found.order, found.new_size.0))
    }

    #[test]
    fn wide_fields_move_first_and_a_flexible_array_stays_last() {
        let fields = [(1, 1), (8, 8), (1, 1), (0, 8)];
        assert_eq!(find(&fields, (24, 8)), Some((vec![1, 0, 2, 3], 16)));
    }

    #[test]
    fn there_is_no_advice_for_a_tight_or_packed_struct() {
        assert_eq!(find(&[(1, 1), (8, 8)], (16, 8)), None);
        assert_eq!(find(&[(1, 1), (8, 8), (1, 1)], (10, 1)), None);
        assert_eq!(find(&[], (0, 1)), None);
    }
}
