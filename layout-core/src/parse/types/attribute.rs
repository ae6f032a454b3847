//! The attributes that bear on layout or on calls, and their sum.

use crate::decl::{BitFieldStyle, Convention};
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
    Mark(Mark),
    /// Unknown, not modelled, or with an argument that could not be evaluated.
    Refused(Error),
}

/// An attribute or keyword that leaves layouts alone, and says how something is called or linked.
#[derive(Clone, Copy)]
pub enum Mark {
    /// Never the target's default.
    Convention(Convention),
    NoReturn,
    ThreadLocal,
    TransparentUnion,
    Overloadable,
}

#[derive(Clone, Copy, Default)]
pub struct Marks {
    pub convention: Convention,
    pub is_noreturn: bool,
    pub is_thread_local: bool,
    pub is_transparent_union: bool,
    pub is_overloadable: bool,
}

impl Marks {
    pub fn of(shared: &[Attribute], own: &[Attribute]) -> Marks {
        let mut marks = Marks::default();
        marks.add(shared);
        marks.add(own);
        marks
    }

    pub fn add(&mut self, mut attributes: &[Attribute]) {
        while let [attribute, rest @ ..] = attributes {
            match attribute {
                Attribute::Mark(Mark::Convention(convention)) => self.add_convention(*convention),
                Attribute::Mark(Mark::NoReturn) => self.is_noreturn = true,
                Attribute::Mark(Mark::ThreadLocal) => self.is_thread_local = true,
                Attribute::Mark(Mark::TransparentUnion) => self.is_transparent_union = true,
                Attribute::Mark(Mark::Overloadable) => self.is_overloadable = true,
                _ => {}
            }
            attributes = rest;
        }
    }

    /// Two at once, such as `stdcall` with `regparm`, make one that Rust cannot name.
    pub fn add_convention(&mut self, convention: Convention) {
        self.convention = match (self.convention, convention) {
            (Convention::C, only) | (only, Convention::C) => only,
            (first, second) if first == second => first,
            _ => Convention::Other,
        };
    }

    pub fn bear_on_calls(&self) -> bool {
        self.is_noreturn || !matches!(self.convention, Convention::C)
    }
}

impl Attribute {
    pub fn is_mark(&self) -> bool {
        matches!(self, Attribute::Mark(_))
    }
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
                Attribute::Mark(_) => {}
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
