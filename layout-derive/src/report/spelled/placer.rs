//! Offsets from sizes and alignments.

use clayout_core::field_order::Footprint;
use clayout_core::targets::Target;
use clayout_core::units::Bytes;

use super::Extent;
use crate::input::{Form, Item, Options};

/// The `repr(C)` algorithm, for as long as its inputs are known.
pub struct Placer<'a> {
    item: &'a Item,
    end: Option<Bytes>,
    align: Option<Bytes>,
    /// In an enum: where each variant's fields start, how many are placed, and the furthest end.
    start: Option<Bytes>,
    placed: usize,
    furthest: Option<Bytes>,
}

impl<'a> Placer<'a> {
    /// It holds an enum's tag already.
    pub fn new(item: &'a Item, options: &Options, target: Option<&Target>) -> Placer<'a> {
        let tag = match item.form {
            Form::Enum => target.and_then(|target| super::tag(item, target)),
            _ => Some(Footprint::EMPTY),
        };
        let mut start = tag.map(|tag| tag.size);
        for (field, options) in item
            .fields
            .iter()
            .zip(&options.fields)
            .filter(|_| item.is_tagged() && item.repr.is_c)
        {
            let own = target.and_then(|target| super::of_field(item, field, options, target));
            start = start
                .zip(own)
                .map(|(start, own)| Bytes(start.0.next_multiple_of(own.align.0)));
        }
        Placer {
            item,
            end: tag.map(|tag| tag.size),
            align: tag.map(|tag| tag.align.max(Bytes(item.repr.align.unwrap_or(1)))),
            start,
            placed: 0,
            furthest: Some(Bytes(0)),
        }
    }

    /// Returns the next field's offset. What the check has `proven` makes the end known again.
    pub fn place(&mut self, own: Option<Footprint>, proven: Option<Extent>) -> Option<Bytes> {
        if self
            .item
            .variants
            .iter()
            .any(|variant| variant.fields.start == self.placed)
        {
            (self.furthest, self.end) = (self.furthest_end(), self.start);
        }
        self.placed += 1;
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

    fn furthest_end(&self) -> Option<Bytes> {
        Some(self.furthest?.max(self.end?))
    }

    pub fn whole(&self) -> Option<Footprint> {
        Footprint {
            size: self.furthest_end()?,
            align: self.align?,
        }
        .padded()
    }
}
