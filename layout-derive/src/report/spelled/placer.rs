//! Offsets from sizes and alignments.

use clayout_core::field_order::Footprint;
use clayout_core::units::Bytes;

use super::Extent;
use crate::input::{Form, Item};

/// The `repr(C)` algorithm, for as long as its inputs are known.
pub struct Placer<'a> {
    item: &'a Item,
    end: Option<Bytes>,
    align: Option<Bytes>,
}

impl<'a> Placer<'a> {
    pub fn new(item: &'a Item) -> Placer<'a> {
        Placer {
            item,
            end: Some(Bytes(0)),
            align: Some(Bytes(item.repr.align.unwrap_or(1))),
        }
    }

    /// Returns the next field's offset. What the check has `proven` makes the end known again.
    pub fn place(&mut self, own: Option<Footprint>, proven: Option<Extent>) -> Option<Bytes> {
        let most = Bytes(self.item.repr.packed.unwrap_or(u64::MAX));
        let align = own.map(|own| own.align.min(most));
        self.align = self.align.and_then(|so_far| Some(so_far.max(align?)));
        let size = proven.map(|it| it.size).or(own.map(|own| own.size));
        let offset = proven
            .map(|it| it.offset)
            .or_else(|| self.offset(size, align));
        let end = offset.and_then(|offset| Some(Bytes(offset.0.checked_add(size?.0)?)));
        self.end = match self.end {
            _ if self.item.form != Form::Union && !self.item.repr.is_transparent => end,
            Some(so_far) if size == Some(Bytes(0)) => Some(so_far),
            so_far => so_far.and_then(|so_far| Some(so_far.max(end?))),
        };
        offset
    }

    fn offset(&self, size: Option<Bytes>, align: Option<Bytes>) -> Option<Bytes> {
        let item = self.item;
        if item.repr.is_transparent {
            // rustc puts the zero-sized fields where it likes.
            return (item.fields.len() == 1 || size? > Bytes(0)).then_some(Bytes(0));
        }
        if item.form == Form::Union || self.end == Some(Bytes(0)) {
            return Some(Bytes(0));
        }
        let field = Footprint {
            size: Bytes(0),
            align: align?,
        };
        Footprint {
            size: self.end?,
            ..field
        }
        .append(field)
    }

    pub fn whole(&self) -> Option<Footprint> {
        Footprint {
            size: self.end?,
            align: self.align?,
        }
        .padded()
    }
}
