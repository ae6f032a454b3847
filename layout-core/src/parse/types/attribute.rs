//! The attributes that bear on layout, and their sum.

use crate::decl::BitFieldStyle;
use crate::error::Error;
use crate::units::Bytes;

/// A `usize` is the token to blame if the attribute does not apply.
#[derive(Clone)]
pub enum Attribute {
    Packed,
    Aligned(Bytes),
    Alignas(Bytes, usize),
    DeclspecAlign(Bytes),
    VectorSize(i128, usize),
    VectorLanes(i128, usize),
    /// With the token that names the mode.
    Mode(usize),
    Style(BitFieldStyle),
    NoUniqueAddress,
    EmptyBases,
    /// Unknown, not modelled, or with an argument that could not be evaluated.
    Refused(Error),
}

/// The sum of the attributes on a record, enum or member.
#[derive(Default)]
pub struct Effects {
    pub packed: bool,
    pub align: Option<Bytes>,
    pub last_align: Option<Bytes>,
    pub align_is_gnu: bool,
    /// The greatest `alignas`, and its token.
    pub alignas: Option<(Bytes, usize)>,
    pub style: Option<BitFieldStyle>,
    pub no_unique_address: bool,
    pub empty_bases: bool,
    pub refusal: Option<Error>,
}

impl Effects {
    /// GCC applies a declarator's attributes before those of the specifiers.
    pub fn of(shared: &[Attribute], own: &[Attribute]) -> Effects {
        let mut effects = Effects::default();
        if !(shared.is_empty() && own.is_empty()) {
            effects.add(own);
            effects.add(shared);
        }
        effects
    }

    fn add(&mut self, attributes: &[Attribute]) {
        for attribute in attributes {
            match attribute {
                Attribute::Packed => self.packed = true,
                Attribute::Aligned(align) | Attribute::DeclspecAlign(align) => {
                    self.align_is_gnu |= matches!(attribute, Attribute::Aligned(_));
                    self.align_to(*align)
                }
                Attribute::Alignas(align, token) => {
                    self.align_to(*align);
                    if self.alignas.is_none_or(|(greatest, _)| greatest < *align) {
                        self.alignas = Some((*align, *token));
                    }
                }
                Attribute::Style(style) => self.style = Some(*style),
                Attribute::NoUniqueAddress => self.no_unique_address = true,
                Attribute::EmptyBases => self.empty_bases = true,
                Attribute::Refused(error) => _ = self.refusal.get_or_insert(error.clone()),
                // These make a new type, which has its own alignment.
                Attribute::VectorSize(..) | Attribute::VectorLanes(..) | Attribute::Mode(_) => {
                    self.last_align = None;
                }
            }
        }
    }

    fn align_to(&mut self, align: Bytes) {
        self.align = self.align.max(Some(align));
        self.last_align = Some(align);
    }
}
